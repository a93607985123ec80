import type { Beat, RolledDie } from "../../engine/record.ts";
import { writeEntries } from "../chat/entries.ts";
import type { Write } from "../version.ts";
import { actorByKey, tokenByKey } from "../world/keys.ts";
import { thingName } from "../world/names.ts";
import { DocumentState } from "../world/state.ts";
import { stateAt } from "../world/venue.ts";
import { isSecret, originOf } from "./card-origin.ts";
import type { Entry } from "./journal.ts";

/** Dice that the rules have rolled, as Foundry stores an evaluated Roll. A run of one actor's like dice is one Roll. */
function rollsOf(dice: readonly RolledDie[]): string[] {
  const runs: RolledDie[][] = [];
  dice.forEach((die, i) => {
    if (dice[i - 1]?.actor === die.actor && dice[i - 1]?.size === die.size) runs.at(-1)?.push(die);
    else runs.push([die]);
  });
  return runs.map((run) => {
    const [number, faces] = [run.length, run[0]?.size];
    const results = run.map(({ face }) => ({ result: face, active: true }));
    const die = { class: "Die", options: {}, evaluated: true, number, faces, modifiers: [], results };
    const total = run.reduce((sum, { face }) => sum + face, 0);
    return JSON.stringify({
      class: "Roll",
      options: {},
      dice: [],
      formula: `${number}d${faces}`,
      terms: [die],
      total,
      evaluated: true,
    });
  });
}

function namesIn(beats: readonly Beat[], state: DocumentState): Record<string, string> {
  const entries = beats.flatMap(({ lines, outcomes }) => [...lines, ...outcomes]);
  const names: Record<string, string> = {};
  for (const entry of entries) {
    const key = ("target" in entry ? entry.target : entry.by) ?? "";
    const token = tokenByKey(key, state.venue.scene);
    const name = token?.name ?? actorByKey(key)?.name;
    if (name && !token?.hidden) names[key] = name;
    // Reading the actor brings its items within reach, even if it has no token here.
    state.get("actors", key);
    for (const note of entry.notes) {
      const thing = "ref" in note && note.ref ? thingName(state, note.ref) : undefined;
      if (thing && "ref" in note) names[note.ref ?? ""] = thing;
    }
  }
  return names;
}

/** A card for each deed that the record declares, and an update to each older card that it adds to. */
export function cardWrites(entry: Entry): Write[] {
  const scene = game.scenes.get(entry.scene);
  const state = stateAt({ ruleset: entry.ruleset, scene });
  const deeds = new Map<string, Beat[]>(entry.undoes?.map((deed) => [deed, []]));
  for (const beat of entry.beats) {
    if (beat.deed !== undefined) deeds.set(beat.deed, [...(deeds.get(beat.deed) ?? []), beat]);
  }

  const data: object[] = [];
  const updates: object[] = [];
  for (const [_id, beats] of deeds) {
    const message = game.messages.get(_id);
    const secret = message ? "secret" in message.system && message.system.secret === true : isSecret(beats);
    // Anybody who sees a card can see its Rolls, so an open card leaves out those behind a secret.
    const open = beats.filter(
      ({ outcomes }) =>
        secret ||
        !outcomes.some((outcome) => outcome.secret && outcome.notes.some(({ kind }) => kind === "die")),
    );
    const rolls = open.flatMap(({ dice }) => rollsOf(dice));
    const undone = entry.undoes?.includes(_id) ?? false;
    const system = { stamp: entry.seq, entries: writeEntries(beats), names: namesIn(beats, state), undone };
    if (message) {
      if ("stamp" in message.system && message.system.stamp === entry.seq) continue;
      updates.push({ _id, system, ...(rolls.length > 0 && { rolls: [...message._source.rolls, ...rolls] }) });
    } else if (beats.some(({ lines }) => lines.length > 0)) {
      data.push({
        _id,
        type: "action",
        ...originOf(entry, beats, scene),
        rolls,
        sound: rolls.length > 0 ? CONFIG.sounds.dice : null,
        system: {
          ...system,
          ruleset: entry.ruleset,
          scene: entry.scene,
          secret,
          caption: _id === entry.id ? entry.caption : "",
        },
      });
    }
  }
  return [
    { action: "create", documentName: "ChatMessage", data, keepId: true },
    { action: "update", documentName: "ChatMessage", updates },
  ];
}

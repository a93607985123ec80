import type { Beat, RolledDie } from "../../engine/record.ts";
import { writeEntries } from "../chat/entries.ts";
import type { Write } from "../version.ts";
import { actorByKey, tokenByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";
import { thingName } from "../world/names.ts";
import { DocumentState } from "../world/state.ts";
import { isSecret, originOf } from "./card-origin.ts";

/** A die that the rules have rolled, in the form in which Foundry stores an evaluated Roll. */
function rollOf({ size, face }: RolledDie): string {
  const die = {
    class: "Die",
    options: {},
    evaluated: true,
    number: 1,
    faces: size,
    modifiers: [],
    results: [{ result: face, active: true }],
  };
  return JSON.stringify({
    class: "Roll",
    options: {},
    dice: [],
    formula: `1d${size}`,
    terms: [die],
    total: face,
    evaluated: true,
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
  const state = new DocumentState({ scene });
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
    const rolls = open.flatMap(({ dice }) => dice.map(rollOf));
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
        system: { ...system, scene: entry.scene, secret, caption: _id === entry.id ? entry.caption : "" },
      });
    }
  }
  return [
    { action: "create", documentName: "ChatMessage", data, keepId: true },
    { action: "update", documentName: "ChatMessage", updates },
  ];
}

import type { Beat, Line, Outcome, RolledDie } from "../../engine/record.ts";
import { isSealedCard } from "../chat/entries.ts";
import { pack } from "../chat/packing.ts";
import { CardModel } from "../data/card.ts";
import { circleOf, lockFor, seal } from "../secrets/vault.ts";
import type { Write } from "../version.ts";
import { actorByKey, tokenByKey } from "../world/keys.ts";
import { thingName } from "../world/names.ts";
import { DocumentState } from "../world/state.ts";
import { stateAt } from "../world/venue.ts";
import { isSecret, originOf } from "./card-origin.ts";
import { history, type Entry } from "./journal.ts";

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

function namesIn(entry: Line | Outcome, state: DocumentState): Record<string, string> {
  const names: Record<string, string> = {};
  const key = ("target" in entry ? entry.target : entry.by) ?? "";
  const token = tokenByKey(key, state.venue.scene);
  const name = token?.name ?? actorByKey(key)?.name;
  if (name && !token?.hidden) names[key] = name;
  for (const note of entry.notes) {
    if (!("ref" in note) || !note.ref) continue;
    // Reading the actor brings its items within reach, even if it has no token here.
    state.get("actors", key);
    const thing = thingName(state, note.ref);
    if (thing) names[note.ref] = thing;
  }
  return names;
}

/** What a card stores of these beats. A secret line and its outcomes are sealed for its actor, any other secret for its target. */
function contentOf(
  beats: readonly Beat[],
  card: CardModel | undefined,
  state: DocumentState,
  caption: string,
): object {
  const declared = beats.flatMap(({ lines }) => lines);
  // The card's author can edit its lines, so they are looked up in the journal.
  const earlier =
    card && isSealedCard(card)
      ? history().flatMap((record) => record.beats.filter(({ deed }) => deed === card.parent.id))
      : [];
  const secretLines = [...beats, ...earlier].flatMap(({ lines }) => lines.filter(({ secret }) => secret));
  const [entries, names]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const entry of [...declared, ...beats.flatMap(({ outcomes }) => outcomes)]) {
    const line = secretLines.find((secret) => secret.line === entry.line);
    const [key, text] = pack(entry);
    const own = namesIn(entry, state);
    if (line && caption) own.caption = caption;
    if (line || entry.secret) {
      const keeper = line ? line.by : "target" in entry ? entry.target : undefined;
      entries[key] = seal({ entry, names: own }, lockFor(circleOf(keeper)));
    } else {
      entries[key] = text;
      Object.assign(names, own);
    }
  }
  return { entries, names, ...(!card && { caption: secretLines.length > 0 ? "" : caption }) };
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
    const card = message?.system instanceof CardModel ? message.system : undefined;
    if (message ? !card || card.stamp === entry.seq : !beats.some(({ lines }) => lines.length > 0)) continue;
    const secret = card?.secret ?? isSecret(beats);
    // A Roll is stored in the clear, so those behind a secret are left out.
    const hides = ({ lines, outcomes }: Beat): boolean =>
      lines.some((line) => line.secret) ||
      outcomes.some(
        (outcome) => outcome.secret && outcome.notes.some(({ kind }) => kind === "die" || kind === "pool"),
      );
    const rolls = secret ? [] : beats.flatMap((beat) => (hides(beat) ? [] : rollsOf(beat.dice)));
    const content = contentOf(beats, card, state, _id === entry.id ? entry.caption : "");
    const system = { stamp: entry.seq, undone: entry.undoes?.includes(_id) ?? false, ...content };
    if (message)
      updates.push({ _id, system, ...(rolls.length > 0 && { rolls: [...message._source.rolls, ...rolls] }) });
    else {
      data.push({
        _id,
        type: "action",
        ...originOf(entry, beats, scene),
        rolls,
        sound: rolls.length > 0 ? CONFIG.sounds.dice : null,
        system: { ...system, ruleset: entry.ruleset, scene: entry.scene, secret },
      });
    }
  }
  return [
    { action: "create", documentName: "ChatMessage", data, keepId: true },
    { action: "update", documentName: "ChatMessage", updates },
  ];
}

import type { Beat, RolledDie } from "../../engine/record.ts";
import { writeEntries } from "../chat/entries.ts";
import type { Write } from "../version.ts";
import { actorByKey, tokenByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";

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

function namesIn(beats: readonly Beat[], scene: Scene.Implementation | undefined): Record<string, string> {
  const keys = beats.flatMap(({ lines, outcomes }) => [
    ...lines.flatMap(({ by }) => by ?? []),
    ...outcomes.map(({ target }) => target),
  ]);
  return Object.fromEntries(
    keys.flatMap((key) => {
      const token = tokenByKey(key, scene);
      return token?.hidden ? [] : [[key, token?.name ?? actorByKey(key)?.name ?? ""]];
    }),
  );
}

/** Who may read a card. A roll to oneself still reaches the GMs if it touches anybody else. */
function audienceOf(
  { mode, secret, sender }: Entry,
  beats: readonly Beat[],
): { whisper: string[]; blind: boolean } {
  const by = beats.flatMap(({ lines }) => lines.map((line) => line.by));
  const touchesOthers = beats.some(({ outcomes }) => outcomes.some(({ target }) => !by.includes(target)));
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (mode === "self" && (!touchesOthers || gms.includes(sender))) return { whisper: [sender], blind: false };
  return { whisper: mode === "public" && !secret ? [] : gms, blind: mode === "blind" };
}

/** The sender and its actor. Nobody speaks for a hidden actor, or for what the rules do by themselves. */
function originOf(entry: Entry, beats: readonly Beat[], scene: Scene.Implementation | undefined): object {
  const by = beats.flatMap(({ lines }) => lines)[0]?.by;
  const nobody = { author: game.userId, speaker: { alias: game.system.title } };
  if (by === undefined) return nobody;
  const actor = actorByKey(by);
  const token = tokenByKey(by, scene);
  const audience = audienceOf(entry, beats);
  if (token?.hidden) {
    const whisper =
      audience.whisper.length > 0 && !audience.blind
        ? [...new Set([...audience.whisper, entry.sender])]
        : audience.whisper;
    return { ...nobody, ...audience, whisper };
  }
  const speaker = {
    scene: token?.parent?.id,
    token: token?.id,
    actor: actor?.id,
    alias: token?.name ?? actor?.name,
  };
  return { author: entry.sender, speaker, ...audience };
}

/** A card for each deed that the record declares, and an update to each older card that it adds to. */
export function cardWrites(entry: Entry): Write[] {
  const scene = game.scenes.get(entry.scene);
  const deeds = new Map<string, Beat[]>(entry.undoes?.map((deed) => [deed, []]));
  for (const beat of entry.beats) {
    if (beat.deed !== undefined) deeds.set(beat.deed, [...(deeds.get(beat.deed) ?? []), beat]);
  }

  const data: object[] = [];
  const updates: object[] = [];
  for (const [_id, beats] of deeds) {
    const message = game.messages.get(_id);
    const rolls = beats.flatMap(({ dice }) => dice.map(rollOf));
    const undone = entry.undoes?.includes(_id) ?? false;
    const system = { stamp: entry.seq, entries: writeEntries(beats), names: namesIn(beats, scene), undone };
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
        system: { ...system, scene: entry.scene, secret: entry.secret && _id === entry.id },
      });
    }
  }
  const writes: Write[] = [];
  if (data.length > 0) writes.push({ action: "create", documentName: "ChatMessage", data, keepId: true });
  if (updates.length > 0) writes.push({ action: "update", documentName: "ChatMessage", updates });
  return writes;
}

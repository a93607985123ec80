import type { Beat } from "../../engine/record.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey, tokenByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";

/** A card is secret if all that it declares is. */
export function isSecret(beats: readonly Beat[]): boolean {
  const lines = beats.flatMap((beat) => beat.lines);
  return lines.length > 0 && lines.every(({ secret }) => secret);
}

/** Who may read a card. A roll to oneself still reaches the GMs if it touches anybody else. */
function audienceOf(
  { mode, sender }: Entry,
  beats: readonly Beat[],
  actors: string[],
): { whisper: string[]; blind: boolean } {
  const usersWho = (test: (user: User.Stored) => boolean): string[] =>
    game.users.filter(test).map(({ id }) => id);
  const gms = usersWho(({ isGM }) => isGM);
  const secret = isSecret(beats);
  // What the rules do by themselves, and what the GM asks of the table, is for everybody.
  if (actors.length === 0) return { whisper: secret ? gms : [], blind: false };
  if (mode === "blind") return { whisper: gms, blind: true };
  if (mode === "public" && !secret) return { whisper: [], blind: false };
  const touchesOthers = beats.some(({ outcomes }) => outcomes.some(({ target }) => !actors.includes(target)));
  if (mode === "self" && (gms.includes(sender) || !(touchesOthers || secret)))
    return { whisper: [sender], blind: false };
  const ownsAll = (user: User.Stored): boolean =>
    actors.every((key) => actorByKey(key)?.testUserPermission(user, "OWNER"));
  return {
    whisper: usersWho((user) => user.isGM || user.id === sender || (mode === "public" && ownsAll(user))),
    blind: false,
  };
}

/** A card's author, speaker and audience. Nobody speaks for an actor who is out of sight, or for the rules. */
export function originOf(
  entry: Entry,
  beats: readonly Beat[],
  scene: Scene.Implementation | undefined,
): object {
  const actors = beats.flatMap(({ lines }) => lines.flatMap(({ by }) => by ?? []));
  const audience = audienceOf(entry, beats, actors);
  const [by = ""] = actors;
  const actor = actorByKey(by);
  const token = tokenByKey(by, scene);
  const stillHiding = actor && rulesetOf(actor)?.showing.staysHidden?.(actor, beats);
  if (!actor || token?.hidden || (stillHiding && !isSecret(beats))) {
    return { author: game.userId, speaker: { alias: game.system.title }, ...audience };
  }
  const speaker = {
    scene: token?.parent?.id,
    token: token?.id,
    actor: actor.id,
    alias: token?.name ?? actor.name,
  };
  return { author: entry.sender, speaker, ...audience };
}

/** The actors of unlinked tokens: made on first use from the base actor and the token's delta. */
import { asData } from "../../common/data.ts";
import { mergeDelta } from "../../common/sources.ts";
import type { Actor } from "./actor.ts";
import { adoptSource } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

const actors = new WeakMap<TokenDocument, Actor>();

export function unlinkedActor(token: TokenDocument, base: Actor): Actor {
  const held = actors.get(token);
  if (held?.id === base.id) return held;
  const actor = new CONFIG.Actor.documentClass(mergeDelta(base._source, asData(token._source.delta)), {
    parent: token,
  });
  actors.set(token, actor);
  return actor;
}

/** A token's own actor goes with it. */
export function closeUnlinked(token: TokenDocument): void {
  for (const app of Object.values(actors.get(token)?.apps ?? {})) void app.close();
}

/** Rebuilds the chosen tokens' actors in place, so that references to them and their items stay good. */
export function refreshUnlinked(chosen: (token: TokenDocument) => boolean, render = false): void {
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.filter(chosen))) {
    const actor = actors.get(token);
    if (!actor || !token.baseActor || token.actorLink) actors.delete(token);
    else {
      adoptSource(actor, mergeDelta(token.baseActor._source, asData(token._source.delta)));
      if (render) actor.render();
    }
  }
}

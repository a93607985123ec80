// The rules name actors and items by keys. A UUID will not do, since its dots would nest in an update.

/** A world actor's id, or for an unlinked token's actor, its scene's id and its token's. */
export function actorKey(actor: Actor.Implementation): string {
  const { token } = actor;
  return token ? `${token.parent?.id}-${token.id}` : (actor.id ?? "");
}

export function actorByKey(key: string): Actor.Implementation | undefined {
  return key.includes("-") ? (unlinkedToken(key)?.actor ?? undefined) : game.actors.get(key);
}

function unlinkedToken(key: string): TokenDocument.Implementation | undefined {
  const [sceneId = "", tokenId = ""] = key.split("-");
  const token = game.scenes.get(sceneId)?.tokens.get(tokenId);
  return token?.actorLink ? undefined : token;
}

/** The actor's token: its own if it is unlinked, or else its first on this scene. */
export function tokenByKey(
  key: string,
  scene: Scene.Implementation | null | undefined,
): TokenDocument.Implementation | undefined {
  if (key.includes("-")) return unlinkedToken(key);
  return scene?.tokens.find((token) => token.actorLink && token.actorId === key);
}

export function itemKey(item: Item.Implementation): string {
  return `${item.actor ? actorKey(item.actor) : ""}_${item.id}`;
}

export function itemByKey(key: string): Item.Implementation | undefined {
  const [owner = "", id = ""] = key.split("_");
  return actorByKey(owner)?.items.get(id);
}

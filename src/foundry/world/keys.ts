import { SYSTEM } from "../system.ts";

// The rules name actors and items by keys. A UUID will not do, since its dots would nest in an update.

type MaybeToken = TokenDocument.Implementation | undefined;

/** A document id that every tab derives alike, so that two which finish one record create nothing twice. */
export function documentId(seed: string): string {
  const hash = (factor: number): string => {
    let sum = 0;
    for (let i = 0; i < seed.length; i++) sum = Math.imul(sum ^ seed.charCodeAt(i), factor) >>> 0;
    return sum.toString(36).padStart(8, "0");
  };
  return hash(16777619) + hash(2654435761);
}

/** A summon keeps the key that the rules gave it. Unlike any other actor's, that has an underscore. */
export function isSummonKey(key: string): boolean {
  return key.includes("_");
}

/** A world actor's id, or for an unlinked token's actor, its scene's id and its token's. */
export function actorKey(actor: Actor.Implementation): string {
  const { token } = actor;
  if (!token) return actor.id ?? "";
  const summoned = token.getFlag(SYSTEM, "summon");
  // A pasted copy of a summon's token has the flag too, but another id.
  return summoned && documentId(summoned) === token.id ? summoned : `${token.parent?.id}-${token.id}`;
}

function unlinkedToken(key: string): MaybeToken {
  const [sceneId = "", tokenId = ""] = key.split("-");
  const id = isSummonKey(key) ? documentId(key) : tokenId;
  const scene = isSummonKey(key)
    ? game.scenes.find(({ tokens }) => tokens.has(id))
    : game.scenes.get(sceneId);
  const token = scene?.tokens.get(id);
  return token?.actorLink ? undefined : token;
}

export function actorByKey(key: string): Actor.Implementation | undefined {
  return /[-_]/.test(key) ? (unlinkedToken(key)?.actor ?? undefined) : game.actors.get(key);
}

/** The actor's token: its own if it is unlinked, or else its first on this scene. */
export function tokenByKey(key: string, scene: Scene.Implementation | null | undefined): MaybeToken {
  if (/[-_]/.test(key)) return unlinkedToken(key);
  return scene?.tokens.find((token) => token.actorLink && token.actorId === key);
}

/** Where an item's document is: with an actor, or with a blank holder in the world. */
export interface Address {
  holder: string;
  id: string;
}

export function addressOf(item: Item.Implementation): Address {
  return { holder: item.actor ? actorKey(item.actor) : "", id: item.id ?? "" };
}

export function writeAddress({ holder, id }: Address): string {
  return `${holder}_${id}`;
}

export function itemAt({ holder, id }: Address): Item.Implementation | undefined {
  return holder ? actorByKey(holder)?.items.get(id) : game.items.get(id);
}

/** An item's first address, which it keeps as it changes hands. A copy is elsewhere, and so a new item. */
export function itemKey(item: Item.Implementation): string {
  const address = writeAddress(addressOf(item));
  return item.isEquipment() && item.system.address === address ? item.system.key : address;
}

/** Every summon is an unlinked token of this one actor, whose picture the GM may change. */
export const SUMMON_ID = "soda6Summon00000";

/** A name that a user typed, as the key of an object in a document: Foundry would nest at a dot, and obey `-=`. */
export function storedKey(name: string): string {
  // Each stand-in looks like its original, and normalises to it.
  if (name in Object.prototype || name === "prototype")
    return String.fromCharCode(name.charCodeAt(0) + 0xfee0) + name.slice(1);
  return name.replaceAll(".", "\u2024").replaceAll("=", "\uff1d").replace(/^__/, "\uff3f_");
}

/** The name behind a `storedKey`. Only the stand-ins are put back, so that full-width brackets stay as typed. */
export function typedName(key: string): string {
  return key.replace(/[\u2024\uff1d]|^[\uff3f\uff41-\uff5a](?=\w)/g, (standIn) => standIn.normalize("NFKC"));
}

/** Who may write what. The server decides; a client asks the same question to shape its interface. */
import { CONST } from "./constants.ts";
import { asData, type Data } from "./data.ts";
import { plainKey } from "./patch.ts";
import type { Action } from "./protocol.ts";
import type { Located, Sources } from "./sources.ts";

const { INHERIT, NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export function isGM(user: Data): boolean {
  return Number(user.role) >= CONST.USER_ROLES.ASSISTANT;
}

function levelIn(ownership: unknown, user: Data): number {
  const levels = asData(ownership);
  return Number(levels[String(user._id)] ?? levels.default ?? NONE);
}

/** The ownership that a user has been given, leaving aside that a GM may do anything. */
export function userLevel(world: Sources, user: Data, { documentName, source, parent }: Located): number {
  if (documentName === "User") return source._id === user._id ? OWNER : NONE;
  if (documentName === "ChatMessage") return source.author === user._id ? OWNER : NONE;
  if (documentName === "Macro" && source.author === user._id) return OWNER;
  if (documentName === "Setting") return source.user === user._id ? OWNER : NONE;
  if (documentName === "Token") {
    const base = world.find("Actor", source.actorId);
    const own = source.actorLink ? null : asData(source.delta).ownership;
    return base ? levelIn({ ...asData(base.source.ownership), ...asData(own) }, user) : NONE;
  }
  if (documentName === "Combatant") {
    const held =
      world.locate(`Scene.${source.sceneId}.Token.${source.tokenId}`) ?? world.find("Actor", source.actorId);
    return held ? userLevel(world, user, held) : NONE;
  }
  const level = parent && documentName !== "JournalEntryPage" ? INHERIT : levelIn(source.ownership, user);
  if (level !== INHERIT) return level;
  return parent ? userLevel(world, user, parent) : NONE;
}

export function mayWrite(
  world: Sources,
  user: Data,
  action: Action,
  target: Located,
  patch: Data = {},
): boolean {
  if (isGM(user)) return true;
  const { documentName, parent } = target;
  if (documentName === "Region" || documentName === "Level") return false;
  const owns = (located: Located): boolean => userLevel(world, user, located) >= OWNER;
  if (action !== "update") {
    if (documentName === "ChatMessage" || documentName === "Setting") return owns(target);
    if (documentName === "Macro")
      return action === "create" ? target.source.author === user._id : owns(target);
    if (documentName === "Combatant") return action === "create" && owns(target);
    return parent !== null && !["Token", "Wall"].includes(documentName) && owns(parent);
  }
  const keys = Object.keys(patch)
    .map(plainKey)
    .filter((key) => key !== "_id");
  const only = (...allowed: string[]): boolean => keys.every((key) => allowed.includes(key));
  if (documentName === "Setting") return owns(target) && only("value");
  if (documentName === "Wall") {
    const unlocked = ![target.source.ds, patch.ds].includes(CONST.WALL_DOOR_STATES.LOCKED);
    return only("ds") && unlocked;
  }
  if (documentName === "Combat") return only("round", "turn", "combatants");
  if (documentName === "Combatant") return owns(target) && only("initiative", "flags");
  if (documentName === "User")
    return owns(target) && only("avatar", "character", "color", "pronouns", "hotbar", "flags");
  return (
    owns(target) && !["ownership", "author", "regions", "walls", "levels"].some((key) => keys.includes(key))
  );
}

import { BOOKS } from "../../rulesets/books.ts";
import { ruleset } from "../rulesets.ts";
import { t } from "../text.ts";
import { newId } from "./traces.ts";

// The temporary documents that the checks play with. The report is for the developers, so its words are English.

/** Resolves to the reason if it was skipped, and throws if it fails. */
export type Check = [name: string, run: () => Promise<string | void>];

export function ensure(fact: unknown, otherwise: string): asserts fact {
  if (!fact) throw new Error(otherwise);
}

export function made<T>(document: T | undefined): T {
  ensure(document, "A document was not created");
  return document;
}

/** An actor that no player can see. */
export async function newActor(
  type: string,
  itemTypes: readonly string[] = [],
  system = {},
): Promise<Actor.Implementation> {
  const name = t("SelfCheck.Name");
  const data = { _id: newId(), name, type, system, items: itemTypes.map((type) => ({ name, type })) };
  // The types know only Soda 6's subtypes.
  return made(await Actor.create(data as Actor.CreateData, { keepId: true }));
}

export interface Arena {
  scene: Scene.Implementation;
  combat: Combat.Implementation;
  tokens: TokenDocument.Implementation[];
}

/** Two unlinked foes side by side, on a scene that nobody views and in a combat that is not the active one. */
export async function newArena(id: string): Promise<Arena> {
  const { actorTypes, itemTypes } = ruleset(id);
  const { id: actorId, name } = await newActor(actorTypes[0] ?? "", itemTypes.slice(0, 1));
  const { HEXODDR, SQUARE } = CONST.GRID_TYPES;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const type = BOOKS.some(({ rules, map }) => rules.id === id && map === "hex") ? HEXODDR : SQUARE;
  const plan = {
    _id: newId(),
    name,
    active: false,
    navigation: false,
    padding: 0,
    grid: { type, size: 100 },
  };
  const scene = made(await Scene.create(plan, { keepId: true }));
  await scene.createEmbeddedDocuments(
    "Token",
    [FRIENDLY, HOSTILE].map((disposition, i) => ({ name, actorId, disposition, x: 100 + 100 * i, y: 0 })),
  );
  const tokens = scene.tokens.contents;
  const combatants = tokens.map((token) => ({ actorId, tokenId: token.id, sceneId: scene.id }));
  const fight = { _id: newId(), type: id, scene: scene.id, active: false, combatants };
  // The types know only Soda 6's subtype.
  return { scene, tokens, combat: made(await Combat.create(fight as Combat.CreateData, { keepId: true })) };
}

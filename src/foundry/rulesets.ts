import type { Binding } from "./binding.ts";
import { SYSTEM } from "./system.ts";

const byId = new Map<string, Binding>();
const byActorType = new Map<string, Binding>();

export function addRuleset(binding: Binding): void {
  byId.set(binding.id, binding);
  for (const type of binding.actorTypes) byActorType.set(type, binding);
}

export function rulesets(): Binding[] {
  return [...byId.values()];
}

export function isRuleset(id: string): boolean {
  return byId.has(id);
}

/** Stored data may name a ruleset that does not exist. It is then read as Soda 6's. */
export function ruleset(id: string): Binding {
  const binding = byId.get(id) ?? byId.get(SYSTEM);
  if (!binding) throw new Error("The rulesets are added as the system loads");
  return binding;
}

/** Nothing for an actor that is gone, or whose type is a module's. */
export function rulesetOf(actor: Actor.Implementation | null | undefined): Binding | undefined {
  return actor ? byActorType.get(actor.type) : undefined;
}

/** The ruleset whose actors and items are offered. Until the GM has picked one, the world's actors say which. */
export function worldRuleset(): Binding {
  return (
    byId.get(game.settings.get(SYSTEM, "ruleset")) ?? rulesetOf(game.actors.contents[0]) ?? ruleset(SYSTEM)
  );
}

/** The picture and the token bars of a new actor or item. */
export function newcomerOf(type: string): ReturnType<Binding["newcomer"]> {
  const binding = rulesets().find(({ actorTypes, itemTypes }) =>
    [...actorTypes, ...itemTypes].includes(type),
  );
  return binding?.newcomer(type) ?? { art: "character" };
}

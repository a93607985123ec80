import { refuse } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import { actorOf, choiceOf, plainName, scoreIn } from "../shared/actors.ts";
import { CHARACTERISTICS, type Actor, type Character, type HexState } from "./model.ts";

type Sheet = Readonly<Actor>;

/** HX-B7. A vehicle has ten for each point of Build. */
export function maxHpOf(actor: Sheet): number {
  const usual = actor.kind === "vehicle" ? actor.build * 10 : Math.floor((actor.con + actor.siz) / 10);
  return Math.max(1, actor.maxHp ?? usual);
}

function naturalBuild({ str, siz }: Readonly<Character>): number {
  const sum = str + siz;
  return sum > 204
    ? 2 + Math.ceil((sum - 204) / 80)
    : [64, 84, 124, 164].filter((top) => sum > top).length - 2;
}

export function buildOf(actor: Sheet): number {
  return actor.kind === "vehicle" ? actor.build : (actor.build ?? naturalBuild(actor));
}

export function damageBonusOf(actor: Readonly<Character>): string {
  const build = naturalBuild(actor);
  return actor.damageBonus.trim() || (build > 1 ? `${build - 1}d6` : build > 0 ? "1d4" : String(build));
}

export function movOf(actor: Sheet): number {
  if (actor.kind === "vehicle") return Math.max(0, actor.mov);
  const { str, dex, siz, age } = actor;
  const young = str > siz && dex > siz ? 9 : str < siz && dex < siz ? 7 : 8;
  return Math.max(0, actor.mov ?? young - Math.max(0, Math.floor(age / 10) - 3));
}

/** A skill or a characteristic by name. `undefined` if the sheet has none such. */
export function statOf(actor: Sheet | undefined, name: string): number | undefined {
  if (actor?.kind !== "character") return undefined;
  const skill = scoreIn(actor.skills, name);
  if (skill !== undefined) return skill;
  if (plainName(name) === "dodge") return actor.dodge ?? Math.floor(actor.dex / 2);
  const characteristic = choiceOf(CHARACTERISTICS, name);
  return characteristic && actor[characteristic];
}

export function chanceOf(actor: Sheet | undefined, name: string): number {
  return statOf(actor, name) ?? 0;
}

/** HX-B6. It follows from the hit points, so typing those on the sheet revives or fells. */
export function conditionOf(actor: Sheet): "ok" | "unconscious" | "dying" | "dead" {
  const down = actor.hp.value <= 0;
  if (actor.kind === "vehicle") return down || actor.slain ? "dead" : "ok";
  if (actor.dead || actor.slain) return "dead";
  if (down && actor.majorWound) return "dying";
  return down || actor.knockedOut ? "unconscious" : "ok";
}

export function isDead(actor: Sheet): boolean {
  return conditionOf(actor) === "dead";
}

export function isAble(actor: Sheet | undefined): actor is Sheet {
  return actor !== undefined && conditionOf(actor) === "ok";
}

export function hasEscaped(state: HexState, actor: Sheet): boolean {
  return actor.escaped !== "" && actor.escaped === fightOf(state)?.id;
}

/** Alive and on the battlefield. */
export function isPresent(state: HexState, actor: Sheet | undefined): actor is Sheet {
  return actor !== undefined && !isDead(actor) && !hasEscaped(state, actor);
}

/** Who rolls for an actor: a character itself, or a vehicle's driver. */
export function pilotOf(state: HexState, id: string): string {
  const actor = state.get("actors", id);
  return actor?.kind === "vehicle" ? actor.driver : id;
}

export function requireAble(state: HexState, id: string): Sheet {
  const actor = actorOf(state, id);
  if (conditionOf(actor) !== "ok") refuse("disabled", { actor: id });
  const pilot = state.get("actors", pilotOf(state, id));
  if (!isAble(pilot) || pilot.kind !== "character") refuse("needsDriver", { actor: id });
  return actor;
}

export function requireTarget(state: HexState, target: string): Sheet {
  const actor = actorOf(state, target);
  if (isDead(actor)) refuse("targetDead", { target });
  if (hasEscaped(state, actor)) refuse("escaped", { actor: target });
  return actor;
}

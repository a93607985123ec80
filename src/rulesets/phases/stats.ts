import { choiceOf } from "../shared/actors.ts";
import { clamp } from "../shared/dice.ts";
import { PACES, type Actor, type Aptitude, type PhasesState } from "./model.ts";

type Row = Readonly<Actor>;

export function aptitudeOf(actor: Row, name: Aptitude): number {
  return actor[name] + actor.bonus[name];
}

export function isShell(actor: Row): boolean {
  return actor.kind !== "character";
}

function isLiving(actor: Row): boolean {
  return !isShell(actor) && !actor.synth;
}

/** PH-4, PH-R2, PH-R15. */
export function initiativeOf(actor: Row): number {
  return actor.init ?? (aptitudeOf(actor, "int") + aptitudeOf(actor, "ref")) * 2 + actor.initMod;
}

/** PH-9, PH-B3. */
export function speedOf(actor: Row): number {
  return clamp(actor.speed, 1, 4);
}

// The derived stats of PH-B16. Durability and Lucidity are at least 1, so no threshold is 0.

export function durabilityOf(actor: Row): number {
  return Math.max(1, actor.dur);
}

export function lucidityOf(actor: Row): number {
  return Math.max(1, aptitudeOf(actor, "wil") * 2);
}

export function thresholdOf(limit: number): number {
  return Math.ceil(limit / 5);
}

export function deathRatingOf(actor: Row): number {
  return Math.ceil(durabilityOf(actor) * (isLiving(actor) ? 1.5 : 2));
}

export function damageBonusOf(actor: Row): number {
  return Math.max(0, Math.floor(aptitudeOf(actor, "som") / 10));
}

export function isDead(actor: Row): boolean {
  return actor.slain || actor.damage.value >= deathRatingOf(actor);
}

/** The term for what keeps the actor from acting, if anything does (PH-10, PH-B8, PH-B12). */
export function incapacityOf(actor: Row): string | undefined {
  if (isDead(actor)) return isShell(actor) ? "destroyed" : "dead";
  if (actor.unconscious || actor.damage.value >= durabilityOf(actor))
    return isShell(actor) ? "disabled" : "unconscious";
  const strain = actor.stress.value / lucidityOf(actor);
  if (strain >= 1) return strain >= 2 ? "broken" : "breakdown";
  return actor.paralysed ? "paralysed" : undefined;
}

/** PH-B8. */
export function isBleeding(actor: Row): boolean {
  const open = isLiving(actor) && actor.wounds > 0 && !actor.treated;
  return open && actor.damage.value > durabilityOf(actor) && !isDead(actor);
}

/** 0 when standing still, 1 at a walk and 2 at a run. */
export function paceOf(actor: Row): number {
  return PACES.indexOf(choiceOf(PACES, actor.pace) ?? "still");
}

/** Whoever drives the shell, as long as they are able to (PH-B14). */
export function operatorOf(state: PhasesState, shell: Row): Row | undefined {
  const operator = shell.operator ? state.get("actors", shell.operator) : undefined;
  return operator && !incapacityOf(operator) ? operator : undefined;
}

export function carrierOf(state: PhasesState, actor: Row): Row | undefined {
  return actor.aboard ? state.get("actors", actor.aboard) : undefined;
}

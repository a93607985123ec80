import { refusalOf, refuse } from "../../engine/refusal.ts";
import { actorOf, distance, hasEscaped, isDead } from "./actors.ts";
import { effectOf, effectTotal } from "./effects.ts";
import { targetsFor } from "./inputs.ts";
import type { Board, Soda6State } from "./model.ts";
import { requireNeeds, TARGET_NEEDS, type Asker } from "./needs.ts";
import type { ActionRow, RiderRow } from "./row.ts";
import { notices } from "./secrets.ts";

/** Whom an action reaches. */
export interface Aim {
  /** The targets of each of its checks. */
  checks: string[][];
  /** One more who is named, but not aimed at. */
  second?: string;
  area?: RiderRow["area"];
  /** Whose zone an area covers. */
  centre: string;
}

/**
 * `asker` holds the game as the actor sees it. Deaths are read from `now`, because nobody dies of a shared
 * slot's hits before it closes.
 */
export function takeAim(
  asker: Asker,
  now: Soda6State,
  row: ActionRow,
  riders: readonly RiderRow[],
  named: readonly string[],
): Aim {
  const { state, by, actor } = asker;
  for (const id of named) actorOf(state, id);
  const area = row.target === "allies" ? "allies" : riders.find((rider) => rider.area)?.area;
  const centre = named[0] ?? by;
  const times = (targets: (check: number) => string[]): string[][] =>
    Array.from({ length: row.checks ?? 1 }, (_, check) => targets(check));
  if (area) {
    const middle = actorOf(state, centre);
    const caught = state.ids("actors").filter((id) => {
      const other = actorOf(state, id);
      if (distance(asker, middle, other) > 0 || isDead(now.get("actors", id) ?? other)) return false;
      if (hasEscaped(now, other)) return false;
      return (
        area === "all" || (other.kind === "character" && (other.side === actor.side) === (area === "allies"))
      );
    });
    return { checks: times(() => caught), area, centre };
  }
  const { least, most } = targetsFor(row, effectOf(actor, "twoFaced") !== undefined);
  if (named.length > Math.max(1, most)) refuse("oneTarget", { action: row.id });
  if (named.length < least) refuse("needsTarget", { action: row.id });
  if (row.target === "self" && centre !== by) refuse("selfOnly", { action: row.id });
  if (row.targets === "many") return { checks: [named.length > 0 ? [...new Set(named)] : [by]], centre };
  if (row.checks) return { checks: times((check) => [named[check] ?? centre]), centre };
  return { checks: [[centre]], second: named[1], centre };
}

export function rangeOf(row: ActionRow, { actor }: Asker): number {
  return row.range === "any" ? Infinity : (row.range ?? 0) + effectTotal(actor, "snipe");
}

export function requireTargets(
  asker: Asker,
  now: Soda6State,
  row: ActionRow,
  riders: readonly RiderRow[],
  aim: Aim,
): void {
  const { state, by, actor } = asker;
  const singled: string[] = aim.area ? [aim.centre] : [];
  if (!aim.area) for (const targets of aim.checks) singled.push(...targets);
  if (aim.second !== undefined && row.targets !== "second") singled.push(aim.second);
  for (const target of singled) {
    const victim = actorOf(state, target);
    if (distance(asker, actor, victim) > rangeOf(row, asker)) refuse("outOfRange", { actor: by, target });
    if (!row.helpsDead && isDead(now.get("actors", target) ?? victim)) refuse("targetDead", { target });
    if (hasEscaped(now, victim)) refuse("escaped", { actor: target });
    if (!notices(state, by, target)) refuse("unnoticed", { actor: by, target });
    if (row.target === "otherAlly" && target === by) refuse("notSelf", { action: row.id });
    const forAllies = row.target === "ally" || row.target === "otherAlly";
    if (forAllies && victim.side !== actor.side && !(row.trait === "heal" && effectOf(actor, "twoFaced")))
      refuse("notAlly", { actor: by, target });
  }
  if (!row.needs && riders.length === 0) return;
  const needy = [row, ...riders];
  const meets = (target: string): void =>
    requireNeeds(TARGET_NEEDS, needy, { ...asker, target, victim: actorOf(state, target) });
  if (!aim.area) return singled.forEach(meets);
  // An area needs only one target that qualifies.
  const caught = aim.checks.flat();
  if (caught.every((target) => refusalOf(() => meets(target)))) meets(caught[0] ?? by);
}

export function requireDestination({ state, stage }: Board, by: string, to: string): void {
  const gap = stage.gap(actorOf(state, by).zone, to);
  if (gap !== 1) refuse(gap === 0 ? "sameZone" : "zoneTooFar", { actor: by });
}

/** Whether `middle` stands on a straight way from `first` to `last`, its ends included. */
export function isBetween(board: Board, first: string, middle: string, last: string): boolean {
  const gap = (a: string, b: string): number =>
    distance(board, actorOf(board.state, a), actorOf(board.state, b));
  return gap(first, middle) + gap(middle, last) === gap(first, last) && gap(first, last) < Infinity;
}

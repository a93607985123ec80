import { refuse } from "../../engine/refusal.ts";
import { fightOf, rowsOf } from "../../engine/state.ts";
import { actorOf, approachCap, areAllies, canAct, distance, isDead, turnOf } from "./actors.ts";
import { rowOf } from "./catalogue.ts";
import { coverOf } from "./defence.ts";
import { effectOf, effectsOf, LASTING, type EffectKind } from "./effects.ts";
import { hasFreeHand, inHands } from "./items.ts";
import { OPEN_GROUND, type Actor, type Board } from "./model.ts";
import type { Options } from "./options.ts";
import type { CatalogueRow } from "./row.ts";
import { notices } from "./secrets.ts";
import { bonusZone, stationsOf } from "./special/moving.ts";
import { surrounders } from "./surround.ts";
import { drivenBy, occupantsOf, vehicleOf } from "./vehicle.ts";

export interface Asker extends Board {
  by: string;
  actor: Readonly<Actor>;
  options: Options;
  /** `flanksOf` the actor, if it has been worked out once for many targets. */
  flanks?: ReadonlyMap<string, number>;
}

export interface Aimed extends Asker {
  target: string;
  victim: Readonly<Actor>;
}

const SMALLEST_DECK = 6;

function has(actor: Readonly<Actor>, ...kinds: readonly EffectKind[]): boolean {
  return effectsOf(actor, ...kinds).length > 0;
}

function hasOrgan({ victim, options }: Aimed, kind: EffectKind): boolean {
  return effectsOf(victim, kind).some(([, effect]) => effect.with?.organ === options.organ);
}

function ownVehicle({ state, by }: Asker): Readonly<Actor> | undefined {
  return state.get("actors", drivenBy(state, by) ?? "");
}

/** Requirements on the actor alone. A refusal's reason is `needs` and the name: `needsCalm`. */
export const ACTOR_NEEDS = {
  calm: ({ state, by }) => !turnOf(state, by),
  combat: ({ state, by }) => turnOf(state, by) !== undefined,
  roundStart({ state, by }) {
    const fight = fightOf(state);
    if (!fight || (fight.slot === 1 && !fight.open)) return true;
    return rowsOf(state, "pending").some(
      ({ target, question }) => target === by && question?.trigger === "roundStart",
    );
  },
  twoWeapons: ({ state, by }) =>
    inHands(state, by).filter((id) => state.get("items", id)?.weapon).length >= 2,
  freeHand: ({ state, by }) => hasFreeHand(state, by),
  hindered: ({ actor }) => has(actor, "hindrance", "restriction"),
  heading: (asker) => bonusZone(asker, asker.actor) !== undefined,
  station: ({ state }) => stationsOf(state).length > 0,
  onFoot: ({ state, by }) => vehicleOf(state, by) === undefined,
  aboard: ({ state, by }) => vehicleOf(state, by) !== undefined,
  driver: ({ state, by }) => drivenBy(state, by) !== undefined,
  standstill: (asker) => !ownVehicle(asker)?.speed,
  reverseGear: (asker) => ownVehicle(asker)?.canReverse !== false,
  card: ({ actor }) => has(actor, "card", "actionCard"),
  noCard: ({ actor }) => !has(actor, "card", "actionCard"),
  deck: ({ actor: { deck }, stage }) =>
    deck.length >= SMALLEST_DECK && deck.every((id) => rowOf(stage, id)?.time === "standard"),
  untrained: ({ actor }) => !actor.healer,
  unbaffled: ({ actor }) => !has(actor, "baffled"),
  withinCap: ({ actor, options }) => (options.amount ?? 0) <= approachCap(actor),
  unusedId: ({ state, options: { id } }) =>
    id === undefined || !(id === "" || state.get("actors", id) || state.get("items", id)),
  rested: ({ state, by, options: { partners = [] } }) =>
    [by, ...partners].every((id) => !has(actorOf(state, id), "operated")),
  openGround: ({ stage, actor, by }) =>
    (stage.aspects ?? []).some(({ tag }) => tag === OPEN_GROUND) &&
    !effectsOf(actor, "openGround").some(([, effect]) => effect.by === by),
} satisfies Record<string, (asker: Asker) => boolean>;

/** Requirements on each target. */
export const TARGET_NEEDS = {
  weakPoint: ({ victim }) => has(victim, "weakPoint"),
  unarmored: ({ victim }) => victim.armor.value <= 0,
  organInPlace: (aimed) => aimed.victim.kind === "character" && !hasOrgan(aimed, "missingOrgan"),
  createdOrgan: (aimed) => hasOrgan(aimed, "createdOrgan"),
  wholeCorpse: ({ victim }) => victim.kind === "character" && isDead(victim) && !has(victim, "missingOrgan"),
  touch: (aimed) => aimed.victim.kind === "character" && distance(aimed, aimed.actor, aimed.victim) === 0,
  lasting: ({ victim }) => has(victim, ...LASTING),
  owned: ({ victim }) => victim.owner !== "",
  unseen: ({ state, by, target }) => !notices(state, target, by),
  hiding: ({ actor, by, target, victim }) =>
    has(victim, "hidden") &&
    !effectsOf(actor, "pointedOut").some(([, effect]) => effect.by === by && effect.about === target),
  /** Keeping up a check against a difficulty needs no hindrance. */
  yourHindrance: ({ by, target, victim, options }) =>
    options.difficulty === undefined
      ? effectsOf(victim, "hindrance").some(([, effect]) => effect.by === by)
      : target === by,
  sustaining: ({ actor, target }) => effectOf(actor, "sustaining", target) !== undefined,
  airborne: ({ victim }) => has(victim, "maneuver"),
  falling: ({ victim }) => has(victim, "fallSpeed"),
  fleeing: ({ actor, victim }) => has(victim, "escape") && victim.side !== actor.side,
  frozen: ({ victim }) => has(victim, "frozen"),
  surrounded: (aimed) => surrounders(aimed, aimed.target) > 0,
  vehicle: ({ victim }) => victim.kind === "vehicle",
  /** An enemy who can still act keeps the wheel. */
  freeWheel({ state, by, target }) {
    const [driver = by, ...passengers] = occupantsOf(state, target);
    return passengers.includes(by) && (areAllies(state, by, driver) || !canAct(state, driver));
  },
  /** A free move names somebody only to join them in cover. */
  shelter: ({ state, by, target, victim }) =>
    target === by || has(victim, "cover") || coverOf(state, target).length > 0,
} satisfies Record<string, (aimed: Aimed) => boolean>;

export type Need = keyof typeof ACTOR_NEEDS | keyof typeof TARGET_NEEDS;

export function reasonFor(need: string): string {
  return `needs${need.charAt(0).toUpperCase()}${need.slice(1)}`;
}

/** Refuses for the first need of these rows that the table knows and that is not met. */
export function requireNeeds<C extends Asker & { target?: string }>(
  table: Partial<Record<Need, (context: C) => boolean>>,
  rows: readonly CatalogueRow[],
  context: C,
): void {
  for (const { id: action, needs } of rows) {
    const need = needs?.find((name) => table[name]?.(context) === false);
    if (need)
      refuse(need === "lasting" ? "nothingToClear" : reasonFor(need), {
        actor: context.by,
        target: context.target,
        action,
      });
  }
}

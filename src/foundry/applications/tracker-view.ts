import { roundOrder, turnIsOver } from "../../engine/order.ts";
import { fightOf } from "../../engine/state.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { progressOf, type Progress } from "../world/progress.ts";
import { venueOf } from "../world/state.ts";
import { effectViews } from "./effect-list.ts";
import { APPROACHES, type Actor as ActorRow } from "../../rulesets/soda6/model.ts";
import { knowsNumbers, perceives, predictedPoses } from "../world/sight.ts";
import { pursuitOf } from "../../rulesets/soda6/special/pursuit.ts";

function isShown(combatant: Combatant.Implementation): boolean {
  return combatant.visible && (combatant.isOwner || !combatant.token?.hidden) && perceives(combatant.key);
}

/** What scouting tells besides life and energy: the dice and the aspects. */
function dossierOf(row: Readonly<ActorRow>, actor: Actor.Implementation): string {
  const dice = APPROACHES.map((approach) => `${termName(approach)} d${row.approaches[approach]}`);
  return listOf([...dice, ...actor.items.filter(({ type }) => type === "aspect").map(({ name }) => name)]);
}

/** Escape comes when its total passes the threshold. The pursuit catches up when it reaches that total. */
function flightOf(state: Progress["state"], key: string): object | undefined {
  const flight = key ? pursuitOf(state, key) : undefined;
  if (!flight) return undefined;
  const goal = flight.threshold + 1;
  const percent = (total: number): number => Math.min(100, (100 * total) / goal);
  return {
    ...flight,
    goal,
    text: t("Tracker.Flight", { ...flight, goal }),
    fled: percent(flight.escape),
    chased: percent(flight.pursuit),
  };
}

function rowView(
  combatant: Combatant.Implementation,
  { state, acting, awaited, asked, incoming }: Progress,
): object {
  const { key, id, name, hidden, isOwner, actor, token } = combatant;
  const row = state.get("actors", key);
  const seat = state.get("seats", key);
  const observed = row && knowsNumbers(key);
  return {
    ...{ key, id, name, hidden, isOwner },
    img: token?.texture.src ?? combatant.img,
    defeated: combatant.isDefeated,
    acting: acting.has(key) && !combatant.isDefeated,
    done: acting.has(key) ? !awaited.has(key) : seat !== undefined && turnIsOver(state, seat),
    asked: asked.has(key),
    incoming: incoming.get(key),
    extraActions: observed && seat && seat.actions > 1 && !turnIsOver(state, seat) ? seat.actions : 0,
    stats: observed &&
      row.kind === "character" && { life: row.life.value, armor: row.armor.value, energy: row.energy.value },
    effects: effectViews(key, row?.effects ?? {}),
    flight: flightOf(state, key),
    poses: predictedPoses(key).map(actionName),
    dossier: observed && row.kind === "character" && actor && dossierOf(row, actor),
  };
}

/** The order as slots of rows, and whom play is waiting for, as this user may see it. */
export function trackerView(combat: Combat.Implementation): object {
  const progress = progressOf(venueOf(combat));
  const { state, acting, awaited, asked } = progress;
  const combatants = state.combatants();
  const shown = (keys: Iterable<string>): Combatant.Implementation[] =>
    [...keys].flatMap((key) => combatants.get(key) ?? []).filter(isShown);

  const order = roundOrder(soda6, state);
  const seated = new Set(order.flat());
  const slots = order.flatMap((keys) => {
    const rows = shown(keys).map((combatant) => rowView(combatant, progress));
    return rows.length > 0
      ? { rows, current: keys.some((key) => acting.has(key)), shared: rows.length > 1 }
      : [];
  });
  const out = combat.combatants.filter((combatant) => !seated.has(combatant.key) && isShown(combatant));

  const waitingFor = (keys: string[], text: string): string[] => {
    if (keys.length === 0) return [];
    const names = shown(keys).map(({ name }) => name ?? "");
    return [t(text, { names: names.length > 0 ? listOf(names) : t("Tracker.TheGm") })];
  };
  return {
    slots,
    out: out.map((combatant) => rowView(combatant, progress)),
    waiting: [
      ...waitingFor([...asked.keys()], "Tracker.WaitingAnswer"),
      ...waitingFor([...awaited], "Tracker.Waiting"),
    ],
    npcsAwaited: game.user.isGM && [...awaited].some((key) => combatants.get(key)?.isNPC),
    dismissable: game.user.isGM && fightOf(state)?.round === 1,
  };
}

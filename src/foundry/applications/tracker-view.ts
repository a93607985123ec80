import { roundOrder, turnIsOver } from "../../engine/order.ts";
import { fightOf } from "../../engine/state.ts";
import { listOf, t } from "../text.ts";
import type { Progress } from "../world/progress.ts";
import { knowsNumbers, perceives } from "../world/sight.ts";

function isShown(combatant: Combatant.Implementation): boolean {
  return combatant.visible && (combatant.isOwner || !combatant.token?.hidden) && perceives(combatant.key);
}

function rowView(combatant: Combatant.Implementation, progress: Progress): object {
  const { state, acting, awaited, asked, incoming } = progress;
  const { showing } = state.binding;
  const { key, id, name, hidden, isOwner, token } = combatant;
  const seat = state.get("seats", key);
  return {
    ...{ key, id, name, hidden, isOwner },
    img: token?.texture.src ?? combatant.img,
    defeated: combatant.isDefeated,
    acting: acting.has(key) && !combatant.isDefeated,
    done: acting.has(key) ? !awaited.has(key) : seat !== undefined && turnIsOver(state, seat),
    asked: asked.has(key),
    incoming: incoming.get(key),
    stats: seat && knowsNumbers(key) && showing.stats(state, key),
    ...(seat && showing.row(progress, key)),
  };
}

/** The order as slots of rows, and whom play is waiting for, as this user may see it. */
export function trackerView(combat: Combat.Implementation, progress: Progress): object {
  const { state, acting, awaited, asked } = progress;
  const combatants = state.combatants();
  const shown = (keys: Iterable<string>): Combatant.Implementation[] =>
    [...keys].flatMap((key) => combatants.get(key) ?? []).filter(isShown);

  const order = roundOrder(state.binding.rules, state);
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

import { currentSlot, inOpenSlot } from "../../engine/order.ts";
import { refusalOf, refuse, type Refusal } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import { actionsLeft, actorOf, hasEscaped, isDead, largestApproach, turnOf } from "./actors.ts";
import { fits, isAction, RIDERS } from "./catalogue.ts";
import { price, requireMeans } from "./costs.ts";
import { EFFECT_RULES, effectOf, effectsOf } from "./effects.ts";
import { formOf } from "./forms.ts";
import { inputsFor } from "./inputs.ts";
import type { Actor, Approach, Board, Soda6Play, Soda6State } from "./model.ts";
import { ACTOR_NEEDS, requireNeeds, type Asker } from "./needs.ts";
import type { Options } from "./options.ts";
import { ORDER } from "./order.ts";
import type { ActionRow, CatalogueRow, Check, ReactionRow, RiderRow } from "./row.ts";
import { settingOf } from "./settings.ts";

/** In a scenario the GM allows whatever is asked. */
export function speaksForGm({ setting }: Soda6Play): boolean {
  return setting.gm || !setting.assisted;
}

export function requireAble(state: Soda6State, id: string): void {
  const actor = actorOf(state, id);
  if (actor.kind === "vehicle") refuse("vehicleCannotAct", { actor: id });
  if (isDead(actor)) refuse("dead", { actor: id });
  if (hasEscaped(state, actor)) refuse("escaped", { actor: id });
  if (effectOf(actor, "frozen")) refuse("frozen", { actor: id });
}

/** Refuses an action that is out of turn, or whose standard actions cannot be paid. */
export function requireTime(
  state: Soda6State,
  id: string,
  rows: readonly CatalogueRow[],
  inTurn: boolean,
): void {
  const turn = turnOf(state, id);
  if (!turn) return;
  if (inTurn) {
    const current = fightOf(state)?.open ? inOpenSlot(state, id) : currentSlot(ORDER, state).includes(id);
    if (!current) refuse("outOfTurn", { actor: id });
    if (turn.ended) refuse("turnEnded", { actor: id });
  }
  let due = inTurn ? 1 : 0;
  for (const row of rows) {
    if (row.time === "minutes" || row.time === "great") refuse("needsCalm", { actor: id, action: row.id });
    if (!isAction(row)) due += row.actions ?? 0;
    else if (row.limit !== undefined && (turn.used[row.id] ?? 0) >= row.limit)
      refuse("limitReached", { actor: id, action: row.id });
    else if (!row.owes) due += row.actions ?? 0;
  }
  if (due > actionsLeft(state, id)) refuse("noActionLeft", { actor: id });
}

export function requireUnique({ state, by, actor }: Asker, row: ActionRow | ReactionRow): void {
  const { unique } = row;
  if (!unique) return;
  // What the actor puts on others is still the actor's to hold.
  const abroad =
    isAction(row) &&
    row.target !== "self" &&
    row.does.some((primitive) => primitive.do === "effect" && !primitive.on);
  const held = abroad
    ? state
        .ids("actors")
        .some((id) => effectsOf(actorOf(state, id), unique).some(([, effect]) => effect.by === by))
    : effectOf(actor, unique);
  if (held) refuse("stillHeld", { actor: by, action: row.id, term: unique });
}

/** Refuses an action that the actor has not learnt, lacks the means for, or is barred from by an effect. */
export function requireAllowed(asker: Asker, row: ActionRow, riders: readonly RiderRow[]): void {
  const { state, stage, by, actor, options } = asker;
  const { id: action, trait, aspect } = row;
  if (row.category === "healing" && settingOf(stage, "healingUnlock")) {
    for (const id of [by, ...(options.partners ?? [])])
      if (!actorOf(state, id).healer) refuse("notHealer", { actor: id });
  }
  if (aspect && !actor.aspects.some(({ tag }) => tag === aspect))
    refuse("lacksAspect", { actor: by, action, term: aspect });
  requireUnique(asker, row);
  requireNeeds(ACTOR_NEEDS, [row, ...riders], asker);
  if (!trait) return;
  for (const key in actor.effects) {
    const effect = actor.effects[key];
    const pins = effect?.pin && effect.kind === "hindrance" && trait === "move";
    if (effect && (pins || EFFECT_RULES[effect.kind].bans?.includes(trait)))
      refuse("banned", { actor: by, action, term: effect.kind });
  }
}

export function ridersFor(row: ActionRow, ids: readonly string[] = []): RiderRow[] {
  if (ids.length === 0) return [];
  const riders = ids.map((id) => RIDERS.get(id) ?? refuse("unknownAction", { detail: id }));
  riders.forEach((rider, place) => {
    const clashes = riders.slice(0, place).some((other) => other === rider || (other.area && rider.area));
    if (clashes || !fits(rider, row, riders)) refuse("riderUnfit", { action: row.id, term: rider.id });
  });
  return riders;
}

/** The approach named, or else the largest allowed; in a scenario, the first allowed. */
export function approachFor(
  play: Soda6Play,
  actor: Readonly<Actor>,
  action: string,
  { approaches }: Check,
  named: Approach | undefined,
): Approach {
  const approach =
    named ?? largestApproach(actor.approaches, play.setting.assisted ? approaches : approaches.slice(0, 1));
  return approaches.includes(approach) ? approach : refuse("wrongApproach", { action, term: approach });
}

/** Why the actor cannot play this card now, whatever its target. It rolls nothing and copies nothing. */
export function whyNot(
  { state, stage }: Board,
  by: string,
  row: CatalogueRow,
  options: Options = {},
): Refusal | undefined {
  return refusalOf(() => {
    const actor = actorOf(state, by);
    const asker = { state, stage, by, actor, options };
    requireAble(state, by);
    const form = isAction(row) ? formOf(row, actor, options) : row;
    const stored = options.reserve && effectOf(actor, "reserve");
    requireTime(state, by, [form], form.time === "standard" && !stored);
    if (isAction(form)) requireAllowed(asker, form, []);
    else if (form.time === "reaction") requireUnique(asker, form);
    else requireNeeds(ACTOR_NEEDS, [form], asker);
    requireMeans(actor, by, price(asker, [form]));
    if (!form.inputs?.some(({ from }) => from)) return;
    for (const { name, from, choices, required } of inputsFor(asker, by, row, [], options)) {
      const ofTarget = from === "targetHand" || from === "lasting";
      if (required && !ofTarget && choices?.length === 0)
        refuse("noChoice", { action: row.id, detail: name });
    }
  });
}

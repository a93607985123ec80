import { copyOf } from "../../engine/change.ts";
import type { Note } from "../../engine/record.ts";
import { actorOf, gainAction, isResource, loseActions, neighbours, shift } from "./actors.ts";
import { rollDice, total } from "./check.ts";
import { alterFor, dealDamage, shock, toughnessOf } from "./damage.ts";
import { attempt } from "./declare.ts";
import { EFFECT_RULES, effectsOf, placeEffect, placeTwin, removeEffect, type Effect } from "./effects.ts";
import { heal, restore, treat } from "./healing.ts";
import { aside } from "./hits.ts";
import { hasFreeHand, isAmong, moveItem } from "./items.ts";
import type { At, Soda6Play } from "./model.ts";
import { changeNote, flagNote } from "../../engine/notes.ts";
import type { Carried } from "./options.ts";
import type { Primitive } from "./row.ts";
import { performSpecial } from "./special/index.ts";
import { relocate } from "./special/moving.ts";

/** Who does a primitive to whom, and how much of it. */
export interface Stroke extends At {
  by: string;
  target: string;
  size: number;
  /** The key for an effect or an actor that it makes. */
  key: string;
  with: Carried;
  /** The action, for the ledger and the card. */
  action?: string;
  secret?: boolean;
}

/** What happens once the whole action has landed. Only this may roll dice, since landings are previewed. */
export type Later = (() => void)[];

type Of<K extends Primitive["do"]> = Primitive & { do: K };

export function perform(
  play: Soda6Play,
  primitive: Primitive,
  given: Stroke,
  notes: Note[],
  later: Later,
): void {
  const stroke = primitive.size === undefined ? given : { ...given, size: primitive.size };
  const { target, size, with: terms } = stroke;
  switch (primitive.do) {
    case "damage":
      return damage(play, stroke, notes);
    case "sanity":
      if (primitive.dice) later.push(() => horrify(play, primitive, stroke));
      else shock(play, target, size, notes);
      return;
    case "heal":
      return heal(play, target, size, primitive.stats, terms, notes);
    case "restore": {
      const stat = primitive.stat === "chosen" ? terms.stat : primitive.stat;
      if (isResource(stat)) restore(play, target, stat, size, terms.drains, notes);
      return;
    }
    case "shift": {
      const excess = size - shift(play, target, primitive.stat, size, notes, stroke.action);
      if (primitive.overflows && size > 0) shift(play, target, "overflow", excess, notes);
      return;
    }
    case "alter": {
      const { stat } = terms;
      const sized = isResource(stat) ? primitive.sizes?.[stat] : undefined;
      if (stat && stat !== "aspect")
        alterFor(play, target, stat, sized ?? size, primitive.ends, notes, stroke.key);
      return;
    }
    case "treat":
      return treat(play, target, primitive.kind ?? "attributeDamage", size, notes);
    case "effect":
      return leaveEffect(play, primitive, stroke, notes);
    case "clear":
      return clear(play, primitive, stroke, notes);
    case "actions":
      for (let gained = 0; gained < size; gained++) gainAction(play, target, notes);
      loseActions(play, target, -size);
      if (size < 0) notes.push(changeNote("action", size));
      return;
    case "nested": {
      const { action } = terms;
      const { deed, line, action: via = "" } = stroke;
      if (action) later.push(() => attempt(play, { ...action, by: target }, { deed, line, via }));
      return;
    }
    case "relocate":
      return relocate(play, stroke, notes, later, primitive.drives);
    case "item":
      return handle(play, primitive, stroke, notes);
    case "special":
      return performSpecial(play, primitive.rule, stroke, notes, later);
  }
}

function damage(play: Soda6Play, { by, target, size, key, with: terms }: Stroke, notes: Note[]): void {
  const { stat, second, pierce } = terms;
  const part = Math.min(size, terms.converted ?? 0);
  // What a throw has to spare flies on.
  const rest = second === undefined ? size - part : Math.min(size - part, toughnessOf(play, target));
  dealDamage(play, by === target ? undefined : by, target, rest, notes, pierce);
  if (part > 0 && stat && stat !== "aspect") alterFor(play, target, stat, -part, "treated", notes, key);
}

export function participants({ by, with: { partners = [] } }: Stroke): string[] {
  return [by, ...partners];
}

export function horrify(
  play: Soda6Play,
  { dice: [count, size] = [0, 0], on }: Of<"sanity">,
  stroke: Stroke,
): void {
  const rolled: Note[] = [];
  const horror = total(rollDice(play, stroke.by, "sanity", count, size, rolled));
  aside(play, stroke, stroke.by, rolled, stroke.secret);
  const victims =
    on === "participants" ? participants(stroke) : on ? (stroke.with.witnesses ?? []) : [stroke.target];
  for (const victim of victims.filter((id) => play.state.get("actors", id))) {
    const notes: Note[] = [];
    shock(play, victim, horror, notes);
    aside(play, stroke, victim, notes, stroke.secret);
  }
}

export function leaveEffect(play: Soda6Play, primitive: Of<"effect">, stroke: Stroke, notes: Note[]): void {
  const { kind, ends, on, twin } = primitive;
  const { by, target, size, key, with: terms } = stroke;
  const rule = EFFECT_RULES[kind];
  const effect: Omit<Effect, "since"> = { kind, ends, value: rule.mark ? 0 : size, by };
  if (on) effect.about = target;
  if (stroke.secret) effect.secret = true;
  if (rule.remembers && Object.keys(terms).length > 0) effect.with = copyOf(terms);
  // A lasting hindrance hands its pin on to what it lays each round.
  if (terms.pin && (kind === "hindrance" || kind === "lastingHindrance")) effect.pin = true;
  // A day's surgery tires everybody who took part.
  const bearers =
    on === "zone" ? neighbours(play, by) : ends === "day" ? participants(stroke) : [on ? by : target];
  if (primitive.replaces) {
    const bearer = on ? by : target;
    const old = effectsOf(actorOf(play.state, bearer), kind).filter(
      ([, each]) => each.by === by && each.about === effect.about,
    );
    if (old.some(([, { pin }]) => pin)) effect.pin = true;
    for (const [oldKey] of old) removeEffect(play, bearer, oldKey);
    // Keeping up a check against a difficulty has no pool to replace.
    if (terms.difficulty !== undefined) return;
  }
  if (size <= 0 && !rule.keptAtZero && !rule.mark && !(rule.ticks && terms.pierce)) return;
  for (const bearer of bearers) {
    const actor = play.state.get("actors", bearer);
    if (actor && !actor.effects[key]) placeEffect(play, bearer, { ...effect }, key);
  }
  if (twin) placeTwin(play, by, key, target, twin);
  notes.push(rule.mark ? flagNote(twin ?? kind) : changeNote(kind, size));
}

function clear(
  play: Soda6Play,
  { kinds, all }: Of<"clear">,
  { target, with: { effect: named } }: Stroke,
  notes: Note[],
): void {
  const found = effectsOf(actorOf(play.state, target), ...kinds).filter(
    ([key, { kind }]) => named === undefined || named === key || named === EFFECT_RULES[kind].cancel?.[0],
  );
  for (const [key, { kind, value }] of all ? found : found.slice(0, 1)) {
    removeEffect(play, target, key);
    notes.push(changeNote(kind, -Math.max(1, value)));
  }
}

function handle(
  play: Soda6Play,
  { from, to }: Of<"item">,
  { by, target, with: { item: ref = "" } }: Stroke,
  notes: Note[],
): void {
  const item = play.state.get("items", ref);
  // While the action waited, the item may have gone or the hand been filled.
  if (
    !item ||
    (from && !isAmong(play, item, from, by, target, true)) ||
    (to === "hand" && !hasFreeHand(play.state, by))
  ) {
    notes.push(flagNote("fizzles"));
    return;
  }
  if (to === "offer") play.state.edit("items", ref).offeredTo = target;
  else moveItem(play, ref, to === "ground" ? target : by, to);
  notes.push({ kind: "change", term: to === "offer" ? "offered" : to, value: 1, ref });
}

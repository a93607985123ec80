import * as v from "valibot";
import type { Refusal } from "../../engine/refusal.ts";
import type { Step } from "../../engine/ruleset.ts";
import type { Action, Plan, Variant } from "../../rulesets/shared/book.ts";
import type { BookGame, BookOptions } from "../../rulesets/shared/model.ts";
import { iconClass, type CardRef, type Face } from "../hand/card.ts";
import { refusalText } from "../referee/refusals.ts";
import { actionHint, actionName, listOf, termName } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { sceneInPlay } from "../world/tokens.ts";
import type { AnyBook } from "./models.ts";
import type { BookBoard } from "./state.ts";

export type AnyAction = Action<BookGame>;
export type AnyPlan = Plan<BookGame>;

/** An action with some of its choices made. */
export interface BookCard {
  /** The id of the Item that it is, or else its action's id, with its options as JSON after a colon. */
  id: string;
  action: string;
  options: BookOptions;
  name: string;
  /** What tells it from the other cards of its item or action. */
  detail?: string;
  /** The name of its item, and the terms, that the detail is made of. */
  thing?: string;
  terms?: string[];
}

export function actionIn({ actions }: AnyBook, id: string): AnyAction | undefined {
  return Object.hasOwn(actions, id) ? actions[id] : undefined;
}

/** The options that the rules can read. Any other is left out, so that a card which holds one still opens. */
export function readable(book: AnyBook, options: object): BookOptions {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => v.is(book.options, { [name]: value })),
  );
}

function variantCard(
  { state }: BookBoard,
  action: string,
  { with: options = {}, item, terms = [] }: Variant<BookGame>,
): BookCard {
  const { id: rules } = state.binding;
  const id = Object.keys(options).length > 0 ? `${action}:${JSON.stringify(options)}` : action;
  const thing = item && state.item(item)?.name;
  const own = actionName(action, rules);
  const details = terms.map((term) => termName(term, rules));
  // A weapon's own name stands for attacking with it.
  if (thing && (action === "attack" || action === "cast"))
    return { id, action, options, thing, terms, name: thing, detail: listOf(details) };
  return {
    id,
    action,
    options,
    thing,
    terms,
    name: own,
    detail: listOf([...(thing ? [thing] : []), ...details]),
  };
}

/** Judging one card finds it among all of its action's, so those are dealt once for each state. */
const dealt = new WeakMap<BookBoard["state"], Map<string, BookCard[]>>();

/** The actor's cards of one action. */
export function cardsOf(board: BookBoard, by: string, id: string): BookCard[] {
  const action = actionIn(board.state.book, id);
  const kind = board.state.get("actors", by)?.kind;
  if (!action || action.answers || kind === undefined) return [];
  if (action.when === "gm" ? !game.user.isGM : action.kinds?.includes(kind) === false) return [];
  const known = dealt.get(board.state) ?? new Map<string, BookCard[]>();
  const key = `${by} ${id}`;
  const cards =
    known.get(key) ?? (action.cards?.(board, by) ?? [{}]).map((variant) => variantCard(board, id, variant));
  dealt.set(board.state, known.set(key, cards));
  return cards;
}

export function keptCard(book: AnyBook, { id, name, system }: Item.OfType<"action">): BookCard {
  return { id: id ?? "", action: system.action, options: readable(book, system.options), name };
}

export function keptCards(book: AnyBook, actor: Actor.Implementation): BookCard[] {
  const items = actor.items.contents.flatMap((item) =>
    item.isOfType("action") && item.system.ruleset === book.rules.id ? [item] : [],
  );
  return items.sort((a, b) => a.sort - b.sort).map((item) => keptCard(book, item));
}

/** A card by its id. One that the actor no longer has, as a macro may name, stands for its action's first. */
export function findCard(board: BookBoard, actor: Actor.Implementation, card: CardRef): BookCard {
  const { book } = board.state;
  const item = typeof card === "string" ? actor.items.get(card) : card;
  if (item?.isOfType("action")) return keptCard(book, item);
  const [action = ""] = String(card).split(":");
  const cards = cardsOf(board, actorKey(actor), action);
  return (
    cards.find(({ id }) => id === card) ??
    cards[0] ?? { id: action, action, options: {}, name: actionName(action, book.rules.id) }
  );
}

export function stepOf(book: AnyBook, action: string, { by, targets, options }: AnyPlan): Step<BookGame> {
  return { by: actionIn(book, action)?.when === "gm" ? undefined : by, do: action, targets, with: options };
}

export function bookFace(book: AnyBook, card: BookCard, refusal?: Refusal): Face {
  const { id: ruleset } = book.rules;
  const { icon, category = "general", time } = actionIn(book, card.action) ?? {};
  const cost = time && termName(time, ruleset);
  const reason = refusal && refusalText({ ...refusal, ruleset }, sceneInPlay());
  const hint = [cost && `${cost} ·`, actionHint(card.action, ruleset), reason];
  return {
    id: card.id,
    name: card.name,
    hint: hint.filter(Boolean).join(" "),
    icon: iconClass(card.action, icon),
    category,
    barred: refusal !== undefined,
    reason,
    foot: card.detail || cost,
  };
}

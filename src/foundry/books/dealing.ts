import { isBranch } from "../../engine/change.ts";
import { fightOf } from "../../engine/state.ts";
import { CATEGORIES } from "../../rulesets/shared/categories.ts";
import { whyNot } from "../../rulesets/shared/trial.ts";
import { choiceControl, type Choice } from "../applications/form.ts";
import type { Dealing } from "../binding.ts";
import type { Face, Held } from "../hand/card.ts";
import { actionName, t, termName } from "../text.ts";
import { replacement } from "../version.ts";
import { actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";
import { drawAreas } from "./areas.ts";
import { barsFor, reachOf } from "./bars.ts";
import {
  actionIn,
  bookFace,
  cardsOf,
  findCard,
  keptCard,
  keptCards,
  stepOf,
  type AnyAction,
  type BookCard,
} from "./cards.ts";
import { inputControls } from "./inputs.ts";
import { formOf, type AnyBook } from "./models.ts";
import { dragCombatant, planFor, playBookCard } from "./play.ts";
import { markText } from "./showing.ts";
import { boardOf, bookBoard, type BookBoard } from "./state.ts";

const COLOURS = { legal: 0x5cf08a, refused: 0xd92644 };

const PAGES = ["usual", ...CATEGORIES, "gm"];

function pageOf({ when, category }: AnyAction): string {
  return when === "gm" ? "gm" : category;
}

/** The cards on one page of an actor's hand, each with the reason why it cannot be played now. */
export function facesOn(board: BookBoard, actor: Actor.Implementation, page: string): Face[] {
  const { book } = board.state;
  const by = actorKey(actor);
  const actions = Object.entries(book.actions);
  const barOf = barsFor(board, by);
  const judged = (card: BookCard): Face => bookFace(book, card, barOf(card));
  const faces = (test: (action: AnyAction) => boolean): Face[] =>
    actions.flatMap(([id, action]) => (test(action) ? cardsOf(board, by, id) : [])).map(judged);
  if (page !== "usual") return faces((action) => pageOf(action) === page);
  return [
    ...faces(({ usual }) => usual === "timely").filter(({ barred }) => !barred),
    ...keptCards(book, actor).map(judged),
    ...faces(({ usual }) => usual === "always"),
  ];
}

/** The numbers that the actor's sheet offers a check of. */
function checkable(book: AnyBook, { type, system }: Actor.Implementation): Choice[] {
  return (formOf(book, book.actors, type)?.[1].checks ?? [])
    .flatMap((path) => {
      const field: unknown = foundry.utils.getProperty(system, path);
      return isBranch(field) ? Object.keys(field) : path;
    })
    .map((value) => ({ value, label: termName(value, book.rules.id), chosen: false }));
}

export function dealingOf(book: AnyBook): Dealing {
  const { rules } = book;
  const viewed = (): BookBoard => boardOf(viewedProgress(rules.id).state);
  return {
    holdsCards: () => true,

    pages(actor) {
      const board = viewed();
      const held = Object.entries(book.actions).filter(
        ([id]) => cardsOf(board, actorKey(actor), id).length > 0,
      );
      return PAGES.filter((page) => page === "usual" || held.some(([, action]) => pageOf(action) === page));
    },

    faces: (actor, page) => facesOn(viewed(), actor, page),

    cards(actor) {
      const [board, by] = [viewed(), actorKey(actor)];
      const barOf = barsFor(board, by);
      const held = (card: BookCard, term?: string): Held => {
        const { id, name, detail, action, thing, terms = [] } = card;
        const things = thing ? [thing] : [];
        return {
          id,
          name,
          detail,
          action,
          term,
          things,
          terms,
          face: () => bookFace(book, card, barOf(card)),
        };
      };
      return [
        ...keptCards(book, actor).map((card) => held(card)),
        ...Object.keys(book.actions).flatMap((id) => cardsOf(board, by, id).map((card) => held(card, id))),
      ];
    },

    reach(ref, actor, options) {
      const board = viewed();
      const card = findCard(board, actor, ref);
      return reachOf(board, actorKey(actor), { ...card, options: { ...card.options, ...options } });
    },

    controls(ref, actor, aim) {
      const board = viewed();
      const card = findCard(board, actor, ref);
      const action = actionIn(book, card.action);
      if (!action) return [];
      // A box that takes any skill's name gets the known ones, so that they can be typed bare and in any language.
      return inputControls(board, card.action, action, planFor(board, actorKey(actor), card, aim)).map(
        (control) => (control.name === "stat" ? { choices: checkable(book, actor), ...control } : control),
      );
    },

    turn({ state, awaited }, key) {
      if (!fightOf(state) || !state.get("seats", key)) return undefined;
      const left = book.budget(boardOf(state), key).map((mark) => markText(rules.id, mark));
      const ends = awaited.has(key);
      return { text: t(ends ? "Hand.YourTurn" : "Hand.FreeOnly"), waiting: !ends, ends, left };
    },

    async play(card, actors, aim) {
      const [first] = actors;
      return (
        first !== undefined &&
        playBookCard(book, findCard(bookBoard(book, actorKey(first)), first, card), actors, aim)
      );
    },

    step(ref, actor, aim) {
      const board = viewed();
      const card = findCard(board, actor, ref);
      return stepOf(book, card.action, planFor(board, actorKey(actor), card, aim));
    },

    preview(ref, actor, aim) {
      if (!aim) return drawAreas("preview", undefined, [], 0);
      const board = viewed();
      const card = findCard(board, actor, ref);
      const plan = planFor(board, actorKey(actor), card, aim);
      const area = actionIn(book, card.action)?.area?.(board, plan);
      const refused = area && whyNot(rules, board, stepOf(book, card.action, plan));
      drawAreas("preview", board.state, area ? [area] : [], refused ? COLOURS.refused : COLOURS.legal);
    },

    recipe(item) {
      const { action } = item.system;
      // An id that the book lacks stays on the list, or the next edit would replace it unasked.
      const ids = [
        ...Object.entries(book.actions).flatMap(([id, { answers }]) => (answers ? [] : id)),
        action,
      ];
      const control = choiceControl(
        "do",
        t("Input.action"),
        [...new Set(ids)],
        (id) => actionName(id, rules.id),
        action,
      );
      return { face: bookFace(book, keptCard(book, item)), controls: [control] };
    },
    revise: ({ system }, { do: action }) =>
      action === system.action ? {} : { action, ...replacement("options", {}) },
    drag: (token, movement) => dragCombatant(book, token, movement),
  };
}

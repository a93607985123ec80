import { fightOf, isRoundOpening } from "../../engine/state.ts";
import type { Mark } from "../../rulesets/shared/book.ts";
import type { Showing } from "../binding.ts";
import { listOf, t, termName } from "../text.ts";
import { tokenByKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { viewedProgress } from "../world/progress.ts";
import { knowsNumbers } from "../world/sight.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { drawAreas } from "./areas.ts";
import { actionIn } from "./cards.ts";
import { gaugeIn, type AnyBook } from "./models.ts";
import { boardOf, BookDocuments, isBodiless, type BookBoard } from "./state.ts";

/** The colours and icons of an actor's gauges, in their order. One that starts at 0 counts harm. */
export const GAUGE_LOOKS = [
  { id: "life", icon: "heart", harm: "droplet" },
  { id: "sanity", icon: "brain", harm: "brain" },
  { id: "energy", icon: "star", harm: "star" },
];

export function markText(rules: string, { term, value, about }: Mark): string {
  const label = termName(term, rules);
  const name =
    about === undefined
      ? label
      : t("Detailed", { name: label, details: identify(about, sceneInPlay()).name });
  return value === undefined ? name : `${name} ${value}`;
}

/** The actor's states that this user may know of. */
export function marksOf(board: BookBoard, key: string): string[] {
  const { book } = board.state;
  const marks = board.state.get("actors", key) ? book.marks(board, key) : [];
  return marks
    .filter(({ veiled }) => !veiled || knowsNumbers(key))
    .map((mark) => markText(book.rules.id, mark));
}

export function showingOf(book: AnyBook): Showing {
  const { rules } = book;
  const passesOf = (state: BookDocuments, key: string): number => rules.passes?.count(state, key) ?? 0;
  return {
    isDead(state, key) {
      const row = boardOf(state).state.get("actors", key);
      return row !== undefined && (row.slain || book.isDead(row));
    },
    // Without a token to see, players know of a node or its IC once the GM shares its sheet.
    perceives(key) {
      const actor = game.actors.get(key);
      return (
        !actor || actor.visible || !isBodiless(book, actor) || tokenByKey(key, sceneInPlay()) !== undefined
      );
    },
    knowsNumbers: (key) => boardOf(viewedProgress(rules.id).state).state.get("actors", key)?.side === "party",
    look: (action) => ({ icon: actionIn(book, action)?.icon, category: actionIn(book, action)?.category }),

    stats(state, key) {
      const row = boardOf(state).state.get("actors", key);
      const form = row && book.actors[row.kind];
      if (!form) return [];
      const maxima = Object.entries(form.maxima?.(row) ?? {});
      return GAUGE_LOOKS.slice(0, 2).flatMap(({ id, icon, harm }, place) => {
        const [name, max] = maxima[place] ?? [];
        if (!name) return [];
        const value = `${gaugeIn(row, name)}/${max}`;
        return {
          id,
          icon: gaugeIn(form.defaults, name) > 0 ? icon : harm,
          label: termName(name, rules.id),
          value,
        };
      });
    },

    labels: ({ state }, key) => marksOf(boardOf(state), key),

    row(progress, key) {
      const board = boardOf(progress.state);
      const { state } = board;
      const fight = fightOf(state);
      const value = fight && book.score(state, key);
      const passes = fight && knowsNumbers(key) ? passesOf(state, key) : 0;
      const pips = Array.from({ length: Math.min(passes, 8) }, (_, i) =>
        i + 1 < (fight?.pass ?? 0) ? "spent" : "",
      );
      const label = listOf([
        `${termName("initiative", rules.id)} ${value}`,
        ...(passes > 0 ? [t("Tracker.Turns", { count: passes })] : []),
      ]);
      return {
        effects: marksOf(board, key).map((text) => ({ text })),
        score: value !== undefined && { value, pips, label },
      };
    },

    tracker(progress) {
      const { state } = boardOf(progress.state);
      const fight = fightOf(state);
      if (!fight || !book.pass) return {};
      const name = termName(book.pass, rules.id);
      // A pass that only unseen combatants have would give them away.
      const seen = state.ids("seats").filter((key) => !identify(key, state.venue.scene).unseen);
      const length = Math.max(fight.pass, ...seen.map((key) => passesOf(state, key)));
      return {
        passes: Array.from({ length }, (_, i) => ({
          name: `${name} ${i + 1}`,
          current: i + 1 === fight.pass,
        })),
        opening: rules.opensWithPurchases && isRoundOpening(state) && t("Tracker.Opening"),
      };
    },

    draw() {
      if (!book.areas) return;
      const board = game.combat?.ruleset === rules.id ? boardOf(viewedProgress(rules.id).state) : undefined;
      drawAreas(rules.id, board?.state, board ? book.areas(board) : [], 0xffc53d);
    },
  };
}

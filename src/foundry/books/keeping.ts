import * as v from "valibot";
import type { GameRecord } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { At } from "../../rulesets/shared/model.ts";
import type { Keeping } from "../binding.ts";
import type { ItemMove } from "../referee/item-writes.ts";
import { changed, changesByRow, updateBetween } from "../referee/patch.ts";
import type { TokenMove } from "../referee/token-writes.ts";
import { addressOf } from "../world/keys.ts";
import { centreOf } from "../world/tokens.ts";
import { actionIn } from "./cards.ts";
import { bookStage } from "./map.ts";
import type { AnyBook } from "./models.ts";
import { boardOf, BookDocuments } from "./state.ts";

function placeMoves(record: GameRecord, state: BookDocuments): TokenMove[] {
  return [...changesByRow(record, "actors")].flatMap(([key, changes]) => {
    const token = state.tokens().get(key);
    // Only the rules write a place.
    const at = changes.findLast(({ path }) => path[0] === "at")?.to as At | null | undefined;
    if (!token || !at || !state.chart) return [];
    const [from, to] = [centreOf(token), state.chart.point(at)];
    const { x, y } = token._source;
    return { id: token.id ?? "", to: { x: Math.round(x + to.x - from.x), y: Math.round(y + to.y - from.y) } };
  });
}

function itemEdits(record: GameRecord, state: BookDocuments): ItemMove[] {
  return [...changesByRow(record, "items")].flatMap(([key, changes]) => {
    const item = state.item(key);
    if (!item) return [];
    const before = item._source.system;
    return {
      from: addressOf(item),
      system: { ...updateBetween([], before, changed(before, changes) ?? before), stamp: record.seq },
    };
  });
}

export function keepingOf(book: AnyBook): Keeping {
  return {
    state: (venue) => new BookDocuments(book, venue),
    stage: (scene) => bookStage(book, scene),

    requireAllowed(step, sender) {
      const options = v.parse(book.options, step.with ?? {});
      const reserved = (actionIn(book, step.do)?.inputs ?? [])
        .filter(({ gm }) => gm)
        .map(({ name }) => options[name]);
      if (
        !sender.isGM &&
        [options.override, ...reserved].some((value) => value !== undefined && value !== false)
      )
        refuse("gmOnly");
    },

    prepare(record, documents) {
      const { state } = boardOf(documents);
      return Promise.resolve({
        caption: "",
        items: itemEdits(record, state),
        moves: placeMoves(record, state),
      });
    },
    seconds: (beats) => beats.filter(({ advances }) => advances === "round").length * (book.seconds ?? 0),
  };
}

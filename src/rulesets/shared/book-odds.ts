import { picked, type Sight } from "../../engine/censor.ts";
import type { Book } from "./book.ts";
import type { BookGame } from "./model.ts";
import type { OddsRules } from "./odds.ts";
import { whyNot } from "./trial.ts";

/** What a book adds to its forms for the odds. */
interface Told<G extends BookGame> extends Pick<OddsRules<G>, "grades" | "seat"> {
  /** What all can see of an actor whose numbers are not known, as fields to lay over an `ordinary` one of its kind. */
  evident(
    real: Readonly<G["tables"]["actors"]>,
    ordinary: Readonly<G["tables"]["actors"]>,
    sight: Sight,
  ): Partial<G["tables"]["actors"]>;
}

export function bookOdds<G extends BookGame>(book: Book<G>, { evident, ...told }: Told<G>): OddsRules<G> {
  return {
    ...told,

    actor(row, id, sight) {
      if (sight.knows(id)) return row;
      // A form's fields are the rest of the row.
      const ordinary = {
        ...book.actors[row.kind]?.defaults,
        ...picked(row, ["kind", "side", "at", "hidden"]),
        ...{ slain: row.slain || book.isDead(row), reaction: "best", items: [] },
      } as G["tables"]["actors"];
      return { ...ordinary, ...evident(row, ordinary, sight) };
    },

    showsItem: (state, key, sight) =>
      state.ids("actors").every((id) => !state.get("actors", id)?.items.includes(key) || sight.knows(id)),

    cost(before, after, { by, do: action }, notes) {
      const left = new Map(book.budget(after, by).map(({ term, value = 0 }) => [term, value]));
      const drops = book
        .budget(before, by)
        .map(({ term, value = 0 }): [string, number] => [term, value - (left.get(term) ?? 0)]);
      // Time of one kind crowds out other kinds, which is no further cost.
      const time = drops.find(([term, value]) => term === book.actions[action]?.time && value > 0);
      const spent = new Map(time ? [time] : drops);
      for (const { table, path, by = 0 } of after.state.changes())
        if (table === "items" && path[0] === "ammo") spent.set("ammo", -by);
      for (const note of notes)
        if (note.kind === "change" && note.value < 0) spent.set(note.term, -note.value);
      return [...spent].flatMap(([term, value]) => (value > 0 ? { term, value } : []));
    },

    targets(setting, { do: action }, aimedAt) {
      if (!book.actions[action]?.targets) return [];
      return setting.state.ids("actors").filter((id) => {
        const step = aimedAt(id);
        return step && !whyNot(book.rules, setting, step);
      });
    },
  };
}

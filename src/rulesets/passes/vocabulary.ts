import * as v from "valibot";
import { CaseError, type Vocabulary } from "../../engine/scenario/format.ts";
import { scoreIn } from "../shared/actors.ts";
import type { Form } from "../shared/book.ts";
import { vocabularyOf } from "../shared/vocabulary.ts";
import { passes } from "./book.ts";
import { intrusionOf, UNTOUCHED } from "./detection.ts";
import type { Actor, Passes, Rows } from "./model.ts";
import { ACTORS, BLANK, isDead, isDown, sheetOf } from "./sheet.ts";
import { scoreOf } from "./turn.ts";

/** A case may give any field to any kind of actor. */
function widened(form: Form<Actor>): Form<Actor> {
  const { passesCharacter, passesSpirit, passesIc } = ACTORS;
  const { programs } = passesCharacter;
  const defaults = { ...passesIc, ...passesSpirit, ...passesCharacter, ...form.defaults, programs };
  return { ...form, defaults, open: ["skills"], choices: passes.actors.character?.choices };
}

function read(state: Rows, id: string, path: string): unknown {
  const sheet = sheetOf(state, id);
  const seat = state.get("seats", id);
  const [head = "", ...tail] = path.split(".");
  const name = tail.join(".");
  if (head === "skills" && name) return scoreIn(sheet.skills, name) ?? 0;
  if (state.get("actors", name)?.kind === "node")
    return new Map(Object.entries(intrusionOf(state, name, id))).get(head);
  return new Map<string, unknown>(
    Object.entries({
      score: scoreOf(state, id) ?? 0,
      passes: seat?.passes ?? 0,
      dodging: seat?.dodging ?? false,
      fullDefense: seat?.fullDefense ?? false,
      delayed: seat?.delayed ?? false,
      physical: sheet.physical.value,
      stun: sheet.stun.value,
      state: isDead(sheet) ? "dead" : isDown(sheet) ? "out" : "ok",
      nauseous: sheet.nausea > 0,
      services: sheet.services,
      karma: sheet.karma,
      money: sheet.money,
      succeeded: sheet.latest?.succeeded ?? false,
    }),
  ).get(path);
}

const actors = Object.fromEntries(Object.entries(passes.actors).map(([kind, form]) => [kind, widened(form)]));

export const passesVocabulary: Vocabulary<Passes> = vocabularyOf(
  { ...passes, actors },
  {
    actorFields: { inside: v.optional(v.array(v.string())) },
    actor(row, written) {
      const own = passes.actors[row.kind]?.defaults ?? {};
      // What neither the form nor the case has is left off the row, as it is at a table.
      for (const field of Object.keys(BLANK))
        if (!(field in own || field in written)) Reflect.deleteProperty(row, field);
      Reflect.deleteProperty(row, "inside");
      if (row.kind === "spirit" && !("acts" in written)) row.acts = false;
    },
    finish(store, scenario) {
      const nodeOf = (hacker: string, field: string, id: string): Readonly<Actor> => {
        const node = store.get("actors", id);
        if (node?.kind !== "node") throw new CaseError(`actor "${hacker}": ${field}: "${id}" is not a node`);
        return node;
      };
      for (const { id, inside = [], patrols } of scenario.actors) {
        if (patrols) nodeOf(id, "patrols", String(patrols));
        for (const key of [inside].flat().map(String)) {
          const node = nodeOf(id, "inside", key);
          const hackers = { ...node.hackers, [`@${id}`]: { ...UNTOUCHED, inside: true } };
          store.put("actors", key, { ...node, hackers });
        }
      }
    },
    read,
  },
);

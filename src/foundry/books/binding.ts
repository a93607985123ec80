import * as v from "valibot";
import { subtypeOf } from "../../rulesets/shared/book.ts";
import { planOf } from "../../rulesets/shared/rules.ts";
import { labelled } from "../applications/form.ts";
import { registerSheet } from "../applications/register-sheet.ts";
import { anyRules, type Asking, type Binding } from "../binding.ts";
import { submit } from "../referee/channel.ts";
import { registerHouseRule } from "../settings.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { actionIn, stepOf, type AnyPlan } from "./cards.ts";
import { dealingOf } from "./dealing.ts";
import { keepingOf } from "./keeping.ts";
import { settingKey } from "./map.ts";
import { actorModel, bareRow, formOf, itemModel, type AnyBook } from "./models.ts";
import { openInputs } from "./play.ts";
import { BookActorSheet, BookItemSheet } from "./sheets.ts";
import { showingOf } from "./showing.ts";

/** The kinds that have a picture of their own. */
const PICTURED = ["character", "vehicle", "weapon", "spirit", "node"];

function askingOf(book: AnyBook): Asking {
  const { id: ruleset } = book.rules;
  return {
    buttons({ terms = [], by, with: options = {} }) {
      const name = listOf(terms.map((term) => termName(term, ruleset)));
      const details = by && identify(by, sceneInPlay()).name;
      return [[details ? t("Detailed", { name, details }) : name, options]];
    },
    declineLabel: (offers) =>
      offers.some(({ usual, terms }) => usual && terms?.length) ? undefined : t("Card.Pass"),
    question: (_state, _hit, offers) => ({
      offers,
      // A lone way to react only lets something pass, such as an enemy who leaves.
      struck: offers.filter(({ action }) => action === "react").length > 1,
    }),

    refine(step, scene) {
      if (!actionIn(book, step.do)?.inputs?.length) return false;
      const plan = planOf({ ...step, with: v.parse(book.options, step.with ?? {}) });
      const send = (chosen: AnyPlan): Promise<boolean> =>
        submit({ steps: [stepOf(book, step.do, chosen)] }, { scene });
      openInputs(book, { title: actionName(step.do, ruleset), action: step.do, plan, send });
      return true;
    },
  };
}

/** All that Foundry needs of a ruleset, made from its book. */
export function bindBook(book: AnyBook): Binding {
  const { id } = book.rules;
  const typesOf = (forms: object): string[] => Object.keys(forms).map((kind) => subtypeOf(id, kind));
  const [actorTypes, itemTypes] = [typesOf(book.actors), typesOf(book.items)];
  const barsOf = (type: string): string[] => {
    const found = formOf(book, book.actors, type);
    return Object.keys(found?.[1].maxima?.(bareRow(...found, found[1].defaults)) ?? {});
  };
  return {
    id,
    ...anyRules(book.rules, book.odds),
    options: book.options,
    actorTypes,
    itemTypes,

    register() {
      for (const [kind, form] of Object.entries(book.actors)) {
        const type = subtypeOf(id, kind);
        Object.assign(CONFIG.Actor.dataModels, { [type]: actorModel(type, kind, form) });
        Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: barsOf(type), value: [] } });
      }
      for (const [kind, form] of Object.entries(book.items)) {
        const type = subtypeOf(id, kind);
        Object.assign(CONFIG.Item.dataModels, { [type]: itemModel(type, form) });
      }
      for (const [name, usual] of Object.entries(book.settings ?? {})) {
        const initial =
          typeof usual === "object" ? labelled(usual, (term) => `SODA6.${id}.Term.${term}`) : usual;
        registerHouseRule(id, settingKey(book, name), `${id}.Setting.${name}`, initial);
      }
    },

    newcomer(type) {
      const actor = formOf(book, book.actors, type);
      const [kind = ""] = actor ?? formOf(book, book.items, type) ?? [];
      return { art: PICTURED.includes(kind) ? kind : actor ? "node" : "aspect", bars: barsOf(type) };
    },
    keeping: keepingOf(book),
    showing: showingOf(book),
    asking: askingOf(book),
    dealing: dealingOf(book),
  };
}

/** Foundry keeps one entry for each sheet class, so each is registered once, for the types of every book. */
export function registerBookSheets(bindings: readonly Binding[]): void {
  registerSheet(
    Actor,
    BookActorSheet,
    bindings.flatMap(({ actorTypes }) => actorTypes),
  );
  registerSheet(
    Item,
    BookItemSheet,
    bindings.flatMap(({ itemTypes }) => itemTypes),
  );
}

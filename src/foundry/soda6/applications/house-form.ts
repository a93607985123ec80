import { CATEGORIES } from "../../../rulesets/shared/categories.ts";
import { HOUSE_EFFECTS } from "../../../rulesets/soda6/house.ts";
import { APPROACHES, ASPECT_TAGS, COUNTERS, RESOURCES } from "../../../rulesets/soda6/model.ts";
import { GM_ENDINGS } from "../../../rulesets/soda6/options.ts";
import { TRAITS } from "../../../rulesets/soda6/row.ts";
import { choiceControl, type Control } from "../../applications/form.ts";
import { t, termName } from "../../text.ts";
import { STEP_FIELDS, type HouseModel, type HouseStep } from "../data/house.ts";

// The form on which a GM builds an action from the rulebook's primitives.

const under = (group: string) => (id: string) => t(`${group}.${id}`);

function stepControls(step: HouseStep, place: number): Control[] {
  const lists: Record<string, [ids: readonly string[], label: (id: string) => string]> = {
    do: [Object.keys(STEP_FIELDS), under("House.Do")],
    stat: [step.do === "shift" ? [...RESOURCES, ...COUNTERS] : RESOURCES, termName],
    kind: [HOUSE_EFFECTS, termName],
    ends: [GM_ENDINGS, under("Ends")],
    on: [["", "self", "zone"], (on) => t(`House.On.${on || "target"}`)],
  };
  const controls = (["do", ...(STEP_FIELDS[step.do] ?? [])] as const).map((field) => {
    const [ids = [], label = termName] = lists[field] ?? [];
    return choiceControl(
      `does.${place}.${field}`,
      t(`House.Field.${field}`),
      ids,
      label,
      String(step[field]),
    );
  });
  if (step.do === "clear" || step.do === "relocate") return controls;
  return [
    ...controls,
    { name: `does.${place}.size`, label: t("House.Field.size"), kind: "number", value: step.size || "" },
  ];
}

export function houseView(house: HouseModel): object {
  const label = (name: string): string => t(`House.Field.${name}`);
  const list = (
    name: "category" | "time" | "trait" | "target" | "aspect" | "against" | "energyRule",
    ids: readonly string[],
    labelOf: (id: string) => string,
    blank = false,
  ): Control => ({
    ...choiceControl(name, label(name), ids, labelOf, house[name]),
    blank,
  });
  const number = (
    name: "range" | "limit" | "energy" | "life" | "armor" | "xp" | "die" | "divide",
    text = label(name),
  ): Control => ({
    name,
    label: text,
    kind: "number",
    value: house[name] || "",
  });
  const choices = APPROACHES.map((value) => ({
    value,
    label: termName(value),
    chosen: house.approaches.includes(value),
  }));
  const roll =
    house.approaches.length > 0 ? list("against", ["contest", "difficulty"], termName, true) : number("die");
  return {
    problem: house.problem && t("House.Problem", { field: label(house.problem) }),
    sections: [
      {
        title: t("House.When"),
        controls: [
          list("category", CATEGORIES, under("Category")),
          list("time", ["standard", "free", "minutes", "great"], under("Time")),
          list("trait", TRAITS, under("House.Trait"), true),
          list("target", ["self", "ally", "otherAlly", "allies", "anyone", "other"], under("House.Target")),
          number("range"),
          number("limit"),
          list("aspect", ASPECT_TAGS, termName, true),
          { name: "secret", label: t("Card.Secret"), kind: "flag", value: house.secret },
        ],
      },
      {
        title: label("cost"),
        controls: [
          ...(["energy", "life", "armor", "xp"] as const).map((stat) => number(stat, termName(stat))),
          list("energyRule", ["amount", "half", "all"], under("House.Energy"), true),
        ],
      },
      {
        title: label("check"),
        controls: [
          { name: "approaches", label: t("Input.approach"), kind: "many", choices },
          roll,
          number("divide"),
        ],
      },
    ],
    steps: house.does.map((step, place) => ({ place, controls: stepControls(step, place) })),
  };
}

/** The update that the form's values stand for. The form leaves out blanks, which here mean "none". */
export function houseUpdate(house: HouseModel, values: Record<string, unknown>): object {
  const none = {
    trait: "",
    aspect: "",
    against: "",
    energyRule: "",
    range: 0,
    limit: 0,
    energy: 0,
    life: 0,
    armor: 0,
    xp: 0,
    die: 0,
    divide: 0,
  };
  const part = (prefix: string): object =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) =>
        name.startsWith(prefix) && !name.includes(".", prefix.length)
          ? [[name.slice(prefix.length), value]]
          : [],
      ),
    );
  return {
    ...none,
    ...part(""),
    does: house.does.map((step, place) => ({ ...step, on: "", size: 0, ...part(`does.${place}.`) })),
  };
}

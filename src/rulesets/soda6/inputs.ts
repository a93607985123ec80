import { refuse } from "../../engine/refusal.ts";
import { actorOf, areAllies, largestApproach, livingCharacters, neighbours } from "./actors.ts";
import { ACTIONS, checkOf, fits, isAction, RIDERS } from "./catalogue.ts";
import { EFFECT_RULES, effectOf, effectsOf, kindsWith, LASTING } from "./effects.ts";
import { formOf } from "./forms.ts";
import { isAmong, itemsWhere } from "./items.ts";
import { APPROACHES, type Board } from "./model.ts";
import type { Options } from "./options.ts";
import type { ActionRow, CatalogueRow, Input, RiderRow, Source } from "./row.ts";
import { knowledgeOf, notices } from "./secrets.ts";
import { rammable } from "./special/collision.ts";
import { bonusZone, stationsOf } from "./special/moving.ts";
import { roadsOf } from "./vehicle.ts";

/** The control that an input needs. Whatever is not listed is one `choice` among several. */
const CONTROLS: Partial<Record<keyof Options, Control>> = {
  amount: "number",
  difficulty: "number",
  lower: "number",
  divert: "number",
  time: "number",
  free: "flag",
  reserve: "flag",
  secret: "flag",
  unwary: "flag",
  misplaced: "flag",
  pin: "flag",
  keep: "flag",
  spare: "many",
  partners: "many",
  seenBy: "many",
  aspects: "many",
  riders: "many",
  matter: "text",
  text: "text",
  id: "host",
  spot: "host",
  to: "zone",
  split: "split",
  action: "action",
};

/** `host` is for the host to fill in, and is never shown. */
export type Control = "choice" | "many" | "number" | "flag" | "text" | "zone" | "split" | "action" | "host";

/** One input as things stand, ready to be drawn. */
export interface Field {
  name: keyof Options;
  control: Control;
  /**
   * Terms or action ids; with `from`, the ids of items, actors, aspects or zones, or the keys of effects.
   * A `zone` control without choices takes any zone.
   */
  choices?: readonly string[];
  from?: Source;
  default?: string | number | boolean | string[];
  /** The action is refused until the user has chosen. */
  required: boolean;
}

interface Chooser extends Board {
  by: string;
  target: string;
  /** Whatever an ally holds counts as offered, and a ram may be aimed at somebody who is yet to come near. */
  trusting: boolean;
}

function choicesFrom(chooser: Chooser, source: Source, back = false): string[] {
  const { state, stage, by, target, trusting } = chooser;
  const actor = actorOf(state, by);
  switch (source) {
    case "anybody":
      return livingCharacters(state).filter((id) => notices(state, by, id));
    case "allies":
      return neighbours(chooser, by).filter(
        (id) => id !== by && areAllies(state, by, id) && !effectOf(actorOf(state, id), "frozen"),
      );
    case "cancellable":
      return effectsOf(actor, ...kindsWith("cancel")).flatMap(
        ([, { kind }]) => EFFECT_RULES[kind].cancel?.[0] ?? [],
      );
    case "cards":
      return effectsOf(actor, "card", "actionCard").map(([key]) => key);
    case "lasting":
      return effectsOf(actorOf(state, target), ...LASTING).map(([key]) => key);
    case "guesses":
      return [...ACTIONS.keys(), ...(stage.houseRows?.keys() ?? [])];
    case "targetAspects":
      return trusting || knowledgeOf(state, by, target).numbers
        ? actorOf(state, target).aspects.map(({ id }) => id)
        : [];
    case "around":
      return stage.around(actor.zone);
    case "bonusZone":
      return [bonusZone(chooser, actor) ?? []].flat();
    case "stations":
      return stationsOf(state).map(({ key }) => key);
    case "roads":
      return roadsOf(chooser, by, back).map(({ zone }) => zone);
    case "rammable":
      return rammable(chooser, by, back, trusting);
    default:
      return itemsWhere(state, (item) => isAmong(chooser, item, source, by, target, trusting));
  }
}

function fieldOf(chooser: Chooser, input: Input): Field {
  const { name, from } = input;
  const control = CONTROLS[name] ?? "choice";
  const choices = from ? choicesFrom(chooser, from, input.back) : input.values;
  const obvious = !from || input.first || choices?.length === 1 ? choices?.[0] : undefined;
  const usual = input.ask || input.optional ? undefined : (input.default ?? obvious);
  return {
    name,
    control,
    choices,
    from,
    default: control === "many" && typeof usual === "string" ? [usual] : usual,
    required: !input.optional && usual === undefined,
  };
}

/**
 * The inputs of these rows, each as given or by default. It refuses a choice that is missing or not on offer.
 * Scenarios get no default for an amount, and the GM may `force` any choice.
 */
export function chooseInputs(
  chooser: Chooser,
  rows: readonly CatalogueRow[],
  given: Options,
  assisted: boolean,
): Options {
  const chosen: Options = {};
  for (const { id: action, inputs } of rows) {
    for (const input of inputs ?? []) {
      const { name, choices, control, default: usual } = fieldOf(chooser, input);
      const value = given[name] ?? (name === "amount" && !assisted ? undefined : usual);
      if (name === "amount" && !(Number.isSafeInteger(value) && Number(value) > 0))
        refuse("needsAmount", { action });
      if (value === undefined || (Array.isArray(value) && value.length === 0)) {
        if (input.optional) continue;
        if (name === "to") refuse("needsDestination");
        refuse(choices?.length === 0 ? "noChoice" : "needsInput", { action, detail: name });
      }
      // A zone too far has a refusal of its own.
      const named =
        control === "split" || input.from === "around" || !choices || given.force ? [] : [value].flat();
      const stray = named.find((one) => !choices?.some((choice) => choice === one));
      if (stray !== undefined)
        refuse(input.from === "roads" || input.from === "rammable" ? "offCourse" : "badChoice", {
          action,
          detail: name,
        });
      Object.assign(chosen, { [name]: Array.isArray(value) ? [...new Set<unknown>(value)] : value });
    }
  }
  return chosen;
}

/** What any action may take, by what kind of row it is. */
function usualInputs(
  { state, stage, by }: Chooser,
  row: CatalogueRow,
  form: CatalogueRow,
  riders: RiderRow[],
): Field[] {
  const actor = actorOf(state, by);
  const fields: Field[] = [];
  const add = (name: keyof Options, usual?: Field["default"], choices?: readonly string[]): void => {
    if (choices?.length !== 0)
      fields.push({ name, control: CONTROLS[name] ?? "choice", choices, default: usual, required: false });
  };
  const check = form.time === "rider" ? undefined : checkOf(form, riders);
  if (check) add("approach", largestApproach(actor.approaches, check.approaches), check.approaches);
  if (!isAction(row) || !isAction(form)) return fields;
  if (row.modes) add("mode", row.modes[0], row.modes);
  if (row.free && !row.freeWhile) add("free", false);
  if (check)
    add(
      "aspects",
      [],
      [...actor.aspects, ...(stage.aspects ?? [])].map(({ id }) => id),
    );
  if (check?.against === "contest" && check.resist !== "largest")
    add("resist", undefined, check.resist ?? APPROACHES);
  if (form.trait === "heal" && effectOf(actor, "twoFaced")) add("divert");
  if (form.time === "standard" && effectOf(actor, "reserve")) add("reserve", false);
  add(
    "riders",
    [],
    [...RIDERS.values()].filter((rider) => fits(rider, form, riders)).map(({ id }) => id),
  );
  add("secret", form.secret ?? false);
  return fields;
}

/** Every input of a row, given the targets and the options chosen so far. Ask again when `mode` or `riders` change. */
export function inputsFor(
  board: Board,
  by: string,
  row: CatalogueRow,
  targets: readonly string[] = [],
  options: Options = {},
): Field[] {
  const chooser = { state: board.state, stage: board.stage, by, target: targets[0] ?? by, trusting: false };
  const form = isAction(row) ? formOf(row, actorOf(board.state, by), options, targets[0]) : row;
  const riders = (options.riders ?? []).flatMap((id) => RIDERS.get(id) ?? []);
  const own = [form, ...riders].flatMap(({ inputs = [] }) => inputs.map((input) => fieldOf(chooser, input)));
  return [...own, ...usualInputs(chooser, row, form, riders)];
}

/** Whether dropping the card must open a dialog. */
export function mustAsk(...args: Parameters<typeof inputsFor>): boolean {
  return inputsFor(...args).some(({ name, required }) => required && args[4]?.[name] === undefined);
}

/** How many targets a row takes, and whether it has none by default. */
export function targetsFor(
  { target, targets, checks = 1, trait }: ActionRow,
  twoFaced = false,
): { least: number; most: number } {
  const least = target === "other" || target === "otherAlly" ? 1 : 0;
  if (target === "self" || target === "allies") return { least, most: 0 };
  if (targets === "many") return { least, most: Infinity };
  return { least, most: Math.max(checks, targets === "second" || (twoFaced && trait === "heal") ? 2 : 1) };
}

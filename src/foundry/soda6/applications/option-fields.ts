import * as v from "valibot";
import { actorOf } from "../../../rulesets/soda6/actors.ts";
import { hasAreaRider, RIDERS } from "../../../rulesets/soda6/catalogue.ts";
import { effectOf } from "../../../rulesets/soda6/effects.ts";
import { formOf } from "../../../rulesets/soda6/forms.ts";
import { inputsFor, targetsFor, type Field } from "../../../rulesets/soda6/inputs.ts";
import { APPROACHES } from "../../../rulesets/soda6/model.ts";
import { OptionsSchema, type Options } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import type { Choice, Control } from "../../applications/form.ts";
import { actionHint, actionName, inputName, t, termName } from "../../text.ts";
import { identify, thingName } from "../../world/names.ts";
import { knowsNumbers } from "../../world/sight.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { mapOf, zoneName } from "../map/scene-map.ts";
import { actionRow, playableRows } from "../world/house.ts";
import type { DocumentBoard } from "../world/stage.ts";
import { effectViews } from "./effect-list.ts";

/** An action's targets and options, as chosen so far. */
export interface Plan {
  targets: string[];
  options: Options;
  /** Whom a nested action is aimed at, once there is one. */
  later?: string[];
}

/** One action being planned. A nested one is drawn under the names `action.…`. */
export interface Planning extends Plan {
  board: DocumentBoard;
  row: ActionRow;
  by: string;
  prefix: string;
}

/** Blank for a choice that this user may not know of. */
function choiceLabel({ board, by, targets }: Planning, { name, from }: Field, id: string): string {
  const { state } = board;
  if (from === "anybody" || from === "allies" || (from === "rammable" && state.get("actors", id))) {
    const who = identify(id, sceneInPlay());
    return who.unseen ? "" : who.name;
  }
  if (from === "cards" || from === "lasting") {
    const bearer = from === "cards" ? by : (targets[0] ?? by);
    return effectViews(bearer, actorOf(state, bearer).effects).find(({ key }) => key === id)?.text ?? "";
  }

  // What a commanded foe carries out of sight is not learnt by commanding it.
  const item = name === "item" ? state.get("items", id) : undefined;
  if (item?.place === "pack" && !knowsNumbers(item.holder)) return "";
  if (name === "item" || name === "ram" || name === "station" || name === "aspect" || name === "aspects")
    return thingName(state, id) ?? "";
  const die = name === "approach" && knowsNumbers(by) && APPROACHES.find((approach) => approach === id);
  return die ? `${termName(id)} d${actorOf(state, by).approaches[die]}` : termName(id);
}

/** An action that can stand inside another: one that is played in a fight and holds none itself. */
function nestable(outer: ActionRow): ActionRow[] {
  const commands = outer.does.some((primitive) => primitive.do === "nested");
  return playableRows().filter(
    ({ time, inputs }) =>
      (time === "standard" || (time === "free" && !commands)) &&
      !inputs?.some(({ name }) => name === "action"),
  );
}

function controlsOf(planning: Planning, field: Field): Control[] {
  const { board, row, by, options, prefix } = planning;
  const { control, required } = field;
  const label = inputName(field.name, [row.id, ...(options.riders ?? [])]);
  const base = { name: prefix + field.name, label, required };
  const given: unknown = options[field.name];
  const pick = (choices: Omit<Choice, "chosen">[], wanted: unknown): Choice[] => {
    const offered = [wanted].flat().some((id) => choices.some(({ value }) => value === id));
    const chosen = [offered || Array.isArray(wanted) ? wanted : field.default].flat();
    return choices.map((choice) => ({ ...choice, chosen: chosen.includes(choice.value) }));
  };
  switch (control) {
    case "host":
      return [];
    case "flag":
      return [{ ...base, kind: "flag", value: given ?? field.default }];
    case "number":
    case "text":
      return [{ ...base, kind: control, value: given ?? field.default }];
    case "split":
      return (field.choices ?? []).map((stat) => ({
        name: `${base.name}.${stat}`,
        label: t("Options.Split", { stat: termName(stat) }),
        kind: "number",
        value: options.split && Reflect.get(options.split, stat),
      }));
    case "zone": {
      const here = actorOf(board.state, by).zone;
      const zones = (field.choices ?? mapOf(sceneInPlay()).zones).map((value) => ({
        value,
        label: zoneName(sceneInPlay(), value, here),
      }));
      return [{ ...base, kind: "choice", choices: pick(zones, given), blank: field.default === undefined }];
    }
    case "action": {
      const choices = nestable(row).map(({ id }) => ({ value: id, label: actionName(id) }));
      return [
        { ...base, name: `${base.name}.do`, kind: "choice", choices: pick(choices, options.action?.do) },
        ...nestedControls(planning),
      ];
    }
    default: {
      const hinted = field.name === "riders";
      const choices = (field.choices ?? [])
        .map((value) => ({
          value,
          label: choiceLabel(planning, field, value),
          hint: hinted ? actionHint(value) : "",
        }))
        .filter(({ label }) => label);
      if (choices.length === 0 && !required) return [];
      const kind = field.name === "approach" && field.default !== undefined ? "pills" : control;
      return [{ ...base, kind, choices: pick(choices, given), blank: field.default === undefined }];
    }
  }
}

function nestedControls({ board, row, by, targets, options: { action }, later = [] }: Planning): Control[] {
  const inner = action && actionRow(action.do);
  if (!inner) return [];
  // A commanded actor plays the action itself. A counter is aimed at whoever sets it off.
  const actor = row.target === "self" ? by : (targets[0] ?? by);
  const nested = {
    board,
    row: inner,
    by: actor,
    prefix: "action.with.",
    targets: action.targets ?? later,
    options: action.with ?? {},
  };
  // Nobody spends another's experience or stored action, or learns here that there is one.
  const barred = actor === by ? /\.secret$/ : /\.(secret|aspects|reserve)$/;
  const controls = [
    ...(row.unique === "counter" ? [] : targetControls(nested, "action.targets")),
    ...optionControls(nested).filter(({ name }) => !barred.test(name)),
  ];
  return controls.length > 0
    ? [{ name: "action", label: actionName(inner.id), kind: "group", controls }]
    : [];
}

/** One list for each target that the action takes, or a set of checkboxes if it takes any number. */
export function targetControls({ board, row, by, targets, options }: Planning, name = "targets"): Control[] {
  const actor = actorOf(board.state, by);
  const { least, most } = targetsFor(formOf(row, actor, options), effectOf(actor, "twoFaced") !== undefined);
  const seen = board.state.ids("actors").flatMap((value) => {
    const { name: label, unseen } = identify(value, sceneInPlay());
    return unseen ? [] : { value, label };
  });
  const choices = (chosen: readonly string[]): Choice[] =>
    seen.map((choice) => ({ ...choice, chosen: chosen.includes(choice.value) }));
  if (most > 2) return [{ name, label: t("Options.Targets"), kind: "many", choices: choices(targets) }];
  const area = hasAreaRider(options.riders);
  return Array.from({ length: most }, (_, place) => ({
    name,
    label: t(place === 0 ? "Options.Target" : "Options.SecondTarget"),
    kind: "choice",
    choices: choices(targets.slice(place, place + 1)),
    required: place < least && !area,
    blank: true,
  }));
}

export function optionControls(planning: Planning): Control[] {
  const { board, by, row, targets, options } = planning;
  // The resister's approach is not the attacker's to pick.
  const fields = inputsFor(board, by, row, targets, options).filter(
    ({ name }) => name !== "resist" || game.user.isGM,
  );
  // The usual approach is the largest die, which a commanded foe keeps to itself.
  for (const field of fields) if (field.name === "approach" && !knowsNumbers(by)) field.default = undefined;
  // What a rider asks for appears below the riders, so that ticking one moves nothing under the pointer.
  const added = (options.riders ?? []).flatMap((id) => RIDERS.get(id)?.inputs ?? []).map(({ name }) => name);
  const last = [...added, "action", "secret"];
  const place = ({ name }: Field): number =>
    name === "mode" ? -3 : name === "approach" ? -2 : last.indexOf(name);
  return fields.sort((a, b) => place(a) - place(b)).flatMap((field) => controlsOf(planning, field));
}

/** The plan that a form's values describe. Choices made for one nested action do not carry over to another. */
export function planFrom(values: Record<string, unknown>, before: Plan): Plan {
  const list = (value: unknown): string[] => [value ?? []].flat().map(String);
  const { targets, action, ...rest } = foundry.utils.expandObject(values) as Record<
    string,
    Record<string, unknown> | undefined
  >; // Names with dots give objects.
  const same = action?.do === before.options.action?.do;
  const nested = action?.do && (same ? { ...action, targets: list(action.targets) } : { do: action.do });
  return {
    targets: list(targets),
    options: v.parse(OptionsSchema, { ...rest, action: nested || undefined }),
    later: before.later,
  };
}

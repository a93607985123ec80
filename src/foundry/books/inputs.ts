import { itemsOf } from "../../rulesets/shared/actors.ts";
import type { Input } from "../../rulesets/shared/book.ts";
import type { BookGame } from "../../rulesets/shared/model.ts";
import type { Choice, Control } from "../applications/form.ts";
import { inputName, t, termName } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import type { AnyAction, AnyPlan } from "./cards.ts";
import type { AnyBook } from "./models.ts";
import type { BookBoard, BookDocuments } from "./state.ts";
import { shownText, storedText } from "./stats.ts";

type AnyInput = Input<BookGame>;

/** The inputs that this user is asked for, as the plan stands. */
export function inputsOf(board: BookBoard, action: AnyAction, plan: AnyPlan): AnyInput[] {
  return (action.inputs ?? []).filter(
    (input) => (!input.gm || game.user.isGM) && input.when?.(board, plan) !== false,
  );
}

/** The actors that this user can see, of these kinds if any are named. */
export function actorChoices(state: BookDocuments, kinds: readonly string[], chosen: unknown): Choice[] {
  const wanted = [chosen].flat().map(String);
  // A spirit is summoned before it has a token.
  const unplaced = state
    .unplaced()
    .filter(({ visible }) => visible)
    .map(actorKey)
    .filter((key) => kinds.length > 0 || state.get("actors", key)?.kind === "spirit");
  return [...new Set([...state.ids("actors"), ...unplaced, ...wanted])].flatMap((value) => {
    const kind = state.get("actors", value)?.kind;
    const { name: label, unseen } = identify(value, sceneInPlay());
    return kind === undefined || unseen || (kinds.length > 0 && !kinds.includes(kind))
      ? []
      : { value, label, chosen: wanted.includes(value) };
  });
}

function controlsOf(board: BookBoard, id: string, plan: AnyPlan, input: AnyInput): Control[] {
  const { state } = board;
  const { id: rules } = state.binding;
  const { name, kind } = input;
  const value: unknown = plan.options[name] ?? input.default;
  // No control is `required`, since another may stand in for it. The rules say what is missing.
  const base = { name, label: inputName(name, [id], rules), blank: input.default === undefined };
  const ids = typeof input.choices === "function" ? input.choices(board, plan) : (input.choices ?? []);
  const chosen = (each: string): boolean => [value].flat().includes(each);
  if (kind === "number" || kind === "flag" || kind === "text")
    return [{ ...base, kind, value: shownText(state.book, value), signed: true }];
  if (kind === "pair")
    return [0, 1].map((i) => ({
      name: `${name}.${i}`,
      label: t("Detailed", { name: base.label, details: i + 1 }),
      kind: "number",
      value: [value].flat()[i],
    }));
  let choices = ids.map((term) => ({ value: term, label: termName(term, rules), chosen: chosen(term) }));
  if (kind === "actor" || kind === "actors") choices = actorChoices(state, ids, value);
  if (kind === "item") {
    const items = (ids.length > 0 ? ids : Object.keys(state.book.items)).flatMap((each) =>
      itemsOf(state, plan.by, each),
    );
    choices = items.map(({ id: item, key }) => ({
      value: item,
      label: state.item(key)?.name ?? "",
      chosen: chosen(item),
    }));
    // Bare hands are no item.
    if (typeof value === "string" && !choices.some((choice) => choice.chosen))
      choices.push({ value, label: termName(value, rules), chosen: true });
  }
  return choices.length > 0
    ? [{ ...base, kind: kind === "terms" || kind === "actors" ? "many" : "choice", choices }]
    : [];
}

export function inputControls(board: BookBoard, id: string, action: AnyAction, plan: AnyPlan): Control[] {
  return inputsOf(board, action, plan).flatMap((input) => controlsOf(board, id, plan, input));
}

/** The options after a form was filled in. What it did not ask for stays, and a default is left to the rules. */
export function chosenOptions(
  book: AnyBook,
  shown: readonly AnyInput[],
  before: object,
  values: Record<string, unknown>,
): Record<string, unknown> {
  const options: Record<string, unknown> = { ...before };
  for (const { name, kind, default: usual = false, required } of shown) {
    const pair = [values[`${name}.0`], values[`${name}.1`]];
    let value = kind === "pair" ? pair.flatMap((part) => part ?? []) : values[name];
    if (kind === "text" && typeof value === "string") value = storedText(book, value);
    const blank = value === undefined || (Array.isArray(value) && value.length === 0);
    if (blank || (value === usual && !required)) Reflect.deleteProperty(options, name);
    else options[name] = value;
  }
  return options;
}

import * as v from "valibot";
import { fightOf } from "../../engine/state.ts";
import { isSame } from "../../rulesets/shared/geometry.ts";
import type { At } from "../../rulesets/shared/model.ts";
import { planOf } from "../../rulesets/shared/rules.ts";
import type { Control } from "../applications/form.ts";
import { OptionsDialog } from "../applications/options.ts";
import { markedActors, type Aim } from "../hand/card.ts";
import { submit, submitTogether } from "../referee/channel.ts";
import { actionHint, actionName, inputName, notify, t, turnDown } from "../text.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { centreOf } from "../world/tokens.ts";
import { barsFor } from "./bars.ts";
import { actionIn, findCard, stepOf, type AnyAction, type AnyPlan, type BookCard } from "./cards.ts";
import { actorChoices, chosenOptions, inputControls, inputsOf } from "./inputs.ts";
import type { AnyBook } from "./models.ts";
import { bookBoard, type BookBoard } from "./state.ts";

function placeOfTarget({ state }: BookBoard, [first = ""]: readonly string[]): At | null | undefined {
  return state.get("actors", first)?.at;
}

/** What a gesture says about an action's targets and options. */
export function planFor(board: BookBoard, by: string, card: BookCard, aim: Aim): AnyPlan {
  const { book, chart } = board.state;
  const action = actionIn(book, card.action);
  const [least = 0, most = 0] = action?.targets ?? [];
  const marked = markedActors().map(actorKey);
  const dropped = aim.targets?.map(actorKey);
  // A drop on one of several marked tokens means them all.
  const together = most > 1 && dropped?.some((key) => marked.includes(key));
  let targets = [...new Set(dropped ? [...dropped, ...(together ? marked : [])] : marked)];
  if (action?.when === "gm" && least > 0 && !dropped && targets.length === 0) targets = [by];
  if (most === 0 && !action?.aim) targets = [];
  const plan = { by, targets, options: { ...card.options, ...aim.options } };
  // A card that is dropped on a row of the tracker, or clicked, is aimed at its target's token.
  const at =
    (aim.point && chart?.place(aim.point)) ?? placeOfTarget(board, action?.aimsItself ? [by] : targets);
  const aimed = at && action?.aim ? action.aim(board, plan, at) : plan;
  return most === 0 ? { ...aimed, targets: [] } : aimed;
}

export function lacksInput(board: BookBoard, action: AnyAction, plan: AnyPlan): boolean {
  return inputsOf(board, action, plan).some(
    ({ name, required }) => required && plan.options[name] === undefined,
  );
}

interface Choosing {
  title: string;
  action: string;
  plan: AnyPlan;
  /** Whose own card the choices can be kept as. */
  keep?: Actor.Implementation;
  send(plan: AnyPlan): Promise<boolean>;
}

export function openInputs(book: AnyBook, { title, action: id, keep: parent, ...choosing }: Choosing): void {
  const action = actionIn(book, id);
  if (!action) return;
  const { id: ruleset } = book.rules;
  let { plan } = choosing;
  const most = action.answers ? 0 : (action.targets?.[1] ?? 0);
  const board = (): BookBoard => bookBoard(book, plan.by);
  OptionsDialog.open({
    title,
    hint: actionHint(id, ruleset),
    controls() {
      const now = board();
      const choices = actorChoices(now.state, [], plan.targets);
      const label = t(most > 1 ? "Options.Targets" : "Options.Target");
      const targets: Control[] =
        most > 0
          ? [{ name: "targets", label, kind: most > 1 ? "many" : "choice", choices, blank: true }]
          : [];
      const waivable = game.user.isGM && action.when === "turn";
      const override: Control[] = waivable
        ? [{ name: "override", label: t("Input.override"), kind: "flag", value: plan.options.override }]
        : [];
      return [...targets, ...inputControls(now, id, action, plan), ...override];
    },
    choose(values) {
      const options = {
        ...chosenOptions(book, inputsOf(board(), action, plan), plan.options, values),
        override: values.override === true || undefined,
      };
      plan = {
        by: plan.by,
        targets: most > 0 ? [values.targets ?? []].flat().map(String) : plan.targets,
        options,
      };
    },
    send() {
      const { success, issues } = v.safeParse(book.options, plan.options, { abortEarly: true });
      if (success) return choosing.send(plan);
      notify(
        "warn",
        t("Options.OutOfRange", { field: inputName(String(issues[0].path?.[0]?.key), [id], ruleset) }),
      );
      return Promise.resolve(false);
    },
    keep:
      parent &&
      (() => {
        // Places and actors would not mean the same in another fight.
        const lasting = new Set<string>(
          (action.inputs ?? []).flatMap(({ name, kind }) => (kind.startsWith("actor") ? [] : name)),
        );
        const options = Object.fromEntries(
          Object.entries(plan.options).filter(([name]) => lasting.has(name)),
        );
        return { parent, name: title, system: { ruleset, action: id, options } };
      }),
  });
}

/** Sends a card as one step for each actor, which share one chat card. It asks only for what has no default. */
export async function playBookCard(
  book: AnyBook,
  card: BookCard,
  actors: readonly Actor.Implementation[],
  aim: Aim,
): Promise<boolean> {
  const [first, ...others] = actors;
  if (!first) return false;
  const by = actorKey(first);

  const action = actionIn(book, card.action);
  if (!action) return turnDown(t("Refusal.unknownAction", { detail: card.action }));
  const board = bookBoard(book, by);
  const plan = planFor(board, by, card, aim);
  const send = (picked: AnyPlan): Promise<boolean> => {
    // A card that was clicked with nothing marked is aimed only now, at the target from its list.
    const at = !aim.point && plan.targets.length === 0 && placeOfTarget(board, picked.targets);
    const chosen = at && action.aim ? action.aim(board, picked, at) : picked;
    // The others use weapons of their own, and whatever was chosen beyond the first one's card.
    const extra = Object.entries(chosen.options).filter(
      ([name, value]) => value !== Reflect.get(plan.options, name),
    );
    const theirs = (action.when === "gm" ? [] : others).map((actor) => {
      const own = findCard(board, actor, card.id);
      const options = { ...(own.action === card.action ? own : card).options, ...Object.fromEntries(extra) };
      const targets =
        chosen.targets === plan.targets
          ? aim.targets
          : chosen.targets.flatMap((key) => actorByKey(key) ?? []);
      return planFor(board, actorKey(actor), { ...card, options }, { ...aim, targets });
    });
    return submit(
      { steps: [chosen, ...theirs].map((each) => stepOf(book, card.action, each)) },
      { ruleset: book.rules.id },
    );
  };
  const untargeted = plan.targets.length < (action.targets?.[0] ?? 0);
  // A target that has no token, such as a node, can only be picked from a list.
  if (!aim.ask && !lacksInput(board, action, plan) && !(untargeted && !aim.targets)) return send(plan);
  openInputs(book, {
    title: card.name,
    action: card.action,
    plan,
    keep: action.when === "gm" ? undefined : first,
    send,
  });
  return false;
}

/** In a fight, dragging a combatant's token is a move by the rules. */
export function dragCombatant(
  book: AnyBook,
  token: TokenDocument.Implementation,
  movement: TokenDocument.PreMovementOptions,
): boolean {
  const by = token.actor ? actorKey(token.actor) : "";
  const board = bookBoard(book, by, token.parent);
  const { state } = board;
  const { chart } = state;
  const from = state.get("actors", by)?.at;
  if (!chart || !from || !fightOf(state) || !state.get("seats", by) || state.tokens().get(by) !== token)
    return false;
  const corners = [...movement.passed.waypoints, ...movement.pending.waypoints];
  const way = (corners.length > 0 ? corners : [movement.destination]).map((corner) =>
    chart.place(centreOf(token, corner)),
  );
  if (way.every((corner) => isSame(corner, from))) return false;
  const step = book.drag(board, by, way);
  const [action, plan] = [actionIn(book, step.do), planOf(step)];
  // Out of turn, the refusal says more than a dialog would.
  const asks =
    action && lacksInput(board, action, plan) && !barsFor(board, by)({ action: step.do, options: {} });
  if (!asks) submitTogether(step);
  else
    openInputs(book, {
      title: actionName(step.do, book.rules.id),
      action: step.do,
      plan,
      send: (chosen) => submit({ steps: [stepOf(book, step.do, chosen)] }),
    });
  return true;
}

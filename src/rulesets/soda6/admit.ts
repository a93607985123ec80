import { ownView } from "../../engine/landing.ts";
import { inOpenSlot } from "../../engine/order.ts";
import { refusalOf, refuse, Refused } from "../../engine/refusal.ts";
import { actorOf, turnOf } from "./actors.ts";
import { checkOf, isAction, rowOf } from "./catalogue.ts";
import type { Modifier } from "./check.ts";
import { price, requireMeans, type Bill } from "./costs.ts";
import { effectOf } from "./effects.ts";
import { formOf } from "./forms.ts";
import { approachFor, requireAble, requireAllowed, requireTime, ridersFor, speaksForGm } from "./gates.ts";
import { chooseInputs } from "./inputs.ts";
import { interpret } from "./interpret.ts";
import { APPROACHES, type Actor, type ActorStep, type At, type Soda6Play } from "./model.ts";
import type { Asker } from "./needs.ts";
import type { Nested, Options } from "./options.ts";
import type { ActionRow, RiderRow } from "./row.ts";
import { requireCardTarget } from "./special/cards.ts";
import { isBetween, requireDestination, requireTargets, takeAim, type Aim } from "./targets.ts";

/** How an action comes to be played. */
export interface Origin extends At {
  /** The action or effect that plays it, inside or after another. It then takes no turn and no action. */
  via?: string;
  granted?: boolean;
  /** It sets off no counter and no punishment (S-R12). */
  quiet?: boolean;
}

/** An action that has passed every gate. `state` and `actor` are as the actor sees them. */
export interface Declaration extends Asker {
  origin: Origin;
  row: ActionRow;
  riders: RiderRow[];
  /** The rows' own inputs, which travel with the hits. `options` holds them too. */
  inputs: Options;
  aspects: Modifier[];
  aim: Aim;
  bill: Bill;
  /** It is paid with the turn's action. */
  inTurn: boolean;
}

export function actionOf(play: Soda6Play, id: string): ActionRow {
  const row = rowOf(play.stage, id) ?? refuse("unknownAction", { detail: id });
  return isAction(row)
    ? row
    : refuse(row.time === "rider" ? "riderAlone" : "nothingToAnswer", { action: id });
}

function requireAuthority(play: Soda6Play, { force, result, mishap }: Options): void {
  if (((force || result !== undefined) && !play.setting.gm) || (mishap && !speaksForGm(play)))
    refuse("gmOnly");
}

/** Judges an action. It changes nothing and rolls nothing. With `asOthersSee`, the actor's held actions do not count. */
export function admit(
  play: Soda6Play,
  written: ActorStep,
  origin: Origin,
  asOthersSee?: boolean,
): Declaration {
  const step = interpret(play, written);
  const { by, with: given = {} } = step;
  const { force = false } = given;
  requireAuthority(play, given);
  const now = actorOf(play.state, by);
  const { state } = !asOthersSee && turnOf(play.state, by)?.taken ? ownView(play, by) : play;
  const { stage } = play;
  const actor = actorOf(state, by);
  const row = formOf(actionOf(play, step.do), actor, given, step.targets?.[0]);
  const riders = ridersFor(row, given.riders);
  const rows = [row, ...riders];
  const standard = row.time === "standard" && origin.via === undefined;
  const inTurn = standard && !given.reserve;
  if (!force || now.kind === "vehicle") requireAble(play.state, by);
  if (given.reserve && !(standard && effectOf(now, "reserve"))) refuse("noReserve", { actor: by });
  if (!force) requireTime(play.state, by, rows, inTurn);

  // A repeat goes on with the target and the inputs that it began with.
  const repeated =
    row.freeWhile && row.time === "free" ? effectOf(actor, row.freeWhile, step.targets?.[0]) : undefined;
  const named = repeated?.about === undefined ? (step.targets ?? []) : [repeated.about];
  const asker: Asker = {
    state,
    stage,
    by,
    actor,
    options: repeated ? { ...repeated.with, ...given } : given,
  };
  const aim = takeAim(asker, play.state, row, riders, named);
  const { assisted } = play.setting;
  const chooser = { state, stage, by, target: aim.centre, trusting: !assisted };

  let inputs: Options = {};
  const wanting = refusalOf(() => (inputs = chooseInputs(chooser, rows, asker.options, assisted)));
  // Here and below, objects are not spread: on this path that costs a fifth of a plain attack's time.
  const options: Options = (asker.options = Object.assign({}, given, inputs));
  // Partners count only where a rider takes them.
  if (options.partners) options.partners = inputs.partners;
  // An unmet requirement says more than the missing choice that follows from it.
  if (!force) {
    requireAllowed(asker, row, riders);
    requireTargets(asker, play.state, row, riders, aim);
  }
  if (wanting) throw new Refused(wanting);

  const check = checkOf(row, riders);
  if (check)
    options.approach =
      force && given.approach ? given.approach : approachFor(play, actor, row.id, check, given.approach);
  if (riders.some(({ cost }) => cost?.energy === "perSpared")) inputs.spare = options.spare ??= [aim.centre];
  const aspects = check ? citedAspects(play, actor, by, given.aspects) : [];
  const spared = inputs.spare && aim.checks.flat().filter((id) => inputs.spare?.includes(id)).length;
  const bill = price(asker, rows, {
    aspects: aspects.length,
    spared,
    // A plan costs the same whoever's request it comes due in.
    gm: play.setting.gm && origin.via === undefined,
    granted: origin.granted,
  });
  const declared = {
    state,
    stage,
    by,
    actor,
    options,
    origin,
    row,
    riders,
    inputs,
    aspects,
    aim,
    bill,
    inTurn,
  };
  requireSense(play, declared, force);
  if (!force) {
    requireMeans(actor, by, bill);
    if (now !== actor) requireMeans(now, by, bill);
  }
  return declared;
}

/** What the inputs must satisfy together. What names nothing that exists is refused even when forced. */
function requireSense(play: Soda6Play, declared: Declaration, force: boolean): void {
  const { by, row, inputs, options, aim, state, stage, actor } = declared;
  const { to, item, time, action, spare, partners = [] } = inputs;
  const bad = (detail: keyof Options): never => refuse("badChoice", { action: row.id, detail });
  for (const id of partners) actorOf(state, id);
  if (item !== undefined && !state.get("items", item)) bad("item");
  if (inputs.id !== undefined && state.get("actors", inputs.id)) bad("id");
  if (to !== undefined && stage.gap(actor.zone, to) === undefined) refuse("unknownZone", { detail: to });
  if (time !== undefined && time < 2) bad("time");
  if (inputs.stat === "aspect" && !inputs.text) refuse("needsInput", { action: row.id, detail: "text" });
  if (action) requireNested(play, declared, action, force);
  if (force) return;
  if (to !== undefined && row.inputs?.some(({ from }) => from === "around"))
    requireDestination(declared, by, to);
  if (spare?.some((id) => !aim.checks.flat().includes(id))) bad("spare");
  const allowed = row.check?.resist ?? APPROACHES;
  if (options.resist && allowed !== "largest" && !allowed.includes(options.resist))
    refuse("wrongApproach", { action: row.id, term: options.resist });
  if (row.interrupt?.trigger === "thrown" && aim.second !== undefined) {
    if (aim.second === aim.centre || !isBetween(declared, by, aim.centre, aim.second))
      refuse("notInLine", { target: aim.second });
  }
  if (row.card === "play") requireCardTarget(play, declared);
}

/** An action to be played now by the target is judged in full. One for later need only exist. */
function requireNested(
  play: Soda6Play,
  { row, aim, origin }: Declaration,
  action: Nested,
  force: boolean,
): void {
  const nested = actionOf(play, action.do);
  const commanded = row.does.some((primitive) => primitive.do === "nested");
  const playable = nested.time === "standard" || (nested.time === "free" && !commanded);
  if (!playable) refuse("badChoice", { action: row.id, detail: "action" });
  // The overrides are judged now, while it is known who is asking.
  requireAuthority(play, action.with ?? {});
  for (const id of action.targets ?? []) actorOf(play.state, id);
  // What a fellow member of the slot can still afford is not known until it closes (S-R11).
  if (commanded && !force && !inOpenSlot(play.state, aim.centre))
    admit(play, { ...action, by: aim.centre }, { ...origin, via: row.id });
}

function citedAspects(
  play: Soda6Play,
  actor: Readonly<Actor>,
  by: string,
  ids: readonly string[] | undefined,
): Modifier[] {
  if (!ids) return [];
  const known = [...actor.aspects, ...(play.stage.aspects ?? [])];
  return [...new Set(ids)].map((ref) =>
    known.some(({ id }) => id === ref)
      ? { term: "aspect", value: 1, ref }
      : refuse("unknownAspect", { actor: by }),
  );
}

import { copyOf } from "../../../engine/change.ts";
import { deliver } from "../../../engine/landing.ts";
import { turnIsOver } from "../../../engine/order.ts";
import type { Note, Offer } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Landed } from "../../../engine/ruleset.ts";
import { pendingId } from "../../../engine/state.ts";
import { actorOf, areAllies, canAct, turnOf } from "../actors.ts";
import type { Declaration } from "../admit.ts";
import { misses, rollCheck } from "../check.ts";
import { reckon } from "../damage.ts";
import { speaksForGm } from "../gates.ts";
import { aside, newHit } from "../hits.ts";
import type { ActorStep, At, Hit, Motion, Soda6Play } from "../model.ts";
import { flagNote } from "../../../engine/notes.ts";
import type { Carried } from "../options.ts";
import type { Stroke } from "../primitives.ts";
import { notices } from "../secrets.ts";
import { courseOf, drivenBy, isInPlay, driverOf, zoneOf } from "../vehicle.ts";
import { bystanders, collide, crash, obstaclesFor, rollCrush, setSpeed } from "./collision.ts";
import { carry } from "./moving.ts";

/** What a driver's action must remember until it lands. */
export function drivingTerms({ state, by, actor, row, riders, options, aspects }: Declaration): Carried {
  const { approach, mishap, ram } = options;
  const terms: Carried = {
    vehicle: drivenBy(state, by) ?? refuse("needsDriver", { actor: by }),
    gear: row.gear ?? riders.find(({ gear }) => gear)?.gear ?? 0,
    aspects: aspects.flatMap(({ ref }) => ref ?? []),
    pointBlank: ram !== undefined && zoneOf(state, ram) === actor.zone,
  };
  return { ...terms, ...(approach && { approach }), ...(mishap && { mishap }) };
}

function motionOf(play: Soda6Play, { deed, line }: At, vehicle: string, way: string, left: number): Motion {
  return { deed, line, vehicle, way, left, queue: [], unasked: !play.setting.assisted };
}

/** One drive, forward or in reverse. It comes to nothing if the driver has lost the wheel by now. */
export function drive(play: Soda6Play, stroke: Stroke): void {
  const { state } = play;
  const { by, with: terms } = stroke;
  const { vehicle = "" } = terms;
  if (drivenBy(state, by) !== vehicle || !canAct(state, by))
    return aside(play, stroke, by, [flagNote("fizzles")]);
  // The order has passed the driver even if the GM skipped there, so a max roll's action is for the next round.
  const turn = turnOf(state, by);
  if (turn && !turnIsOver(state, turn)) state.edit("seats", by).ended = true;
  const { way, facing } = courseOf(actorOf(state, vehicle), terms);
  state.edit("actors", vehicle).facing = facing;
  const motion = { ...motionOf(play, stroke, vehicle, way, 1), drive: { ...terms } };
  if (!terms.pointBlank || strike(play, motion)) goOn(play, motion);
}

/** Inertia, if this is a vehicle that has any. */
export function coast(play: Soda6Play, at: At, vehicle: string): void {
  const { speed, facing = "n" } = actorOf(play.state, vehicle);
  if (speed) goOn(play, motionOf(play, at, vehicle, facing, speed));
}

export function brake(play: Soda6Play, stroke: Stroke): void {
  const { vehicle = "" } = stroke.with;
  const { speed = 0 } = actorOf(play.state, vehicle);
  changeSpeed(
    play,
    { ...motionOf(play, stroke, vehicle, "", 0), drive: stroke.with },
    Math.floor(speed / 2),
    true,
  );
}

/** Rams the driver's target if it is in the vehicle's zone, once. Returns whether the vehicle goes on. */
function strike(play: Soda6Play, motion: Motion): boolean {
  const { state } = play;
  const { vehicle, drive: terms = {} } = motion;
  const { ram } = terms;
  const { zone } = actorOf(state, vehicle);
  if (ram === undefined) return true;
  if (state.get("items", ram)?.zone !== zone && !bystanders(state, vehicle, [zone]).includes(ram))
    return true;
  delete terms.ram;
  return collide(play, motion, vehicle, { ram });
}

/** The vehicle may have been wrecked or stopped while a question was open. */
function isUnderWay({ state }: Soda6Play, { vehicle, drive: terms }: Motion): boolean {
  return isInPlay(state, vehicle) && (terms !== undefined || Boolean(actorOf(state, vehicle).speed));
}

/** Goes zone by zone until the motion is over or somebody has to be asked. The map's edge halts it harmlessly. */
function goOn(play: Soda6Play, motion: Motion): void {
  const { state, stage } = play;
  const { vehicle, way, drive: terms } = motion;
  while (isUnderWay(play, motion)) {
    for (let id = motion.queue.shift(); id !== undefined; id = motion.queue.shift())
      if (ask(play, motion, id)) return;
    const { zone, speed = 0 } = actorOf(state, vehicle);
    const next = motion.left-- > 0 ? stage.ahead(zone, way) : undefined;
    if (next === undefined) {
      if (terms?.ram !== undefined) aside(play, motion, vehicle, [flagNote("missed")]);
      if (terms?.gear) changeSpeed(play, motion, Math.max(0, speed + terms.gear), terms.gear > 0);
      return;
    }
    aside(play, motion, vehicle, [terms ? "moved" : "inertia", way].map(flagNote));
    for (const id of carry(play, vehicle, next)) reckon(play, motion, id);
    if (!strike(play, motion)) return;
    if (!motion.unasked) motion.queue = choosers(play, vehicle);
  }
}

/** S-R19: a driving check's difficulty is the new speed. */
function changeSpeed(play: Soda6Play, motion: Motion, speed: number, checked: boolean): void {
  const { vehicle, drive: { approach = "clever", aspects = [], mishap } = {} } = motion;
  const by = driverOf(play.state, vehicle);
  const notes: Note[] = [];
  setSpeed(play, vehicle, speed, notes);
  aside(play, motion, checked ? by : vehicle, notes);
  if (!checked) return;
  const flat = aspects.map((ref) => ({ term: "aspect", value: 1, ref }));
  if (!misses(rollCheck(play, { by, approach, flat }, notes).result, speed, notes)) return;
  if (mishap || motion.unasked || !ask(play, { ...motion, skids: true }, vehicle))
    skid(play, motion, mishap === "crash");
}

function skid(play: Soda6Play, motion: Motion, crashes: boolean): void {
  const { vehicle } = motion;
  if (!isInPlay(play.state, vehicle)) return;
  if (crashes) return crash(play, motion, vehicle, rollCrush(play, motion, vehicle));
  const notes: Note[] = [flagNote("stall")];
  setSpeed(play, vehicle, 0, notes);
  aside(play, motion, vehicle, notes);
}

/** The driver and the obstacles' owners, if they want to be asked, quickest first; then the GM. */
function choosers(play: Soda6Play, vehicle: string): string[] {
  const { state } = play;
  const sides = [vehicle, ...obstaclesFor(state, vehicle).map(({ ram }) => ram)].map((id) =>
    driverOf(state, id),
  );
  const quick = (id: string): number => actorOf(state, id).approaches.quick;
  const asked = [...new Set(sides)].filter(
    (id) => canAct(state, id) && actorOf(state, id).reaction === "ask",
  );
  return [...asked.sort((a, b) => quick(b) - quick(a)), vehicle];
}

/** What this one may bring about. A driver who is driving has had the chance to name a target. */
export function offersOn(play: Soda6Play, motion: Motion, id: string): (Offer & Pick<ActorStep, "with">)[] {
  const { state } = play;
  const { vehicle } = motion;
  const gm = id === vehicle && { gm: true };
  if (!isUnderWay(play, motion) || !(gm || canAct(state, id))) return [];
  if (motion.skids) return [{ action: "crash", ...gm }];
  const drives = id === driverOf(state, vehicle);
  const obstacles = obstaclesFor(state, vehicle).filter(
    ({ ram }) => gm || drives || driverOf(state, ram) === id,
  );
  for (const ram of drives && !gm && !motion.drive
    ? bystanders(state, vehicle, [actorOf(state, vehicle).zone])
    : []) {
    const foe = !areAllies(state, id, driverOf(state, ram)) && notices(state, id, ram);
    if (foe && !actorOf(state, ram).speed) obstacles.push({ ram });
  }
  return obstacles.map((obstacle) => ({ action: "collide", targets: [obstacle.ram], with: obstacle, ...gm }));
}

/** Returns whether there was a choice to put. */
function ask(play: Soda6Play, motion: Motion, id: string): boolean {
  if (offersOn(play, motion, id).length === 0) return false;
  const { vehicle, skids } = motion;
  const audience = id === vehicle ? "gm" : "target";
  deliver(
    play,
    newHit(play, motion, vehicle, id, skids ? "mishap" : "collide", {
      motion: copyOf(motion),
      audience,
    }),
  );
  return true;
}

export function answerMotion(play: Soda6Play, row: Readonly<Hit>, asked: Motion, step: ActorStep): void {
  const { line, index, target } = row;
  if (row.audience === "gm" && !speaksForGm(play)) refuse("gmOnly");
  const { ram = step.targets?.[0], effect } = step.with ?? {};
  const offer = offersOn(play, asked, target).find(
    ({ action, with: named }) =>
      action === step.do && (!named || (named.ram === ram && named.effect === effect)),
  );
  if (!offer) refuse("nothingToAnswer", { actor: step.by });
  play.state.remove("pending", pendingId(row));
  play.report({ line, index, target, notes: [flagNote(row.action)] });
  const motion = copyOf(asked);
  if (motion.skids || ram === undefined) skid(play, motion, true);
  else if (collide(play, motion, motion.vehicle, { ram, effect })) goOn(play, motion);
}

/** With no answer there is no collision, and a skid is a stall. After one that the GM cuts short, nobody is asked. */
export function letRoll(play: Soda6Play, row: Readonly<Hit>, asked: Motion): Landed {
  const after = (): void => {
    const motion = copyOf(asked);
    if (!row.answered && offersOn(play, motion, row.target).length > 0)
      Object.assign(motion, { unasked: true, queue: [] });
    if (motion.skids) skid(play, motion, false);
    else goOn(play, motion);
  };
  return { notes: [row.action, "passes"].map(flagNote), after };
}

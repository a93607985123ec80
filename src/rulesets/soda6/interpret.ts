import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "./actors.ts";
import type { ActorStep, Soda6Play } from "./model.ts";
import { stationsOf } from "./special/moving.ts";
import { driverOf, roadsOf, vehicleOf, zoneOf } from "./vehicle.ts";

/** Puts a step that was aimed at a token or a zone into the terms of its row. */
export function interpret(play: Soda6Play, step: ActorStep): ActorStep {
  const { state, stage } = play;
  const given = step.with;
  switch (step.do) {
    case "drive":
    case "reverse":
      return steered(play, step);
    // These are about the actor's own vehicle, whether or not it is named.
    case "brake":
    case "turn":
    case "drive-guard":
    case "alight": {
      const own = vehicleOf(state, step.by);
      return { ...step, targets: step.targets?.filter((id) => id !== own) };
    }
    // A fleeing vehicle is chased in the person of its driver.
    case "chase":
      return { ...step, targets: step.targets?.map((id) => driverOf(state, id)) };
    // Floating and flying feed one maneuver.
    case "cancel":
      return given?.effect === "float" ? { ...step, with: { ...given, effect: "fly" } } : step;
    case "far-teleport": {
      if (given?.to === undefined) return step;
      const here = stationsOf(state).find(({ place, zone }) => place === stage.place && zone === given.to);
      return { ...step, with: { ...given, station: here?.key ?? refuse("needsStation") } };
    }
  }
  return step;
}

/** A drive aimed at somebody rams them, and one aimed at a zone steers there. */
function steered(play: Soda6Play, step: ActorStep): ActorStep {
  const { state } = play;
  const { by, targets = [] } = step;
  const options = { ...step.with };
  const own = vehicleOf(state, by);
  const { zone } = actorOf(state, by);
  // Aimed at the vehicle itself, its occupants or its own zone, it is a plain drive.
  const aimed = options.ram ?? targets.find((id) => id !== by && (vehicleOf(state, id) ?? id) !== own);
  if (options.to === zone) delete options.to;
  let towards = options.to;
  if (aimed !== undefined) {
    const where = zoneOf(state, aimed) ?? refuse("unknownActor", { detail: aimed });
    options.ram = vehicleOf(state, aimed) ?? aimed;
    if (play.setting.assisted && !options.steer) towards ??= where;
  }
  const road = roadsOf(play, by, step.do === "reverse").find((each) => each.zone === towards);
  if (road) options.steer = road.steer;
  return { ...step, targets: [], with: options };
}

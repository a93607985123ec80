import type { Input } from "../row.ts";
import { FACINGS } from "./movement.ts";
import { automatic, chapter, effect, MIND, ONE_ENERGY, special } from "./shared.ts";

const DRIVING = { approaches: MIND };
const AT_WHEEL = { time: "free", target: "self", needs: ["driver"] } as const;
/** A target is whom it rams. */
const DRIVE = {
  ...AT_WHEEL,
  time: "standard",
  trait: "move",
  target: "anyone",
  lag: 2,
  does: [special("drive")],
} as const;

function steering(back: boolean): Input[] {
  return [
    { name: "steer", values: ["left", "right"], optional: true },
    { name: "to", from: "roads", back, optional: true },
    { name: "ram", from: "rammable", back, optional: true },
  ];
}

export const VEHICLE = chapter("vehicle", [
  {
    id: "board",
    time: "free",
    trait: "move",
    target: "other",
    needs: ["onFoot", "vehicle"],
    does: [special("board")],
  },
  { id: "alight", time: "free", trait: "move", target: "self", needs: ["aboard"], does: [special("alight")] },
  {
    id: "take-wheel",
    time: "free",
    target: "other",
    needs: ["aboard", "freeWheel"],
    does: [special("takeWheel")],
  },
  { id: "drive", ...DRIVE, inputs: steering(false) },
  { id: "accelerate", time: "rider", on: ["drive"], gear: 1, driving: DRIVING },
  { id: "brake", ...AT_WHEEL, cost: ONE_ENERGY, limit: 1, driving: DRIVING, does: [special("brake")] },
  { id: "reverse", ...DRIVE, needs: ["driver", "reverseGear"], gear: -1, inputs: steering(true) },
  {
    id: "turn",
    ...AT_WHEEL,
    needs: ["driver", "standstill"],
    inputs: [{ name: "direction", values: FACINGS, ask: true }],
    does: [special("turn")],
  },
  {
    id: "drive-guard",
    ...AT_WHEEL,
    time: "standard",
    unique: "driveGuard",
    check: DRIVING,
    does: [effect("driveGuard", "combat")],
  },
  ...["inertia", "collide", "crush", "crash"].map(automatic),
]);

import { APPROACHES } from "../model.ts";
import type { Input } from "../row.ts";
import { automatic, chapter, effect, NEXT_ZONE, NOT_CHARM, ONE_ENERGY, special, SPOT } from "./shared.ts";

/** Clockwise from north. */
export const FACINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

const DIRECTION: Input = { name: "direction", values: FACINGS, optional: true };
const ANY_ZONE: Input[] = [{ name: "to", ask: true }, SPOT];
const RELOCATE = { do: "relocate" } as const;
const FREE_MOVE = { trigger: "provoked", afterFirst: true } as const;

const MOVE = { time: "standard", trait: "move", target: "self" } as const;
const SOAR = { ...MOVE, cost: ONE_ENERGY, check: { approaches: NOT_CHARM } };
const TELEPORT = { time: "standard", target: "ally", aspect: "teleport", inputs: ANY_ZONE } as const;
/** The pillar of light gives a hider away. */
const GLARE = { do: "treat", kind: "hidden", size: 10 } as const;

export const MOVEMENT = chapter("movement", [
  {
    id: "travel",
    ...MOVE,
    time: "free",
    needs: ["calm"],
    inputs: ANY_ZONE,
    does: [{ ...RELOCATE, drives: true }],
  },
  // A hindrance absorbs this check like any other. What is left goes to a restriction.
  {
    id: "struggle",
    time: "standard",
    target: "self",
    needs: ["hindered"],
    check: { approaches: APPROACHES },
    does: [{ do: "treat", kind: "restriction" }],
  },
  { id: "move", ...MOVE, inputs: NEXT_ZONE, does: [special("stride"), RELOCATE] },
  {
    id: "free-move",
    ...MOVE,
    time: "free",
    target: "anyone",
    needs: ["shelter"],
    inputs: [DIRECTION],
    interrupt: FREE_MOVE,
    does: [special("shelter"), special("stride")],
  },
  {
    id: "bonus-move",
    ...MOVE,
    time: "free",
    needs: ["heading"],
    inputs: [{ name: "to", from: "bonusZone" }, SPOT],
    does: [RELOCATE, { do: "clear", kinds: ["heading"], all: true }],
  },
  { id: "float", ...SOAR, aspect: "float", interrupt: FREE_MOVE, does: [special("soar"), special("stride")] },
  { id: "fly", ...SOAR, payments: 2, aspect: "fly", does: [special("climb"), special("soar")] },
  {
    id: "feather-fall",
    time: "standard",
    cost: ONE_ENERGY,
    target: "anyone",
    aspect: "airControl",
    needs: ["falling"],
    does: [{ do: "treat", kind: "fallSpeed", size: 1 }],
  },
  automatic("fall"),
  {
    id: "flee",
    ...MOVE,
    needs: ["combat"],
    check: { approaches: ["quick", "clever", "charm"] },
    addsSpeed: true,
    inputs: [DIRECTION],
    does: [special("flee")],
  },
  {
    id: "chase",
    ...MOVE,
    target: "other",
    range: "any",
    needs: ["fleeing"],
    check: { approaches: ["quick"] },
    addsSpeed: true,
    does: [special("chase")],
  },
  { id: "quick-teleport", ...TELEPORT, does: [RELOCATE, GLARE, effect("frozen", "never")] },
  { id: "teleport", ...TELEPORT, payments: 2, does: [RELOCATE, GLARE] },
  {
    id: "far-teleport",
    ...TELEPORT,
    payments: 3,
    needs: ["station"],
    inputs: [{ name: "station", from: "stations" }, SPOT],
    does: [special("farTeleport"), GLARE],
  },
  {
    id: "thaw",
    time: "free",
    target: "otherAlly",
    needs: ["touch", "frozen"],
    does: [{ do: "clear", kinds: ["frozen"], all: true }],
  },
  {
    id: "build-station",
    time: "free",
    cost: { xp: 1 },
    target: "self",
    aspect: "teleport",
    does: [special("station")],
  },
]);

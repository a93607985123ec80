import type { WorldSeed } from "../common/protocol.ts";
import { hexFight } from "./hex.ts";
import { passesFight } from "./passes.ts";
import { phasesFight } from "./phases.ts";
import { readyFight } from "./soda6.ts";

export * from "./builders.ts";
export { readyFight, type WorldSeed };

/** The world that each ruleset starts with. */
export const READY_FIGHTS = new Map<string, () => WorldSeed>([
  ["soda6", readyFight],
  ["phases", phasesFight],
  ["hex", hexFight],
  ["passes", passesFight],
]);

import type { Step } from "./upgrade.ts";

/** The first step leads from format 1 to 2, and the last to `FORMAT`. docs/upkeep.md says how to add one. */
export const STEPS: readonly Step[] = [];

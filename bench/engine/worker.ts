import type { Game } from "../../src/engine/ruleset.ts";
import type { Row } from "../row.ts";
import { attackRows, checkTwin } from "./attacks.ts";
import { hex, passes, phases, soda6 } from "./duels.ts";
import type { Duel } from "./fight.ts";
import { growthRows } from "./growth.ts";

// Measures the ruleset that is named, and prints its rows as JSON.

// boardgame.io reads this on every move, and in Node the real one is slow to read.
process.env = { ...process.env };

function rowsOf<G extends Game, Item>(duel: Duel<G, Item>): Row[] {
  const rows = [...attackRows(duel), ...growthRows(duel)];
  checkTwin(duel);
  return rows;
}

const RULESETS: Record<string, () => Row[]> = {
  soda6: () => rowsOf(soda6),
  phases: () => rowsOf(phases),
  hex: () => rowsOf(hex),
  passes: () => rowsOf(passes),
};

console.log(JSON.stringify(RULESETS[process.argv[2] ?? ""]?.()));

import type { Game } from "../../src/engine/ruleset.ts";
import type { Row } from "../row.ts";
import { checkTwin, crowdRows, rateRow } from "./attacks.ts";
import { hex, passes, phases, soda6 } from "./duels.ts";
import type { Duel } from "./fight.ts";
import { growthRows } from "./growth.ts";

// Measures the ruleset that is named, and prints its rows as JSON.

function rowsOf<G extends Game, Item>(duel: Duel<G, Item>): Row[] {
  if (process.env.NODE_ENV === "production") {
    // boardgame.io reads this on every move, and in Node the real one is slow to read.
    process.env = { ...process.env };
    return [rateRow(duel, "at its fastest", "")];
  }
  const rows = [rateRow(duel, "by default", "≥ 10×"), ...crowdRows(duel), ...growthRows(duel)];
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

import { APPROACHES } from "../model.ts";
import { chapter } from "./shared.ts";

export const FACINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

export const MOVEMENT = chapter("movement", [
  // The hindrance absorbs this check like any other, and that is all there is to it.
  {
    id: "struggle",
    time: "standard",
    target: "self",
    needs: ["hindered"],
    check: { approaches: APPROACHES },
    does: [],
  },
  {
    id: "move",
    time: "standard",
    trait: "move",
    target: "self",
    inputs: [
      { name: "to", ask: true },
      { name: "spot", optional: true },
    ],
    does: [{ do: "relocate" }],
  },
  {
    id: "free-move",
    time: "free",
    trait: "move",
    target: "anyone",
    needs: ["shelter"],
    inputs: [{ name: "direction", values: FACINGS, optional: true }],
    interrupt: { trigger: "provoked", afterFirst: true },
    does: [{ do: "special", rule: "shelter" }],
  },
]);

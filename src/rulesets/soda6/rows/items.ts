import type { Place } from "../model.ts";
import type { ActionRow, ItemSource } from "../row.ts";
import { chapter, HARM, NOT_CHARM, ONE_ENERGY } from "./shared.ts";

function moves(from: ItemSource, to: Place | "offer"): Pick<ActionRow, "inputs" | "does"> {
  return { inputs: [{ name: "item", from, first: from === "targetHand" }], does: [{ do: "item", from, to }] };
}

const THROWN = [{ do: "item", to: "ground" }] as const;

export const ITEMS = chapter("item", [
  { id: "hold", time: "free", target: "self", needs: ["freeHand"], ...moves("pack", "hand") },
  { id: "wear", time: "standard", target: "self", ...moves("carried", "worn") },
  { id: "stow", time: "free", target: "self", ...moves("stowable", "pack") },
  { id: "drop", time: "free", target: "self", ...moves("hand", "ground") },
  { id: "offer", time: "free", target: "other", ...moves("hand", "offer") },
  { id: "take", time: "free", target: "anyone", needs: ["freeHand"], ...moves("offered", "hand") },
  {
    id: "pick-up",
    time: "free",
    target: "self",
    needs: ["freeHand"],
    interrupt: { trigger: "provoked" },
    ...moves("loose", "hand"),
  },
  {
    id: "disarm",
    time: "standard",
    trait: "coerce",
    target: "other",
    check: { approaches: NOT_CHARM, against: "contest" },
    ...moves("targetHand", "ground"),
  },
  {
    id: "throw",
    time: "standard",
    cost: ONE_ENERGY,
    target: "other",
    targets: "second",
    range: 1,
    modes: HARM,
    check: { approaches: NOT_CHARM },
    divide: [2],
    inputs: [{ name: "item", from: "throwable" }],
    interrupt: { trigger: "thrown" },
    does: THROWN,
    fails: THROWN,
  },
  {
    id: "catch",
    time: "trigger",
    actions: 1,
    owes: true,
    target: "self",
    check: { approaches: ["force", "quick"], against: "difficulty" },
    inputs: [{ name: "keep", default: true }],
    does: [],
  },
  { id: "redirect", time: "trigger", target: "self", does: [] },
]);

import { APPROACHES, RESOURCES } from "../model.ts";
import { chapter, effect, special } from "./shared.ts";

export const GENERAL = chapter("general", [
  {
    id: "ambush",
    time: "free",
    target: "other",
    range: "any",
    needs: ["unseen"],
    secret: true,
    inputs: [
      { name: "unwary", optional: true },
      { name: "misplaced", optional: true },
    ],
    interrupt: { trigger: "ambush" },
    does: [special("ambush")],
  },
  { id: "confirm-ambush", time: "trigger", target: "self", does: [] },
  {
    id: "check",
    time: "standard",
    target: "self",
    check: { approaches: APPROACHES, against: "difficulty" },
    inputs: [
      { name: "difficulty", optional: true },
      { name: "matter", optional: true },
    ],
    does: [],
  },
  {
    id: "cancel",
    time: "free",
    cost: { energy: "fee" },
    target: "self",
    secret: true,
    inputs: [{ name: "effect", from: "cancellable" }],
    does: [{ do: "clear", kinds: ["sustaining", "counter", "saving", "delayed", "maneuver"] }],
  },
  {
    id: "cite-ground",
    time: "free",
    cost: { xp: "listed" },
    target: "self",
    needs: ["openGround"],
    does: [{ ...effect("openGround", "combat", "zone"), size: 1 }],
  },
  {
    id: "unlock-healing",
    time: "free",
    cost: { xp: 20 },
    target: "self",
    needs: ["untrained"],
    does: [special("unlock")],
  },
  {
    id: "buy",
    time: "free",
    cost: { xp: "listed" },
    target: "self",
    needs: ["calm"],
    inputs: [
      { name: "stat", values: [...APPROACHES, ...RESOURCES, "aspect"], ask: true },
      { name: "text", optional: true },
    ],
    does: [special("buy")],
  },
  { id: "rest", time: "great", span: 2, target: "self", does: [special("rest")] },
]);

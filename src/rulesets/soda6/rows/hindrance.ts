import { APPROACHES } from "../model.ts";
import { ATTACK, chapter, effect, NESTED, ONE_ENERGY } from "./shared.ts";

export const HINDRANCE = chapter("hindrance", [
  {
    id: "hinder",
    time: "standard",
    trait: "hinder",
    target: "other",
    check: { approaches: APPROACHES, against: "contest" },
    inputs: [{ name: "pin", optional: true }],
    does: [effect("hindrance", "never")],
    lastsAs: "lastingHindrance",
  },
  {
    id: "sustain",
    time: "standard",
    target: "anyone",
    needs: ["yourHindrance"],
    inputs: [{ name: "difficulty", optional: true }],
    does: [effect("sustaining", "combat", "self")],
    freeWhile: "sustaining",
    free: {
      cost: ONE_ENERGY,
      limit: 1,
      needs: ["sustaining", "roundStart", "yourHindrance"],
      check: { approaches: APPROACHES, against: "difficulty" },
      does: [
        { ...effect("hindrance", "never"), replaces: true },
        { ...effect("initiative", "round", "self"), size: 1 },
      ],
      fails: [{ do: "clear", kinds: ["sustaining"] }],
    },
  },
  {
    id: "see-through",
    time: "free",
    cost: ONE_ENERGY,
    target: "other",
    targets: "second",
    needs: ["unbaffled"],
    inputs: [{ name: "effect", from: "guesses", ask: true }],
    does: [{ do: "special", rule: "seeThrough" }],
  },
  {
    id: "command",
    time: "standard",
    trait: "coerce",
    cost: ONE_ENERGY,
    target: "other",
    aspect: "mindControl",
    check: { approaches: ["charm"], against: "contest", resist: "largest" },
    inputs: [NESTED],
    does: [{ do: "nested" }],
  },
  { id: "shoot-down", ...ATTACK, needs: ["airborne"], divide: [2], downs: 1 },
]);

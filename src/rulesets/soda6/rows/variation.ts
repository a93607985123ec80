import { LASTING } from "../effects.ts";
import { chapter, effect, HARM, NAMED_APPROACH, ONE_ENERGY } from "./shared.ts";

const CARD = { target: "anyone", range: "any", does: [] } as const;

export const VARIATION = chapter("variation", [
  { id: "lasting", time: "rider", on: HARM, cost: ONE_ENERGY, divide: [2], lasting: true },
  {
    id: "clear-lasting",
    time: "standard",
    target: "anyone",
    range: "any",
    needs: ["lasting"],
    inputs: [{ name: "effect", from: "lasting", first: true }],
    does: [{ do: "clear", kinds: LASTING }],
  },
  { id: "affect-all", time: "rider", on: HARM, divide: [2], area: "all" },
  { id: "affect-enemies", time: "rider", on: HARM, divide: [2, 2], area: "enemies" },
  { id: "affect-allies", time: "rider", on: HARM, divide: [2, 2], area: "allies" },
  { id: "patience", time: "rider", on: ["energy"], actions: 1, cost: { energy: -1 }, needs: ["combat"] },
  { id: "take-time", time: "rider", on: ["check"], needs: ["calm"], inputs: [{ name: "time", default: 2 }] },
  {
    id: "play-card",
    time: "free",
    ...CARD,
    card: "play",
    needs: ["card"],
    inputs: [
      { name: "effect", from: "cards", first: true },
      { ...NAMED_APPROACH, optional: true },
    ],
  },
  {
    id: "draw-card",
    time: "standard",
    cost: ONE_ENERGY,
    target: "self",
    needs: ["noCard"],
    card: "draw",
    does: [effect("card", "greatRound")],
  },
  { id: "fate-draw", time: "standard", cost: ONE_ENERGY, ...CARD, card: "fate", inputs: [NAMED_APPROACH] },
  {
    id: "action-card",
    time: "standard",
    target: "self",
    needs: ["deck"],
    card: "action",
    inputs: [{ name: "stat", values: ["armor", "energy"] }],
    does: [effect("actionCard", "greatRound")],
  },
]);

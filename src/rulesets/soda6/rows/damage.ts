import { APPROACHES } from "../model.ts";
import { AMOUNT, ATTACK, chapter, HARM, NOT_CHARM, ONE_ENERGY, ORGAN, special } from "./shared.ts";

const PREVENTIONS = [
  "prevent-harm",
  "prevent-escape",
  "prevent-stealth",
  "prevent-mind",
  "prevent-tampering",
];

export const DAMAGE = chapter("damage", [
  { id: "attack", ...ATTACK },
  { id: "weak-point-attack", ...ATTACK, cost: ONE_ENERGY, needs: ["weakPoint"], pierce: 1 },
  {
    id: "dual",
    time: "standard",
    target: "other",
    needs: ["twoWeapons"],
    modes: [...HARM, "heal"],
    checks: 2,
    divide: [2],
    does: [],
  },
  {
    id: "feint",
    time: "standard",
    target: "other",
    needs: ["twoWeapons"],
    modes: [...HARM, ...PREVENTIONS],
    best: 2,
    does: [],
  },
  {
    id: "opportunity-attack",
    time: "trigger",
    cost: ONE_ENERGY,
    target: "other",
    limit: 1,
    modes: HARM,
    does: [],
  },
  { id: "all-out", time: "rider", on: ["attack"], cost: { energy: "all" }, energyToDamage: true },
  {
    id: "terror",
    time: "standard",
    trait: "assault",
    cost: { energy: "all" },
    target: "other",
    does: [{ do: "sanity" }],
    free: { divide: [2] },
  },
  {
    id: "attribute-damage",
    time: "rider",
    on: ["attack"],
    cost: ONE_ENERGY,
    needs: ["unarmored"],
    converts: true,
    inputs: [{ name: "stat", values: ["life", "armor", "energy", ...APPROACHES] }, AMOUNT],
  },
  {
    id: "harvest-organ",
    time: "standard",
    trait: "assault",
    target: "other",
    needs: ["unarmored", "organInPlace"],
    check: { approaches: NOT_CHARM, against: "contest" },
    inputs: [ORGAN],
    does: [special("harvest")],
  },
  {
    id: "hold-back",
    time: "rider",
    on: ["attack"],
    cost: { energy: "perSpared" },
    inputs: [
      { name: "spare", from: "anybody", optional: true },
      { name: "lower", optional: true },
    ],
  },
]);

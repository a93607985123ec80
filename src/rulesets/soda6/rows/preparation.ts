import type { EffectKind } from "../effects.ts";
import { APPROACHES, type Approach } from "../model.ts";
import type { ActionRow } from "../row.ts";
import { allBut, AMOUNT, chapter, effect, MIND, NOT_CHARM, ONE_ENERGY, special } from "./shared.ts";

function prevention(
  id: string,
  kind: EffectKind,
  approaches: readonly Approach[],
): Omit<ActionRow, "category"> {
  return {
    id,
    time: "standard",
    cost: ONE_ENERGY,
    target: "self",
    unique: kind,
    check: { approaches },
    does: [effect(kind, "combat")],
  };
}

const STUDY = {
  time: "standard",
  trait: "probe",
  target: "other",
  fails: [effect("exposed", "round", "self")],
} as const;

export const PREPARATION = chapter("preparation", [
  {
    id: "cover",
    time: "standard",
    cost: ONE_ENERGY,
    target: "ally",
    targets: "many",
    check: { approaches: allBut("quick") },
    does: [{ ...effect("cover", "combat", "self"), twin: "sheltered" }],
  },
  prevention("prevent-harm", "preventHarm", NOT_CHARM),
  prevention("prevent-escape", "preventEscape", allBut("sense")),
  prevention("prevent-stealth", "preventStealth", ["sense"]),
  prevention("prevent-mind", "preventMind", ["clever", "charm"]),
  {
    ...prevention("prevent-tampering", "preventTampering", ["clever", "stealth"]),
    inputs: [{ name: "matter", optional: true }],
  },
  { ...prevention("prevent-sanity", "preventSanity", ["force"]), time: "free" },
  {
    id: "hold-ground",
    time: "standard",
    target: "self",
    unique: "holdGround",
    secret: true,
    inputs: [AMOUNT, { name: "approach", values: NOT_CHARM, optional: true }],
    does: [effect("holdGround", "combat")],
  },
  {
    id: "hide",
    time: "standard",
    cost: ONE_ENERGY,
    target: "self",
    limit: 1,
    secret: true,
    check: { approaches: ["stealth"] },
    inputs: [{ name: "seenBy", from: "anybody", optional: true }],
    does: [effect("hidden", "combat")],
  },
  {
    id: "point-out",
    time: "standard",
    target: "other",
    needs: ["hiding"],
    check: { approaches: ["sense"] },
    does: [effect("pointedOut", "combat", "zone")],
    free: { divide: [4] },
  },
  {
    id: "inspiration",
    time: "standard",
    cost: ONE_ENERGY,
    target: "self",
    unique: "inspiration",
    does: [effect("inspiration", "combat")],
  },
  {
    id: "scout",
    ...STUDY,
    check: { approaches: MIND, against: "contest", resist: APPROACHES },
    does: [{ ...effect("scouted", "combat", "self"), replaces: true }],
  },
  {
    id: "predict",
    ...STUDY,
    cost: ONE_ENERGY,
    check: { approaches: MIND, against: "contest", resist: [...MIND, "stealth"] },
    does: [special("predict")],
  },
]);

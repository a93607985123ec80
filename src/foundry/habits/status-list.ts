import type { EffectKind } from "../../rulesets/soda6/effects.ts";

export interface Status {
  /** A Font Awesome name, from which the build draws its picture. */
  icon: string;
  /** The effect of Soda 6 that it stands for. */
  effect?: EffectKind;
  /** The books' marks that show it, and the book whose word for the first one names it. */
  marks?: string[];
  book?: string;
  /** The books' flags that switch it. An actor has at most one of them. */
  flags?: string[];
}

/** The statuses that mean something in the rules, besides death. Where Foundry has one, the id is Foundry's. */
export const STATUSES: Record<string, Status> = {
  prone: { icon: "person-falling", book: "hex", marks: ["prone"], flags: ["prone"] },
  unconscious: {
    icon: "bed",
    book: "hex",
    marks: ["unconscious", "disabled", "dying", "out"],
    flags: ["unconscious", "knockedOut"],
  },
  paralysis: { icon: "bolt", book: "phases", marks: ["paralysed"], flags: ["paralysed"] },
  dazed: { icon: "face-dizzy", book: "phases", marks: ["dazed"], flags: ["dazed"] },
  majorWound: { icon: "user-injured", book: "hex", marks: ["majorWound"], flags: ["majorWound"] },
  bleeding: { icon: "droplet", book: "phases", marks: ["bleeding"] },
  nauseous: { icon: "face-grimace", book: "passes", marks: ["nauseous"] },
  fly: { icon: "feather", effect: "maneuver", book: "hex", marks: ["flying"], flags: ["flying"] },
  restrain: { icon: "link", effect: "restriction" },
  hindrance: { icon: "weight-hanging", effect: "hindrance" },
  weakPoint: { icon: "crosshairs", effect: "weakPoint" },
  cover: { icon: "shield-halved", effect: "cover" },
  defending: { icon: "shield", effect: "defending" },
  haste: { icon: "forward", effect: "haste" },
  lastingDamage: { icon: "fire", effect: "lastingDamage" },
  lastingHindrance: { icon: "spider", effect: "lastingHindrance" },
  lastingHealing: { icon: "heart-pulse", effect: "lastingHealing" },
};

export function statusArt(id: string): string {
  return `icons/status-${id}`;
}

import type { Actor, Gauge } from "./model.ts";

export type Whereabouts = Pick<Actor, "side" | "zone" | "spot" | "altitude">;

/** A vehicle as the rules see it: armor, and nothing that a character has. */
export function vehicleRow(armor: Gauge, whereabouts: Whereabouts, effects: Actor["effects"] = {}): Actor {
  const none = (): Gauge => ({ value: 0, max: 0 });
  return {
    kind: "vehicle",
    ...whereabouts,
    approaches: { force: 0, quick: 0, clever: 0, sense: 0, stealth: 0, charm: 0 },
    armor,
    life: none(),
    energy: none(),
    sanity: none(),
    weakness: 0,
    overflow: 0,
    xp: 0,
    initiative: 0,
    healer: false,
    slain: false,
    reaction: "never",
    aspects: [],
    awake: 0,
    deadHours: 0,
    owner: "",
    deck: [],
    ledger: {},
    worn: [],
    effects,
  };
}

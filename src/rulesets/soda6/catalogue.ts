import { APPROACHES } from "./model.ts";
import { HEALED } from "./options.ts";
import type { ActionRow, CatalogueRow, ReactionRow, RiderRow } from "./row.ts";

const NOT_CHARM = APPROACHES.filter((approach) => approach !== "charm");
const MIND = ["clever", "sense"] as const;
const HOSTILE = ["attack", "hinder"] as const;

export const CATALOGUE: readonly CatalogueRow[] = [
  {
    id: "attack",
    category: "damage",
    time: "standard",
    trait: "attack",
    target: "other",
    check: { approaches: NOT_CHARM },
    does: [{ do: "damage" }],
    lastsAs: "lastingDamage",
  },
  {
    id: "all-out",
    category: "damage",
    time: "rider",
    on: ["attack"],
    cost: { energy: "all" },
    energyToDamage: true,
  },
  { id: "affect-all", category: "variation", time: "rider", on: HOSTILE, divide: [2], area: "all" },
  {
    id: "lasting",
    category: "variation",
    time: "rider",
    on: HOSTILE,
    cost: { energy: 1 },
    divide: [2],
    lasting: true,
  },
  {
    id: "hinder",
    category: "hindrance",
    time: "standard",
    trait: "hinder",
    target: "other",
    check: { approaches: APPROACHES, against: "contest" },
    does: [{ do: "effect", kind: "hindrance", ends: "never" }],
    lastsAs: "lastingHindrance",
  },
  {
    id: "prevent-harm",
    category: "preparation",
    time: "standard",
    cost: { energy: 1 },
    target: "self",
    unique: "preventHarm",
    check: { approaches: NOT_CHARM },
    does: [{ do: "effect", kind: "preventHarm", ends: "combat" }],
  },
  {
    id: "heal",
    category: "healing",
    time: "standard",
    trait: "heal",
    cost: { energy: 1 },
    target: "ally",
    check: { approaches: MIND },
    does: [{ do: "heal", stats: HEALED }],
  },
  {
    id: "quick-heal",
    category: "healing",
    time: "free",
    trait: "heal",
    cost: { energy: 1 },
    target: "ally",
    die: 4,
    does: [{ do: "heal", stats: ["life"] }],
  },
  {
    id: "haste",
    category: "boost",
    time: "free",
    cost: { energy: "amount" },
    target: "self",
    does: [{ do: "effect", kind: "haste", ends: "round" }],
  },
  {
    id: "move",
    category: "movement",
    time: "standard",
    trait: "move",
    target: "self",
    does: [{ do: "relocate" }],
  },
  {
    id: "check",
    category: "general",
    time: "standard",
    target: "self",
    check: { approaches: APPROACHES, against: "difficulty" },
    does: [],
  },
  {
    id: "clear-lasting",
    category: "variation",
    time: "standard",
    target: "anyone",
    range: Infinity,
    does: [{ do: "clear", kinds: ["lastingDamage", "lastingHindrance"] }],
  },
  {
    id: "emergency-defence",
    category: "defence",
    time: "reaction",
    on: HOSTILE,
    cost: { energy: "amount" },
    leaves: { kind: "defending", ends: "round" },
  },
  {
    id: "emergency-dodge",
    category: "defence",
    time: "reaction",
    on: HOSTILE,
    cost: { life: "half" },
    check: { approaches: ["quick"] },
    leaves: { kind: "dodged", ends: "combat" },
    unique: "dodged",
    divideWhenCalm: 2,
  },
];

function index<R extends CatalogueRow>(rows: R[]): ReadonlyMap<string, R> {
  return new Map(rows.map((row) => [row.id, row]));
}

export const ROWS = index([...CATALOGUE]);
export const ACTIONS = index(
  CATALOGUE.filter((row): row is ActionRow => row.time === "standard" || row.time === "free"),
);
export const RIDERS = index(CATALOGUE.filter((row): row is RiderRow => row.time === "rider"));
export const REACTIONS = index(CATALOGUE.filter((row): row is ReactionRow => row.time === "reaction"));

export function isHostile({ trait }: ActionRow): boolean {
  return trait === "attack" || trait === "hinder";
}

export function takesAmount({ cost = {} }: CatalogueRow): boolean {
  return Object.values(cost).includes("amount");
}

export function fits(row: RiderRow | ReactionRow, action: ActionRow): boolean {
  return action.trait !== undefined && row.on.includes(action.trait);
}

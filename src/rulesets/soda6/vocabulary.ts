import * as v from "valibot";
import template from "../../../template.json" with { type: "json" };
import { roundOrder, turnIsOver } from "../../engine/order.ts";
import { byId, CaseError, parseCasePart, type Case, type Vocabulary } from "../../engine/scenario/format.ts";
import { fightOf } from "../../engine/state.ts";
import type { Store } from "../../engine/store.ts";
import { isDead, statOf, turnOf } from "./actors.ts";
import { effectTotal, isEffectKind } from "./effects.ts";
import {
  APPROACHES,
  ASPECT_TAGS,
  COUNTERS,
  RESOURCES,
  type Actor,
  type Gauge,
  type Soda6,
  type Soda6State,
  type Stage,
  type Tables,
} from "./model.ts";
import { OPTION_FIELDS } from "./options.ts";
import { soda6 } from "./rules.ts";
import { vehicleRow } from "./vehicle.ts";

const { character: CHARACTER, vehicle: VEHICLE } = template.Actor;
const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const placed = { id: v.string(), zone: v.optional(v.string()) };
const STARTING_EFFECTS = ["preventHarm", "hindrance", "weakPoint", "hidden", "maneuver"] as const;

const CharacterSchema = v.strictObject({
  ...placed,
  kind: v.optional(v.literal("character")),
  side: v.optional(v.string(), ""),
  approaches: v.optional(v.strictObject(v.entriesFromList(APPROACHES, v.optional(count))), {}),
  life: v.optional(whole),
  ...v.entriesFromList(["armor", "energy", "sanity"], v.optional(count)),
  weakness: v.optional(count, CHARACTER.weakness),
  xp: v.optional(count, CHARACTER.xp),
  initiative: v.optional(whole, CHARACTER.initiative),
  altitude: v.optional(count, 0),
  awake: v.optional(count, CHARACTER.awake),
  healer: v.optional(v.boolean(), CHARACTER.healer),
  aspects: v.optional(v.array(v.string()), []),
  effects: v.optional(v.strictObject(v.entriesFromList(STARTING_EFFECTS, v.optional(count))), {}),
});

const VehicleSchema = v.strictObject({
  ...placed,
  kind: v.literal("vehicle"),
  armor: v.optional(count),
  speed: v.optional(count),
  facing: v.optional(v.string()),
  occupants: v.optional(v.array(v.string())),
});

const ItemSchema = v.strictObject({
  ...placed,
  kind: v.literal("item"),
  weapon: v.optional(v.boolean()),
  durability: v.optional(count, template.Item.gear.durability),
  heldBy: v.optional(v.string()),
  wornBy: v.optional(v.string()),
});

const ZonesSchema = v.optional(byId(v.strictTuple([whole, whole])), { here: [0, 0] });

function gauge(value: number | undefined, usual: Gauge): Gauge {
  return { value: value ?? usual.value, max: Math.max(value ?? 0, usual.max) };
}

function character(written: v.InferOutput<typeof CharacterSchema>, zone: string): Actor {
  const effects: Actor["effects"] = {};
  for (const kind of STARTING_EFFECTS) {
    const value = written.effects[kind];
    if (value === undefined || (value === 0 && kind !== "preventHarm")) continue;
    effects[kind] = { kind, value, since: 0, ends: kind === "hindrance" ? "never" : "combat" };
  }
  const { side, altitude, weakness, xp, initiative, healer } = written;
  return {
    kind: "character",
    ...{ side, zone, spot: "", altitude, weakness, xp, initiative, healer, effects },
    approaches: { ...CHARACTER.approaches, ...written.approaches },
    life: gauge(written.life, CHARACTER.life),
    armor: gauge(written.armor, CHARACTER.armor),
    energy: gauge(written.energy, CHARACTER.energy),
    sanity: gauge(written.sanity, CHARACTER.sanity),
    overflow: CHARACTER.overflow,
    slain: CHARACTER.slain,
    reaction: "never",
    aspects: written.aspects.map((id) => ({ id, tag: ASPECT_TAGS.find((tag) => tag === id) ?? "" })),
    worn: [],
  };
}

function setUp(scenario: Case, store: Store<Tables>): Stage {
  const zones = parseCasePart(ZonesSchema, scenario.zones, "zones");
  const worn: [wearer: string, item: string][] = [];
  for (const written of scenario.actors) {
    const where = `actor "${written.id}"`;
    const zoneOf = (zone = zones.keys().next().value ?? ""): string => {
      if (!zones.has(zone)) throw new CaseError(`${where}: unknown zone "${zone}"`);
      return zone;
    };
    if (written.kind === "item") {
      const { id, durability, wornBy } = parseCasePart(ItemSchema, written, where);
      store.put("items", id, { durability });
      if (wornBy !== undefined) worn.push([wornBy, id]);
    } else if (written.kind === "vehicle") {
      const { id, armor, zone } = parseCasePart(VehicleSchema, written, where);
      store.put(
        "actors",
        id,
        vehicleRow(gauge(armor, VEHICLE.armor), { side: "", zone: zoneOf(zone), spot: "", altitude: 0 }),
      );
    } else {
      const parsed = parseCasePart(CharacterSchema, written, where);
      store.put("actors", parsed.id, character(parsed, zoneOf(parsed.zone)));
    }
  }
  for (const [wearer, item] of worn) {
    const actor = store.get("actors", wearer);
    if (!actor) throw new CaseError(`actor "${item}": unknown wearer "${wearer}"`);
    actor.worn.push(item);
  }
  return {
    oneBattlefield: true,
    gap(from, to) {
      const [a, b] = [zones.get(from), zones.get(to)];
      return a && b && Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
    },
  };
}

function read(state: Soda6State, id: string, path: string): unknown {
  const actor = state.get("actors", id);
  if (!actor) return path === "durability" ? state.get("items", id)?.durability : undefined;
  const stat = [...RESOURCES, ...COUNTERS].find((name) => name === path);
  if (stat) return statOf(actor, stat);
  const approach = APPROACHES.find((name) => `approaches.${name}` === path);
  if (approach) return actor.approaches[approach];
  const effect = path.replace(/^effects\./, "");
  if (effect !== path) return isEffectKind(effect) ? effectTotal(actor, effect) : undefined;
  const turn = turnOf(state, id);
  switch (path) {
    case "maxLife":
      return actor.life.max;
    case "zone":
    case "altitude":
      return actor[path];
    case "dead":
      return isDead(actor);
    case "actions":
      return !turn || turnIsOver(state, turn) || isDead(actor) ? 0 : turn.actions;
  }
  return undefined;
}

const ReactionSchema = v.strictObject({
  by: v.string(),
  do: v.string(),
  targets: v.optional(v.array(v.string())),
  with: v.optional(v.strictObject(OPTION_FIELDS)),
});

export const soda6Vocabulary: Vocabulary<Soda6> = {
  rules: soda6,
  setUp,
  options: v.strictObject({ ...OPTION_FIELDS, react: v.optional(v.array(ReactionSchema)) }),
  faces: (size) => [1, size],
  readGlobal(state, path) {
    if (path === "round") return fightOf(state)?.round ?? 0;
    if (path === "combat") return fightOf(state) !== undefined;
    return path === "order" ? roundOrder(soda6, state) : undefined;
  },
  read,
};

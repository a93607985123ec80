import * as v from "valibot";
import template from "../../../template.json" with { type: "json" };
import { roundOrder } from "../../engine/order.ts";
import {
  byId,
  CaseError,
  parseCasePart,
  whole,
  type Case,
  type Vocabulary,
} from "../../engine/scenario/format.ts";
import { fightOf } from "../../engine/state.ts";
import type { Store } from "../../engine/store.ts";
import { actionsLeft, actorOf, hasEscaped, isDead, isOut, statOf } from "./actors.ts";
import { total } from "./check.ts";
import { coverOf } from "./defence.ts";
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
import { nestedFields, PLAIN_FIELDS, type Options } from "./options.ts";
import { gridOf } from "./grid.ts";
import { HouseRowSchema } from "./house.ts";
import { inHands } from "./items.ts";
import { FACINGS } from "./rows/movement.ts";
import { soda6 } from "./rules.ts";
import { vehicleRow } from "./vehicle.ts";

const { character: CHARACTER, vehicle: VEHICLE } = template.Actor;
const count = v.pipe(whole, v.minValue(0));
const placed = { id: v.string(), zone: v.optional(v.string()), notes: v.optional(v.string()) };
const STARTING_EFFECTS = [
  "preventHarm",
  "hindrance",
  "weakPoint",
  "hidden",
  "maneuver",
  "restriction",
] as const;

const CharacterSchema = v.strictObject({
  ...placed,
  kind: v.optional(v.literal("character")),
  side: v.optional(v.string(), ""),
  approaches: v.optional(v.strictObject(v.entriesFromList(APPROACHES, v.optional(count))), {}),
  life: v.optional(whole),
  ...v.entriesFromList(
    ["armor", "energy", "sanity", "maxLife", "maxArmor", "maxEnergy", "maxSanity"],
    v.optional(count),
  ),
  weakness: v.optional(count, CHARACTER.weakness),
  xp: v.optional(count, CHARACTER.xp),
  initiative: v.optional(whole, CHARACTER.initiative),
  altitude: v.optional(count, 0),
  awake: v.optional(count, CHARACTER.awake),
  healer: v.optional(v.boolean(), CHARACTER.healer),
  aspects: v.optional(v.array(v.string()), []),
  owner: v.optional(v.string(), CHARACTER.owner),
  deck: v.optional(v.array(v.string()), []),
  effects: v.optional(v.strictObject(v.entriesFromList(STARTING_EFFECTS, v.optional(count))), {}),
});

const VehicleSchema = v.strictObject({
  ...placed,
  kind: v.literal("vehicle"),
  armor: v.optional(count),
  maxArmor: v.optional(count),
  speed: v.optional(count, VEHICLE.speed),
  facing: v.optional(v.picklist(FACINGS)),
  occupants: v.optional(v.array(v.string()), []),
  canReverse: v.optional(v.boolean(), VEHICLE.canReverse),
});

const ItemSchema = v.strictObject({
  ...placed,
  kind: v.literal("item"),
  weapon: v.optional(v.boolean(), false),
  durability: v.optional(count, template.Item.gear.durability),
  heldBy: v.optional(v.string()),
  wornBy: v.optional(v.string()),
  packedBy: v.optional(v.string()),
});

const ZonesSchema = v.optional(byId(v.strictTuple([whole, whole])), { here: [0, 0] });

const TableSchema = v.object({
  settings: v.optional(
    v.partial(
      v.strictObject({
        weakness: v.picklist(["perHit", "off"]),
        overflow: v.picklist(["score", "shield"]),
        aspectCost: count,
        healingUnlock: v.boolean(),
        restHeals: v.boolean(),
        prices: v.strictObject(v.entriesFromList(["approach", ...RESOURCES, "aspect"], count)),
      }),
    ),
  ),
  sceneAspects: v.optional(v.array(v.string()), []),
  houseRows: v.optional(v.array(HouseRowSchema), []),
});

function gauge(value: number | undefined, max: number | undefined, usual: Gauge): Gauge {
  return { value: value ?? max ?? usual.value, max: Math.max(value ?? 0, max ?? usual.max) };
}

function character(written: v.InferOutput<typeof CharacterSchema>, zone: string): Actor {
  const effects: Actor["effects"] = {};
  for (const kind of STARTING_EFFECTS) {
    const value = written.effects[kind];
    if (value === undefined || (value === 0 && kind !== "preventHarm")) continue;
    effects[kind] = { kind, value, since: 0, ends: kind === "hindrance" ? "never" : "combat" };
  }
  const { side, altitude, weakness, xp, initiative, healer, awake, owner, deck } = written;
  return {
    kind: "character",
    ...{ side, zone, spot: "", altitude, weakness, xp, initiative, healer, awake, owner, deck, effects },
    deadHours: CHARACTER.deadHours,
    ledger: {},
    approaches: { ...CHARACTER.approaches, ...written.approaches },
    life: gauge(written.life, written.maxLife, CHARACTER.life),
    armor: gauge(written.armor, written.maxArmor, CHARACTER.armor),
    energy: gauge(written.energy, written.maxEnergy, CHARACTER.energy),
    sanity: gauge(written.sanity, written.maxSanity, CHARACTER.sanity),
    overflow: CHARACTER.overflow,
    slain: CHARACTER.slain,
    reaction: "never",
    aspects: written.aspects.map((id) => ({ id, tag: ASPECT_TAGS.find((tag) => tag === id) ?? "" })),
    worn: [],
  };
}

function setUp(scenario: Case, store: Store<Tables>): Stage {
  const zones = parseCasePart(ZonesSchema, scenario.zones, "zones");
  const { settings, sceneAspects, houseRows } = parseCasePart(TableSchema, scenario, "case");
  for (const written of scenario.actors) {
    const where = `actor "${written.id}"`;
    const zoneOf = (zone = zones.keys().next().value ?? ""): string => {
      if (!zones.has(zone)) throw new CaseError(`${where}: unknown zone "${zone}"`);
      return zone;
    };
    if (written.kind === "item") {
      const { id, weapon, durability, zone, heldBy, wornBy, packedBy } = parseCasePart(
        ItemSchema,
        written,
        where,
      );
      const holder = heldBy ?? wornBy ?? packedBy;
      const place =
        holder === undefined ? "ground" : holder === heldBy ? "hand" : holder === wornBy ? "worn" : "pack";
      store.put("items", id, {
        holder: holder ?? "",
        zone: holder === undefined ? zoneOf(zone) : "",
        place,
        weapon,
        durability,
        offeredTo: "",
      });
    } else if (written.kind === "vehicle") {
      const {
        id,
        armor,
        maxArmor,
        zone,
        speed,
        facing = VEHICLE.facing,
        occupants,
        canReverse,
      } = parseCasePart(VehicleSchema, written, where);
      store.put("actors", id, {
        ...vehicleRow(gauge(armor, maxArmor, VEHICLE.armor), {
          side: "",
          zone: zoneOf(zone),
          spot: "",
          altitude: 0,
        }),
        speed,
        facing,
        occupants,
        canReverse,
      });
    } else {
      const parsed = parseCasePart(CharacterSchema, written, where);
      store.put("actors", parsed.id, character(parsed, zoneOf(parsed.zone)));
    }
  }
  for (const id of store.ids("items")) {
    const { holder = "", place } = store.get("items", id) ?? {};
    if (place === "ground") continue;
    const actor = store.get("actors", holder);
    if (!actor)
      throw new CaseError(`actor "${id}": unknown ${place === "worn" ? "wearer" : "holder"} "${holder}"`);
    if (place === "worn") actor.worn.push(id);
    if (inHands(store, holder).length > 2) throw new CaseError(`actor "${holder}" has only two hands`);
  }
  seatOccupants(scenario, store);
  return {
    ...settings,
    aspects: sceneAspects.map((id) => ({ id, tag: id })),
    houseRows: new Map(houseRows.map((row) => [row.id, row])),
    oneBattlefield: true,
    place: "case",
    ...gridOf(zones),
  };
}

/** An occupant whose zone is not given is in its vehicle's. */
function seatOccupants({ actors }: Case, store: Store<Tables>): void {
  const unplaced = new Set(actors.filter(({ zone }) => zone === undefined).map(({ id }) => id));
  const seated = new Set<string>();
  for (const vehicle of store.ids("actors")) {
    const { occupants = [], zone } = actorOf(store, vehicle);
    for (const id of occupants) {
      const occupant = store.get("actors", id);
      if (occupant?.kind !== "character" || seated.has(id) || (occupant.zone !== zone && !unplaced.has(id)))
        throw new CaseError(
          `actor "${vehicle}": occupant "${id}" must be a character in its zone, aboard once`,
        );
      seated.add(id);
      store.put("actors", id, { ...occupant, zone });
    }
  }
}

function readItem(state: Soda6State, id: string, path: string): unknown {
  const item = state.get("items", id);
  if (!item) return undefined;
  if (path === "heldBy") return item.place === "hand" ? item.holder : null;
  if (path === "wornBy") return item.place === "worn" ? item.holder : null;
  if (path === "zone") return state.get("actors", item.holder)?.zone ?? item.zone;
  return path === "durability" || path === "place" ? item[path] : undefined;
}

function read(state: Soda6State, id: string, path: string): unknown {
  const actor = state.get("actors", id);
  if (!actor) return readItem(state, id, path);
  const stat = [...RESOURCES, ...COUNTERS].find((name) => name === path);
  if (stat) return statOf(actor, stat);
  const approach = APPROACHES.find((name) => `approaches.${name}` === path);
  if (approach) return actor.approaches[approach];
  const effect = path.replace(/^effects\./, "");
  if (path === "effects.cover") return total(coverOf(state, id).map(({ value }) => value));
  if (effect !== path) return isEffectKind(effect) ? effectTotal(actor, effect) : undefined;
  const resource = RESOURCES.find((name) => `max${name.charAt(0).toUpperCase()}${name.slice(1)}` === path);
  if (resource) return actor[resource].max;
  switch (path) {
    case "escaped":
      return hasEscaped(state, actor);
    case "occupants":
    case "speed":
    case "facing":
    case "awake":
    case "healer":
    case "zone":
    case "altitude":
      return actor[path];
    case "dead":
      return isDead(actor);
    case "actions":
      return isOut(state, id) ? 0 : actionsLeft(state, id);
  }
  return undefined;
}

/** Unlike a user's, a scenario's options may answer for others, at any depth. */
const ScriptSchema: v.GenericSchema<unknown, Options> = v.strictObject({
  ...PLAIN_FIELDS,
  action: v.optional(v.strictObject(nestedFields(() => ScriptSchema))),
  react: v.optional(v.array(v.strictObject({ by: v.string(), ...nestedFields(() => ScriptSchema) }))),
});

export const soda6Vocabulary: Vocabulary<Soda6> = {
  rules: soda6,
  setUp,
  options: ScriptSchema,
  effectsOn: ({ effects }) => Object.keys(effects).length,

  readGlobal(state, path) {
    if (path === "round") return fightOf(state)?.round ?? 0;
    if (path === "combat") return fightOf(state) !== undefined;
    return path === "order" ? roundOrder(soda6, state) : undefined;
  },
  read,
};

/** What an Active Effect's changes do to an actor's prepared data. */
import { CONST } from "../../common/constants.ts";
import { asData, asRows, type Data } from "../../common/data.ts";
import {
  AnyField,
  ArrayField,
  NumberField,
  SchemaField,
  StringField,
  type Fields,
} from "../../common/fields/index.ts";
import { getProperty, setProperty } from "../../common/utils.ts";
import { welcome } from "../connection.ts";
import { CONST_14 } from "../constants.ts";
import { Hooks } from "../hooks.ts";
import { TypeDataModel } from "../model.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";

/** Where v14 keeps an effect's changes. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Fields {
    const word = (initial: string): StringField => new StringField({ required: true, blank: false, initial });
    const change = {
      key: new StringField({ required: true }),
      type: word("add"),
      value: new AnyField({ initial: "" }),
      phase: word("initial"),
      priority: new NumberField(),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

interface Change {
  /** The change as this version's hook sees it. */
  given: Data;
  type: string;
  priority: number;
}

function changesOf(effect: ActiveEffect, phase: string): Change[] {
  if (welcome.generation < 14) {
    return asRows(effect.changes).map((row) => ({
      given: { ...row, effect },
      type:
        Object.entries(CONST.ACTIVE_EFFECT_MODES)
          .find(([, mode]) => mode === row.mode)?.[0]
          .toLowerCase() ?? "custom",
      priority: Number(row.priority ?? Number(row.mode) * 10),
    }));
  }
  const { changes }: Data = Object(effect.system);
  if (!Array.isArray(changes))
    throw new Error(`The model of a "${effect.type}" effect must keep its changes.`);
  return asRows(changes)
    .filter((row) => row.phase === phase)
    .map((row) => ({
      given: { ...row, effect },
      type: String(row.type),
      priority: Number(row.priority ?? asData(CONST_14.ACTIVE_EFFECT_CHANGE_TYPES)[String(row.type)] ?? 0),
    }));
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** The result is not cleaned, so it may be a fraction or lie outside the field's range. */
function combine(type: string, current: unknown, value: unknown): unknown {
  const given = parsed(value);
  if (typeof current === "number") {
    const delta = Number(value) || 0;
    const results: Data = {
      add: current + delta,
      subtract: current - delta,
      multiply: current * delta,
      upgrade: Math.max(current, delta),
      downgrade: Math.min(current, delta),
      override: delta,
    };
    return results[type];
  }
  if (typeof current === "boolean") {
    const [either, both] = [current || Boolean(given), current && Boolean(given)];
    const results: Data = {
      add: either,
      upgrade: either,
      multiply: both,
      downgrade: both,
      override: Boolean(given),
    };
    return results[type];
  }
  if (type !== "add" && type !== "override") return undefined;
  if (typeof current === "string") return (type === "add" ? current : "") + String(value);
  if (!Array.isArray(current) && !(current instanceof Set)) return given;
  const list = [...(type === "add" ? current : []), ...[given].flat()];
  return current instanceof Set ? new Set(list) : list;
}

/** Applies one phase's changes, lowest priority first. Returns the new values by path. */
export function applyChanges(actor: Actor, effects: ActiveEffect[], phase: string): Data {
  const applied: Data = {};
  const changes = effects
    .flatMap((effect) => changesOf(effect, phase))
    .sort((a, b) => a.priority - b.priority);
  for (const { given, type } of changes.filter((change) => change.given.key)) {
    const key = String(given.key);
    const current = getProperty(actor, key);
    if (type === "custom")
      Hooks.call("applyActiveEffect", actor, given, current, parsed(given.value), applied);
    const result = type === "custom" ? getProperty(actor, key) : combine(type, current, given.value);
    if (result === undefined || (type === "custom" && result === current)) continue;
    setProperty(actor, key, result);
    applied[key] = result;
  }
  return applied;
}

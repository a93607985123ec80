import template from "../../../template.json" with { type: "json" };
import {
  flag,
  gauge,
  rowMap,
  stored,
  text,
  whole,
  type Flag,
  type GaugeField,
  type RowMap,
  type StoredSchema,
  type Text,
  type Whole,
} from "./fields.ts";

const DEFAULTS = template.Actor.vehicle;

type Schema = StoredSchema & {
  armor: GaugeField;
  speed: Whole;
  canReverse: Flag;
  effects: RowMap;
  notes: Text;
};

export class VehicleModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return {
      ...stored(),
      armor: gauge(DEFAULTS.armor),
      speed: whole(DEFAULTS.speed, 0),
      canReverse: flag(DEFAULTS.canReverse),
      effects: rowMap(),
      notes: text(),
    };
  }
}

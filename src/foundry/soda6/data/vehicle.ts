import template from "../../../../template.json" with { type: "json" };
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
  type TextList,
  type Whole,
} from "../../data/fields.ts";
import { StoredModel } from "../../data/stored.ts";

const DEFAULTS = template.Actor.vehicle;

type Schema = StoredSchema & {
  armor: GaugeField;
  speed: Whole;
  canReverse: Flag;
  /** For a vehicle without a token. Otherwise the token's rotation is its facing. */
  facing: Text;
  /** Actor keys. The first drives. */
  occupants: TextList;
  effects: RowMap;
  notes: Text;
};

export class VehicleModel extends StoredModel<Schema, Actor.Implementation> {
  static override kind = "vehicle";

  static override defineSchema(): Schema {
    return {
      ...stored(),
      armor: gauge(DEFAULTS.armor),
      speed: whole(DEFAULTS.speed, 0),
      canReverse: flag(DEFAULTS.canReverse),
      facing: text(DEFAULTS.facing),
      occupants: new foundry.data.fields.ArrayField(text()),
      effects: rowMap(),
      notes: text(),
    };
  }
}

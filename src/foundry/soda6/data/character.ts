import template from "../../../../template.json" with { type: "json" };
import type { Approach, Resource } from "../../../rulesets/soda6/model.ts";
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

const DEFAULTS = template.Actor.character;

type Schema = StoredSchema &
  Record<Resource, GaugeField> &
  Record<"weakness" | "overflow" | "xp" | "initiative" | "awake" | "deadHours", Whole> & {
    approaches: foundry.data.fields.SchemaField<Record<Approach, Whole>>;
    healer: Flag;
    slain: Flag;
    /** The standing answer when hit. Blank asks a player and does not ask for an NPC. */
    reaction: Text;
    effects: RowMap;
    /** The key of the actor whose summon or companion it is. */
    owner: Text;
    deck: TextList;
    ledger: RowMap;
    notes: Text;
  };

export class CharacterModel extends StoredModel<Schema, Actor.Implementation> {
  static override kind = "character";

  static override defineSchema(): Schema {
    const die = (approach: Approach): Whole => whole(DEFAULTS.approaches[approach], 0);
    return {
      ...stored(),
      approaches: new foundry.data.fields.SchemaField({
        force: die("force"),
        quick: die("quick"),
        clever: die("clever"),
        sense: die("sense"),
        stealth: die("stealth"),
        charm: die("charm"),
      }),
      life: gauge(DEFAULTS.life),
      armor: gauge(DEFAULTS.armor),
      energy: gauge(DEFAULTS.energy),
      sanity: gauge(DEFAULTS.sanity),
      weakness: whole(DEFAULTS.weakness),
      overflow: whole(DEFAULTS.overflow),
      xp: whole(DEFAULTS.xp),
      initiative: whole(DEFAULTS.initiative),
      awake: whole(DEFAULTS.awake, 0),
      healer: flag(DEFAULTS.healer),
      slain: flag(DEFAULTS.slain),
      reaction: text(),
      effects: rowMap(),
      deadHours: whole(DEFAULTS.deadHours, 0),
      owner: text(DEFAULTS.owner),
      deck: new foundry.data.fields.ArrayField(text()),
      ledger: rowMap(),
      notes: text(),
    };
  }
}

import { CONST } from "../constants.ts";
import { ArrayField, NumberField, StringField, type DataField, type Fields } from "../fields/index.ts";
import { bool, choice, group, id, number, object } from "./parts.ts";

export function wall(): Fields {
  const sense = (): DataField => choice(CONST.WALL_SENSE_TYPES.NORMAL, CONST.WALL_SENSE_TYPES);
  const reach = (): DataField => number(null, { positive: true });
  return {
    _id: id(),
    c: new ArrayField(new NumberField({ required: true, integer: true, nullable: false }), {
      min: 4,
      max: 4,
    }),
    light: sense(),
    move: choice(CONST.WALL_MOVEMENT_TYPES.NORMAL, CONST.WALL_MOVEMENT_TYPES),
    sight: sense(),
    sound: sense(),
    dir: choice(0, CONST.WALL_DIRECTIONS),
    door: choice(0, CONST.WALL_DOOR_TYPES),
    ds: choice(0, CONST.WALL_DOOR_STATES),
    doorSound: new StringField(),
    threshold: group({ light: reach(), sight: reach(), sound: reach(), attenuation: bool() }),
    flags: object(),
  };
}

/** `CONST` as each version has it. */
import { CONST } from "../common/constants.ts";
import type { Data } from "../common/data.ts";

const RENAMED_IN_14 = {
  ACTIVE_EFFECT_MODES: "ACTIVE_EFFECT_CHANGE_TYPES",
  WALL_SENSE_TYPES: "EDGE_SENSE_TYPES",
  WALL_DIRECTIONS: "EDGE_DIRECTIONS",
};

export const CONST_14 = {
  /** Each type of change with its default priority. */
  ACTIVE_EFFECT_CHANGE_TYPES: {
    custom: 0,
    multiply: 10,
    add: 20,
    subtract: 20,
    downgrade: 30,
    upgrade: 40,
    override: 50,
  },
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  EDGE_SENSE_TYPES: CONST.WALL_SENSE_TYPES,
  EDGE_DIRECTIONS: CONST.WALL_DIRECTIONS,
};

export function deprecateConstants(constants: Data): void {
  for (const [old, successor] of Object.entries(RENAMED_IN_14)) {
    const value = constants[old];
    Object.defineProperty(constants, old, {
      get(): unknown {
        console.warn(`CONST.${old} is deprecated since v14. Use CONST.${successor}.`);
        return value;
      },
    });
  }
}

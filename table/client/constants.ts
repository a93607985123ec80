/** `CONST` as each version has it. */
import { CONST } from "../common/constants.ts";
import type { Data } from "../common/data.ts";

const RENAMED_IN_14 = { WALL_SENSE_TYPES: "EDGE_SENSE_TYPES", WALL_DIRECTIONS: "EDGE_DIRECTIONS" };

export const CONST_14 = { EDGE_SENSE_TYPES: CONST.WALL_SENSE_TYPES, EDGE_DIRECTIONS: CONST.WALL_DIRECTIONS };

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

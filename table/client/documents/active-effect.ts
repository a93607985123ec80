import type { Data } from "../../common/data.ts";
import { deepClone } from "../../common/utils.ts";
import { welcome } from "../connection.ts";
import { Document } from "./document.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
}

/** `CONFIG.statusEffects` as a list, whichever shape it has. */
export function statusEffects(): StatusEffect[] {
  return Object.values(CONFIG.statusEffects);
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare statuses: Set<string>;

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = statusEffects().find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const { id, hud: _hud, statuses = [], ...data } = deepClone(status);
    const source = {
      ...(welcome.generation >= 14 && { showIcon: 2 }),
      ...data,
      name: game.i18n.localize(data.name),
      statuses: [...new Set([id, ...statuses])],
    };
    return this._fromStatusEffect(statusId, source, options);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, options: Data = {}): Promise<ActiveEffect> {
    return new this(data, options);
  }
}

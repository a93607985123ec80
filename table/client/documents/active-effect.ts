import type { Data } from "../../common/data.ts";
import { deepClone } from "../../common/utils.ts";
import { welcome } from "../connection.ts";
import { CONST_14 } from "../constants.ts";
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
  declare img: string | null;
  declare transfer: boolean;
  declare duration: Data;
  /** In v13 only. */
  declare changes: unknown;
  /** In v14 only. */
  declare showIcon: number;

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = statusEffects().find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const { id, hud: _hud, statuses = [], ...data } = deepClone(status);
    const source = {
      ...(welcome.generation >= 14 && { showIcon: CONST_14.ACTIVE_EFFECT_SHOW_ICON.ALWAYS }),
      ...data,
      name: game.i18n.localize(data.name),
      statuses: [...new Set([id, ...statuses])],
    };
    return this._fromStatusEffect(statusId, source, options);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, options: Data = {}): Promise<ActiveEffect> {
    return new this(data, options);
  }

  get isSuppressed(): boolean {
    const { isSuppressed }: Data = Object(this.system);
    return Boolean(isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** A status makes an effect temporary in v13 only. */
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    if (welcome.generation >= 14) return typeof value === "number";
    return Boolean(seconds || rounds || turns || this.statuses.size);
  }
}

import { CONST } from "../../common/constants.ts";
import { isGM } from "../../common/permissions.ts";
import type { Token } from "../canvas/token.ts";
import { request } from "../connection.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  active = false;
  readonly targets = new Set<Token>();

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: keyof typeof CONST.USER_ROLES | number): boolean {
    return this.role >= (typeof role === "number" ? role : CONST.USER_ROLES[role]);
  }

  /** These have Foundry's default roles, which the table does not let a GM change. */
  can(permission: "ACTOR_CREATE" | "TOKEN_CREATE"): boolean {
    if (!["ACTOR_CREATE", "TOKEN_CREATE"].includes(permission))
      throw new Error(`The table does not know the permission ${permission}.`);
    return this.hasRole("ASSISTANT");
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    return Array.from({ length: 10 }, (_, index) => {
      const slot = (page - 1) * 10 + index + 1;
      return { slot, macro: game.macros.get(this.hotbar[slot]) ?? null };
    });
  }

  /** With `fromSlot`, the two slots swap. */
  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<Document | undefined> {
    const slots = Array.from({ length: 50 }, (_, index) => index + 1);
    const chosen = Number(slot ?? slots.find((free) => !this.hotbar[free]));
    if (!slots.includes(chosen)) throw new Error("A hotbar slot must be free, or from 1 to 50.");
    const moved = {
      ...this.hotbar,
      ...(fromSlot && { [fromSlot]: this.hotbar[chosen] }),
      [chosen]: macro?.id,
    };
    const hotbar = Object.fromEntries(Object.entries(moved).filter(([, id]) => id));
    return this.update({ hotbar }, { recursive: false, noHook: true });
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!Object.hasOwn(CONFIG.queries, name)) throw new Error(`The query "${name}" is not registered.`);
    const answer = request(
      (id) => ({ event: "query", id, userId: String(this.id), name, data, timeout }),
      ({ result }) => result,
    );
    if (timeout === undefined) return answer;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The query timed out.")), timeout);
      answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

import { CONST } from "../../common/constants.ts";
import { isGM } from "../../common/permissions.ts";
import type { Token } from "../canvas/token.ts";
import { request } from "../connection.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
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

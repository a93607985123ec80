import type { Data } from "../../common/data.ts";
import { getProperty } from "../../common/utils.ts";
import { HexagonalGrid, type Point } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import { label } from "../labels.ts";
import type { Veto } from "../model.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Movement } from "./movement.ts";
import type { Scene } from "./scene.ts";
import { closeUnlinked, unlinkedActor } from "./unlinked.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  /** In v14 only. */
  declare level?: string;
  declare rotation: number;
  declare lockRotation: boolean;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  /** Adds tokens to the viewed combat, which a GM creates if there is none. */
  static async createCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    if (!game.combat && game.user.isGM)
      await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true });
    if (!game.combat) throw new Error(label("noCombat"));
    const data = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return game.combat.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    return (
      game.combat?.deleteEmbeddedDocuments(
        "Combatant",
        tokens.flatMap((token) => token.combatant?.id ?? []),
      ) ?? []
    );
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    return base && !this.actorLink ? unlinkedActor(this, base) : base;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get object(): Token | null {
    return (this.parent?.isView && canvas.tokens.get(this.id)) || null;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const grid = this.parent?.grid;
    const { sizeX = 100, sizeY = 100 } = grid ?? {};
    if (!(grid instanceof HexagonalGrid)) return { width: width * sizeX, height: height * sizeY };
    // Neighbouring rows or columns of hexes overlap by a quarter.
    const packed = (count: number): number => (count < 1 ? count : 0.75 * count + 0.25);
    return grid.columns
      ? { width: packed(width) * sizeX, height: height * sizeY }
      : { width: width * sizeX, height: packed(height) * sizeY };
  }

  getCenterPoint(data: Partial<Point> = {}): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return {
      x: (data.x ?? this.x) + width / 2,
      y: (data.y ?? this.y) + height / 2,
      elevation: Number(this._source.elevation),
    };
  }

  getBarAttribute(bar: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[bar].attribute;
    if (!attribute || !this.actor) return null;
    const held = getProperty(Object(this.actor.system), attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    const { value, max }: Data = Object(held);
    return value === undefined || max === undefined
      ? null
      : { type: "bar", attribute, value: Number(value), max: Number(max), editable: true };
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : TokenDocument.deleteCombatants([this]));
    return this.inCombat;
  }

  async _preUpdateMovement(_movement: Movement, _operation: Data): Veto {}

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    closeUnlinked(this);
    if (userId !== game.userId) return;
    // This is a later request that nobody awaits, like Foundry's `Combat._onDeleteTokens`, which returns nothing.
    for (const combat of game.combats) {
      const ids = combat
        .getCombatantsByToken(this)
        .filter(({ sceneId }) => !sceneId || sceneId === this.parent?.id)
        .map(({ id }) => id);
      if (ids.length) void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}

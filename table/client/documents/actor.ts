import { CONST } from "../../common/constants.ts";
import { asData, type Data } from "../../common/data.ts";
import { getProperty, mergeObject } from "../../common/utils.ts";
import { askToCreate, type CreateDialogOptions } from "../applications/create-dialog.ts";
import type { Token } from "../canvas/token.ts";
import type { DocumentCollection } from "../collection.ts";
import { welcome } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import type { Veto } from "../model.ts";
import { statusEffects, type ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { applyChanges } from "./effect-changes.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { resolveDrop } from "./uuid.ts";

/** A document that users make from a directory and drag about. */
class Listed extends Document {
  static fromDropData(data: Data): Promise<Document> {
    return resolveDrop(this.implementation, data);
  }

  static createDialog(
    data: Data = {},
    createOptions: Data = {},
    options: CreateDialogOptions = {},
  ): Promise<unknown> {
    return askToCreate(this.implementation, data, createOptions, options);
  }
}

export class Item extends Listed {
  static override documentName = "Item";
  declare parent: Actor | null;
  declare img: string;
  declare effects: DocumentCollection<ActiveEffect>;

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.parent !== null;
  }

  getRollData(): unknown {
    return this.system;
  }
}

export class Actor extends Listed {
  static override documentName = "Actor";
  declare parent: TokenDocument | null;
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  override prepareData(): void {
    this.overrides = {};
    (this.statuses ??= new Set()).clear();
    super.prepareData();
    if (welcome.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (welcome.generation >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  /** v13 has no phases, and passes none. */
  applyActiveEffects(phase?: string): void {
    if (welcome.generation >= 14 && !phase)
      console.warn("Since v14, applyActiveEffects must be given a phase.");
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    if (phase !== "final") {
      this.statuses.clear();
      for (const { statuses } of effects) for (const id of statuses) this.statuses.add(id);
    }
    mergeObject(this.overrides, applyChanges(this, effects, phase ?? "initial"));
  }

  getRollData(): unknown {
    return this.system;
  }

  /** What the token HUD calls. A bar stays between 0 and its maximum. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const held = getProperty(Object(this.system), attribute);
    const bar: Data = Object(held);
    const current = Number(isBar ? bar.value : held);
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(wanted, Number(bar.max))) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  /** A status is found by its fixed `_id` if it has one, or else as an effect with that status alone. */
  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = statusEffects().find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const held = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          held.map(({ id }) => id),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  /** Tokens on the viewed scene only, and none while there is no canvas. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const tokens = canvas.ready ? canvas.tokens.placeables : [];
    return tokens
      .filter(({ document: token }) =>
        this.token ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
      )
      .map((token) => (document ? token.document : token));
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Document } = {}): Promise<TokenDocument> {
    const source = mergeObject({ ...asData(this.toObject().prototypeToken), actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, context);
  }

  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = asData(this._source.prototypeToken);
    const { src } = asData(texture);
    this.updateSource({
      prototypeToken: {
        name: name || this.name,
        texture: { src: src === CONST.DEFAULT_TOKEN ? this.img : src },
      },
    });
  }
}

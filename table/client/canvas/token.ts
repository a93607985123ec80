import type { Container, Graphics, Rectangle, Sprite } from "pixi.js";
import { CONST } from "../../common/constants.ts";
import { Semaphore } from "../../common/utils.ts";
import { send, welcome } from "../connection.ts";
import { CONST_14 } from "../constants.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { BarAttribute, TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { Hooks } from "../hooks.ts";
import type { Point } from "./grid.ts";
import { loadTexture, PreciseText, requestPaint } from "./paint.ts";

type Flags = Record<string, boolean>;

/** Each render flag with the method that it runs, in order. `refresh` sets them all. */
const REFRESHERS = {
  refreshPosition: "_refreshPosition",
  refreshSize: "_refreshSize",
  refreshRotation: "_refreshRotation",
  refreshElevation: "_refreshElevation",
  refreshState: "_refreshState",
  refreshVisibility: "_refreshVisibility",
  refreshNameplate: "_refreshNameplate",
  refreshBars: "drawBars",
  refreshEffects: "_refreshEffects",
  refreshTarget: "_refreshTarget",
  refreshTurnMarker: "_refreshTurnMarker",
} as const;

function setTargeted(user: User, token: Token, targeted: boolean): void {
  if (user.targets.has(token) === targeted) return;
  if (targeted) user.targets.add(token);
  else user.targets.delete(token);
  token.renderFlags.set({ refreshTarget: true });
  Hooks.callAll("targetToken", user, token, targeted);
}

export function showTargets(user: User, ids: string[]): void {
  if (canvas.scene)
    for (const token of canvas.tokens.placeables) setTargeted(user, token, ids.includes(token.id));
}

function shownEffects(actor: Actor): ActiveEffect[] {
  if (welcome.generation < 14) return actor.temporaryEffects;
  const { ALWAYS, CONDITIONAL } = CONST_14.ACTIVE_EFFECT_SHOW_ICON;
  return actor.appliedEffects.filter(
    ({ showIcon, isTemporary }) => showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary),
  );
}

export class Token extends PIXI.Container {
  readonly document: TokenDocument;
  hover = false;
  // These exist only once the token has been drawn.
  declare mesh: Sprite;
  declare border: Graphics;
  declare bars: Graphics;
  declare effects: Container;
  declare nameplate: PreciseText;
  declare tooltip: PreciseText;
  declare targetArrows: Graphics;
  turnMarker: Container | null = null;
  #controlled = false;
  #drawn = false;
  #flags: Flags = {};
  readonly #effectQueue = new Semaphore();

  readonly renderFlags = {
    set: (flags: Flags): void => {
      for (const [flag, on] of Object.entries(flags)) {
        if (!(flag in REFRESHERS) && !["refresh", "redraw", "redrawEffects"].includes(flag))
          throw new Error(`The practice table has no render flag "${flag}".`);
        if (on) this.#flags[flag] = true;
      }
      queueMicrotask(() => this.applyRenderFlags());
    },
  };

  constructor(document: TokenDocument) {
    super();
    this.document = document;
    Object.defineProperty(this, "name", { get: (): string => document.name });
  }

  get id(): string {
    return String(this.document.id);
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get bounds(): Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }

  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.#controlled) return;
    this.#controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : [...game.user.targets].filter((other) => other !== this);
    const ids = (targeted ? [...others, this] : others).map(({ id }) => id);
    showTargets(game.user, ids);
    send({ event: "targets", ids });
  }

  /** Destroys every child and makes them anew, so a subclass must add its own in `_draw`. */
  async draw(): Promise<this> {
    this.#drawn = false;
    for (const child of this.removeChildren()) child.destroy({ children: true });
    this.turnMarker = null;
    canvas.tokens.turnMarkers.delete(this);
    await this._draw({});
    if (this.destroyed) return this;
    this.#drawn = true;
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ redrawEffects: true });
    return this.refresh();
  }

  async _draw(_options: object): Promise<void> {
    const texture =
      (await loadTexture(this.document.texture.src ?? CONST.DEFAULT_TOKEN)) ??
      (await loadTexture(CONST.DEFAULT_TOKEN));
    this.border = this.addChild(new PIXI.Graphics());
    this.mesh = this.addChild(new PIXI.Sprite(texture ?? undefined));
    this.mesh.anchor.set(0.5);
    this.bars = this.addChild(new PIXI.Graphics());
    this.effects = this.addChild(new PIXI.Container());
    this.targetArrows = this.addChild(new PIXI.Graphics());
    this.nameplate = this.addChild(new PreciseText("", PreciseText.getTextStyle({ fontSize: 21 })));
    this.nameplate.anchor.set(0.5, 0);
    this.tooltip = this.addChild(new PreciseText("", PreciseText.getTextStyle({ fontSize: 20 })));
    this.tooltip.anchor.set(0.5, 1);
  }

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags(): void {
    const flags = this.#flags;
    if (!this.#drawn || this.destroyed || !Object.keys(flags).length) return;
    this.#flags = {};
    if (flags.redraw) return void this.draw();
    if (flags.refresh) for (const flag of Object.keys(REFRESHERS)) flags[flag] = true;
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
    requestPaint();
  }

  _applyRenderFlags(flags: Flags): void {
    if (flags.redrawEffects) void this.drawEffects();
    for (const [flag, method] of Object.entries(REFRESHERS)) if (flags[flag]) this[method]();
  }

  _canViewMode(mode: number): boolean {
    const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const shown: Record<number, boolean> = {
      [CONTROL]: this.controlled,
      [OWNER_HOVER]: this.isOwner && this.hover,
      [HOVER]: this.hover,
      [OWNER]: this.isOwner,
      [ALWAYS]: true,
    };
    return shown[mode] ?? false;
  }

  _refreshPosition(): void {
    this.position.set(this.document.x, this.document.y);
  }

  _refreshSize(): void {
    Object.assign(this.mesh, { x: this.w / 2, y: this.h / 2, width: this.w, height: this.h });
    this.tooltip.position.set(this.w / 2, -2);
    this.nameplate.position.set(this.w / 2, this.h + 2);
  }

  _refreshRotation(): void {
    this.mesh.angle = this.document.lockRotation ? 0 : this.document.rotation;
  }

  _refreshElevation(): void {
    const { elevation, parent } = this.document;
    const signed = `${elevation > 0 ? "+" : ""}${elevation}`;
    this.tooltip.text = elevation ? `${signed} ${parent?.grid.units ?? ""}`.trim() : "";
  }

  _refreshState(): void {
    this.mesh.alpha = this.document.hidden ? 0.45 : 1;
    this.nameplate.visible = this._canViewMode(this.document.displayName);
    this.bars.visible = this._canViewMode(this.document.displayBars);
    this.border.clear();
    if (this.controlled || this.hover)
      this.border
        .lineStyle(4, this.controlled ? 0xff9829 : 0xffffff, 0.9)
        .drawRoundedRect(0, 0, this.w, this.h, 10);
  }

  _refreshVisibility(): void {
    this.visible = this.isVisible;
    if (this.visible || !this.hover) return;
    // The pointer may be resting on it, and would otherwise still target it.
    this.hover = false;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("hoverToken", this, false);
  }

  _refreshNameplate(): void {
    this.nameplate.text = this.document.name;
  }

  drawBars(): void {
    this.bars.clear();
    for (const [number, name] of (["bar1", "bar2"] as const).entries()) {
      const data = this.document.getBarAttribute(name);
      if (data?.type === "bar") this._drawBar(number, this.bars, data);
    }
  }

  _drawBar(number: number, bar: Graphics, { value, max }: BarAttribute): boolean {
    if (!max) return true;
    const [y, color] = number ? [0, 0x4dabf7] : [this.h - 10, 0x69db7c];
    const share = Math.max(0, Math.min(value / max, 1));
    bar.beginFill(0x10161f, 0.85).drawRect(6, y, this.w - 12, 10);
    bar
      .beginFill(color)
      .drawRect(8, y + 2, (this.w - 16) * share, 6)
      .endFill();
    return true;
  }

  async drawEffects(): Promise<this> {
    await this.#effectQueue.add(async () => {
      if (this.#drawn && !this.destroyed) await this._drawEffects();
    });
    if (!this.destroyed) this.renderFlags.set({ refreshEffects: true });
    return this;
  }

  async _drawEffects(): Promise<void> {
    for (const icon of this.effects.removeChildren()) icon.destroy();
    for (const { img } of this.actor ? shownEffects(this.actor) : []) if (img) await this._drawEffect(img);
  }

  async _drawEffect(src: string): Promise<Sprite | undefined> {
    const texture = await loadTexture(src);
    if (!texture) console.error(`Cannot load the effect icon ${src}.`);
    return texture && !this.effects.destroyed ? this.effects.addChild(new PIXI.Sprite(texture)) : undefined;
  }

  /** Icons run down from the top left corner, five to a column. */
  _refreshEffects(): void {
    const size = (canvas.grid?.size ?? 100) / 5;
    this.effects.children.forEach((icon, index) =>
      Object.assign(icon, {
        width: size,
        height: size,
        x: Math.floor(index / 5) * size,
        y: (index % 5) * size,
      }),
    );
  }

  _refreshTarget(): void {
    const { w, h, targetArrows } = this;
    targetArrows.clear();
    if (this.isTargeted) {
      for (const [x, y] of [
        [0, 0],
        [w, 0],
        [0, h],
        [w, h],
      ] as const) {
        targetArrows.beginFill(0xff4d4d).drawPolygon([x, y, x ? x - 24 : 24, y, x, y ? y - 24 : 24]);
      }
    }
    const others = game.users.filter((user) => !user.isSelf && user.targets.has(this));
    others.forEach((user, index) => targetArrows.beginFill(user.color).drawCircle(w / 2 + index * 16, -6, 7));
  }

  _refreshTurnMarker(): void {
    const current = Boolean(game.combat?.started) && game.combat?.combatant?.tokenId === this.id;
    this.turnMarker?.destroy();
    this.turnMarker = current
      ? this.addChildAt(
          new PIXI.Graphics().lineStyle(6, 0xffd43b).drawCircle(this.w / 2, this.h / 2, this.w * 0.56),
          0,
        )
      : null;
    if (current) canvas.tokens.turnMarkers.add(this);
    else canvas.tokens.turnMarkers.delete(this);
  }
}

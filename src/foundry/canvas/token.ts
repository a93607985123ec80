import { countsHarm } from "../habits/form.ts";
import { statusIcons } from "../habits/statuses.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";
import { perceives } from "../world/sight.ts";
import { isAimedAt } from "./aiming.ts";
import { addLabel } from "./label.ts";

const COLOURS = { awaited: 0xffc53d, asked: 0x4cc9f0, legal: 0x5cf08a, damage: 0xd92644, effect: 0x5b2fa0 };

/** More would cover the token. Pointing at it lists them all. */
const LABELS_SHOWN = 3;

/** What a token shows of the fight. */
interface Marks {
  ring?: "awaited" | "asked";
  /** The card that is being dragged could be dropped here. */
  legal: boolean;
  incoming: number;
  dead: boolean;
  labels: string[];
}

/** A token that shows whether play waits for it, what is about to hit it, its effects, and whether it is dead. */
export class Soda6Token extends foundry.canvas.placeables.Token {
  #layer?: PIXI.Container;
  #drawn = "";
  #icons = "";

  get key(): string {
    return this.actor ? actorKey(this.actor) : "";
  }

  /** A hider is not drawn for those whose characters do not notice it. */
  override get isVisible(): boolean {
    return super.isVisible && perceives(this.key);
  }

  get marks(): Marks {
    const { key, hover, actor } = this;
    const binding = rulesetOf(actor);
    if (!actor || !binding) return { legal: false, incoming: 0, dead: false, labels: [] };
    const progress = viewedProgress(binding.id);
    const { state, awaited, asked, incoming } = progress;
    const labels = binding.showing.labels(progress, key, hover);
    if (!hover && labels.length > LABELS_SHOWN)
      labels.splice(LABELS_SHOWN - 1, Infinity, `+${labels.length - LABELS_SHOWN + 1}`);
    return {
      ring: asked.has(key) ? "asked" : awaited.has(key) ? "awaited" : undefined,
      legal: isAimedAt(key),
      incoming: incoming.get(key) ?? 0,
      dead: binding.showing.isDead(state, key),
      labels,
    };
  }

  #look(): string {
    return JSON.stringify([this.marks, this.w, this.h, perceives(this.key)]);
  }

  refreshMarks(): void {
    if (this.#drawn !== this.#look()) this.renderFlags.set({ refreshState: true, refreshVisibility: true });
    if (this.#icons !== statusIcons(this.actor).join()) this.renderFlags.set({ redrawEffects: true });
  }

  /** Statuses that follow from the rules have no Active Effect for Foundry to draw. */
  protected override async _drawEffects(): Promise<void> {
    await super._drawEffects();
    const icons = statusIcons(this.actor);
    if (this.#icons !== icons.join() && this.hasActiveHUD) void canvas.tokens?.hud.render();
    this.#icons = icons.join();
    for (const icon of icons) await this._drawEffect(icon);
    if (icons.length > 0 && !this.destroyed) this.renderFlags.set({ refreshEffects: true });
  }

  /** A bar of harm shows what is left, so that a full bar is a healthy token in every ruleset. */
  protected override _drawBar(
    ...[number, bar, data]: Parameters<Token["_drawBar"]>
  ): ReturnType<Token["_drawBar"]> {
    const harm = data.type === "bar" && this.actor && countsHarm(this.actor, data.attribute);
    return super._drawBar(number, bar, harm ? { ...data, value: data.max - data.value } : data);
  }

  /** Foundry's marker picks out one combatant. Our ring goes round every member of the slot instead. */
  protected _refreshTurnMarker(): void {
    // `refreshMarks` draws it, once the whole of a record has arrived.
  }

  protected override _refreshState(): void {
    super._refreshState();
    this.#drawMarks();
  }

  #drawMarks(): void {
    const look = this.#look();
    if (this.#drawn === look && this.#layer?.parent) return;
    this.#drawn = look;
    if (!this.#layer?.destroyed) this.#layer?.destroy({ children: true });
    const layer = (this.#layer = this.addChild(new PIXI.Container()));
    layer.eventMode = "none";
    const { ring, legal, incoming, dead, labels } = this.marks;
    const { w, h } = this;
    const unit = Math.min(w, h) / 100;
    const pen = layer.addChild(new PIXI.Graphics());

    if (legal)
      pen
        .lineStyle(5 * unit, COLOURS.legal)
        .beginFill(COLOURS.legal, 0.3)
        .drawEllipse(w / 2, h / 2, w * 0.58, h * 0.58)
        .endFill();
    if (ring) pen.lineStyle(6 * unit, COLOURS[ring]).drawEllipse(w / 2, h / 2, w / 2, h / 2);
    if (dead) {
      pen.lineStyle(11 * unit, COLOURS.damage);
      pen.moveTo(w * 0.22, h * 0.22).lineTo(w * 0.78, h * 0.78);
      pen.moveTo(w * 0.78, h * 0.22).lineTo(w * 0.22, h * 0.78);
    }
    labels.forEach((text, place) => {
      addLabel(layer, text, 18 * unit, COLOURS.effect).position.set(
        w / 2,
        h - (20 + 24 * (labels.length - 1 - place)) * unit,
      );
    });
    if (incoming > 0)
      addLabel(layer, `−${incoming}`, 32 * unit, COLOURS.damage).position.set(w - 12 * unit, 12 * unit);
  }
}

import { isDead } from "../../rulesets/soda6/actors.ts";
import { actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";

const COLOURS = { awaited: 0xffc53d, asked: 0x4cc9f0, damage: 0xd92644, ink: 0x1b1430 };

/** What a token shows of the fight. */
interface Marks {
  ring?: "awaited" | "asked";
  incoming: number;
  dead: boolean;
}

/** A token that shows whether play waits for it, what is about to hit it, and whether it is dead. */
export class Soda6Token extends foundry.canvas.placeables.Token {
  #layer?: PIXI.Container;
  #drawn = "";

  get marks(): Marks {
    const key = this.actor ? actorKey(this.actor) : "";
    const { state, awaited, asked, incoming } = viewedProgress();
    const row = state.get("actors", key);
    const ring = asked.has(key) ? "asked" : awaited.has(key) ? "awaited" : undefined;
    return { ring, incoming: incoming.get(key) ?? 0, dead: row !== undefined && isDead(row) };
  }

  #look(): string {
    return JSON.stringify([this.marks, this.w, this.h]);
  }

  refreshMarks(): void {
    if (this.#drawn !== this.#look()) this.renderFlags.set({ refreshState: true });
  }

  /** Foundry's marker picks out one combatant. Our ring goes round every member of the slot instead. */
  protected _refreshTurnMarker(): void {
    this.#drawMarks();
  }

  protected override _refreshState(): void {
    super._refreshState();
    this.#drawMarks();
  }

  #drawMarks(): void {
    if (this.#drawn === this.#look() && this.#layer?.parent) return;
    this.#drawn = this.#look();
    if (!this.#layer?.destroyed) this.#layer?.destroy({ children: true });
    const layer = (this.#layer = this.addChild(new PIXI.Container()));
    layer.eventMode = "none";
    const { ring, incoming, dead } = this.marks;
    const { w, h } = this;
    const unit = Math.min(w, h) / 100;
    const pen = layer.addChild(new PIXI.Graphics());

    if (ring) pen.lineStyle(6 * unit, COLOURS[ring]).drawEllipse(w / 2, h / 2, w / 2, h / 2);
    if (dead) {
      pen.lineStyle(11 * unit, COLOURS.damage);
      pen
        .moveTo(w * 0.22, h * 0.22)
        .lineTo(w * 0.78, h * 0.78)
        .moveTo(w * 0.78, h * 0.22)
        .lineTo(w * 0.22, h * 0.78);
    }
    if (incoming <= 0) return;
    const style = {
      fontFamily: "Signika, sans-serif",
      fontSize: 32 * unit,
      fontWeight: "bold",
      fill: 0xffffff,
    } as const;
    const label = layer.addChild(new foundry.canvas.containers.PreciseText(`−${incoming}`, style));
    label.anchor.set(0.5);
    label.position.set(w - 12 * unit, 12 * unit);
    const [width, height] = [label.width + 16 * unit, 40 * unit];
    pen.lineStyle(3 * unit, COLOURS.ink).beginFill(COLOURS.damage);
    pen.drawRoundedRect(label.x - width / 2, label.y - height / 2, width, height, height / 2).endFill();
  }
}

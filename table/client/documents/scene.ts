import { asData, type Data } from "../../common/data.ts";
import { DEFAULT_LEVEL } from "../../common/schemas/level.ts";
import { gridFor, type BaseGrid, type Point } from "../canvas/grid.ts";
import type { DocumentCollection } from "../collection.ts";
import type { Veto } from "../model.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { Level, WallDocument } from "./simple.ts";
import type { User } from "./user.ts";

export interface Dimensions {
  width: number;
  height: number;
  size: number;
  distance: number;
  distancePixels: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  rect: Point & { width: number; height: number };
  sceneRect: Point & { width: number; height: number };
  columns: number;
  rows: number;
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  // v13 has a background, and v14 has levels.
  declare background?: { src: string | null };
  declare backgroundColor?: string;
  declare levels?: DocumentCollection<Level>;
  declare tokens: DocumentCollection<TokenDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare grid: BaseGrid;
  declare dimensions: Dimensions;

  get isView(): boolean {
    return canvas.scene === this;
  }

  override prepareBaseData(): void {
    this.grid = gridFor(asData(this._source.grid));
    this.dimensions = this.getDimensions();
  }

  /** Padding is rounded up to whole squares on every side. */
  getDimensions(): Dimensions {
    const { size, distance } = this.grid;
    const pad = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [x, y] = [pad(this.width), pad(this.height)];
    const [width, height] = [this.width + 2 * x, this.height + 2 * y];
    return {
      width,
      height,
      size,
      distance,
      distancePixels: size / distance,
      sceneX: x,
      sceneY: y,
      sceneWidth: this.width,
      sceneHeight: this.height,
      rect: new PIXI.Rectangle(0, 0, width, height),
      sceneRect: new PIXI.Rectangle(x, y, this.width, this.height),
      columns: Math.ceil(width / size),
      rows: Math.ceil(height / size),
    };
  }

  async activate(): Promise<Document | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  async view(): Promise<this> {
    await viewScene(this);
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.levels?.size === 0) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: "Level" }] });
  }
}

let viewScene: (scene: Scene) => Promise<void> = async () => {};

/** The canvas registers itself, because importing it here would make a cycle. Without one, nothing is viewed. */
export function onView(handler: typeof viewScene): void {
  viewScene = handler;
}

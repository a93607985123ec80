import { asData } from "../../common/data.ts";
import { gridFor, type BaseGrid, type Point } from "../canvas/grid.ts";
import type { DocumentCollection } from "../collection.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { WallDocument } from "./simple.ts";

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
  declare background: { src: string | null };
  declare backgroundColor: string;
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

  activate(): Promise<Document | undefined> {
    return this.update({ active: true });
  }
}

const layers = new Map<string, PIXI.Container>();
const drawn = new Map<string, string>();

/** An empty layer above the map, in place of the last one of that name. */
export function freshLayer(name: string): PIXI.Container | undefined {
  const old = layers.get(name);
  if (old && !old.destroyed) old.destroy({ children: true });
  const layer = canvas.ready ? canvas.interface?.addChild(new PIXI.Container()) : undefined;
  if (!layer) return undefined;
  layer.eventMode = "none";
  layers.set(name, layer);
  return layer;
}

/** A fresh layer if what it shows has changed. */
export function layerFor(name: string, shown: unknown): PIXI.Container | undefined {
  const look = JSON.stringify([canvas.scene?.id, shown]);
  if (drawn.get(name) === look && layers.get(name)?.destroyed === false) return undefined;
  drawn.set(name, look);
  return freshLayer(name);
}

/** A dark line under a light one shows on any map. */
export function trace(
  layer: PIXI.Container,
  width: number,
  colour: number,
  draw: (pen: PIXI.Graphics) => void,
): void {
  const pen = layer.addChild(new PIXI.Graphics());
  draw(pen.lineStyle(width + 5, 0x1b1430, 0.45));
  draw(pen.lineStyle(width, colour, 0.6));
}

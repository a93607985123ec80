const INK = 0x1b1430;

/** Adds white text on a rounded plate, centred on its own position. */
export function addLabel(
  parent: PIXI.Container,
  text: string,
  fontSize: number,
  colour = INK,
): PIXI.Container {
  const label = parent.addChild(new PIXI.Container());
  const plate = label.addChild(new PIXI.Graphics());
  const style = {
    fontFamily: "Signika, sans-serif",
    fontSize,
    fontWeight: "bold",
    fill: 0xffffff,
    align: "center",
  } as const;
  const words = label.addChild(new foundry.canvas.containers.PreciseText(text, style));
  words.anchor.set(0.5);
  const [width, height] = [words.width + fontSize * 0.6, words.height + fontSize * 0.15];
  plate.lineStyle(fontSize / 10, INK).beginFill(colour, 0.92);
  plate.drawRoundedRect(-width / 2, -height / 2, width, height, fontSize * 0.55).endFill();
  return label;
}

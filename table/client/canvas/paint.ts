/** Draws the stage only when it has changed, because tests run several tabs on software graphics. */
import type { Container, DisplayObject, Renderer, TextStyle, Texture } from "pixi.js";
import type { Data } from "../../common/data.ts";

export class PreciseText extends PIXI.Text {
  static getTextStyle(options: Data = {}): TextStyle {
    return Object.assign(CONFIG.canvasTextStyle.clone(), options);
  }
}

/** Resolves to null for a picture that cannot be loaded. */
export async function loadTexture(src: string): Promise<Texture | null> {
  const image = Object.assign(new Image(), { src, crossOrigin: "anonymous" });
  return new Promise((resolve) => {
    image.onerror = (): void => resolve(null);
    image.onload = (): void => resolve(PIXI.Texture.from(image));
  });
}

/** Whatever affects how an object looks. A system changes the stage without telling anyone, so this is polled. */
function appearance(object: DisplayObject): unknown[] {
  if (!object.visible || !object.renderable) return [];
  const own: unknown[] = [
    object.x,
    object.y,
    object.alpha,
    object.scale.x,
    object.scale.y,
    object.rotation,
    object.zIndex,
  ];
  if (object instanceof PIXI.Graphics) own.push(Reflect.get(object.geometry, "dirty"), object.tint);
  else if (object instanceof PIXI.Text) own.push(object.text, object.style.styleID);
  else if (object instanceof PIXI.Sprite)
    own.push(object.texture.baseTexture.uid, object.texture.valid, object.tint);
  return object instanceof PIXI.Container ? [own, object.children.map(appearance)] : own;
}

let paint: (() => void) | undefined;
let requested = false;

export function requestPaint(): void {
  if (requested) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    paint?.();
  });
}

export function startPainting(renderer: Renderer, stage: Container): void {
  let painted = "";
  paint = (): void => {
    const now = JSON.stringify([renderer.width, renderer.height, appearance(stage)]);
    if (now === painted) return;
    painted = now;
    renderer.render(stage);
    // Something that has just changed may be an animation, so look again on the next frame.
    requestPaint();
  };
  setInterval(requestPaint, 100);
}

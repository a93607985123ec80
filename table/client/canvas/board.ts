import { Actor } from "../documents/actor.ts";
import { watchDocuments, type Change } from "../documents/responses.ts";
import { Scene, type Dimensions } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { byId } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import type { BaseGrid, Point } from "./grid.ts";
import { drawGround, drawWalls } from "./ground.ts";
import { requestPaint, startPainting } from "./paint.ts";
import { listenToPointer } from "./pointer.ts";
import { outlineRegions } from "./regions.ts";
import { listenToSteering } from "./steering.ts";
import { Token } from "./token.ts";

class TokenLayer extends PIXI.Container {
  readonly turnMarkers = new Set<Token>();

  get placeables(): Token[] {
    return this.children.filter((child) => child instanceof Token);
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get hover(): Token | null {
    return this.placeables.find((token) => token.hover) ?? null;
  }

  get(id: unknown): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }
}

export class Canvas {
  ready = false;
  scene: Scene | null = null;
  readonly stage = new PIXI.Container();
  readonly primary = this.stage.addChild(new PIXI.Container());
  // Foundry's token layer is a child of this group too, so a child with a lower zIndex is drawn under tokens.
  readonly interface = this.stage.addChild(Object.assign(new PIXI.Container(), { sortableChildren: true }));
  readonly tokens = this.interface.addChild(Object.assign(new TokenLayer(), { zIndex: 200 }));

  get grid(): BaseGrid | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): Dimensions | null {
    return this.scene?.dimensions ?? null;
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    return { x: x * this.stage.scale.x + this.stage.x, y: y * this.stage.scale.y + this.stage.y };
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    return { x: (x - this.stage.x) / this.stage.scale.x, y: (y - this.stage.y) / this.stage.scale.y };
  }
}

/** The map never pans: it fills the part of the window that the interface leaves free. */
function fit(): void {
  if (!canvas.dimensions) return;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.dimensions;
  const free = byId("map-area").getBoundingClientRect();
  const scale = Math.max(0.05, Math.min(free.width / sceneWidth, free.height / sceneHeight));
  canvas.stage.scale.set(scale);
  canvas.stage.position.set(
    free.x + free.width / 2 - (sceneX + sceneWidth / 2) * scale,
    free.y + free.height / 2 - (sceneY + sceneHeight / 2) * scale,
  );
  requestPaint();
}

function addToken(document: TokenDocument): Promise<Token> {
  return canvas.tokens.addChild(new CONFIG.Token.objectClass(document)).draw();
}

function removeToken(token: Token): void {
  token.release();
  for (const user of game.users) user.targets.delete(token);
  canvas.tokens.turnMarkers.delete(token);
  token.destroy({ children: true });
}

async function drawScene(): Promise<void> {
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  canvas.ready = false;
  canvas.tokens.placeables.forEach(removeToken);
  for (const child of [...canvas.primary.children, ...canvas.interface.children])
    if (child !== canvas.tokens) child.destroy({ children: true });
  const scene = (canvas.scene = game.scenes.active ?? null);
  void ui.combat?.render();
  if (!scene) return;
  fit();
  await Promise.all([drawGround(scene, canvas.primary), ...scene.tokens.map(addToken)]);
  canvas.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

let drawing = Promise.resolve();

function follow({ action, document, row }: Change): void {
  if (document instanceof Scene) {
    const reshaped =
      document.isView &&
      ["width", "height", "padding", "grid", "background", "tokens", "walls"].some((key) => key in row);
    if (reshaped || (game.scenes.active ?? null) !== canvas.scene) drawing = drawing.then(drawScene);
  } else if (document instanceof TokenDocument && document.parent?.isView) {
    const token = document.object;
    if (action === "create") void addToken(document);
    else if (token && action === "delete") removeToken(token);
    else token?.renderFlags.set({ refresh: true, redraw: "texture" in row });
  } else if (document.documentName === "Wall" && canvas.scene === document.parent && canvas.scene) {
    drawWalls(canvas.scene, canvas.primary);
  } else if (document instanceof Actor) {
    // Foundry redraws only the bars when an actor changes. Anything else is the system's to refresh.
    for (const token of canvas.tokens.placeables)
      if (token.actor?.id === document.id) token.renderFlags.set({ refreshBars: true });
  }
}

export async function startCanvas(): Promise<void> {
  if (game.settings.get("core", "noCanvas")) {
    // Foundry makes no layers then, so a system must not count on them.
    for (const layer of ["stage", "primary", "interface", "tokens"]) Reflect.set(canvas, layer, undefined);
    return;
  }
  const view = byId("board");
  if (!(view instanceof HTMLCanvasElement) || !PIXI.utils.isWebGLSupported()) {
    ui.notifications.warn(label("noCanvas"), { permanent: true });
    return;
  }
  const renderer = new PIXI.Renderer({
    view,
    antialias: true,
    backgroundAlpha: 0,
    autoDensity: true,
    resolution: devicePixelRatio,
    width: innerWidth,
    height: innerHeight,
  });
  // The table reads the pointer itself, and pixi.js's own event system would tick on every frame.
  Reflect.apply(renderer.events.setTargetElement, renderer.events, [null]);
  PIXI.Ticker.system.stop();
  addEventListener("resize", () => renderer.resize(innerWidth, innerHeight));
  new ResizeObserver(fit).observe(byId("map-area"));
  startPainting(renderer, canvas.stage);
  listenToPointer(view);
  listenToSteering(view);
  outlineRegions();
  watchDocuments(follow);
  await (drawing = drawScene());
}

import { welcome } from "../connection.ts";
import { Actor } from "../documents/actor.ts";
import { watchDocuments, type Change } from "../documents/responses.ts";
import { onView, Scene, type Dimensions } from "../documents/scene.ts";
import type { Level } from "../documents/simple.ts";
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

  /** In v14 only. The table shows a scene's first level. */
  get level(): Level | null {
    if (welcome.generation < 14) throw new Error("canvas.level does not exist in v13.");
    return this.scene?.levels?.contents[0] ?? null;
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

async function addToken(document: TokenDocument): Promise<void> {
  if (document.parent?.levels?.has(String(document.level)) === false)
    return console.error(`The token ${document.uuid} is on a level that its scene lacks.`);
  await canvas.tokens.addChild(new CONFIG.Token.objectClass(document)).draw();
}

function removeToken(token: Token): void {
  token.release();
  for (const user of game.users) user.targets.delete(token);
  canvas.tokens.turnMarkers.delete(token);
  token.destroy({ children: true });
}

/** The scene that this tab shows, or is about to. */
let viewedId: string | null = null;

async function drawScene(): Promise<void> {
  byId("token-hud").replaceChildren();
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  canvas.ready = false;
  canvas.tokens.placeables.forEach(removeToken);
  for (const child of [...canvas.primary.children, ...canvas.interface.children])
    if (child !== canvas.tokens) child.destroy({ children: true });
  const scene = (canvas.scene = game.scenes.get(viewedId) ?? null);
  void ui.combat?.render();
  outlineRegions();
  if (!scene) return;
  fit();
  await Promise.all([drawGround(scene, canvas.primary), ...scene.tokens.map(addToken)]);
  canvas.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

let drawing = Promise.resolve();

function redraw(): Promise<void> {
  return (drawing = drawing.then(drawScene).catch(console.error));
}

async function viewScene({ id }: Scene): Promise<void> {
  if (viewedId === id) return drawing;
  viewedId = id;
  return redraw();
}

function followScene(scene: Scene, { action, row }: Change): void {
  const shaping = ["width", "height", "padding", "grid", "background", "levels", "tokens", "walls"];
  if (scene.id !== viewedId) {
    // Activating a scene brings everyone to it.
    if (row.active === true) void viewScene(scene);
  } else if (action === "delete" || (action === "update" && row.active === false)) {
    viewedId = game.scenes.active?.id ?? null;
    void redraw();
  } else if (shaping.some((key) => key in row || `==${key}` in row)) void redraw();
}

function follow(change: Change): void {
  const { action, document, row } = change;
  const viewed = canvas.scene === document.parent && canvas.scene;
  if (document instanceof Scene) followScene(document, change);
  else if (viewed && document instanceof TokenDocument) {
    const token = document.object;
    if (action === "create") void addToken(document);
    else if (token && action === "delete") removeToken(token);
    else token?.renderFlags.set({ refresh: true, redraw: "texture" in row, redrawEffects: "delta" in row });
  } else if (viewed && document.documentName === "Wall") drawWalls(viewed, canvas.primary);
  else if (viewed && document.documentName === "Level") void redraw();
  else {
    // An actor's change redraws only the bars and icons of the tokens that follow it. Anything else is the system's to refresh.
    const actor = [document, document.parent, document.parent?.parent].find((one) => one instanceof Actor);
    for (const token of actor ? canvas.tokens.placeables : [])
      if (actor?.isToken ? token.actor === actor : token.actor?.id === actor?.id)
        token.renderFlags.set({ refreshBars: true, redrawEffects: true });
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
  watchDocuments(({ document }) => ["Region", "Scene"].includes(document.documentName) && outlineRegions());
  watchDocuments(follow);
  onView(viewScene);
  viewedId = game.scenes.active?.id ?? null;
  await redraw();
}

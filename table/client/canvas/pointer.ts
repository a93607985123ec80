/** The mouse and keyboard on the map. */
import { TextEditor } from "../applications/text-editor.ts";
import { Actor } from "../documents/actor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { importEntry } from "../documents/world-collection.ts";
import { byId, closest } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import type { Point } from "./grid.ts";
import { showHud, toggleTarget } from "./hud.ts";
import { requestPaint } from "./paint.ts";
import { createRegion, deleteRegionAt, editingRegions } from "./regions.ts";
import { moveSelected, snap } from "./steering.ts";
import type { Token } from "./token.ts";

function pointOf({ clientX: x, clientY: y }: MouseEvent): Point {
  return canvas.canvasCoordinatesFromClient({ x, y });
}

function tokenAt(event: MouseEvent): Token | undefined {
  if (editingRegions()) return undefined;
  const { x, y } = pointOf(event);
  return canvas.tokens.placeables.findLast((token) => token.visible && token.bounds.contains(x, y));
}

function hover(over: Token | undefined): void {
  for (const token of canvas.tokens.placeables.filter((other) => other.hover !== (other === over))) {
    token.hover = token === over;
    token.renderFlags.set({ refreshState: true });
    Hooks.callAll("hoverToken", token, token.hover);
  }
}

/** A press on a token selects and may move it. A press elsewhere starts a selection box, or a region. */
function press(view: HTMLElement, down: PointerEvent): void {
  const token = tokenAt(down);
  if (token && down.shiftKey && token.controlled) return void token.release();
  if (token && !token.isOwner) return;
  if (token) token.control({ releaseOthers: !down.shiftKey && !token.controlled });
  const drawing = editingRegions();
  const start = pointOf(down);
  const outline = canvas.stage.addChild(new PIXI.Graphics());
  const boxTo = ({ x, y }: Point): InstanceType<typeof PIXI.Rectangle> =>
    new PIXI.Rectangle(
      Math.min(x, start.x),
      Math.min(y, start.y),
      Math.abs(x - start.x),
      Math.abs(y - start.y),
    );
  const landing = ({ document }: Token, { x, y }: Point): Point =>
    snap({ x: document.x + x - start.x, y: document.y + y - start.y });
  const dragged = ({ clientX, clientY }: MouseEvent): boolean =>
    Math.hypot(clientX - down.clientX, clientY - down.clientY) > 5;
  const gesture = new AbortController();
  const options = { signal: gesture.signal };
  view.setPointerCapture(down.pointerId);
  view.addEventListener(
    "pointermove",
    (event) => {
      outline.clear().lineStyle(3, 0xff9829).beginFill(0xff9829, 0.2);
      if (!token) outline.drawShape(boxTo(pointOf(event)));
      else if (dragged(event)) {
        for (const moved of canvas.tokens.controlled) {
          const { x, y } = landing(moved, pointOf(event));
          outline.drawRoundedRect(x, y, moved.w, moved.h, 10);
        }
      }
      requestPaint();
    },
    options,
  );
  view.addEventListener(
    "pointerup",
    (event) => {
      const end = pointOf(event);
      if (drawing) createRegion(boxTo(end));
      else if (token && dragged(event)) moveSelected("dragging", (moved) => landing(moved, end));
      else if (token) token.control({ releaseOthers: !down.shiftKey });
      else {
        for (const other of canvas.tokens.placeables) {
          if (other.visible && boxTo(end).contains(other.center.x, other.center.y))
            other.control({ releaseOthers: false });
          else if (!down.shiftKey) other.release();
        }
      }
    },
    options,
  );
  view.addEventListener(
    "lostpointercapture",
    () => {
      gesture.abort();
      outline.destroy();
    },
    options,
  );
}

async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const data = Object.assign(TextEditor.getDragEventData(event), pointOf(event));
  if (!canvas.scene || !data.type || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  const dropped = data.type === "Actor" ? await fromUuid(data.uuid) : null;
  const actor = dropped?.pack ? await importEntry(dropped) : dropped;
  if (!(actor instanceof Actor)) return;
  const { sizeX, sizeY } = canvas.scene.grid;
  const token = await actor.getTokenDocument(
    {
      ...snap({ x: data.x - sizeX / 2, y: data.y - sizeY / 2 }),
      level: canvas.scene.levels?.contents[0]?.id,
    },
    { parent: canvas.scene },
  );
  await canvas.scene.createEmbeddedDocuments("Token", [token]);
}

export function listenToPointer(view: HTMLElement): void {
  let lastRight: { token?: Token; time: number } = { time: 0 };
  view.addEventListener("pointerdown", (event) => {
    byId("token-hud").replaceChildren();
    const token = tokenAt(event);
    if (event.button === 0) press(view, event);
    if (event.button !== 2) return;
    if (editingRegions()) return deleteRegionAt(pointOf(event));
    const twice = lastRight.token === token && event.timeStamp - lastRight.time < 400;
    lastRight = { token, time: twice ? 0 : event.timeStamp };
    if (token && twice) toggleTarget(token, event.shiftKey);
    else if (token?.isOwner) showHud(token);
  });
  view.addEventListener("pointermove", (event) => hover(tokenAt(event)));
  view.addEventListener("pointerleave", () => hover(undefined));
  view.addEventListener("dblclick", (event) => void tokenAt(event)?.actor?.sheet?.render({ force: true }));
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", (event) => void drop(event));
  addEventListener("keydown", (event) => {
    const token = canvas.tokens.hover;
    if (event.code === "KeyT" && token && !event.repeat && !closest(event, "input, textarea, select"))
      toggleTarget(token, event.shiftKey);
  });
}

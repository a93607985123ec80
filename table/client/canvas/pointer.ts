/** The mouse and keyboard on the map. */
import { TextEditor } from "../applications/forms.ts";
import { Actor } from "../documents/actor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { importEntry } from "../documents/world-collection.ts";
import { byId, closest, element, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import type { Point } from "./grid.ts";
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

function toggleTarget(token: Token, add: boolean): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !add });
}

function elevationBox(token: Token): HTMLInputElement {
  const box = Object.assign(element("input"), {
    type: "number",
    name: "elevation",
    step: "any",
    value: String(token.document.elevation),
    title: label("elevation"),
    ariaLabel: label("elevation"),
  });
  const chosen = canvas.tokens.controlled;
  box.addEventListener("click", (event) => event.stopPropagation());
  box.addEventListener("change", async () => {
    const updates = chosen.map(({ id }) => ({ _id: id, elevation: box.valueAsNumber }));
    if (box.value) await canvas.scene?.updateEmbeddedDocuments("Token", updates);
    // The move may have been rejected.
    box.value = String(token.document.elevation);
  });
  return box;
}

function showHud(token: Token): void {
  token.control({ releaseOthers: !token.controlled });
  const chosen = canvas.tokens.controlled.map(({ document }) => document);
  const { documentClass } = CONFIG.Token;
  const hud = byId("token-hud");
  const buttons = {
    combat: iconButton("shield-halved", label("toggleCombat"), () =>
      (token.inCombat
        ? documentClass.deleteCombatants(chosen)
        : documentClass.createCombatants(chosen)
      ).catch(() => game.combat ?? ui.notifications.warn(label("noCombat"))),
    ),
    target: iconButton("bullseye", label("target"), ({ shiftKey }) => toggleTarget(token, shiftKey)),
    ...(game.user.isGM && {
      visibility: iconButton("eye-slash", label("toggleHidden"), () =>
        canvas.scene?.updateEmbeddedDocuments(
          "Token",
          chosen.map(({ id }) => ({ _id: id, hidden: !token.document.hidden })),
        ),
      ),
      delete: iconButton("trash", label("delete"), () =>
        canvas.scene?.deleteEmbeddedDocuments(
          "Token",
          chosen.map(({ id }) => id),
        ),
      ),
    }),
  };
  for (const [action, button] of Object.entries(buttons)) button.dataset.action = action;
  const { x, y } = canvas.clientCoordinatesFromCanvas({ x: token.bounds.right, y: token.bounds.top });
  hud.replaceChildren(elevationBox(token), ...Object.values(buttons));
  Object.assign(hud.style, { left: `${x + 6}px`, top: `${y}px` });
  hud.onclick = (): void => hud.replaceChildren();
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
  const half = canvas.scene.grid.size / 2;
  const token = await actor.getTokenDocument(
    { ...snap({ x: data.x - half, y: data.y - half }) },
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

/** Moving and turning the selected tokens. */
import { closest } from "../dom.ts";
import type { Point } from "./grid.ts";
import type { Token } from "./token.ts";

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const TURNS: Record<string, number | undefined> = { KeyQ: -45, KeyE: 45 };

/** The top-left corner of the grid space on the map that is nearest to a token's top-left corner. */
export function snap({ x, y }: Point): Point {
  if (!canvas.scene) return { x, y };
  const { grid, dimensions } = canvas.scene;
  const within = (value: number, size: number, start: number, length: number): number =>
    Math.max(start + size / 2, Math.min(value + size / 2, start + length - size / 2));
  const corner = grid.getTopLeftPoint({
    x: within(x, grid.sizeX, dimensions.sceneX, dimensions.sceneWidth),
    y: within(y, grid.sizeY, dimensions.sceneY, dimensions.sceneHeight),
  });
  return { x: Math.round(corner.x), y: Math.round(corner.y) };
}

/** Steps by row and column, so that a token crossing the grain of a hex grid zigzags and does not drift. */
function stepFrom({ x, y }: Point, step: Point): Point {
  const { grid } = canvas;
  if (!grid) return { x, y };
  const { i, j } = grid.getOffset({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
  return snap(grid.getTopLeftPoint({ i: i + step.y, j: j + step.x }));
}

export function moveSelected(method: "dragging" | "keyboard", landing: (token: Token) => Point): void {
  const updates = canvas.tokens.controlled.map((token) => ({ _id: token.id, ...landing(token) }));
  const movement = Object.fromEntries(
    updates.map(({ _id, x, y }) => [
      _id,
      { waypoints: [{ x, y, snapped: true, explicit: true }], method, autoRotate: true },
    ]),
  );
  void canvas.scene?.updateEmbeddedDocuments("Token", updates, { movement });
}

function turnSelected(degrees: number): void {
  void canvas.scene?.updateEmbeddedDocuments(
    "Token",
    canvas.tokens.controlled.map(({ id, document }) => ({
      _id: id,
      rotation: (Math.round(document.rotation / 45) * 45 + degrees + 360) % 360,
    })),
  );
}

export function listenToSteering(view: HTMLElement): void {
  view.addEventListener(
    "wheel",
    ({ shiftKey, deltaX, deltaY }) => {
      // Browsers turn the wheel sideways while Shift is down.
      if (shiftKey && canvas.tokens.hover?.controlled) turnSelected(45 * Math.sign(deltaY || deltaX));
    },
    { passive: true },
  );
  addEventListener("keydown", (event) => {
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey;
    if (taken || !canvas.tokens.controlled.length || closest(event, "input, textarea, select")) return;
    const [step, turn] = [ARROWS[event.code], TURNS[event.code]];
    if (turn) turnSelected(turn);
    if (!step) return;
    event.preventDefault();
    moveSelected("keyboard", ({ document }) => stepFrom(document, step));
  });
}

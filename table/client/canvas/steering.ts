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

/** The nearest square to a token's top-left corner that is on the map. */
export function snap({ x, y }: Point): Point {
  if (!canvas.dimensions) return { x, y };
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = canvas.dimensions;
  const within = (value: number, start: number, length: number): number =>
    Math.max(start, Math.min(Math.round(value / size) * size, start + length - size));
  return { x: within(x, sceneX, sceneWidth), y: within(y, sceneY, sceneHeight) };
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
    const [step, turn, size] = [ARROWS[event.code], TURNS[event.code], canvas.grid?.size ?? 0];
    if (turn) turnSelected(turn);
    if (!step) return;
    event.preventDefault();
    moveSelected("keyboard", ({ document: { x, y } }) =>
      snap({ x: x + step.x * size, y: y + step.y * size }),
    );
  });
}

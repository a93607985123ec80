/** The frame of a floating window: its header, stacking, dragging and resizing. */
import { closest, element, icon } from "../dom.ts";
import { label } from "../labels.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

let topmost = 100;

export function raise(frame: HTMLElement): void {
  frame.style.zIndex = String(++topmost);
}

function onDrag(
  handle: HTMLElement,
  frame: HTMLElement,
  move: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (closest(down, "button")) return;
    const start = frame.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }): void =>
      move(start, clientX - down.clientX, clientY - down.clientY);
    handle.onlostpointercapture = (): null => (handle.onpointermove = null);
  });
}

export function buildWindow(app: ApplicationV2, frame: HTMLElement): void {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const close = Object.assign(element("button", "header-control icon", icon("xmark")), {
    type: "button",
    ariaLabel: label("close"),
  });
  close.dataset.action = "close";
  const header = element("header", "window-header", element("h1", "window-title"), close);
  frame.append(
    header,
    Object.assign(document.createElement(contentTag), {
      className: ["window-content", ...contentClasses].join(" "),
    }),
  );
  frame.addEventListener("pointerdown", () => raise(frame), true);
  onDrag(header, frame, ({ left, top }, dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  if (!resizable) return;
  const corner = frame.appendChild(element("div", "window-resize-handle"));
  onDrag(corner, frame, ({ width, height }, dx, dy) =>
    app.setPosition({ width: width + dx, height: height + dy }),
  );
}

/** Sizes a window, centres it if it has no place yet, and keeps it on the screen. */
export function place(frame: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const)
    frame.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  const fit = (wanted: number | undefined, room: number): number =>
    Math.max(0, Math.min(wanted ?? room / 2, room));
  position.left = fit(position.left, innerWidth - frame.offsetWidth);
  position.top = fit(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${position.left}px`, top: `${position.top}px` });
}

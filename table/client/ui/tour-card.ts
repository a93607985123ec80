import { element, iconButton } from "../dom.ts";
import { label } from "../labels.ts";
import type { Tour, TourStep } from "../tours.ts";

/** Draws a step into `overlay`: a frame round its target, and its text beside that or in the middle. */
export function tourCard(tour: Tour, step: TourStep, overlay: HTMLElement): void {
  const buttons = {
    exit: iconButton("xmark", label("close"), () => tour.exit()),
    previous: Object.assign(
      iconButton("arrow-left", label("previous"), () => tour.previous()),
      { disabled: !tour.hasPrevious },
    ),
    next: iconButton(tour.hasNext ? "arrow-right" : "check", label(tour.hasNext ? "next" : "finish"), () =>
      tour.next(),
    ),
  };
  for (const [action, button] of Object.entries(buttons)) button.dataset.action = action;
  const title = game.i18n.localize(step.title);
  const lines = game.i18n
    .localize(step.content)
    .split("\n")
    .map((innerHTML) => Object.assign(element("p", "content"), { innerHTML }));
  const count = element("span", "progress", `${tour.stepIndex + 1} / ${tour.steps.length}`);
  const card = element(
    "div",
    "tour",
    element("header", "", element("h2", "step-title", title), buttons.exit),
    ...lines,
    element("footer", "", buttons.previous, count, buttons.next),
  );
  overlay.append(Object.assign(card, { role: "dialog", ariaLabel: title }));
  overlay.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") tour.exit();
  });
  buttons.next.focus();

  const { offsetWidth: width, offsetHeight: height } = card;
  let [left, top] = [(innerWidth - width) / 2, (innerHeight - height) / 2];
  const box = tour.targetElement?.getBoundingClientRect();
  if (box) {
    const frame = element("div", "tour-fadeout");
    frame.style.cssText = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
    overlay.prepend(frame);
    left = box.x + (box.width - width) / 2;
    if (box.top > height + 12) top = box.top - height - 12;
    else if (box.bottom + height + 12 < innerHeight) top = box.bottom + 12;
    else if (box.left > width + 12) left = box.left - width - 12;
  }
  card.style.left = `${Math.max(4, Math.min(left, innerWidth - width - 4))}px`;
  card.style.top = `${top}px`;
}

/** A button to start each tour that this user is offered. */
export function tourButtons(): HTMLElement[] {
  return game.tours
    .filter(({ config }) => config.display && (!config.restricted || game.user.isGM))
    .map((tour) => {
      const button = Object.assign(element("button", "", `${label("tour")} ${tour.title}`), {
        type: "button",
        disabled: !tour.canStart,
      });
      button.dataset.tour = tour.key;
      button.addEventListener("click", () => {
        button.closest("details")?.removeAttribute("open");
        void tour.start();
      });
      return button;
    });
}

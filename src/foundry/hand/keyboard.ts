import { focusCard } from "./redraw.ts";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** The keys that work in the hand. `move` reorders a card. */
export function onHandKey(
  root: HTMLElement,
  event: KeyboardEvent,
  move: (id: string, by: number) => void,
): void {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || event.isComposing || !/^(Tab|Enter| |Escape|Arrow.*)$/.test(key))
    return;
  // Foundry would cycle through tokens, pause the game, move a token or close every window.
  event.stopPropagation();
  const searchBox = root.querySelector<HTMLInputElement>("[type=search]");
  const step = STEPS[key];
  const card = target.closest<HTMLElement>("[data-card]")?.dataset.card;
  if (key === "Enter" && event.repeat) {
    // A key that is held down must not go on from a card to its first target.
  } else if (key === "Escape") {
    if (searchBox?.value) {
      searchBox.value = "";
      searchBox.dispatchEvent(new Event("input", { bubbles: true }));
    } else target.blur();
  } else if (key === "ArrowDown") focusCard(root);
  else if (key === "ArrowUp") searchBox?.focus();
  else if (!step || target === searchBox) return;
  else if (card && event.shiftKey) move(card, step);
  else {
    const row = target.closest("[data-list], .soda6-tray, .soda6-question");
    const buttons = [...(row?.querySelectorAll<HTMLElement>(card ? ".soda6-play" : "button") ?? [])];
    const place = buttons.findIndex((button) => (card ? button.parentElement : button)?.contains(target));
    buttons.at((place + step) % buttons.length)?.focus();
  }
  event.preventDefault();
}

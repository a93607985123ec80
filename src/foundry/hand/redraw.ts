const SEARCH = "[type=search]";

/** Replaces what differs, but never the search box: that would break off a word in an input method. */
function graft(old: Element, fresh: Element): void {
  if (old.matches(SEARCH) || old.isEqualNode(fresh)) return;
  if (!old.querySelector(SEARCH) || !fresh.querySelector(SEARCH)) return old.replaceWith(fresh);
  const [before, after] = [[...old.children], [...fresh.children]];
  before.forEach((child, place) => (after[place] ? graft(child, after[place]) : child.remove()));
  old.append(...after.slice(before.length));
}

function cardOf(element: Element): string | undefined {
  return element.closest<HTMLElement>("[data-card]")?.dataset.card;
}

/** What tells one button of the hand from the others, from one drawing to the next. */
function identity(button: HTMLElement): string {
  const { action, page, key, step, by } = button.dataset;
  return [cardOf(button), button.classList[0], action, page, key, step, by].join();
}

/** Focuses a card, or if it is gone, the first. */
export function focusCard(root: Element, id?: unknown): void {
  const cards = [...root.querySelectorAll<HTMLElement>(".soda6-play")];
  (cards.find((card) => cardOf(card) === id) ?? cards[0])?.focus();
}

/** Brings the hand up to date, and keeps the focus, and the place in each row that still shows the same list. */
export function redraw(root: Element, old: Element, fresh: Element): void {
  const focused = old.querySelector<HTMLElement>("button:focus");
  const wanted = focused && identity(focused);
  const rows = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>("[data-list]")];
  const scrolls = new Map(rows().map((row) => [row.dataset.list, row.scrollLeft]));
  graft(old, fresh);
  for (const row of rows()) row.scrollLeft = scrolls.get(row.dataset.list) ?? 0;
  if (!focused || focused.isConnected) return;
  const again = [...root.querySelectorAll("button")].find((button) => identity(button) === wanted);
  if (again) again.focus();
  else focusCard(root, cardOf(focused));
}

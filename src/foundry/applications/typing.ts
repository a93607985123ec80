// Drawing a window again replaces its boxes. These two functions keep what its user is typing in one.

type Box = HTMLInputElement | HTMLTextAreaElement;

const BOXES = "input[type=text], textarea";

interface Typing {
  /** The box whose text has been changed and not yet saved. */
  edited?: EventTarget | null;
  composing?: boolean;
  replacing?: boolean;
}

const typings = new WeakMap<Element, Typing>();

function typingIn(frame: HTMLElement): Typing {
  const known = typings.get(frame);
  if (known) return known;
  const typing: Typing = {};
  typings.set(frame, typing);
  const on = (type: string, listener: (event: Event) => unknown): void =>
    frame.addEventListener(type, listener, true);
  on("input", ({ target }) => (typing.edited = target));
  on("compositionstart", () => (typing.composing = true));
  for (const type of ["compositionend", "focusout"]) on(type, () => (typing.composing = false));
  // Chrome reports a change when it removes an edited box, which would save half a word.
  on("change", (event) => (typing.replacing ? event.stopImmediatePropagation() : (typing.edited = null)));
  return typing;
}

/** An input method's unfinished text cannot be moved to another box, so drawing waits for it. */
export async function untilComposed(frame: HTMLElement): Promise<void> {
  // One composition can follow another at once, so the end of one proves nothing.
  while (typingIn(frame).composing && frame.isConnected)
    await new Promise((resolve) => setTimeout(resolve, 50));
}

function identity(box: Box): string {
  return JSON.stringify([box.id, box.name, box.closest<HTMLElement>("[data-key]")?.dataset.key]);
}

/** Runs `replace`, and carries the focus, the caret and any unsaved text over to the new box. */
export function keepTyping(frame: HTMLElement, replace: () => void): void {
  const typing = typingIn(frame);
  const old = frame.ownerDocument.activeElement?.closest<Box>(BOXES);
  if (!old || !frame.contains(old)) return replace();
  const { value, selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft } = old;
  const edited = typing.edited === old && value !== old.defaultValue;
  typing.replacing = true;
  try {
    replace();
  } finally {
    typing.replacing = false;
  }
  const box = [...frame.querySelectorAll<Box>(BOXES)].find((other) => identity(other) === identity(old));
  if (!box || box === old) return;
  if (edited) box.value = value;
  box.focus({ preventScroll: true });
  const all = selectionStart === 0 && selectionEnd === value.length;
  box.setSelectionRange(
    selectionStart,
    all ? box.value.length : selectionEnd,
    selectionDirection ?? undefined,
  );
  box.scrollTo(scrollLeft, scrollTop);
  if (!edited) return;

  // The browser reports no change for text that a script put there.
  typing.edited = box;
  const save = (): void => {
    if (typing.edited === box && !typing.replacing) box.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const element: HTMLElement = box;
  element.addEventListener("blur", save);
  element.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && box.type === "text") setTimeout(save);
  });
}

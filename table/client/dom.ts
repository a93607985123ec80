type Child = Node | string | false | null | undefined;

/** Makes an element. String children are text, never markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

export function icon(name: string): HTMLElement {
  return Object.assign(element("i", `fa-solid fa-${name}`), { inert: true });
}

export function iconButton(
  name: string,
  title: string,
  onClick: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  const button = Object.assign(element("button", "icon", icon(name)), {
    type: "button",
    title,
    ariaLabel: title,
  });
  button.addEventListener("click", onClick);
  return button;
}

/** An element that the page is known to have. */
export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

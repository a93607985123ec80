/** More than a log shows at once. */
const YOUNG = 30;

const young: HTMLElement[] = [];

/**
 * Foundry keeps every message of a sitting in the page, and each slows all drawing. The style sheet has the browser skip
 * an old one while it is out of view. The newest are spared, since Foundry scrolls to the log's end by their real heights.
 */
export function age(message: ChatMessage.Implementation, element: HTMLElement): void {
  const isYoung = game.messages.contents.slice(-YOUNG).some(({ id }) => id === message.id);
  element.classList.add("soda6-message");
  if (!isYoung) element.classList.add("old");
  else if (young.push(element) > YOUNG) young.shift()?.classList.add("old");
}

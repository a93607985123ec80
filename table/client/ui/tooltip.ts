import { byId, closest } from "../dom.ts";

/** As in Foundry, `data-tooltip` is translated and treated as markup, and `data-tooltip-text` is plain. */
export function startTooltips(): void {
  const tip = byId("tooltip");
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hide(): void {
    clearTimeout(timer);
    tip.hidden = true;
  }

  function show(owner: HTMLElement): void {
    const { tooltip, tooltipText, tooltipHtml } = owner.dataset;
    if (tooltipText !== undefined || (!tooltip && !tooltipHtml))
      tip.textContent = tooltipText ?? owner.ariaLabel;
    else tip.innerHTML = tooltipHtml ?? game.i18n.localize(tooltip ?? "");
    tip.hidden = !owner.isConnected || !tip.textContent;
    const { left, top, bottom, width } = owner.getBoundingClientRect();
    tip.style.left = `${Math.max(4, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4))}px`;
    tip.style.top = `${top > tip.offsetHeight + 8 ? top - tip.offsetHeight - 6 : bottom + 6}px`;
  }

  addEventListener("pointerdown", hide, true);
  addEventListener("pointerover", (event) => {
    hide();
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner && !event.buttons) timer = setTimeout(() => show(owner), 500);
  });
}

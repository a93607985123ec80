import type { Locator, Page } from "@playwright/test";
import Axe from "axe-core";

declare const axe: typeof Axe;

export type Theme = "light" | "dark";

export async function loadAxe(page: Page): Promise<void> {
  await page.evaluate(Axe.source);
}

/** Foundry's chat log has a theme of its own, so that is set too. */
export function setTheme(page: Page, theme: Theme): Promise<void> {
  return page.evaluate((theme) => {
    for (const themed of document.querySelectorAll(".theme-light, .theme-dark"))
      themed.className = themed.className.replace(/theme-(light|dark)/, `theme-${theme}`);
  }, theme);
}

/** Serious and critical faults. axe gives up on a gradient, so it is shown the colour under our bubbles. */
export function axeFaults(surface: Locator): Promise<string[]> {
  return surface.evaluateAll(async (roots) => {
    const plain = document.head.appendChild(document.createElement("style"));
    plain.textContent = ".soda6 * { background-image: none !important }";
    const { violations } = await axe.run(roots, { resultTypes: ["violations"], preload: false });
    plain.remove();
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
    );
  });
}

/** Texts that are cut off, spill out of their box, break inside a word, or are a bare key. */
export function textFaults(surface: Locator): Promise<string[]> {
  return surface.evaluateAll((roots) => {
    const faults: string[] = [];
    const pen = document.createElement("canvas").getContext("2d")!;
    const range = document.createRange();
    for (const root of roots) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node; (node = walker.nextNode());) {
        const [text, parent] = [node.textContent!, node.parentElement!];
        if (!text.trim() || !parent.checkVisibility() || parent.closest("textarea, select")) continue;
        const fault = (kind: string) => faults.push(`${kind}: ${text.trim()}`);
        if (/(SODA6|TYPES)\./.test(text)) fault("untranslated");
        for (const { index, 0: word } of text.matchAll(/\p{Script=Latin}{2,}/gu)) {
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (range.getClientRects().length > 1) fault("broken");
        }
        range.selectNodeContents(node);
        const ink = range.getBoundingClientRect();
        // A font's box is taller than its letters.
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        let [across, down] = [true, true];
        for (let box = parent; root.contains(box); box = box.parentElement!) {
          const { display, overflowX, overflowY } = getComputedStyle(box);
          if (display === "inline") continue;
          // Only the row of cards is meant to scroll sideways.
          across &&= !(overflowX === "auto" && box.matches(".soda6-cards"));
          down &&= overflowY !== "auto";
          const { left, right, top, bottom } = box.getBoundingClientRect();
          const wide = across && (ink.left < left - 1 || ink.right > right + 1);
          const bounds = overflowY !== "visible" || box.matches("button, .soda6-card");
          const tall = down && bounds && (ink.top < top - slack || ink.bottom > bottom + slack);
          if (wide || tall) fault(`clipped by ${box.localName}.${box.className}`);
        }
      }
      for (const field of root.querySelectorAll<HTMLInputElement & HTMLSelectElement>(
        "[type=text], select",
      )) {
        const { font, paddingLeft, paddingRight } = getComputedStyle(field);
        const text = field.selectedOptions?.[0]?.text ?? (field.value || field.placeholder || "");
        const arrow = field.localName === "select" ? 14 : 0;
        const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
        pen.font = font;
        if (field.checkVisibility() && pen.measureText(text).width > room + 1)
          faults.push(`no room: ${text}`);
      }
    }
    return faults;
  });
}

/** Controls that cannot take the focus, or whose ring is missing or under 3:1 against what lies behind it. */
export function focusFaults(surface: Locator): Promise<string[]> {
  return surface.evaluateAll((roots) => {
    const channels = (colour: string) => colour.match(/[\d.]+/g)!.map(Number);
    const luminance = (colour: string) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, share, i) => sum + share * ((channels(colour)[i]! / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
    const kinds = "button, input, select, textarea, [tabindex], [data-action]:not(li)";
    const controls = roots
      .flatMap((root) => [...root.querySelectorAll<HTMLElement>(kinds)])
      .filter((control) => control.checkVisibility() && !control.closest(":disabled, [inert]"));
    return controls.flatMap((control) => {
      control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
      const { outlineStyle, outlineWidth, outlineColor, outlineOffset, opacity } = getComputedStyle(control);
      let behind = parseFloat(outlineOffset) < 0 ? control : control.parentElement!;
      while (behind.parentElement && channels(getComputedStyle(behind).backgroundColor).length > 3)
        behind = behind.parentElement;
      const ratio = luminance(outlineColor) / luminance(getComputedStyle(behind).backgroundColor);
      const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && opacity === "1";
      const seen = control.matches(":focus") && ringed && Math.max(ratio, 1 / ratio) >= 3;
      control.blur();
      return seen ? [] : `no visible focus: ${control.outerHTML.slice(0, 100)}`;
    });
  });
}

/** Whatever is animated or has a transition. */
export function motionFaults(surface: Locator): Promise<string[]> {
  return surface.evaluateAll((roots) =>
    roots
      .flatMap((root) => [root, ...root.querySelectorAll("*")])
      .filter((element) => {
        const { transitionDuration, animationName } = getComputedStyle(element);
        return /[1-9]/.test(transitionDuration) || animationName !== "none";
      })
      .map(({ className }) => `moves: ${className}`),
  );
}

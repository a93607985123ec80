import { worldRuleset } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { actionName, termName } from "../text.ts";
import { act, actLineIn } from "./command.ts";

/** The line's ids in the reader's language. */
function labelOf(line: string): string {
  const { id: rules } = worldRuleset();
  return line.replace(/(?<!\S)[a-z][\w-]*(?!\S)/g, (word, place: number) =>
    (place === 0 ? actionName : termName)(word, rules),
  );
}

/** Turns `[[/act attack force]]{label}` and `[[/check sense 5]]` into buttons. */
export const ACT_ENRICHER = {
  id: `${SYSTEM}-act`,
  pattern: /\[\[([/／][^\]]{3,500})\]\](?:\{([^}]+)\})?/g,

  enricher([, command = "", label]: RegExpMatchArray): HTMLElement | null {
    const line = actLineIn(command);
    if (!line) return null;
    // A link, because Foundry disables the buttons of a sheet that the user may only read.
    const link = Object.assign(document.createElement("a"), { className: "content-link", tabIndex: 0 });
    link.setAttribute("role", "button");
    // Whatever the label says, the tooltip tells what it does.
    Object.assign(link.dataset, { act: line, tooltipText: command });
    link.innerHTML = '<i class="fa-solid fa-dice" aria-hidden="true"></i> ';
    link.append(label ?? labelOf(line));
    return link;
  },

  /** This may run again for one element, so its handlers are set rather than added. */
  onRender(wrapper: HTMLElement): void {
    const run = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      void act(wrapper.querySelector("a")?.dataset.act ?? "");
    };
    wrapper.onclick = run;
    wrapper.onkeydown = (event) => void ([" ", "Enter"].includes(event.key) && !event.repeat && run(event));
  },
};

/** Core's two enrichers, and what a click on their results does. */
import { Roll } from "../dice/roll.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, element, icon } from "../dom.ts";
import type { Enricher } from "./text-editor.ts";

export const contentLink: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", text]) {
    const linked = await fromUuid(uuid);
    const link = element(
      "a",
      linked ? "content-link" : "content-link broken",
      icon("link"),
      text ?? linked?.name ?? uuid,
    );
    Object.assign(link.dataset, { link: "", uuid, type: linked?.documentName ?? "" });
    return Object.assign(link, { draggable: linked !== null });
  },
};

/** `[[1d6]]` is rolled at once, and `[[/r 1d6]]` when clicked. Anything else is left for a system's enricher. */
export const inlineRoll: Enricher = {
  pattern: /\[\[(\/r(?:oll)? )?([^\]/]+)\]\](?:\{([^}]+)\})?/gi,
  async enricher([, deferred, formula = "", text], { rollData }) {
    const data: object = Object(typeof rollData === "function" ? rollData() : rollData);
    const link = element("a", deferred ? "inline-roll roll" : "inline-roll inline-result", icon("dice-d20"));
    if (deferred) {
      link.dataset.formula = Roll.replaceFormulaData(formula, data);
      link.append(text ?? link.dataset.formula);
      return link;
    }
    try {
      link.append(`${text ? `${text}: ` : ""}${(await Roll.create(formula, data).evaluate()).total}`);
      return link;
    } catch {
      return null;
    }
  },
};

async function open(uuid: unknown): Promise<void> {
  const linked = await fromUuid(uuid);
  if (linked instanceof CONFIG.Macro.documentClass) await linked.execute();
  else if (linked?.documentName === "JournalEntryPage")
    await linked.parent?.sheet?.render({ force: true, pageId: linked.id });
  else await linked?.sheet?.render({ force: true });
}

export function listenToLinks(): void {
  addEventListener("click", (event) => {
    const { uuid, formula } = closest(event, "a[data-link], a.inline-roll")?.dataset ?? {};
    if (uuid) void open(uuid);
    else if (formula) void ui.chat.processMessage(`/r ${formula}`);
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}

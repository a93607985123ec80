/** One page of ten macros. */
import { TextEditor } from "../applications/text-editor.ts";
import type { Document } from "../documents/document.ts";
import { Macro } from "../documents/macro.ts";
import { watchDocuments } from "../documents/responses.ts";
import { fromUuid } from "../documents/uuid.ts";
import { importEntry } from "../documents/world-collection.ts";
import { byId, element } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";

export class Hotbar {
  static async toggleDocumentSheet(uuid: string): Promise<void> {
    const sheet = (await fromUuid(uuid))?.sheet;
    await (sheet?.rendered ? sheet.close() : sheet?.render({ force: true }));
  }

  get element(): HTMLElement {
    return byId("hotbar");
  }

  get page(): number {
    return 1;
  }
}

/** Any document that is not a macro gets one that opens its sheet. */
async function macroFor(dropped: Document): Promise<unknown> {
  if (dropped instanceof Macro) return dropped.pack ? importEntry(dropped) : dropped;
  const command = `await foundry.applications.ui.Hotbar.toggleDocumentSheet(${JSON.stringify(dropped.uuid)});`;
  return Macro.create({ name: dropped.name, type: "script", img: dropped._source.img, command });
}

async function drop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  const dropped = Hooks.call("hotbarDrop", ui.hotbar, data, slot) && (await fromUuid(data.uuid));
  const macro = dropped && (await macroFor(dropped));
  if (macro instanceof Macro)
    await game.user.assignHotbarMacro(macro, slot, { fromSlot: Number(data.slot) || undefined });
}

function slotButton({ slot, macro }: { slot: number; macro: Macro | null }): HTMLElement {
  const picture = macro?.img && Object.assign(element("img"), { src: macro.img, alt: "", draggable: false });
  const name = macro?.name ?? label("emptySlot");
  const button = Object.assign(
    element("button", "slot", picture, element("span", "key", String(slot % 10))),
    {
      type: "button",
      title: name,
      ariaLabel: `${slot % 10}: ${name}`,
      draggable: macro !== null,
    },
  );
  button.dataset.slot = String(slot);
  button.addEventListener("click", () => void macro?.execute());
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void game.user.assignHotbarMacro(null, slot);
  });
  button.addEventListener("dragstart", ({ dataTransfer }) =>
    dataTransfer?.setData("text/plain", JSON.stringify({ ...macro?.toDragData(), slot })),
  );
  button.addEventListener("dragover", (event) => event.preventDefault());
  button.addEventListener("drop", (event) => void drop(event, slot));
  return button;
}

export function registerHotbarKeys(): void {
  for (let slot = 1; slot <= 10; slot++) {
    game.keybindings.register("core", `executeMacro${slot % 10}`, {
      name: label("hotbar"),
      editable: [{ key: `Digit${slot % 10}` }],
      onDown(): boolean {
        const macro = game.macros.get(game.user.hotbar[slot]);
        void macro?.execute();
        return macro !== undefined;
      },
    });
  }
}

export function startHotbar(): void {
  const bar = Object.assign(byId("hotbar"), { ariaLabel: label("hotbar") });
  const draw = (): void => bar.replaceChildren(...game.user.getHotbarMacros().map(slotButton));
  watchDocuments(({ document }) => (document === game.user || document instanceof Macro) && draw());
  draw();
}

import type { Data } from "../../common/data.ts";
import { escapeHTML } from "../../common/utils.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { Document } from "../documents/document.ts";
import { Macro } from "../documents/macro.ts";
import { collectionOf } from "../documents/registry.ts";
import { watchDocuments } from "../documents/responses.ts";
import { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { importEntry } from "../documents/world-collection.ts";
import { element, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import { strict } from "../strict.ts";

async function confirmDelete(entry: Document): Promise<void> {
  const content = `<p><strong>${escapeHTML(entry.name)}</strong></p><p>${label("deleteAsk")}</p>`;
  if (await DialogV2.confirm({ window: { title: label("delete") }, content })) await entry.delete();
}

async function openEntry(entry: Document | null): Promise<void> {
  if (entry instanceof Scene && !entry.pack) await entry.view();
  else if (entry instanceof Macro) await entry.execute();
  else await entry?.sheet?.render({ force: true });
}

/** A name that opens a sheet and can be dragged, from a document's source or an index entry. */
export function entryRow({ _id, name, img }: Data, type: string, uuid: string): HTMLElement {
  const picture =
    typeof img === "string" && Object.assign(element("img"), { src: img, alt: "", draggable: false });
  const open = element("a", "entry-name", picture, String(name));
  const item = element("li", "directory-item", open);
  open.tabIndex = 0;
  open.addEventListener("click", async () => openEntry(await fromUuid(uuid)));
  open.addEventListener("keydown", ({ key }) => key === "Enter" && open.click());
  item.draggable = true;
  item.dataset.entryId = String(_id);
  item.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid })),
  );
  return item;
}

function row(entry: Document): HTMLElement {
  const item = entryRow(entry._source, entry.documentName, entry.uuid);
  if (game.user.isGM && entry instanceof Scene)
    item.append(iconButton("bullseye", label("activate"), () => entry.activate()));
  if (game.user.isGM) item.append(iconButton("trash", label("delete"), () => confirmDelete(entry)));
  return item;
}

/** Lets a GM copy a pack's entry into the world by dropping it on `target`. */
export function acceptImports(target: HTMLElement, documentName: string): HTMLElement {
  if (!game.user.isGM) return target;
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", async (event) => {
    event.preventDefault();
    const entry = await fromUuid(TextEditor.getDragEventData(event).uuid);
    if (entry?.pack && entry.documentName === documentName) await importEntry(entry);
  });
  return target;
}

function creator(documentName: "Actor" | "Item"): HTMLElement {
  const button = Object.assign(element("button", "", label("create")), { type: "button" });
  button.addEventListener("click", () => void CONFIG[documentName].documentClass.createDialog({}, {}, {}));
  return element("div", "directory-create", button);
}

/** The world's documents of one kind that this user may see. */
export function directory(documentName: string): HTMLElement {
  const list = element("ol", "directory-list");
  const draw = (): void =>
    list.replaceChildren(
      ...collectionOf(documentName, null)
        .filter(({ visible }) => visible)
        .map(row),
    );
  watchDocuments(({ action, document, row: changed }) => {
    const shown = action !== "update" || ["name", "img", "ownership"].some((key) => key in changed);
    if (shown && document.documentName === documentName && !document.parent) draw();
  });
  draw();
  const html = element(
    "div",
    "directory",
    element("header", "directory-header", element("div", "header-actions")),
    list,
    game.user.isGM && (documentName === "Actor" || documentName === "Item") && creator(documentName),
  );
  Hooks.callAll(
    `render${documentName}Directory`,
    strict("DocumentDirectory", { element: html }),
    html,
    {},
    {},
  );
  return html;
}

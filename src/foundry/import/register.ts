import { loaded } from "../loaded.ts";
import { t } from "../text.ts";
import type { PasteWindow } from "./paste-window.ts";

let open: PasteWindow | undefined;
let opening = false;

async function openWindow(): Promise<void> {
  // Drawing an open window again would empty its box.
  if (open?.rendered) return open.bringToFront();
  if (opening) return;
  opening = true;
  try {
    const { PasteWindow } = await loaded(import("./paste-window.ts"));
    await (open = new PasteWindow()).render({ force: true });
  } finally {
    opening = false;
  }
}

function addButton(_directory: unknown, html: HTMLElement): void {
  // A directory can be drawn again in part, and keep its header.
  if (html.querySelector(".soda6-import")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "soda6-import",
    innerHTML: '<i class="fa-solid fa-paste" aria-hidden="true"></i> ',
  });
  button.append(t("Import.Title"));
  button.addEventListener("click", () => void openWindow());
  (html.querySelector(".header-actions") ?? html.querySelector("header") ?? html).append(button);
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", addButton);
}

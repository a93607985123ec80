import { t } from "../text.ts";
import { PasteWindow } from "./paste-window.ts";

let open: PasteWindow | undefined;

function addButton(_directory: unknown, html: HTMLElement): void {
  // A directory can be drawn again in part, and keep its header.
  if (html.querySelector(".soda6-import")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "soda6-import",
    innerHTML: '<i class="fa-solid fa-paste" aria-hidden="true"></i> ',
  });
  button.append(t("Import.Title"));
  button.addEventListener("click", () => {
    // Drawing an open window again would empty its box.
    if (open?.rendered) open.bringToFront();
    else void (open = new PasteWindow()).render({ force: true });
  });
  (html.querySelector(".header-actions") ?? html.querySelector("header") ?? html).append(button);
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", addButton);
}

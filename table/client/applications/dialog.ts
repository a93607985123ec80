import { asData, asRows, type Data } from "../../common/data.ts";
import { element } from "../dom.ts";
import { label } from "../labels.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./forms.ts";

function call(callback: unknown, ...args: unknown[]): unknown {
  return typeof callback === "function" ? callback(...args) : undefined;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  /** Resolves to the pressed button's result, or else its action, or to null if the dialog is dismissed. */
  static wait({ rejectClose, close, render, ...options }: Data = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await call(options.submit, result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.#onClosed = (): void => {
        const result = call(close, new Event("close"), dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      };
      dialog.render({ force: true }).then(() => call(render, new Event("render"), dialog), reject);
    });
  }

  static confirm({ yes, no, buttons, ...options }: Data = {}): Promise<unknown> {
    const pair = [
      {
        action: "yes",
        label: label("yes"),
        icon: "fa-solid fa-check",
        callback: (): boolean => true,
        ...asData(yes),
      },
      {
        action: "no",
        label: label("no"),
        icon: "fa-solid fa-xmark",
        default: !asData(yes).default,
        callback: (): boolean => false,
        ...asData(no),
      },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...pair, ...asRows(buttons)] });
  }

  static prompt({ ok, buttons, ...options }: Data = {}): Promise<unknown> {
    const button = {
      action: "ok",
      label: label("confirm"),
      icon: "fa-solid fa-check",
      default: true,
      ...asData(ok),
    };
    return this.wait({ position: { width: 400 }, ...options, buttons: [button, ...asRows(buttons)] });
  }

  static input({ ok, ...options }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): Data | null =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  #onClosed: (() => void) | undefined;

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content } = this.options;
    const rows = asRows(this.options.buttons);
    if (!rows.length) throw new Error("A dialog needs at least one button.");
    const body = element("div", "dialog-content standard-form");
    // An element is reduced to its markup, as in Foundry, so listeners on it are lost.
    body.innerHTML = content instanceof HTMLElement ? content.innerHTML : String(content ?? "");
    const preferred = rows.find((row) => row.default) ?? rows[0];
    const buttons = rows.map((row) => {
      const button = element(
        "button",
        String(row.class ?? ""),
        Boolean(row.icon) && element("i", String(row.icon)),
        element("span", "", game.i18n.localize(String(row.label))),
      );
      button.dataset.action = String(row.action);
      return Object.assign(button, { autofocus: row === preferred, disabled: row.disabled === true });
    });
    const form = element(
      "form",
      "dialog-form standard-form",
      body,
      element("footer", "form-footer", ...buttons),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return form;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  async _onSubmit(button: HTMLButtonElement, event: Event): Promise<this> {
    const row = asRows(this.options.buttons).find(({ action }) => action === button.dataset.action);
    const result = (await call(row?.callback, event, button, this)) ?? row?.action;
    await call(this.options.submit, result, this);
    return this.close();
  }

  override async _onFirstRender(): Promise<void> {
    const frame = this.element;
    if (!(frame instanceof HTMLDialogElement)) return;
    if (this.options.modal) frame.showModal();
    else frame.show();
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override _onClose(): void {
    this.#onClosed?.();
  }
}

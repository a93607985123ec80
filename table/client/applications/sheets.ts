import type { Data } from "../../common/data.ts";
import { expandObject } from "../../common/utils.ts";
import { Item, type Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { TokenDocument } from "../documents/token.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./forms.ts";
import type { ApplicationOptions, RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

export class DocumentSheetV2<D extends Document = Document> extends ApplicationV2 {
  declare readonly options: ApplicationOptions & {
    document: D;
    viewPermission: number;
    editPermission: number;
  };

  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: (): unknown => ui.notifications.info(label("noPicker")) },
    form: {
      async handler(
        this: DocumentSheetV2,
        event: Event,
        form: HTMLFormElement,
        data: FormDataExtended,
      ): Promise<void> {
        if (this.isEditable)
          await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
      },
    },
  };

  get document(): D {
    return this.options.document;
  }

  override get id(): string {
    return this.options.id.replace(
      "{id}",
      `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`,
    );
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.compendium?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender({ force }: RenderOptions): false | void {
    if (this.isVisible) return;
    if (force) ui.notifications.warn(label("noPermission"), { console: false });
    return false;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are form controls too, so a viewer who may not edit cannot press any. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? [])
      if (!control.closest(".window-header")) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    return this._processFormData(event, form, data);
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const draggable = this._canDragStart(".draggable");
    for (const handle of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      handle.draggable = draggable;
      handle.ondragstart = (event): void => {
        void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    this.element.ondragover = (event): void => event.preventDefault();
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (this._canDragDrop("")) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart({ currentTarget, dataTransfer }: DragEvent): Promise<void> {
    const item = currentTarget instanceof HTMLElement && this.actor.items.get(currentTarget.dataset.itemId);
    if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    const dropped = Hooks.call("dropActorSheetData", this.actor, this, data) && (await fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  async _onDropItem(_event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const keepId = !this.actor.items.has(String(item.id));
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }
}

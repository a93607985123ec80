import { asData, asRows, type Data } from "../../common/data.ts";
import { ArrayField, ObjectField, type Fields } from "../../common/fields/index.ts";
import { html, id, image, integer, list, name, object, stats } from "../../common/schemas/parts.ts";
import { isEmpty } from "../../common/utils.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../labels.ts";
import { Document } from "./document.ts";
import { collectionOf, getDocumentClass } from "./registry.ts";

/** The document name for each field, in the order of importing. */
const CONTENT = {
  actors: "Actor",
  combats: "Combat",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  macros: "Macro",
  folders: "Folder",
};

type ByName<T> = Record<string, T[]>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

interface ImportResult {
  created: ByName<Document>;
  updated: ByName<Document>;
}

interface ImportOptions {
  dialog?: boolean;
  importFields?: string[];
  preImport?: ((data: ImportData, options: ImportOptions) => unknown)[];
  postImport?: ((result: ImportResult, options: ImportOptions) => unknown)[];
}

/** Whole documents held inline. One that is invalid makes the adventure invalid. */
class ContentField extends ArrayField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super(new ObjectField());
    this.#documentName = documentName;
  }

  override initialize(value: unknown): Set<Document> {
    return new Set(asRows(value).map((row) => new (getDocumentClass(this.#documentName))(row)));
  }
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare img: string | null;
  declare description: string;

  static override defineSchema(): Fields {
    return {
      _id: id(),
      name: name(),
      img: image(),
      caption: html(),
      description: html(),
      ...Object.fromEntries(Object.entries(CONTENT).map(([field, kind]) => [field, new ContentField(kind)])),
      // Kept as data. The table has no such documents to import.
      ...Object.fromEntries(["tables", "cards", "playlists"].map((field) => [field, list(object())])),
      folder: id(),
      sort: integer(0),
      flags: object(),
      _stats: stats(),
    };
  }

  async import({ dialog = true, ...options }: ImportOptions = {}): Promise<ImportResult> {
    const data = await this.prepareImport(options);
    for (const callback of options.preImport ?? []) await callback.call(this, data, options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    const warning = { window: { title: label("import") }, content: `<p>${label("overwriteAsk")}</p>` };
    if (dialog && !isEmpty(data.toUpdate) && !(await DialogV2.confirm(warning))) return nothing;
    const result = await this.importContent(data);
    for (const callback of options.postImport ?? []) await callback.call(this, result, options);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    const imports = asData(game.settings.get("core", "adventureImports"));
    await game.settings.set("core", "adventureImports", { ...imports, [this.uuid]: true });
    return result;
  }

  async prepareImport({ importFields = [] }: ImportOptions = {}): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const source = this.toObject();
    for (const [field, kind] of Object.entries(CONTENT)) {
      if (importFields.length && !importFields.includes("all") && !importFields.includes(field)) continue;
      for (const row of asRows(source[field])) {
        const held = collectionOf(kind, null).has(String(row._id));
        ((held ? data.toUpdate : data.toCreate)[kind] ??= []).push(row);
        data.documentCount++;
      }
    }
    return data;
  }

  /** Keeps ids, and overwrites the documents that have them. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const [kind, rows] of Object.entries(toCreate))
      result.created[kind] = await getDocumentClass(kind).createDocuments(rows, { keepId: true });
    for (const [kind, rows] of Object.entries(toUpdate))
      result.updated[kind] = await getDocumentClass(kind).updateDocuments(rows, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    return result;
  }
}

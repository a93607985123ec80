import { asData, isData, type Data } from "../../common/data.ts";
import type { Document } from "../documents/document.ts";
import { element } from "../dom.ts";
import { label } from "../labels.ts";
import { DialogV2 } from "./dialog.ts";

export interface CreateDialogOptions extends Data {
  types?: string[];
}

function typeList(
  { documentName, TYPES }: typeof Document,
  chosen: unknown,
  types?: string[],
): HTMLElement | false {
  const offered = TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  if (types && !offered.length) throw new Error(`None of the given types is a type of ${documentName}.`);
  const options = offered.map(
    (type) => new Option(game.i18n.localize(`TYPES.${documentName}.${type}`), type, type === chosen),
  );
  const list = Object.assign(element("select", "", ...options), { name: "type" });
  return offered.length > 0 && element("label", "", label("type"), list);
}

/** Asks for a name and a type, then creates the document and opens its sheet. */
export async function askToCreate(
  kind: typeof Document,
  data: Data,
  createOptions: Data,
  { types, ...options }: CreateDialogOptions,
): Promise<unknown> {
  const name = Object.assign(element("input"), {
    name: "name",
    defaultValue: data.name ?? "",
    autofocus: true,
  });
  const answer = await DialogV2.input({
    window: { title: label("create") },
    content: element("div", "", element("label", "", label("name"), name), typeList(kind, data.type, types)),
    ...options,
    ok: { label: label("create"), ...asData(options.ok) },
  });
  if (!isData(answer)) return null;
  const fallback = answer.type
    ? game.i18n.localize(`TYPES.${kind.documentName}.${String(answer.type)}`)
    : kind.documentName;
  const source = { ...data, ...answer, name: String(answer.name).trim() || fallback };
  return kind.create(source, { renderSheet: true, ...createOptions });
}

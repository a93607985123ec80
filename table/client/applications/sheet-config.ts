import type { Data } from "../../common/data.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

interface Registration {
  documentName: string;
  sheetClass: new (options: Data) => ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

export class DocumentSheetConfig {
  static registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheetClass: Registration["sheetClass"],
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    registrations.push({ ...options, documentName, sheetClass });
  }
}

/** The table has sheets only for journals, adventures and Active Effects. Any other must come from the system. */
export function sheetFor(document: Document): ApplicationV2 | null {
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (chosen && !sheets.has(document)) sheets.set(document, new chosen.sheetClass({ document }));
  return sheets.get(document) ?? null;
}

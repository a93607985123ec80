import { SYSTEM } from "../system.ts";

type Sheet = Parameters<typeof foundry.applications.apps.DocumentSheetConfig.registerSheet>[2];

export function registerSheet(
  documents: typeof Actor | typeof Item,
  sheet: Sheet,
  types: readonly string[],
): void {
  const options = { makeDefault: true, label: "SODA6.Sheet.Label", types: [...types] };
  // The types know only the subtypes that are named to them, and a book's are made from its forms.
  foundry.applications.apps.DocumentSheetConfig.registerSheet(documents, SYSTEM, sheet, options as object);
}

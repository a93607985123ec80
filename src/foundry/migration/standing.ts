import { FORMAT, SYSTEM } from "../system.ts";
import { STUCK } from "./upgrade.ts";

export type AnyDocument = foundry.abstract.Document.Any;

/** Why a document may not be written: it is from a later version, a step failed on it, or the runner has yet to save it. */
export type Hold = "Newer" | "Stuck" | "Waiting";

export function sourceAt(document: AnyDocument, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** Tokens and the journal have no model, so a flag holds their format. A token without one is from the first. */
export function formatOf(document: AnyDocument): number {
  if (!["Token", "JournalEntry"].includes(document.documentName))
    return Number(sourceAt(document, "system.format") ?? FORMAT);
  return Number(
    sourceAt(document, `flags.${SYSTEM}.format`) ?? (document.documentName === "Token" ? 1 : FORMAT),
  );
}

/** Going by this document alone. A type that a module adds is none of our business. */
export function ownHold(document: AnyDocument): Hold | undefined {
  if (String(sourceAt(document, "type")).includes(".")) return undefined;
  const format = formatOf(document);
  if (format > FORMAT) return "Newer";
  if (format === STUCK) return "Stuck";
  return format < FORMAT || sourceAt(document, "system.unsaved") === true ? "Waiting" : undefined;
}

export function childrenOf(document: AnyDocument): AnyDocument[] {
  if (document instanceof Actor) return document.items.contents;
  return document instanceof JournalEntry ? document.pages.contents : [];
}

function lineOf(document: AnyDocument | null): AnyDocument[] {
  return document ? [document, ...lineOf(document.parent)] : [];
}

/** A document shares the lot of whatever holds it, and of any item or page in it that cannot be read. */
export function holdOn(document: AnyDocument): Hold | undefined {
  const holds = lineOf(document).map(ownHold);
  const all = [...holds, ...childrenOf(document).map(ownHold)];
  return (["Newer", "Stuck"] as const).find((hold) => all.includes(hold)) ?? holds.find(Boolean);
}

/** Whether a later version of the system saved this document, something in it, or what it is in. */
export function isTooNew(document: AnyDocument | null | undefined): boolean {
  return !!document && holdOn(document) === "Newer";
}

/** Whether what is in memory has lost something of what is stored, so that it must be neither changed nor copied. */
export function isReadOnly(document: AnyDocument): boolean {
  return (holdOn(document) ?? "Waiting") !== "Waiting";
}

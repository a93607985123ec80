import * as v from "valibot";
import { isSkill } from "./fields.ts";
import { keyOf, type Glossary } from "./glossary.ts";
import { narrow, PasteError, requireWithin, wholeIn, type Cell, type Entries, type Entry } from "./paste.ts";

// What CCFOLIA, and the sheet makers that export to it, put on the clipboard.

const text = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim()), "");
const labelled = v.nullish(v.array(v.object({ label: text, value: text, max: text })), []);
const PieceSchema = v.object({
  kind: v.literal("character"),
  data: v.object({ name: text, memo: text, commands: text, status: labelled, params: labelled }),
});

/** `CC<=60 【目星】`, also secret, repeated, or with bonus dice. */
const CHECK = /^(?:x\d+ )?s?(?:ccb?(?:\(?[+-]?\d\)?)?|1d100)\s*<=\s*(\{[^}]*\}[^\s【]*|[^\s【]*)/i;

export function isJson(pasted: string): boolean {
  return /^\s*(?:```\w*\s+)?(?:\[\s*)?\{/.test(pasted);
}

function entryOf(piece: unknown, index: number, glossary: Glossary): Entry {
  const row = index + 1;
  const result = v.safeParse(PieceSchema, piece, { abortEarly: true });
  if (!result.success)
    throw new PasteError({ fault: "notCcfolia", row, field: v.getDotPath(result.issues[0]) ?? "kind" });
  const { name, memo, commands, status, params } = result.output.data;
  const lines = commands.split("\n");
  requireWithin("fields", Math.max(status.length + params.length, lines.length));
  const identity = (label: string): string => glossary.meaning(label) ?? keyOf(label);
  const cells = new Map<string, Cell>();
  // The first of a name counts: a status is up to date, where a command may not be.
  const add = (cell: Cell): unknown =>
    cells.has(identity(cell.label)) || cells.set(identity(cell.label), cell);
  for (const { label, value, max } of [...status, ...params])
    if (value) add({ label, value, max: max === "0" ? "" : max, aside: true });
  const scaled = new Set<Cell>();
  const kept = [memo];
  for (const line of lines.map((each) => each.trim())) {
    const [start, value = ""] = CHECK.exec(narrow(line)) ?? [];
    if (!value) continue;
    const rest = line.slice(start?.length);
    const label = (/【([^【】]*)】/.exec(rest)?.[1] ?? rest).replace(/^[\s:：]+/, "").trim();
    const [, reference, times] = /^\{(.*)\}(\*5)?$/.exec(value) ?? [];
    const source = reference === undefined ? undefined : cells.get(identity(reference));
    if (!source) {
      // A sum that only the dice bot can work out is kept as it is, and a slip in a plain number is refused.
      if (!label || /[{(*/]/.test(value)) kept.push(line);
      else add({ label, value, rolled: true });
    } else if (times) scaled.add(source);
    else source.aside = false;
  }
  // The sixth edition's characteristics run to 18, and its commands multiply them into percentages.
  for (const cell of scaled) {
    const [score, path] = [wholeIn(cell.value), glossary.meaning(cell.label)];
    if (score && path && !isSkill(path)) cell.value = String(score * 5);
  }
  const notes = kept.filter(Boolean).map((value) => ({ label: "notes", value }));
  return { row, name, cells: [...cells.values(), ...notes] };
}

/** One piece, a list of them, or several pasted one after another. */
export function readCcfolia(pasted: string, glossary: Glossary): Entries {
  if (glossary.ruleset !== "hex") throw new PasteError({ fault: "onlyHex" });
  let pieces: unknown[];
  try {
    pieces = [JSON.parse(`[${pasted.trim().replace(/\}\s*\{(?=\s*"(?:kind|data)")/g, "},{")}]`)].flat(2);
  } catch {
    throw new PasteError({ fault: "badJson" });
  }
  requireWithin("characters", pieces.length);
  return { entries: pieces.map((piece, index) => entryOf(piece, index, glossary)), skipped: [] };
}

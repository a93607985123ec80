import { isBotLine, readBotLines } from "./bot-lines.ts";
import { isJson, readCcfolia } from "./ccfolia.ts";
import { characterOf, type Character } from "./character.ts";
import type { Glossary } from "./glossary.ts";
import { PasteError, requireWithin, type Entries, type Problem } from "./paste.ts";
import { readRows } from "./rows.ts";

/** With any problem there are no characters, so that nothing is half made. */
export interface Paste {
  characters: Character[];
  skipped: string[];
  problems: Problem[];
}

const MOST_PROBLEMS = 20;

function entriesOf(pasted: string, glossary: Glossary): Entries {
  requireWithin("letters", pasted.length);
  // Chat programs and editors leave marks that nobody sees, and code fences.
  const text = pasted
    .replace(/[\ufeff\u200b\u200e\u200f]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  if (isJson(text)) return readCcfolia(text, glossary);
  const lines = text.split("\n");
  const rows = lines.some(isBotLine) ? undefined : readRows(text, glossary);
  if (rows?.entries.length === 0) throw new PasteError({ fault: "noRows" });
  return rows ?? readBotLines(lines, glossary);
}

/** Reads dice-bot lines, spreadsheet rows or CCFOLIA's JSON. `kind` is for characters that name none. */
export function readPaste(pasted: string, glossary: Glossary, kind = "character"): Paste {
  const problems: Problem[] = [];
  try {
    const { entries, skipped } = entriesOf(pasted, glossary);
    if (entries.length === 0) problems.push({ fault: "nothing" });
    const characters = entries.flatMap((entry) =>
      problems.length < MOST_PROBLEMS ? characterOf(entry, glossary, kind, problems) : [],
    );
    if (problems.length === 0) return { characters, skipped, problems };
  } catch (error) {
    if (!(error instanceof PasteError)) throw error;
    problems.push(error.problem);
  }
  return { characters: [], skipped: [], problems: problems.slice(0, MOST_PROBLEMS) };
}

// What the three formats have in common: each is cut into entries, which read.ts then makes sense of.

/** Far above a real paste. */
export const LIMITS = { letters: 1_000_000, characters: 1000, fields: 1000, name: 200 };

/** One name with its value, both as they were typed. */
export interface Cell {
  label: string;
  value: string;
  /** The top of a CCFOLIA status, which only a gauge has a use for. */
  max?: string;
  /** Its row, where that is not its entry's. */
  row?: number;
  /** Written as a dice bot's `hp-1`, which asks for a change. */
  relative?: boolean;
  /** An unknown name goes to the notes even if its value would suit a skill. */
  aside?: boolean;
  /** It is rolled against, so an unknown name is a skill whatever its value. */
  rolled?: boolean;
}

/** One character's cells. Rows count from 1. */
export interface Entry {
  row: number;
  name: string;
  cells: Cell[];
}

export interface Entries {
  entries: Entry[];
  /** Lines that belong to no character, such as a title. */
  skipped: string[];
}

/** `fault` is a key under `Import.Problem`, and the rest fills in its text. */
export type Problem = { fault: string } & Record<string, string | number>;

/** A fault that leaves nothing to read. */
export class PasteError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.fault);
    this.problem = problem;
  }
}

export function requireWithin(limit: keyof typeof LIMITS, count: number): void {
  const most = LIMITS[limit];
  if (count > most) throw new PasteError({ fault: `most.${limit}`, most });
}

/** Full-width signs become plain ones. Unlike NFKC it keeps every position, so a name can be cut from the original. */
export function narrow(text: string): string {
  return text
    .replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))
    .replace(/[−–—]/g, "-");
}

/** A whole number as a spreadsheet may write it: `12`, `12.0`, `1.2E+01`, `50%` or `5 000`. Not `5,000`, which may be five. */
export function wholeIn(typed: string): number | undefined {
  const text = narrow(typed).replace(/(?<=\d)\s(?=\d{3}\b)/g, "");
  const digits = /^'?([+-]?\d+(?:[.,]00?|(?:[.,]\d+)?e\+\d+)?)\s?%?$/i.exec(text)?.[1];
  const number = Number(digits?.replace(",", "."));
  return Number.isInteger(number) && Math.abs(number) <= 1e9 ? number || 0 : undefined;
}

import { dsvFormat } from "d3-dsv";
import type { Glossary } from "./glossary.ts";
import { LIMITS, PasteError, requireWithin, wholeIn, type Entries } from "./paste.ts";

// Rows from a spreadsheet. The header is the row that names the most fields, whatever stands above it.

const DELIMITERS = ["\t", ",", ";", "，"];
/** How many filled rows may stand above the header. */
const PREAMBLE = 30;

interface Line {
  row: number;
  cells: string[];
}

interface Layout {
  lines: Line[];
  header: number;
  known: number;
  /** The names run down the first column, and each character has a column. */
  turned?: boolean;
}

/** The commonest first, since d3 reads a header of quoted cells alike with any of them. */
function delimitersOf(text: string): string[] {
  const bare = text.replace(/"[^"]*"/g, "");
  const counts = DELIMITERS.map((sign) => ({ sign, count: bare.split(sign).length - 1 }));
  const found = counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  return found.length > 0 ? found.map(({ sign }) => sign) : [",", " "];
}

function linesOf(text: string, delimiter: string): Line[] {
  // d3 sees a quotation mark only at the very start of a cell.
  const tidy = delimiter === " " ? text.replace(/ +/g, " ") : text.replace(/(?<=[,;\t]) +"/g, '"');
  return dsvFormat(delimiter)
    .parseRows(tidy)
    .flatMap((cells, index) =>
      cells.some((cell) => cell.trim()) ? { row: index + 1, cells: cells.map((cell) => cell.trim()) } : [],
    );
}

function layoutsOf(lines: Line[], glossary: Glossary): Layout[] {
  const count = (cells: string[]): number =>
    // `force 8 quick 6` is no header.
    cells.some((cell) => wholeIn(cell) !== undefined)
      ? 0
      : new Set(cells.slice(0, LIMITS.fields).flatMap((cell) => glossary.meaning(cell) ?? [])).size;
  const column = lines.slice(0, LIMITS.fields).map(({ cells }) => cells[0] ?? "");
  const top = column.findIndex((cell) => glossary.meaning(cell));
  return [
    ...lines.slice(0, PREAMBLE + 1).map(({ cells }, header) => ({ lines, header, known: count(cells) })),
    { lines, header: top, known: count(column), turned: true },
  ];
}

/** `undefined` if the text has no header. */
export function readRows(text: string, glossary: Glossary): Entries | undefined {
  const { lines, header, known, turned } = delimitersOf(text)
    .flatMap((delimiter) =>
      layoutsOf(linesOf(text, delimiter), glossary).filter(
        // A word or two in a line of prose make no header.
        (layout) => delimiter !== " " || (!layout.turned && layout.known > 1 && layout.lines.length > 1),
      ),
    )
    .reduce((best, layout) => (layout.known > best.known ? layout : best));
  const [head, ...body] = lines.slice(header);
  if (known === 0 || !head) return undefined;
  const skipped = lines.slice(0, header).map(({ cells }) => cells.filter(Boolean).join(" "));
  if (turned) {
    const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    requireWithin("characters", width - 1);
    requireWithin("fields", body.length + 1);
    const entries = Array.from({ length: width - 1 }, (_, column) => ({
      row: head.row,
      name: "",
      cells: [head, ...body]
        .map(({ row, cells }) => ({ row, label: cells[0] ?? "", value: cells[column + 1] ?? "" }))
        .filter(({ value }) => value),
    }));
    return { skipped, entries: entries.filter(({ cells }) => cells.length > 0) };
  }
  const labels = head.cells;
  requireWithin("fields", labels.length);
  const again = String(labels);
  const rows = body.filter(({ cells }) => String(cells) !== again);
  const last = rows.at(-1)?.cells.filter(Boolean) ?? [];
  if (rows.length > 1 && glossary.means(last[0] ?? "", "total")) {
    skipped.push(last.join(" "));
    rows.pop();
  }
  requireWithin("characters", rows.length);
  const entries = rows.map(({ row, cells }) => {
    // A comma inside a name has pushed every value one column on.
    if (cells.slice(labels.length).some(Boolean)) throw new PasteError({ fault: "extraCells", row });
    const filled = cells.flatMap((value, column) => (value ? { label: labels[column] ?? "", value } : []));
    return { row, name: "", cells: filled };
  });
  return { entries, skipped };
}

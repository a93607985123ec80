import type { Line, Note, Outcome } from "../../engine/record.ts";

// Every browser keeps every card of the log, so an entry is stored without its field names, and without what its key says.

const KINDS = ["die", "pool", "plus", "minus", "divide", "total", "change", "flag"] as const;

/** A term may be a skill that a user named. */
const escape = (text: string): string => text.replace(/[%,;]/g, encodeURIComponent);

function packNote(note: Note): string {
  const { kind, term, veiled } = note;
  const detail = kind === "die" ? note.size : kind === "pool" ? note.faces.join("") : escape(note.ref ?? "");
  const burden = "burden" in note && note.burden ? 1 : "";
  const fields = [
    KINDS.indexOf(kind) + escape(term),
    "value" in note ? note.value : "",
    detail,
    veiled === true ? 1 : veiled,
    burden,
  ];
  return fields.join(",").replace(/,+$/, "");
}

function unpackNote(packed: string): Note {
  const [head = "", number, detail = "", veil, burden] = packed.split(",").map(decodeURIComponent);
  const kind = KINDS[Number(head.charAt(0))] ?? "flag";
  const common = { term: head.slice(1), ...(veil && { veiled: veil === "1" || veil }) };
  const value = Number(number);
  if (kind === "die") return { ...common, kind, size: Number(detail), value };
  // Pools are of dice with fewer than ten faces.
  if (kind === "pool") return { ...common, kind, faces: [...detail].map(Number), value };
  const ref = detail ? { ref: detail } : {};
  return kind === "flag"
    ? { ...common, kind, ...ref }
    : { ...common, kind, value, ...ref, ...(burden && { burden: true }) };
}

/** An entry's key and text. A later outcome takes the key of the one that it replaces. */
export function pack(entry: Line | Outcome): [key: string, text: string] {
  const key = "index" in entry ? `o${entry.line}_${entry.index}` : `l${entry.line}`;
  const notes = entry.notes.map(packNote).join(";");
  const kept = (name: string, value: unknown): unknown =>
    name === "offers" && String(value) === "" ? undefined : value;
  return [key, JSON.stringify({ ...entry, line: undefined, index: undefined, notes }, kept)];
}

export function unpack(key: string, text: string): Line | Outcome {
  const [line = 0, index] = key.slice(1).split("_").map(Number);
  // Only `pack` writes it. A card that its author has mangled fails as it is drawn.
  const { notes, ...rest } = JSON.parse(text) as (Line | Outcome) & { notes: string };
  return {
    ...rest,
    line,
    ...(index !== undefined && { index }),
    notes: notes ? notes.split(";").map(unpackNote) : [],
  };
}

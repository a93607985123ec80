import type { Note } from "../../engine/record.ts";
import { termName } from "../text.ts";
import { itemByKey } from "../world/keys.ts";

/** A note as the card draws it. */
export interface Chip {
  kind: Note["kind"];
  term: string;
  label: string;
  sign?: string;
  value?: number;
  size?: number;
  /** For a change, whether it is welcome to whoever it happens to. */
  tone?: "good" | "bad";
}

const SIGNS = { plus: "+", minus: "−", divide: "÷", total: "", die: "" };
/** More of these is bad for their bearer. */
const BURDENS = new Set(["weakness", "hindrance", "weakPoint", "lastingDamage", "lastingHindrance"]);

export function chipOf(note: Note): Chip {
  const { kind, term } = note;
  if (kind === "flag") return { kind, term, label: termName(term) };
  const label = ("ref" in note && note.ref && itemByKey(note.ref)?.name) || termName(term);
  if (kind !== "change") return { ...note, label, sign: SIGNS[kind] };
  const gain = note.value >= 0;
  return {
    kind,
    term,
    label,
    sign: gain ? "+" : "−",
    value: Math.abs(note.value),
    tone: gain === BURDENS.has(term) ? "bad" : "good",
  };
}

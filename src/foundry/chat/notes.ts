import type { Note } from "../../engine/record.ts";
import { PLACES } from "../../rulesets/soda6/model.ts";
import { t, termName } from "../text.ts";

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
const BURDENS = new Set([
  "weakness",
  "hindrance",
  "weakPoint",
  "lastingDamage",
  "lastingHindrance",
  "attributeDamage",
]);
const WHEREABOUTS = new Set<string>([...PLACES, "ground", "offered", "elsewhere"]);

/** `names` holds those of items and aspects. Unless its actor is `known`, a note gives away no die size and no aspect. */
export function chipOf(note: Note, names: Readonly<Record<string, string>>, known: boolean): Chip {
  const { kind, term } = note;
  if (kind === "flag") return { kind, term, label: termName(term) };
  if (kind === "die") return { ...note, label: termName(term), size: known ? note.size : undefined };
  const name = note.ref === undefined || (term === "aspect" && !known) ? undefined : names[note.ref];
  if (WHEREABOUTS.has(term))
    return { kind: "flag", term, label: t("Card.ItemPlace", { item: name ?? "", place: termName(term) }) };
  const label = name ?? termName(term);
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

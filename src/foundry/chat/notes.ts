import type { Note } from "../../engine/record.ts";
import { SYSTEM } from "../system.ts";
import { t, termName } from "../text.ts";
import { readsNote } from "../world/sight.ts";

/** A note as the card draws it. */
export interface Chip {
  kind: Note["kind"];
  term: string;
  label: string;
  sign?: string;
  value?: number;
  size?: number;
  faces?: number[];
  /** For a change, whether it is welcome to whoever it happens to. */
  tone?: "good" | "bad";
}

const SIGNS = { plus: "+", minus: "−", divide: "÷", total: "" };
/** More of these is bad for their bearer. */
const BURDENS = new Set([
  "weakness",
  "hindrance",
  "weakPoint",
  "lastingDamage",
  "lastingHindrance",
  "attributeDamage",
]);
const WHEREABOUTS = new Set(["hand", "worn", "pack", "ground", "offered", "elsewhere"]);

/** What a card's notes are read with. */
export interface Glossary {
  ruleset: string;
  /** The name of the item, aspect or actor with this key. */
  nameOf(key: string): string | undefined;
}

/** Unless its actor is `known`, a note gives away no die size, no aspect and nothing veiled. */
export function chipOf(note: Note, { ruleset, nameOf }: Glossary, known: boolean): Chip | undefined {
  if (!readsNote(note, known)) return undefined;
  const { kind, term } = note;
  const ref = "ref" in note && (term !== "aspect" || known) ? note.ref : undefined;
  const name = ref === undefined ? undefined : nameOf(ref);
  const label = name ?? termName(term, ruleset);
  if (kind === "flag") return { kind, term, label };
  if (kind === "pool") return { ...note, label };
  // Only in Soda 6 is the size of a die a stat.
  if (kind === "die") return { ...note, label, size: known || ruleset !== SYSTEM ? note.size : undefined };
  if (ruleset === SYSTEM && WHEREABOUTS.has(term))
    return { kind: "flag", term, label: t("Card.ItemPlace", { item: name ?? "", place: termName(term) }) };
  if (kind !== "change") return { ...note, label, sign: SIGNS[kind] };
  const gain = note.value >= 0;
  const burden = note.burden ?? BURDENS.has(term);
  return {
    kind,
    term,
    label,
    sign: gain ? "+" : "−",
    value: Math.abs(note.value),
    tone: gain === burden ? "bad" : "good",
  };
}

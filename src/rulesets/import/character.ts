import { readFormula } from "../shared/dice.ts";
import { isSigned, isSkill, type Slot } from "./fields.ts";
import { keyOf, type Glossary } from "./glossary.ts";
import { narrow, requireWithin, wholeIn, type Cell, type Entry, type Problem } from "./paste.ts";

export type Value = number | boolean | string | string[];

/** One character, with only what its paste gave. */
export interface Character {
  /** Blank if it has none. */
  name: string;
  kind: string;
  /** By their paths in a scenario's actor. */
  values: Map<string, Value>;
  notes: string[];
  /** The names that went to the notes, and those that became new skills. */
  unknown: string[];
  skills: string[];
}

/** The reason why a value will not do, or what it gives to each path. */
type Reading = string | [path: string, value: Value][];

function readNumbers({ path, type, top, parts }: Slot, { value, max, relative }: Cell): Reading {
  if (relative && !isSigned(path)) return "relative";
  const typed = narrow(top && max ? `${value}/${max}` : value)
    .split("/")
    .map((part) => wholeIn(type === "die" ? part.trim().replace(/^1?d(?=\d)/i, "") : part.trim()));
  // `7/12` is a gauge and its top, or both kinds of armour.
  const paths = parts ?? (top && typed.length > 1 ? [path, top] : [path]);
  const numbers = typed.filter((number) => number !== undefined);
  if (numbers.length < typed.length || typed.length > paths.length) return "number";
  const read = paths.map((each, index): [string, number] => [each, numbers[index] ?? numbers[0] ?? 0]);
  return read.some(([each, number]) => number < 0 && !isSigned(each) && each !== "life") ? "negative" : read;
}

function readValue(slot: Slot, cell: Cell, glossary: Glossary): Reading {
  const { path, type, parts = [] } = slot;
  const { value } = cell;
  if (type === "text") return [[path, value]];
  if (type === "list") return [[path, value.split(/[,，、;；\n]/).flatMap((part) => part.trim() || [])]];
  if (type === "formula") {
    const formula = glossary.means(value, "no") ? "0" : narrow(value).toLowerCase().replace(/^[+±]/, "");
    return readFormula(formula) ? [[path, formula]] : "formula";
  }
  if (type === "flag") {
    const yes = glossary.means(value, "yes");
    return yes || glossary.means(value, "no") ? [[path, yes]] : "flag";
  }
  if (path === "armor" && glossary.means(value, "no")) return readNumbers(slot, { ...cell, value: "0" });
  if (type !== "choice") return readNumbers(slot, cell);
  const choice = glossary.choose(value, parts);
  return choice === undefined ? "choice" : [[path, choice]];
}

/** Makes sense of one entry. What is wrong with its values is added to `problems`. */
export function characterOf(entry: Entry, glossary: Glossary, usual: string, problems: Problem[]): Character {
  const kindCell = entry.cells.find(({ label }) => glossary.means(label, "kind"));
  const named = kindCell && glossary.choose(kindCell.value, Object.keys(glossary.kinds));
  const kind = named ?? usual;
  // A column of ids gives way to one of names.
  const names = entry.name ? [] : entry.cells.filter(({ label }) => glossary.meaning(label) === "name");
  const nameCell = names.find(({ label }) => keyOf(label) !== "id") ?? names[0];
  const character: Character = {
    name: nameCell?.value ?? entry.name,
    kind,
    values: new Map(),
    notes: [],
    unknown: [],
    skills: [],
  };
  const { values, notes } = character;
  const spellings = new Map<string, string>();

  /** In a book, a name that has a plain number is a skill, unless it is known to be something else. */
  function skillFor({ label, value, aside, rolled }: Cell): Slot | undefined {
    const key = keyOf(label);
    if (!key || aside || !glossary.hasSkills(kind) || glossary.means(label, "aside")) return undefined;
    if (!rolled && wholeIn(value) === undefined) return undefined;
    requireWithin("name", label.length);
    if (!spellings.has(key)) character.skills.push(label);
    spellings.set(key, spellings.get(key) ?? label);
    return { path: `skills.${spellings.get(key)}`, type: "number" };
  }

  const clashes = (reading: Reading): boolean =>
    typeof reading !== "string" &&
    reading.some(([path, value]) => values.has(path) && String(values.get(path)) !== String(value));

  for (const cell of entry.cells) {
    const { label, value, row = entry.row } = cell;
    const meaning = glossary.meaning(label);
    if (meaning === "notes") notes.push(value);
    else if (cell !== nameCell && !(named && cell === kindCell)) {
      let slot = glossary.slot(label, kind);
      // Bots have several skills that go by one of our names, such as 驾驶 and 汽车驾驶.
      if (slot && isSkill(slot.path) && !glossary.choose(label, [slot.path.slice("skills.".length)]))
        if (clashes(readValue(slot, cell, glossary))) slot = undefined;
      slot ??= meaning === "name" || meaning === "kind" ? undefined : skillFor(cell);
      if (!slot) {
        notes.push([label, cell.max ? `${value}/${cell.max}` : value].filter(Boolean).join(": "));
        character.unknown.push(label || value);
        continue;
      }
      const reading = readValue(slot, cell, glossary);
      const where = { row, field: label, value: value.slice(0, 40), choices: slot.parts?.join(", ") ?? "" };
      if (typeof reading === "string") problems.push({ fault: value ? reading : "blank", ...where });
      else if (clashes(reading)) problems.push({ fault: "twice", ...where });
      else for (const [path, each] of reading) values.set(path, each);
    }
  }
  // In the sheet's order, whatever that of the columns. New skills come last.
  const slots = glossary.kinds[kind] ?? [];
  const ordered = slots.flatMap(({ path }): [string, Value][] => {
    const value = values.get(path);
    return value === undefined ? [] : [[path, value]];
  });
  character.values = new Map([...ordered, ...values]);
  requireWithin("name", character.name.length);
  // A quotation mark that is never closed swallows the rows after it.
  if (/\n.*[\t,;]/.test(character.name)) problems.push({ fault: "quote", row: entry.row });
  character.name = character.name.replace(/\s*\n\s*/g, " ");
  return character;
}

import { isSkill } from "./fields.ts";
import type { Glossary } from "./glossary.ts";
import { LIMITS, narrow, PasteError, requireWithin, type Cell, type Entries, type Entry } from "./paste.ts";

// A dice bot's line, such as `.st 名字-强力8快速d6 生命:12`. Nothing need stand between a value and the next name.

const COMMAND = /^\s*[.。｡!/]\s*st/i;
/** A number, a die or a sum of them. A fraction is taken whole, so that it is refused whole. */
const NUMBER = String.raw`[+-]?(?:\d*d)?\d+(?:[./+*-](?:\d*d)?\d+|,\d+|e\d+\b)*%?`;
const GAP = String.raw`\s,;、。|`;
/** A label, and then a value after a sign or a number after nothing. Only a label after `&` may hold digits. */
const CELL = String.raw`[${GAP}]*(&[^\s:=]+|[^\d:=,;、。|]*)(?:([:=])\s*(${NUMBER}|"[^"]*"|[^${GAP}]*)|(${NUMBER}))?`;
/** No label is longer, which bounds the search for one inside another. */
const LONGEST_LABEL = 40;

export function isBotLine(line: string): boolean {
  return COMMAND.test(narrow(line));
}

/** Where the name ends in `Jean-Luc-force8`: at the first dash before a field, or else the last before any number. */
function nameLength(body: string, glossary: Glossary): number {
  const head = body.slice(0, LIMITS.name + LONGEST_LABEL);
  const opensField = (text: string): boolean => {
    const label = /^[^\d:=]*/.exec(text)?.[0] ?? "";
    return [label, label.replace(/d$/i, "")].some((each) => glossary.meaning(each));
  };
  if (opensField(head)) return 0;
  const dashes = [...head.matchAll(/-(?=\s*[^\d\s-])/g)].map(({ index }) => index);
  const before = (index: number): boolean => !/[\d:=]/.test(head.slice(0, index));
  return dashes.find((index) => opensField(head.slice(index + 1))) ?? dashes.findLast(before) ?? 0;
}

/** A label that is no field may hide one: `force high quick 6` lacks a number, and `Goblin force 8` has a stray word. */
function untangle({ label, ...rest }: Cell, glossary: Glossary): Cell[] {
  if (glossary.meaning(label)) return [{ label, ...rest }];
  const hasSkills = glossary.hasSkills("character");
  const cuts = Array.from(label, (_, index) => index).filter(
    (index) => index > 0 && !/^[a-z]{2}$/i.test(label.slice(index - 1, index + 1)),
  );
  const head = cuts.findLast((cut) => cut < LONGEST_LABEL && glossary.meaning(label.slice(0, cut)));
  const tail = cuts.find(
    (cut) => cut >= Math.max(head ?? 0, label.length - LONGEST_LABEL) && glossary.meaning(label.slice(cut)),
  );
  const [first, last] = [label.slice(0, head), label.slice(tail)];
  // "Drive Auto" and "Ranged Dodge" are skills of their own.
  const isField = (part: string): boolean => !isSkill(glossary.meaning(part) ?? "");
  const after = tail === undefined ? [] : [{ label: last.trim(), ...rest }];
  if (head !== undefined && (!rest.value || (isField(first) && (tail || (!hasSkills && /\s/.test(label))))))
    return [{ label: first.trim(), value: label.slice(head, tail).trim() }, ...after];
  if (tail !== undefined && /^\s/.test(last) && isField(last))
    return [{ label: label.slice(0, tail).trim(), value: "" }, ...after];
  return [{ label, ...rest }];
}

function entryOf(line: string, row: number, glossary: Glossary): Entry {
  const typed = line.slice(COMMAND.exec(narrow(line))?.[0].length).trim();
  const body = narrow(typed);
  const length = nameLength(body, glossary);
  const cells: Cell[] = [];
  const next = new RegExp(CELL, "diy");
  next.lastIndex = length && length + 1;
  for (let count = 1; next.lastIndex < body.length; count++) {
    requireWithin("fields", count);
    const match = next.exec(body);
    const part = (group: number): string =>
      match?.indices?.[group] ? typed.slice(...match.indices[group]) : "";
    let [label, value] = [part(1), part(3) || part(4)];
    // The label has taken the number's sign, or the `d` of a die. In `speed8` that letter is its own.
    const lead = match?.[4] ? (/[+-]?d?$/i.exec(narrow(label))?.[0] ?? "") : "";
    const stem = label.slice(0, label.length - lead.length);
    const inWord = /^d/i.test(lead) && /\p{sc=Latin}$/u.test(stem);
    if (!inWord || (!glossary.meaning(label) && glossary.meaning(stem)))
      [label, value] = [stem, lead + value];
    const relative = /\S$/.test(label) && !match?.[2] && /^[+-]/.test(value);
    label = label.replace(/^[&＆]/, "").trim();
    requireWithin("name", label.length);
    const before = cells.at(-1);
    const found = label ? untangle({ label, value: value.replace(/^"|"$/g, ""), relative }, glossary) : [];
    const stray = found[0]?.value === "" && !match?.[2] && !glossary.meaning(found[0].label);
    // The rest of `8x`, or a second number, spoils the value before it.
    if (before && stray && /^\p{L}/u.test(match?.[0] ?? "")) before.value += found.shift()?.label ?? "";
    else if (before && !label) before.value = `${before.value} ${value}`.trim();
    else if (!label && value) throw new PasteError({ fault: "unnamed", row, value });
    cells.push(...found);
  }
  let name = typed.slice(0, length).replace(/-$/, "").trim();
  const [first, second] = cells;
  if (!name && first && second && !first.value && !glossary.meaning(first.label))
    name = cells.shift()?.label ?? "";
  return { row, name, cells };
}

/** Each line is a character. One without the command counts if it gives a known field a number. */
export function readBotLines(lines: readonly string[], glossary: Glossary): Entries {
  const read: Entries = { entries: [], skipped: [] };
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const row = index + 1;
    const commanded = isBotLine(line);
    const entry = commanded || /^\s*\p{L}.*[\d０-９]/u.test(line) ? entryOf(line, row, glossary) : undefined;
    if (entry?.cells.some(({ label, value }) => glossary.meaning(label) || (commanded && value)))
      read.entries.push(entry);
    else if (commanded) throw new PasteError({ fault: "noFields", row });
    else read.skipped.push(line.trim());
    requireWithin("characters", Math.max(read.entries.length, read.skipped.length));
  }
  return read;
}

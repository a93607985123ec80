import type { Character, Value } from "./character.ts";
import { splitPath } from "./fields.ts";

/** The characters as a case's `actors`. A missing or repeated name gets a number, since ids must differ. */
export function scenarioActors(characters: readonly Character[]): Record<string, unknown>[] {
  const given = new Set(characters.map(({ name }) => name));
  const taken = new Set<string>();
  return characters.map(({ name, kind, values, notes }) => {
    let id = name;
    for (let number = name ? 2 : 1; !id || taken.has(id) || (id !== name && given.has(id)); number++)
      id = `${name || kind} ${number}`;
    taken.add(id);
    const fields: Record<string, unknown> = {};
    const groups = new Map<string, [string, Value][]>();
    for (const [path, value] of values) {
      const [field, member] = splitPath(path);
      fields[field] = value;
      if (member !== undefined) groups.set(field, [...(groups.get(field) ?? []), [member, value]]);
    }
    for (const [field, members] of groups) fields[field] = Object.fromEntries(members);
    return {
      id,
      ...(kind !== "character" && { kind }),
      ...fields,
      ...(notes.length > 0 && { notes: notes.join("\n") }),
    };
  });
}

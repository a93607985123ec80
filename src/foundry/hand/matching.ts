// How typed text is compared with names. Nothing here knows Foundry.

/** The file `search.json`, which the build writes. */
export interface SearchIndex {
  /** By translation key, in all our languages. */
  names: Record<string, string[]>;
  /** By pinyin syllable, the characters that can be read so. */
  readings: Record<string, string>;
}

/** The syllables of each character. */
export type Readings = ReadonlyMap<string, readonly string[]>;

export interface Named {
  names: readonly string[];
}

export function readingsOf({ readings }: SearchIndex): Readings {
  const syllables = new Map<string, string[]>();
  for (const [syllable, characters] of Object.entries(readings))
    for (const character of characters)
      syllables.set(character, [...(syllables.get(character) ?? []), syllable]);
  return syllables;
}

/** A text without what people leave out or vary: case, width, accents, spaces, punctuation and the kind of kana. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\p{P}\s]/gu, "")
    .replaceAll("œ", "oe")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** Whether the query spells out the start of these characters, each as itself or as the start of a reading. */
function spells(query: string, characters: readonly string[], readings: Readings): boolean {
  let reached = [0];
  for (const character of characters) {
    const next = new Set<number>();
    for (const from of reached)
      for (const sound of [character, ...(readings.get(character) ?? [])])
        for (let i = 0; i < sound.length && sound[i] === query[from + i]; i++) next.add(from + i + 1);
    if (next.has(query.length)) return true;
    if (next.size === 0) return false;
    reached = [...next];
  }
  return false;
}

/** How well a name fits: 0 if it is the query, more the further from its start it matches, and Infinity for a miss. */
function misfit(query: string, name: string, readings: Readings): number {
  if (name === query) return 0;
  const characters = [...name];
  const start = characters.findIndex((_, from) => spells(query, characters.slice(from), readings));
  // Of names that match alike, the shorter is the closer.
  return start < 0 ? Infinity : (start === 0 ? 1 : 2) + characters.length / 1000;
}

/** The things that have a score, lowest first. Of names that score alike, a thing's earlier ones count for more. */
function ranked<T extends Named>(things: readonly T[], score: (name: string) => number): T[] {
  return things
    .map((thing) => ({
      thing,
      best: Math.min(...thing.names.map((name, place) => score(fold(name)) + Math.min(place, 1) / 10)),
    }))
    .filter(({ best }) => best < Infinity)
    .sort((a, b) => a.best - b.best)
    .map(({ thing }) => thing);
}

/** The things with a name that holds the query, as it stands, as pinyin or as its initials. The best come first. */
export function search<T extends Named>(typed: string, things: readonly T[], readings: Readings): T[] {
  const query = fold(typed);
  return query ? ranked(things, (name) => misfit(query, name, readings)) : [];
}

/** The fewest letters to add, drop or change, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  let [older, above] = [[0], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? older[j - 1] : undefined;
      const steps = [row[j], above[j + 1], swapped].map((cost) => (cost ?? Infinity) + 1);
      row.push(Math.min(...steps, (above[j] ?? 0) + Number(a[i] !== b[j])));
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** What a word that names nothing may have been meant for. */
export function nearest<T extends Named>(typed: string, things: readonly T[], readings: Readings): T[] {
  const query = fold(typed);
  const slips = query.length > 4 ? 2 : query.length > 1 ? 1 : 0;
  return ranked(things, (name) => {
    const apart = Math.abs(name.length - query.length) > slips ? Infinity : distance(query, name);
    return Math.min(apart > slips ? Infinity : apart + 0.5, misfit(query, name, readings));
  });
}

/** Far above the names and formulas of one world. Past these, texts are read afresh, so that memory stays level. */
const MOST_TEXTS = 2000;
const MOST_LETTERS = 100;

/** Reads each text once. Callers share the result, and so must leave it as it is. */
export function memoized<R>(read: (text: string) => R): (text: string) => R {
  const known = new Map<string, R>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= MOST_TEXTS) known.clear();
      result = read(text);
      if (text.length <= MOST_LETTERS) known.set(text, result);
    }
    return result;
  };
}

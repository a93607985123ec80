import * as v from "valibot";

// The parts of a book's schema of options. Their limits are far above any real step.

export const amount = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
export const whole = v.pipe(amount, v.integer());
export const text = v.pipe(v.string(), v.maxLength(200));
export const flag = v.boolean();
export const pair = v.strictTuple([amount, amount]);

export function listOf<T>(entry: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(entry), v.maxLength(most));
}

const COMMON = { hit: text, override: flag };

/** A book's own options with those of `BookOptions`. Each may be left out. */
export function optionsOf<E extends v.ObjectEntries>(
  own: E,
): v.SchemaWithPartial<v.StrictObjectSchema<typeof COMMON & E, undefined>, undefined> {
  return v.partial(v.strictObject({ ...COMMON, ...own }));
}

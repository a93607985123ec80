import fc from "fast-check";
import { expect, it } from "vitest";
import { pack, unpack } from "../../src/foundry/chat/packing.ts";
import { RUNS } from "../support/properties.ts";

const text = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1 }),
  fc.constantFrom("a,b;c", "100%", "%2C", "1"),
);
const value = fc.oneof(fc.integer(), fc.constantFrom(0, 2.5));
const shaped = (fields: object, optional: object = {}) =>
  fc.record(
    { term: text, veiled: fc.constantFrom(true, "scene-token"), ...fields, ...optional },
    { requiredKeys: ["term", ...Object.keys(fields)] },
  );
const notes = fc.array(
  fc.oneof(
    shaped({ kind: fc.constant("die"), size: fc.nat(), value }),
    shaped({ kind: fc.constant("pool"), faces: fc.array(fc.integer({ min: 1, max: 6 })), value }),
    shaped(
      { kind: fc.constantFrom("plus", "minus", "divide", "total", "change"), value },
      { ref: text, burden: fc.constant(true) },
    ),
    shaped({ kind: fc.constant("flag") }, { ref: text }),
  ),
);

it("reads back from a card exactly the lines and outcomes that were stored", () => {
  const line = fc.record({ line: fc.nat(), action: text, riders: fc.array(text), notes });
  const outcome = fc.record({
    line: fc.nat(),
    index: fc.nat(),
    target: text,
    notes,
    offers: fc.constant([{ action: "react" }]),
  });
  fc.assert(
    fc.property(fc.oneof(line, outcome), (entry) => void expect(unpack(...pack(entry))).toEqual(entry)),
    RUNS,
  );
});

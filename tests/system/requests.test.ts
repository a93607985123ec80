import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../../src/engine/refusal.ts";
import { LIMITS, parsed, readRequest, stepsOf } from "../../src/foundry/referee/request.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import { hexVocabulary } from "../../src/rulesets/hex/vocabulary.ts";
import { passesVocabulary } from "../../src/rulesets/passes/vocabulary.ts";
import { phasesVocabulary } from "../../src/rulesets/phases/vocabulary.ts";
import { CATALOGUE } from "../../src/rulesets/soda6/catalogue.ts";
import { COMMANDS } from "../../src/rulesets/soda6/gm/commands.ts";
import { OptionsSchema } from "../../src/rulesets/soda6/options.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import { flatten, textsOf } from "../../scripts/lang.ts";
import { RUNS } from "../support/properties.ts";
import { Sitting } from "../support/sitting.ts";

const texts = flatten(textsOf("en"));
const FRAME = { id: "a".repeat(16), scene: "", combat: "", mode: "public" };
const IDS = ["ann", "bo", "cy"];
const ODD = ["", "constructor", "__proto__", "toString", "a.b", "<b>", "攻击"];

const RULESETS = [
  {
    vocabulary: soda6Vocabulary,
    schema: OptionsSchema,
    actions: [...CATALOGUE.map(({ id }) => id), ...COMMANDS],
    weapon: undefined,
  },
  ...[phasesVocabulary, hexVocabulary, passesVocabulary].map((vocabulary) => {
    const { options, actions } = BOOKS.find(({ rules }) => rules === vocabulary.rules)!;
    return { vocabulary, schema: options, actions: Object.keys(actions), weapon: { id: "gun" } };
  }),
].map((ruleset) => ({ id: ruleset.vocabulary.rules.id, ...ruleset }));

describe.each(RULESETS)("$id", ({ id, vocabulary, schema, actions, weapon }) => {
  const choices = Object.values(schema.entries).flatMap(
    (entry) => entry.wrapped?.options?.filter((one) => typeof one === "string") ?? [],
  );
  const word = fc.constantFrom(...IDS, ...IDS, ...ODD, ...actions, ...choices);
  const number = fc.oneof(
    fc.integer({ min: -3, max: 12 }),
    fc.constantFrom(0.5, -1e9, 1e9, 1e300, 2 ** 53, 499, 100_000),
  );
  const pair = fc.tuple(number, number);
  const value = fc.oneof(
    number,
    fc.boolean(),
    word,
    pair,
    fc.array(word, { maxLength: 3 }),
    fc.array(pair, { maxLength: 3 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const actor = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...IDS) },
    { weight: 1, arbitrary: fc.constantFrom(...ODD) },
  );
  const step = fc.record(
    {
      by: actor,
      do: fc.constantFrom(
        ...actions,
        "end-turn",
        "decline",
        "end-round",
        "next-slot",
        "start-combat",
        ...ODD,
      ),
      targets: fc.array(actor, { maxLength: 2 }),
      with: fc.dictionary(fc.constantFrom(...Object.keys(schema.entries)), value, { maxKeys: 2 }),
    },
    { requiredKeys: ["do"] },
  );
  const intent = fc.oneof(
    { weight: 12, arbitrary: fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 2 }) }) },
    {
      weight: 1,
      arbitrary: fc.record({ undo: fc.constantFrom("r1", "r2", "r3", ...ODD), cascade: fc.boolean() }),
    },
    {
      weight: 1,
      arbitrary: fc.record({
        edit: actor,
        path: fc.array(fc.constantFrom("life", "hp", "damage", "value", "length", ...ODD), { maxLength: 2 }),
        by: number,
        bounded: fc.boolean(),
      }),
    },
    {
      weight: 1,
      arbitrary: fc.oneof(fc.record({ resume: actor }), fc.record({ rewind: word }), fc.jsonValue()),
    },
  );

  it("carries out any request or refuses it with a reason that has a text", () => {
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.boolean(),
        fc.array(intent, { minLength: 30, maxLength: 30 }),
        (gm, combat, intents) => {
          const actors = IDS.map((name) => ({ id: name, side: name, ...(weapon && { weapons: [weapon] }) }));
          const game = Object.assign(new Sitting(vocabulary, { actors }), {
            gm,
            die: (_: string, size: number) => Math.ceil(size / 3),
          });
          if (combat) game.command("start-combat", IDS);
          for (const given of intents) {
            const refusals = [];
            const early = refusalOf(() => {
              const request = readRequest(JSON.parse(JSON.stringify({ ...FRAME, intent: given })));
              const steps = stepsOf(request.intent).map((each) => ({
                ...each,
                with: parsed(schema, each.with ?? {}),
              }));
              const { record, refusals: late } = game.send(steps.length > 0 ? { steps } : request.intent);
              refusals.push(...late);
              // A number that JSON cannot hold would be stored as null.
              JSON.stringify(
                record,
                (_key, inner) => (
                  typeof inner === "number" && expect(Number.isFinite(inner)).toBe(true),
                  inner
                ),
              );
            });
            for (const { reason } of [...refusals, ...(early ? [early] : [])])
              expect(
                texts.has(`SODA6.${id}.Refusal.${reason}`) || texts.has(`SODA6.Refusal.${reason}`),
                reason,
              ).toBe(true);
          }
        },
      ),
      RUNS,
    );
  });
});

it("reads or refuses anything at all", () => {
  fc.assert(
    fc.property(fc.anything(), (input) => {
      expect(["malformed", "tooLarge"]).toContain(refusalOf(() => readRequest(input))?.reason);
    }),
    RUNS,
  );
});

it("takes a request up to each limit, and none past it", () => {
  const reasonOf = (steps: number, targets: number, options = {}) => {
    const step = { do: "attack", targets: Array(targets).fill("a"), with: options };
    return refusalOf(() => readRequest({ ...FRAME, intent: { steps: Array(steps).fill(step) } }))?.reason;
  };
  expect([reasonOf(LIMITS.steps, 10), reasonOf(10, LIMITS.targets)]).toEqual([undefined, undefined]);
  const huge = [
    reasonOf(LIMITS.steps + 1, 0),
    reasonOf(1, LIMITS.targets + 1),
    reasonOf(100, 100),
    reasonOf(1, 5_000_000),
    reasonOf(1, 1, { text: "x".repeat(LIMITS.characters) }),
  ];
  expect(new Set(huge)).toEqual(new Set(["tooLarge"]));
});

import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import cn from "../../lang/cn/system.json" with { type: "json" };
import en from "../../lang/en/system.json" with { type: "json" };
import { rulesReference } from "../../scripts/rules-reference.ts";
import { ScenarioSchema } from "../../src/engine/scenario/format.ts";
import { runCase } from "../../src/engine/scenario/runner.ts";
import { CATALOGUE, isAction, ROWS } from "../../src/rulesets/soda6/catalogue.ts";
import { EFFECT_KINDS } from "../../src/rulesets/soda6/effects.ts";
import { HouseRowSchema } from "../../src/rulesets/soda6/house.ts";
import { ACTOR_NEEDS, reasonFor, TARGET_NEEDS } from "../../src/rulesets/soda6/needs.ts";
import { OPTION_FIELDS } from "../../src/rulesets/soda6/options.ts";
import { COMMANDS } from "../../src/rulesets/soda6/gm/commands.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import written from "../cases/soda6-catalogue.json" with { type: "json" };
import movement from "../cases/soda6-movement.json" with { type: "json" };

const { cases } = v.parse(ScenarioSchema, written);

it.each(cases)("$name", (scenario) => {
  expect(runCase(soda6Vocabulary, scenario)).toEqual([]);
});

it("has a case that plays each row and checks numbers", () => {
  const checked = [...cases, ...v.parse(ScenarioSchema, movement).cases].filter(({ steps }) =>
    steps.some((step) => "expect" in step),
  );
  const played = checked.flatMap(({ steps }) => steps.filter((step) => "do" in step && !step.refused));
  // No step can name an automatic row, so a case lists it under `rules`.
  const cited = checked.flatMap(({ rules }) => rules);
  const text = JSON.stringify(played);
  const missing = CATALOGUE.filter(({ id, time }) =>
    time === "automatic"
      ? !cited.includes(id)
      : !new RegExp(`"do":"${id}"|"riders":\\[[^\\]]*"${id}"`).test(text),
  );
  expect(missing.map(({ id }) => id)).toEqual([]);
});

it("has all 113 rows of the rules", () => {
  const ids = `
    ambush attack weak-point-attack dual feint opportunity-attack all-out terror attribute-damage
    harvest-organ hold-back lasting affect-all affect-enemies affect-allies patience take-time play-card
    draw-card fate-draw action-card haste boost charge resolve focus snipe weak-point reserve delayed-action
    cooperate surround hinder sustain see-through command shoot-down emergency-defence emergency-dodge
    stance block counter summon empower-summon cover prevent-harm prevent-escape prevent-stealth
    prevent-mind prevent-tampering prevent-sanity hold-ground hide point-out inspiration scout predict rally
    protect share energy-transfer quick-heal heal lasting-heal careful-heal heal-attribute create-organ
    transplant save killer-medic two-faced-doctor side-effect travel struggle move free-move bonus-move
    float fly feather-fall fall flee chase quick-teleport teleport far-teleport hold wear drop take pick-up
    disarm throw catch drive-guard collide crush crash turn drive accelerate brake reverse inertia check
    punish clear-lasting cancel unlock-healing revive thaw build-station rest
  `
    .trim()
    .split(/\s+/);
  expect([new Set(ids).size, ids.filter((id) => !ROWS.has(id))]).toEqual([113, []]);
});

const folder = new URL("../../src/rulesets/soda6/", import.meta.url);
const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(new URL(name, folder), "utf8"))
  .join("\n");
const quoted = (pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1]!);
const lacking = (keys: readonly string[], ...tables: object[]) =>
  keys.filter((key) => !tables.some((table) => key in table));

describe.each([
  ["English", en.SODA6],
  ["Chinese", cn.SODA6],
])("%s", (_name, { Action, Term, Refusal, Input }) => {
  it("names and explains every row", () => {
    const texts: Record<string, { name: string; hint: string }> = Action;
    expect(CATALOGUE.filter(({ id }) => !texts[id]?.name || !texts[id].hint)).toEqual([]);
  });

  it("has every term", () => {
    const choices = CATALOGUE.flatMap((row) => [
      ...(row.inputs ?? []).flatMap(({ values = [] }) => values),
      ...((isAction(row) && row.modes) || []),
    ]);
    expect(
      lacking(
        [...EFFECT_KINDS, ...COMMANDS, ...choices, ...quoted(/(?:term: |Note\()"([\w-]+)"/g)],
        Term,
        Action,
      ),
    ).toEqual([]);
  });

  it("has every refusal", () => {
    const needs = Object.keys({ ...ACTOR_NEEDS, ...TARGET_NEEDS }).filter((need) => need !== "lasting");
    expect(lacking([...needs.map(reasonFor), ...quoted(/refuse\(\s*"(\w+)"/g)], Refusal)).toEqual([]);
  });

  it("labels every input", () => {
    expect(lacking(Object.keys(OPTION_FIELDS), Input)).toEqual(["hit"]);
  });
});

it("keeps docs/actions.md up to date (npm run docs)", () => {
  expect(readFileSync(new URL("../../docs/actions.md", import.meta.url), "utf8")).toBe(rulesReference());
});

it("rejects a house action that takes a rulebook id or reaches for special code", () => {
  const row = {
    id: "zap",
    name: "Zap",
    category: "damage",
    time: "free",
    target: "other",
    cost: { energy: "amount" },
    does: [{ do: "damage" }],
  };
  expect(v.parse(HouseRowSchema, row).inputs).toEqual([{ name: "amount", default: 1 }]);
  expect(v.is(HouseRowSchema, { ...row, id: "attack" })).toBe(false);
  expect(v.is(HouseRowSchema, { ...row, does: [{ do: "special", rule: "revive" }] })).toBe(false);
});

import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { STEPS } from "../../src/foundry/migration/steps.ts";
import { STUCK, upgrade, upgraded, type Step } from "../../src/foundry/migration/upgrade.ts";
import { FORMAT } from "../../src/foundry/system.ts";

const steps: Step[] = [
  {
    character(data) {
      if ("hp" in data) data.life = data.hp;
      delete data.hp;
    },
  },
  { character: (data) => void (typeof data.life === "number" && (data.life *= 2)) },
];

test("there is a step to every format, and a saved world of each", () => {
  expect(STEPS).toHaveLength(FORMAT - 1);
  for (let format = 1; format <= FORMAT; format++)
    expect(fs.existsSync(`tests/fixtures/world-${format}.json`)).toBe(true);
});

test("data takes the steps that it has not had, in order and once", () => {
  for (const system of [
    { format: 1, hp: 3 },
    { format: 2, life: 3 },
  ]) {
    upgrade(steps, "character", system);
    upgrade(steps, "character", system);
    expect(system).toEqual({ format: 3, life: 6, unsaved: true });
  }
});

test("a kind that no step names only changes its format", () => {
  const system = { format: 1, hp: 3 };
  upgrade(steps, "vehicle", system);
  expect(system).toEqual({ format: 3, hp: 3, unsaved: true });
});

test.each([{ life: 3 }, { format: 3, life: 3 }, { format: 4, hp: 3 }])("%j is left alone", (given) => {
  const system = { ...given };
  upgrade(steps, "character", system);
  expect(system).toEqual(given);
});

test("a delta gains no key, and its original is not changed", () => {
  const delta = { hp: 1 };
  expect(upgraded(steps, "character", delta, 1)).toEqual({ life: 2 });
  expect(upgraded(steps, "character", { xp: 1 }, 1)).toEqual({ xp: 1 });
  expect(delta).toEqual({ hp: 1 });
});

test("a step that fails leaves no half-done work, and is not tried again", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const failing = [...steps, { character: () => JSON.parse("{") }];
  const system = { format: 1, hp: 3 };
  upgrade(failing, "character", system);
  upgrade(failing, "character", system);
  expect(system).toEqual({ format: STUCK, hp: 3 });
  expect(logged).toHaveBeenCalledOnce();
});

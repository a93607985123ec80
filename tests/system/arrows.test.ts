import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { asArrows } from "../../scripts/arrows.ts";

test("functions become arrows, and can still be called before they are declared", async () => {
  const code = asArrows(`const result = later(2);
    async function later(a, { b } = { b: 3 }, ...rest) { return twice(a) + b + rest.length + later.name; }
    function twice(a) { return 2 * a; }
    result;`);
  expect(code).not.toContain("function");
  expect(await runInNewContext(code)).toBe("7later");
});

test.each([
  "function f() { return this; }",
  "function f() { return () => arguments[0]; }",
  "function f(a = new.target) {}",
  "function* f() {}",
  "function f() {}\nnew f();",
  "function f() {}\nclass A extends f {}",
  "function f() {}\nf.prototype.a = 1;",
])("leaves alone %s", (code) => expect(asArrows(code)).toBe(code));

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports run one way. `from` is a pattern of the paths that these files may not import. */
function layer(files, from, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ regex: from, message }] }] } };
}

const HOST_GLOBALS = ["foundry", "game", "canvas", "ui", "CONFIG", "CONST", "Hooks", "document", "window"];

export default defineConfig(
  { ignores: ["dist", "test-results", ".soda6-table*"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["src/**/*.ts", "table/**/*.ts", "scripts/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/await-thenable": "error",
    },
  },
  {
    files: ["src/engine/**", "src/rulesets/**", "src/cli/**"],
    rules: { "no-restricted-globals": ["error", ...HOST_GLOBALS] },
  },
  layer(
    ["src/engine/**"],
    "/(rulesets|foundry|cli|table)/|^node:",
    "The engine knows no ruleset and no host.",
  ),
  layer(["src/rulesets/**"], "/(foundry|cli|table)/|^node:", "A ruleset imports only the engine."),
  layer(
    ["src/foundry/**"],
    "/(cli|table)/|^node:",
    "The system knows neither the command nor the practice table.",
  ),
  layer(["src/cli/**"], "/foundry/", "The command runs without Foundry."),
  layer(["table/**"], "/src/", "The practice table loads the built system and imports nothing of it."),
);

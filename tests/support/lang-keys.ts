import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { BOOKS } from "../../src/rulesets/books.ts";
import { CATEGORIES } from "../../src/rulesets/shared/categories.ts";
import { ROWS } from "../../src/rulesets/soda6/catalogue.ts";
import manifest from "../../system.json";
import template from "../../template.json";

// Whether the code can ask for a translation key, by its whole name or by building it from an id.

const BOOK_IDS = BOOKS.map(({ rules }) => rules.id);

export function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => path.join(file.parentPath, file.name).replaceAll(path.sep, "/"));
}

interface Words {
  strings: Set<string>;
  /** The properties that are given a value, which is how stats, modifiers and settings are declared. */
  fields: Set<string>;
}

/** Comments, types and imports do not count. */
function wordsOf(file: string): Words {
  const text = fs.readFileSync(file, "utf8");
  const words: Words = { strings: new Set(), fields: new Set() };
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isImportDeclaration(node)) return;
    if (ts.isStringLiteralLike(node)) words.strings.add(node.text);
    if (ts.isObjectLiteralElementLike(node) && node.name) words.fields.add(node.name.getText());
    if (
      ts.isBinaryExpression(node) &&
      ts.isPropertyAccessExpression(node.left) &&
      node.operatorToken.getText() === "="
    )
      words.fields.add(node.left.name.text);
    node.forEachChild(visit);
  };
  if (file.endsWith(".ts")) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  else for (const [, key = ""] of text.matchAll(/["'](SODA6\.[\w.-]+)["']/g)) words.strings.add(key);
  return words;
}

const WORDS = ["src", "scripts", "templates"].flatMap(filesIn).map((file) => ({ file, ...wordsOf(file) }));

/** Whether `id` is a string, or one of the other `kinds` of word, in a file whose path matches. */
function occurs(id: string, where: string, ...kinds: (keyof Words)[]): boolean {
  const paths = new RegExp(where);
  return WORDS.some(
    (words) => paths.test(words.file) && ["strings" as const, ...kinds].some((kind) => words[kind].has(id)),
  );
}

/** The code that plays by a book, or with none by Soda 6. */
function codeOf(book?: string): string {
  return book
    ? `src/(engine|rulesets/(shared|${book})|foundry/(books|habits))/`
    : "src/(engine|rulesets/soda6|foundry/soda6)/";
}

const actionsIn = (book: string) => BOOKS.find(({ rules }) => rules.id === book)?.actions ?? {};

export function actionsOf(book?: string): string[] {
  return book ? Object.keys(actionsIn(book)) : [...ROWS.keys()];
}

function inputsOf(book: string): string[] {
  return Object.values(actionsIn(book)).flatMap(({ inputs = [] }) => inputs.map(({ name }) => name));
}

/** Whether one of a book's types has a field or a default of this name in template.json. */
function isStored(id: string, book?: string): boolean {
  return Object.entries({ ...template.Actor, ...template.Item }).some(
    ([type, fields]) => book && type.startsWith(book) && JSON.stringify(fields).includes(`"${id}"`),
  );
}

type Test = (id: string, book?: string) => boolean;

const named =
  (where: string): Test =>
  (id) =>
    occurs(id, where);
const declared =
  (where: string): Test =>
  (id) =>
    occurs(id, where, "fields");
const isRuleset: Test = (id) => id in manifest.documentTypes.Combat;

/** Keys that a book may word in its own way, under its id. The shared text serves each book that does not. */
const OF_RULES: [RegExp, Test][] = [
  [/^Action\.([\w-]+)\.(?:name|hint)$/, (id, book) => actionsOf(book).includes(id)],
  [
    /^Action\.([\w-]+\.(?:amount|text))$/,
    (id, book) => {
      const [action = "", input] = id.split(".");
      return !book && JSON.stringify(ROWS.get(action) ?? "").includes(`"${input}"`);
    },
  ],
  [/^Term\.([\w-]+)$/, (id, book) => occurs(id, codeOf(book), "fields") || isStored(id, book)],
  [/^Term\.(\w+)$/, (id) => occurs(id, "referee/referee|documents/actor")],
  [/^Term\.(\w+)Done$/, (id, book) => book === "hex" && occurs(id, "hex/")],
  [/^Term\.(\w+)Ends$/, (id, book) => book === "passes" && occurs(id, "passes/book")],
  [/^Input\.(\w+)$/, (id, book) => (book ? inputsOf(book).includes(id) : occurs(id, codeOf()))],
  [/^Refusal\.(\w+)$/, (id, book) => occurs(id, book ? codeOf(book) : "src/(engine|foundry|rulesets/s)")],
  [
    /^Refusal\.needs(\w+)$/,
    (id, book) =>
      !book &&
      occurs(
        id.replace(/^./, (first) => first.toLowerCase()),
        "soda6/needs",
        "fields",
      ),
  ],
  [
    /^Setting\.(\w+)\.(?:name|hint)$/,
    (id, book) => occurs(id, book ? `rulesets/${book}/(book|model)` : "soda6/settings", "fields"),
  ],
];

/** Every other key that is built from an id, with where that id must be found. */
const BUILT: [RegExp, Test][] = [
  [/^(\w+)\.Name$/, isRuleset],
  [/^(\w+)\.Credit$/, (id) => BOOK_IDS.includes(id)],
  [/^Ruleset\.About\.(\w+)$/, isRuleset],
  [/^(Setting\.\w+)\.(?:name|hint)$/, named("src/foundry")],
  [/^Category\.(\w+)$/, (id) => CATEGORIES.some((page) => page === id) || occurs(id, "hand/spread|dealing")],
  [/^Command\.([\w-]+)$/, named("src/engine|shared/rules")],
  [/^Act\.Misread\.(\w+)$/, named("foundry/api/")],
  [/^Import\.Problem\.(\w+)$/, named("/import/")],
  [/^Import\.Problem\.most\.(\w+)$/, declared("import/paste")],
  [/^Import\.Aliases\.(\w+)$/, (id) => isRuleset(id) || occurs(id, "import/glossary")],
  [/^Starter\.Name\.(\w+)$/, declared("scripts/packs/(cast|adventure)")],
  [/^Starter\.(\w+)\.(?:name|text)$/, named("scripts/packs/adventure")],
  [/^Tour\.(\w+)\.(?:title|text)$/, declared("adventure/tour")],
  [/^Upkeep\.(\w+)$/, named("foundry/migration/")],
  [/^Sheet\.Page\.(\w+)$/, named("character-sheet")],
  [/^Ends\.(\w+)$/, named("rulesets/soda6/")],
  [/^Place\.(\w+)$/, named("soda6/(items|model|data/items)")],
  [/^Time\.(\w+)$/, (id) => [...ROWS.values()].some(({ time }) => time === id)],
  [/^Tools\.(?:Do\.|Lacks\.)?([\w-]+)$/, declared("gm-tools")],
  [/^House\.(?:Field|On)\.(\w+)$/, declared("house-form")],
  [
    /^House\.(?:Do|Trait|Target|Energy)\.(\w+)$/,
    named("soda6/(house|data/house|applications/house-form|row\\.ts)"),
  ],
];

function matches(families: [RegExp, Test][], key: string, book?: string): boolean {
  return families.some(([shape, test]) => {
    const id = shape.exec(key)?.[1];
    return id !== undefined && test(id, book);
  });
}

/** `keys` are all that there are, since a shared text is of no use to a book that has its own. */
export function isUsed(fullKey: string, keys: ReadonlySet<string>): boolean {
  const [root, ...rest] = fullKey.split(".");
  if (root === "TYPES") {
    const types: Record<string, object | undefined> = manifest.documentTypes;
    return (rest[1] ?? "") in (types[rest[0] ?? ""] ?? {});
  }
  const key = rest.join(".");
  if (occurs(fullKey, "") || occurs(key, "") || matches(BUILT, key)) return true;
  const [book = "", ...own] = rest;
  if (BOOK_IDS.includes(book)) return matches(OF_RULES, own.join("."), book);
  const readers = [undefined, ...BOOK_IDS.filter((id) => !keys.has(`SODA6.${id}.${key}`))];
  return readers.some((reader) => matches(OF_RULES, key, reader));
}

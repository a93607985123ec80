import { asData, isData, type Data } from "../../common/data.ts";
import { escapeHTML } from "../../common/utils.ts";

const cache = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loading a template also makes it a partial. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = cache.get(path) ?? fetchTemplate(path);
  cache.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

interface Call {
  hash: Data;
}

function selectOptions(choices: object, { hash }: Call): Handlebars.SafeString {
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]): [unknown, string] => {
    const row: Data = isData(choice) ? choice : { label: choice };
    const text = String(row[String(hash.labelAttr ?? "label")]);
    // A plain list gives indexes as values, as Foundry's does.
    const value = row[String(hash.valueAttr ?? (Array.isArray(choices) ? "value" : ""))] ?? key;
    return [value, hash.localize ? game.i18n.localize(text) : text];
  });
  if (hash.sort) options.sort((a, b) => a[1].localeCompare(b[1]));
  if (typeof hash.blank === "string")
    options.unshift(["", hash.localize ? game.i18n.localize(hash.blank) : hash.blank]);
  const html = options.map(
    ([value, text]) =>
      `<option value="${escapeHTML(value)}"${selected.includes(String(value)) ? " selected" : ""}>${escapeHTML(text)}</option>`,
  );
  return new Handlebars.SafeString(html.join(""));
}

function numberInput(value: unknown, { hash }: Call): Handlebars.SafeString {
  const attributes = Object.entries({ value: value ?? "", ...hash }).filter(([, given]) => given !== false);
  return new Handlebars.SafeString(
    `<input type="number" ${attributes.map(([key, given]) => `${key}="${escapeHTML(given)}"`).join(" ")}>`,
  );
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry's marks its result as safe, so joining a user's text with it lets markup through.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    numberFormat: (value: unknown, { hash }: Call) =>
      (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
    numberInput,
    object: ({ hash }: Call) => asData(hash),
    selectOptions,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}

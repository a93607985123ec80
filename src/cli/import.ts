import { isJson } from "../rulesets/import/ccfolia.ts";
import { Glossary } from "../rulesets/import/glossary.ts";
import { readPaste } from "../rulesets/import/read.ts";
import { scenarioActors } from "../rulesets/import/scenario-actors.ts";
import { CASE_RUNNERS } from "../rulesets/vocabularies.ts";
import { UserError, type Host } from "./host.ts";
import { ENGLISH, LANGUAGES } from "./languages.ts";
import { decode, readBytes } from "./text-file.ts";

const MAX_MEGABYTES = 4;
const ADVICE = "save it as CSV in UTF-8, or name its --encoding, such as gbk, shift_jis, utf-16 or latin1";

interface Options {
  ruleset?: string;
  encoding?: string;
}

/** Prints the characters in a file as a JSON list of scenario actors. Everything else goes to standard error. */
export async function importCharacters(file: string, options: Options, host: Host): Promise<number> {
  const { ruleset, encoding = "UTF-8" } = options;
  if (ruleset !== undefined && !CASE_RUNNERS.has(ruleset))
    throw new UserError(`unknown ruleset "${ruleset}"; expected ${[...CASE_RUNNERS.keys()].join(", ")}`);
  const tell = (line = ""): void => host.err(`${file === "-" ? "standard input" : file}: ${line}`);
  let text: string;
  try {
    text = decode(await readBytes(file, MAX_MEGABYTES), encoding, ADVICE);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tell(error.message);
    return 2;
  }
  const glossary = new Glossary(ruleset ?? (isJson(text) ? "hex" : "soda6"), LANGUAGES);
  const { characters, skipped, problems } = readPaste(text, glossary);
  for (const problem of problems) tell(ENGLISH(`SODA6.Import.Problem.${problem.fault}`, problem));
  if (problems.length > 0) return 2;

  const remarks = {
    Skipped: skipped,
    Skills: characters.flatMap(({ skills }) => skills),
    Unknown: characters.flatMap(({ unknown }) => unknown),
  };
  for (const [key, names] of Object.entries(remarks))
    if (names.length > 0) tell(ENGLISH(`SODA6.Import.${key}`, { names: [...new Set(names)].join(", ") }));
  for (const line of JSON.stringify(scenarioActors(characters), null, 2).split("\n")) host.out(line);
  return 0;
}

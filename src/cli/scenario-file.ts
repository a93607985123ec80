import * as v from "valibot";
import { describeIssue, ScenarioSchema } from "../engine/scenario/format.ts";
import { messageOf, UserError } from "./host.ts";
import { decode, readBytes } from "./text-file.ts";

const MAX_MEGABYTES = 64;
const MAX_DEPTH = 64;

/** Reads a scenario file, or throws a `UserError` that says why it cannot be used. */
export async function readScenario(file: string): Promise<v.InferOutput<typeof ScenarioSchema>> {
  return parseScenario(decode(await readBytes(file, MAX_MEGABYTES), "UTF-8", "save it as UTF-8"));
}

export function parseScenario(text: string): v.InferOutput<typeof ScenarioSchema> {
  const json = parseJson(text);
  if (isDeeper(json, MAX_DEPTH)) throw new UserError(`nested more than ${MAX_DEPTH} levels deep`);
  if (typeof json !== "object" || json === null || Array.isArray(json))
    throw new UserError('not a scenario: expected an object with "format", "ruleset" and "cases"');
  const result = v.safeParse(ScenarioSchema, json, { abortEarly: true });
  if (!result.success) throw new UserError(describeIssue(result.issues[0]));
  return result.output;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Node 20 gives only an offset, which an editor cannot jump to.
    const problem = messageOf(error).replace(
      /at position (\d+).*$/,
      (_, offset: string) => `on line ${text.slice(0, Number(offset)).split("\n").length}`,
    );
    throw new UserError(`not valid JSON: ${problem}`);
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}

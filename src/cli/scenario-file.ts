import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import * as v from "valibot";
import { describeIssue, ScenarioSchema } from "../engine/scenario/format.ts";
import { messageOf, UserError } from "./host.ts";

const MAX_MEGABYTES = 64;
const MAX_DEPTH = 64;

const READ_FAULTS = new Map<unknown, string>([
  ["ENOENT", "no such file"],
  ["EISDIR", "this is a folder; name the scenario files in it"],
  ["EACCES", "no permission to read it"],
]);

/** Reads a scenario file, or throws a `UserError` that says why it cannot be used. */
export async function readScenario(file: string): Promise<v.InferOutput<typeof ScenarioSchema>> {
  const json = parseJson(await readBytes(file));
  if (isDeeper(json, MAX_DEPTH)) throw new UserError(`nested more than ${MAX_DEPTH} levels deep`);
  if (typeof json !== "object" || json === null || Array.isArray(json))
    throw new UserError('not a scenario: expected an object with "format", "ruleset" and "cases"');
  const result = v.safeParse(ScenarioSchema, json, { abortEarly: true });
  if (!result.success) throw new UserError(describeIssue(result.issues[0]));
  return result.output;
}

async function readBytes(file: string): Promise<Buffer> {
  const limit = MAX_MEGABYTES * 2 ** 20;
  // A bounded stream, because a pipe has no size to check beforehand.
  const bytes = await buffer(createReadStream(file, { end: limit })).catch((error: NodeJS.ErrnoException) => {
    throw new UserError(READ_FAULTS.get(error.code) ?? error.message);
  });
  if (bytes.length > limit)
    throw new UserError(`larger than ${MAX_MEGABYTES} MB; split its cases over several files`);
  return bytes;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UserError(
      error instanceof SyntaxError
        ? `not valid JSON: ${messageOf(error)}`
        : "not UTF-8 text; save it as UTF-8",
    );
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}

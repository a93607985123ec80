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
  const json = parseJson(decode(await readBytes(file)));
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

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError("not UTF-8 text; save it as UTF-8");
  }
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

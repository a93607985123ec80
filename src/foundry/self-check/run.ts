import { FORMAT } from "../system.ts";
import { FACTS } from "./facts.ts";
import type { Check } from "./props.ts";
import { roundChecks } from "./rounds.ts";
import { sweep } from "./traces.ts";
import { packChecks, sheetChecks } from "./windows.ts";

/** A write whose reply is lost never settles. */
const PATIENCE_MS = 30_000;

export interface Result {
  name: string;
  status: "PASS" | "FAIL" | "SKIP";
  detail?: string;
}

async function resultOf([name, run]: Check): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error("It timed out")), PATIENCE_MS);
  });
  try {
    const skipped = await Promise.race([run(), late]);
    return skipped ? { name, status: "SKIP", detail: skipped } : { name, status: "PASS" };
  } catch (error) {
    return { name, status: "FAIL", detail: String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs every check, whatever became of those before it. The last removes what the others made. */
export async function* runChecks(): AsyncGenerator<Result> {
  const checks: Check[] = [
    ...sheetChecks(),
    ...packChecks(),
    ...FACTS,
    ...roundChecks(),
    ["clean-up", sweep],
  ];
  for (const check of checks) yield await resultOf(check);
}

/** It names no user, host or document of the world, so it can be posted in public. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules
    .filter(({ active }) => active)
    .map(({ id, version }) => `${id} ${version ?? ""}`.trim());
  return [
    `${game.system.id} ${game.system.version}, format ${FORMAT}, Foundry ${game.version}, ${game.i18n.lang}, ${location.protocol}`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
    "",
    ...results.map(({ status, name, detail }) => `${status} ${name}${detail ? ` — ${detail}` : ""}`),
  ].join("\n");
}

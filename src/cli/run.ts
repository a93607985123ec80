import { CASE_RUNNERS } from "../rulesets/vocabularies.ts";
import { UserError, type Host } from "./host.ts";
import { readScenario } from "./scenario-file.ts";

interface Tally {
  passed: number;
  failed: number;
}

/** Plays every case of every file. A file that cannot be used does not stop the others. */
export async function run(files: readonly string[], host: Host): Promise<number> {
  const tally: Tally = { passed: 0, failed: 0 };
  let unusable = false;
  for (const file of files) {
    try {
      await runFile(file, tally, host);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      host.err(`${file}: ${error.message}`);
      unusable = true;
    }
  }
  host.out(`${tally.passed} passed, ${tally.failed} failed`);
  if (unusable) return 2;
  return tally.failed > 0 ? 1 : 0;
}

async function runFile(file: string, tally: Tally, host: Host): Promise<void> {
  const { ruleset, cases } = await readScenario(file);
  const play = CASE_RUNNERS.get(ruleset);
  if (!play)
    throw new UserError(`unknown ruleset "${ruleset}"; expected ${[...CASE_RUNNERS.keys()].join(", ")}`);
  for (const [index, scenario] of cases.entries()) {
    const failures = play(scenario);
    tally[failures.length > 0 ? "failed" : "passed"]++;
    for (const { step, message } of failures) {
      const where = step === undefined ? "" : `, step ${step}`;
      host.out(`FAIL ${file}: case ${index + 1} "${scenario.name}"${where}: ${message}`);
    }
  }
}

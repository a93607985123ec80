import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { messageOf, printable, UserError, type Host } from "./host.ts";
import { importCharacters } from "./import.ts";
import { install } from "./install.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

const HELP = `Usage:
  soda6 [options]     Open the practice table
  soda6 run FILE...   Play the cases in scenario files
  soda6 import FILE   Print the characters in .st lines, spreadsheet rows or
                      CCFOLIA JSON as scenario actors; - reads standard input
  soda6 install DIR   Copy the built system into the Foundry user data folder DIR

Options for the practice table:
  --port N            Port on 127.0.0.1; 0 takes any free one (default 30006)
  --ruleset NAME      Ready fight of a new world: soda6, phases, hex or passes
  --data DIR          Folder that keeps the world (default .soda6-table, or
                      .soda6-table-NAME for another ruleset)
  --foundry 13|14     Foundry version to imitate (default 14)

Options for import:
  --ruleset NAME      soda6, phases, hex or passes (default soda6; hex for JSON)
  --encoding NAME     Such as gbk, shift_jis or utf-16 (default UTF-8)

  -h, --help          Show this text
  -v, --version       Show the version

Exit code: 0 on success, 1 if a case fails, 2 for a file, folder or option that cannot be used.`;

const OPTIONS = {
  port: { type: "string" },
  data: { type: "string" },
  ruleset: { type: "string" },
  foundry: { type: "string" },
  encoding: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Carries out one command line and returns its exit code. */
export async function command(args: string[], terminal: Host): Promise<number> {
  const host: Host = {
    dist: terminal.dist,
    out: (line) => terminal.out(printable(line)),
    err: (line) => terminal.err(`soda6: ${printable(line)}`),
  };
  try {
    return await dispatch(args, host);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    host.err(error.message);
    return 2;
  }
}

async function dispatch(args: string[], host: Host): Promise<number> {
  const { values, positionals } = parse(args);
  if (values.help || values.version) {
    for (const line of (values.help ? HELP : manifest.version).split("\n")) host.out(line);
    return 0;
  }
  const [name, ...operands] = positionals;
  if (name !== undefined && !["run", "import", "install"].includes(name)) misuse(`unknown command "${name}"`);
  if (values.encoding !== undefined && name !== "import") misuse('--encoding is only for "import"');
  if (name === undefined) return serve(values, host);
  const own = name === "import" ? ["ruleset", "encoding"] : [];
  const option = Object.keys(values).find((given) => !own.includes(given));
  if (option) misuse(`--${option} is for the practice table, not for "${name}"`);
  if (name === "run") return operands.length > 0 ? run(operands, host) : misuse("run needs a scenario file");
  const only = operands.length === 1 && operands[0];
  if (name === "import")
    return only
      ? importCharacters(only, values, host)
      : misuse("import needs one file, or - for standard input");
  return only ? install(only, host) : misuse("install needs one folder");
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault. The rest is advice about dashes.
    return misuse(messageOf(error).split(/\.\s/)[0] ?? "");
  }
}

function misuse(problem: string): never {
  throw new UserError(`${problem}. See \`soda6 --help\`.`);
}

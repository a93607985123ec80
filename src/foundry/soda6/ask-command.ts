import { APPROACHES } from "../../rulesets/soda6/model.ts";
import type { Options } from "../../rulesets/soda6/options.ts";
import { commandIn } from "../api/command.ts";
import { loaded } from "../loaded.ts";
import { notify, readWhole, t, termName } from "../text.ts";

/** Reads `/ask [approach] [pool] [number] [# matter]`, in any order, by id or in the user's language. */
function readAsk(line: string): Options | string {
  const [head = "", ...matter] = line.split("#");
  const options: Options = { matter: matter.join("#").trim() || undefined };
  let pool = false;
  let number: number | undefined;
  for (const word of head.toLowerCase().match(/\d+|[^\s\d,:=]+/g) ?? []) {
    const names = (term: string): boolean => word === term || word === termName(term).toLowerCase();
    const approach = APPROACHES.find(names);
    if (approach) options.approach = approach;
    else if (names("pool")) pool = true;
    else if (number === undefined && readWhole(word) !== undefined) number = readWhole(word);
    else if (!names("difficulty") && !names("contest")) return word;
  }
  return { ...options, ...(pool ? { pool: number ?? 0 } : { difficulty: number }) };
}

/** The GM asks the selected tokens, or else the party, for a check. Only a plain `false` keeps Foundry from posting the text. */
export function onChatMessage(_log: unknown, typed: string): false | undefined {
  const line = commandIn(typed, "ask");
  if (line === undefined) return undefined;
  const asked = readAsk(line);
  if (!game.user.isGM) notify("warn", t("Refusal.gmOnly"));
  else if (!line) notify("warn", t("Tools.AskUsage"));
  else if (typeof asked === "string")
    notify("warn", t("Tools.AskMisfit", { word: asked }) + t("Tools.AskUsage"));
  else
    void loaded(import("./applications/gm-tools.ts")).then(({ giveCommand }) =>
      giveCommand("ask-check", asked),
    );
  return false;
}

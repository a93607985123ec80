import { handActors } from "../hand/gestures.ts";
import { loadLexicon, readings } from "../hand/lexicon.ts";
import { nearest } from "../hand/matching.ts";
import { listOf, t, turnDown } from "../text.ts";
import { Misreading, parseAct } from "./parse.ts";
import { aimFor, vocabularyOf } from "./vocabulary.ts";

const MOST_SUGGESTED = 6;

/** The text after a chat command, if the message is that command. An input method may turn the slash into 、 or ・. */
export function commandIn(message: string, name: string): string | undefined {
  // v14's chat box hands over HTML (F-42), and v13's plain text. Parsing runs no script.
  const text = message.startsWith("<")
    ? new DOMParser().parseFromString(message.replace(/<(br|p)\b/g, " $&"), "text/html").body.textContent
    : message;
  return new RegExp(`^[/、・]${name}(?![a-z-])(.*)`, "is")
    .exec((text ?? "").normalize("NFKC").trim())?.[1]
    ?.trim();
}

/** Says what is wrong with a line, and what may have been meant. */
export function misreadingText({ fault, word, among }: Misreading): string {
  const unknown = fault === "Action" || fault === "Word" || fault === "Target";
  const near = unknown ? nearest(word, among, readings) : [];
  // A hundred actions are too many to list.
  const listed = near.length > 0 || fault === "Action" || fault === "Twins" ? near : among;
  const labels = [...new Set(listed.map(({ label }) => label))];
  const names = listOf(labels.slice(0, MOST_SUGGESTED)) + (labels.length > MOST_SUGGESTED ? "…" : "");
  const hint = near.length > 0 ? t("Act.Nearest", { names }) : t("Act.Among", { names });
  return [t(`Act.Misread.${fault}`, { word }), names && hint].join(" ").trim();
}

/** Carries out the text after `/act`, or tells the user what is wrong with it. */
export async function act(line: string, actors?: readonly Actor.Implementation[]): Promise<boolean> {
  const acting = actors ?? handActors();
  await loadLexicon();
  try {
    const { playable, targets, values } = parseAct(line, vocabularyOf(acting));
    return await playable.run(aimFor(targets, values));
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    return turnDown(
      error.fault === "Action" && acting.length === 0 ? t("Hand.SelectToken") : misreadingText(error),
    );
  }
}

/** The line for `act` that a message stands for. `/check …` is short for `/act check …`. */
export function actLineIn(message: string): string | undefined {
  const check = commandIn(message, "check");
  return check === undefined ? commandIn(message, "act") : `check ${check}`;
}

/** Only a plain `false` keeps Foundry from posting the text. */
export function onActMessage(_log: unknown, message: string): false | undefined {
  const line = actLineIn(message);
  if (line === undefined) return undefined;
  void act(line);
  return false;
}

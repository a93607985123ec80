import { loadLexicon, readings } from "../hand/lexicon.ts";
import { fold, nearest } from "../hand/matching.ts";
import { listOf, t, turnDown } from "../text.ts";
import { Misreading, parseAct } from "./parse.ts";
import { aimFor, typeableCards, vocabularyOf } from "./vocabulary.ts";

const MOST_SUGGESTED = 6;

/** Says what is wrong with a line, and what may have been meant. */
function misreadingText({ fault, word, among }: Misreading): string {
  const unknown = fault === "Action" || fault === "Word" || fault === "Target";
  const near = unknown ? nearest(word, among, readings) : [];
  // A hundred actions are too many to list.
  const listed = near.length > 0 || fault === "Action" || fault === "Twins" ? near : among;
  const labels = [...new Set(listed.map(({ label }) => label))];
  const names = listOf(labels.slice(0, MOST_SUGGESTED)) + (labels.length > MOST_SUGGESTED ? "…" : "");
  const hint = near.length > 0 ? t("Act.Nearest", { names }) : t("Act.Among", { names });
  return [t(`Act.Misread.${fault}`, { word }), names && hint].join(" ").trim();
}

export async function playLine(line: string, acting: readonly Actor.Implementation[]): Promise<boolean> {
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

/** The id of the card that has this name in any language, or else why there is none. */
export async function cardCalled(
  name: string,
  actors: Actor.Implementation[],
): Promise<string | { problem: string }> {
  await loadLexicon();
  const cards = typeableCards(actors);
  const called = (most: number): string | undefined =>
    cards.find(({ names }) => names.slice(0, most).some((each) => fold(each) === fold(name)))?.id;
  return called(2) ?? called(Infinity) ?? { problem: misreadingText(new Misreading("Action", name, cards)) };
}

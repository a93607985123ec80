import { CardModel } from "../data/card.ts";
import { listOf, t } from "../text.ts";
import { cardView, orNothing, type CardView } from "./card-view.ts";
import type { Chip } from "./notes.ts";
import { suspenseOf } from "./suspense.ts";

/** A sentence stays short. The card has the rest. */
const MOST_RESULTS = 4;
/** Long enough for a screen reader to have taken a sentence up. */
const KEPT_MS = 10_000;

/** What has been read of each card, so that an update tells only what is new. */
const told = new WeakMap<CardModel["parent"], string[]>();
let region: HTMLElement | undefined;

/** What came of it, without the arithmetic. A die counts only where nothing follows from it. */
function gist(chips: readonly Chip[]): string[] {
  const results = chips.filter(({ kind }) => ["total", "pool", "flag", "change"].includes(kind));
  return (results.length > 0 ? results : chips).map(({ label, sign = "", value = "" }) =>
    `${label} ${sign}${value}`.trim(),
  );
}

function about(name: string | undefined, facts: readonly string[]): string[] {
  if (facts.length === 0) return [];
  return [name ? t("Detailed", { name, details: listOf(facts) }) : listOf(facts)];
}

function resultsOf({ lines, undone }: CardView): string[] {
  if (undone) return [t("Card.Undone")];
  return lines.flatMap(({ who, chips, outcomes }) => [
    ...about(who?.name, gist(chips)),
    ...outcomes.flatMap(({ who, alike, chips, status }) =>
      about(alike ? `${who.name} +${alike.length}` : who.name, gist(chips).concat(status ?? [])),
    ),
  ]);
}

/** Reads out a card from the view that draws it, so that it tells no more than the user sees. */
async function announce(message: ChatMessage.Implementation): Promise<void> {
  const id = message.id ?? "";
  while (suspenseOf(id)) await suspenseOf(id);
  const card = message.system;
  const view =
    card instanceof CardModel &&
    message.visible &&
    message.isContentVisible &&
    orNothing(() => cardView(id, card, false));
  if (!view) return;
  const [before, results] = [told.get(message), resultsOf(view)];
  told.set(message, results);
  const news = results.filter((result) => !before?.includes(result));
  if (before && news.length === 0) return;
  const count = news.length - MOST_RESULTS;
  if (count > 0) news.splice(MOST_RESULTS, count, t("Announce.More", { count }));
  const { title, actor } = view;
  const name = actor ? t("Card.DeedName", { action: title, actor }) : title;
  const sentence = document.createElement("p");
  sentence.textContent = news.length > 0 ? t("Announce.Sentence", { name, results: listOf(news) }) : name;
  region?.append(sentence);
  setTimeout(() => sentence.remove(), KEPT_MS);
}

export function announceCards(): void {
  // A log reads each sentence as it is added, so the cards of one round's end do not cut each other off.
  const traits = { id: "soda6-announcer", role: "log", ariaLive: "polite" };
  region = document.body.appendChild(Object.assign(document.createElement("div"), traits));
  for (const hook of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => void announce(message));
}

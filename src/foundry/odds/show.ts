import type { Aim, CardRef } from "../hand/card.ts";
import { loaded } from "../loaded.ts";
import { rulesetOf } from "../rulesets.ts";
import { viewedProgress, type Progress } from "../world/progress.ts";
import type { Point } from "../world/tokens.ts";
import type { Preview } from "./preview.ts";
import { queryOf } from "./query.ts";

/** Pixels between the pointer and the chart, which clear the picture of the dragged card. */
const GAP = 56;
/** A card that is armed stays aimed while the game goes on, so its odds are checked this often. */
const RECHECK_MS = 500;
/** A card that is aimed at places makes a new step at each. */
const MOST_CACHED = 200;

/** By step, for as long as a card is held and nothing changes. */
const cache = new Map<string, Preview>();
let cachedAt: Progress | undefined;
/** The present request. A new object stands for each, so that an older one can tell that it is not wanted. */
let shown: { entry?: Preview } = {};
let pointer: Point = { x: 0, y: 0 };
let recheck: ReturnType<typeof setTimeout> | undefined;
let panel: HTMLElement | undefined;
/** Kept, so that a failure to load is told once and not at each move of the pointer. */
let previews: Promise<typeof import("./preview.ts")> | undefined;

/** It stays in the page while empty, since a screen reader announces only changes to a region that it has met. */
function panelOf(): HTMLElement {
  return (panel ??= document.body.appendChild(
    Object.assign(document.createElement("div"), { id: "soda6-odds", className: "soda6", role: "status" }),
  ));
}

/** Beside the pointer, on whichever side has room. It keeps above the hand's strip, or it would cover the other targets. */
function place(): void {
  const { style, offsetWidth: width, offsetHeight: height } = panelOf();
  const { x, y } = pointer;
  style.left = `${Math.max(0, x + GAP + width > innerWidth ? x - GAP - width : x + GAP)}px`;
  const inStrip = document.getElementById("soda6-hand")?.querySelector(".soda6-tray :is(:hover, :focus)");
  const top = inStrip ? y - GAP - height : y - height / 2;
  style.top = `${Math.max(0, Math.min(top, innerHeight - height))}px`;
}

async function draw(entry?: Preview): Promise<void> {
  const request = (shown = { entry });
  const wanted = (): boolean => shown === request;
  panelOf().replaceChildren();
  if (!entry) return;
  if (entry.html === undefined) {
    const { workOn } = await (previews ??= loaded(import("./preview.ts")));
    await workOn(entry, wanted);
  }
  const html = await entry.html;
  if (!wanted()) return;
  panelOf().innerHTML = html ?? "";
  place();
}

/** Shows the odds of a card beside a point of the window, or with no aim shows none. It returns at once. */
export function showOdds(
  card: CardRef,
  actor: Actor.Implementation,
  aim: Aim | undefined,
  anchor: Point,
): void {
  const query = aim && queryOf(card, actor, aim);
  const binding = rulesetOf(actor);
  clearTimeout(recheck);
  if (!aim || !query || !binding) return void draw();
  recheck = setTimeout(() => showOdds(card, actor, aim, anchor), RECHECK_MS);
  const progress = viewedProgress(binding.id);
  if (progress !== cachedAt || cache.size > MOST_CACHED) cache.clear();
  cachedAt = progress;
  const key = JSON.stringify(query);
  const entry = cache.get(key) ?? { actor, aim, query };
  cache.set(key, entry);
  pointer = anchor;
  if (entry === shown.entry) place();
  else void draw(entry);
}

export function hideOdds(): void {
  clearTimeout(recheck);
  cache.clear();
  void draw();
}

Hooks.on("soda6.aim", (card, actor, aim, anchor) => (aim ? showOdds(card, actor, aim, anchor) : hideOdds()));

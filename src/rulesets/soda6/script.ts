import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "./actors.ts";
import { ROWS } from "./catalogue.ts";
import { speaksForGm } from "./gates.ts";
import type { Soda6Play } from "./model.ts";
import type { Given } from "./options.ts";

/** The reactions given in advance that have yet to find their moment. They last for one step. */
const scripts = new WeakMap<Soda6Play, Given[]>();

/** Runs `body` with these reactions at hand. One that finds no moment refuses the whole step. */
export function withScript<T>(play: Soda6Play, given: readonly Given[] | undefined, body: () => T): T {
  if (!given || given.length === 0) return body();
  if (!speaksForGm(play)) refuse("gmOnly");
  for (const step of given) {
    actorOf(play.state, step.by);
    if (!ROWS.has(step.do)) refuse("unknownAction", { detail: step.do });
  }
  const outer = scripts.get(play) ?? [];
  scripts.set(play, [...outer, ...given]);
  try {
    const result = body();
    const stray = scripts.get(play)?.find((step) => given.includes(step));
    return stray ? refuse("nothingToAnswer", { actor: stray.by }) : result;
  } finally {
    scripts.set(
      play,
      (scripts.get(play) ?? []).filter((step) => !given.includes(step)),
    );
  }
}

export function hasScript(play: Soda6Play): boolean {
  return scripts.has(play);
}

/** Takes the first reaction given in advance that suits. */
export function takeGiven(play: Soda6Play, suits: (step: Given) => boolean): Given | undefined {
  const script = scripts.get(play);
  const place = script?.findIndex(suits) ?? -1;
  return place < 0 ? undefined : script?.splice(place, 1)[0];
}

import { censored, type Sight } from "../../src/engine/censor.ts";
import type { Work } from "../../src/engine/odds.ts";
import { Play, type Setting } from "../../src/engine/play.ts";
import type { Game, Step } from "../../src/engine/ruleset.ts";
import { oddsFor, type OddsRules } from "../../src/rulesets/shared/odds.ts";
import type { Sitting } from "./sitting.ts";

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export function settingOf<G extends Game>({ rules, store, stage }: Sitting<G>): Setting<G> {
  return { rules, state: store, stage, id: "odds", seq: 99, assisted: true, gm: false, die: () => 1 };
}

export const GM: Sight = { sees: () => true, knows: () => true, owns: () => true, seesPending: () => true };

/** Ann's player, who knows only Ann and cannot see the ghost. */
export const PLAYER: Sight = {
  sees: (id) => id !== "ghost",
  knows: (id) => id === "ann",
  owns: (id) => id === "ann",
  seesPending: () => false,
};

export function viewOf<G extends Game>(game: Sitting<G>, rules: OddsRules<G>, step: Step<G>, sight: Sight) {
  const real = settingOf(game);
  return { ...real, state: censored(real, rules, sight, real.rules.takesTurn(step, new Play(real))) };
}

export function forecast<G extends Game>(game: Sitting<G>, rules: OddsRules<G>, step: Step<G>, sight = GM) {
  return finish(oddsFor(viewOf(game, rules, step, sight), rules, step, step.targets?.[0]));
}

export function odds<G extends Game>(game: Sitting<G>, rules: OddsRules<G>, step: Step<G>, sight = GM) {
  const result = forecast(game, rules, step, sight);
  if ("refusal" in result) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`);
  return result;
}

import template from "../../../template.json" with { type: "json" };
import { picked, type Sight } from "../../engine/censor.ts";
import type { OddsRules } from "../shared/odds.ts";
import { actionsLeft, isDead } from "./actors.ts";
import { admit } from "./admit.ts";
import { isAction, rowOf } from "./catalogue.ts";
import { EFFECT_RULES, type Effect } from "./effects.ts";
import { legalTargets } from "./legal.ts";
import type { Actor, Soda6 } from "./model.ts";
import { vehicleRow } from "./vehicle.ts";

const { character: CHARACTER, vehicle: VEHICLE } = template.Actor;
/** What an effect is taken to be worth if its value is not known: the middle of an ordinary foe's d4. */
const ORDINARY_VALUE = 2;

/** An effect that is listed, with as much of it as the list shows. */
function listed(effect: Effect, bearer: string, sight: Sight): Effect {
  if (sight.knows(bearer) || sight.knows(effect.by ?? bearer)) return effect;
  const { mark, pose } = EFFECT_RULES[effect.kind];
  const terms = effect.with ?? {};
  const planned = pose ?? effect.kind === "block";
  return {
    ...effect,
    value: mark ? 0 : ORDINARY_VALUE,
    with: {
      ...picked(terms, ["organ", "matter", "id"]),
      ...(planned && picked(terms, ["approach", "mode"])),
    },
  };
}

function ordinary(row: Readonly<Actor>): Actor {
  const whereabouts = picked(row, ["side", "zone", "spot", "altitude"]);
  const vehicle = vehicleRow(VEHICLE.armor, whereabouts);
  if (row.kind === "character") return { ...vehicle, ...CHARACTER, kind: row.kind, slain: isDead(row) };
  return { ...vehicle, ...picked(row, ["speed", "facing", "occupants"]), slain: isDead(row) };
}

export const soda6Odds: OddsRules<Soda6> = {
  actor(row, id, sight) {
    const effects = Object.entries(row.effects).flatMap(([key, effect]): [string, Effect][] =>
      !effect.secret || sight.owns(effect.by ?? id) ? [[key, listed(effect, id, sight)]] : [],
    );
    return { ...(sight.knows(id) ? row : ordinary(row)), effects: Object.fromEntries(effects) };
  },

  showsItem(state, id, sight) {
    const { holder = "", offeredTo = "" } = state.get("items", id) ?? {};
    return (
      holder === "" ||
      (sight.sees(holder) && (sight.knows(holder) || (offeredTo !== "" && sight.owns(offeredTo))))
    );
  },

  cost(before, after, step) {
    const { rest: _rest, ...bill } = admit(before, step, { deed: before.deed, line: 0 }).bill;
    const action = actionsLeft(before.state, step.by) - actionsLeft(after.state, step.by);
    return Object.entries({ action, ...bill }).flatMap(([term, value]) => (value > 0 ? { term, value } : []));
  },

  targets(board, step) {
    // A drawn card is played inside `play-card`.
    const { do: action, with: options } = (step.do === "play-card" && step.with?.action) || step;
    const row = rowOf(board.stage, action);
    return row && isAction(row) ? legalTargets(board, step.by ?? "", row, options) : [];
  },
};

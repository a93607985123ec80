import * as v from "valibot";
import type { Offer } from "../../engine/record.ts";
import { pendingId } from "../../engine/state.ts";
import { APPROACHES } from "../../rulesets/soda6/model.ts";
import { OptionsSchema, type Options } from "../../rulesets/soda6/options.ts";
import type { Asking } from "../binding.ts";
import { submit } from "../referee/channel.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { openOptions } from "./applications/options.ts";
import { actionRow, anyRow } from "./world/house.ts";
import { ours, viewedState } from "./world/state.ts";

/** More buttons than this would not fit a card, so larger amounts skip to the most that helps. */
const AMOUNTS_SHOWN = 6;

function buttons({ action, most, targets = [], with: given }: Offer): [label: string, options: Options][] {
  const options = v.parse(OptionsSchema, given ?? {});
  if (most !== undefined) {
    const amounts = Array.from({ length: Math.min(most, AMOUNTS_SHOWN) }, (_, i) =>
      i === AMOUNTS_SHOWN - 1 ? most : i + 1,
    );
    return amounts.map((amount) => [`−${amount}`, { amount }]);
  }
  if (action === "check" && !options.approach)
    return APPROACHES.map((approach) => [termName(approach), { approach }]);
  // An obstacle may be somebody's cover rather than that somebody.
  const barrier =
    options.ram && viewedState().get("actors", options.ram)?.effects[options.effect ?? ""]?.kind;
  const terms = [
    barrier ?? [],
    options.mode ?? options.approach ?? [],
    Object.keys(options).filter((key) => Reflect.get(options, key) === true),
  ].flat();
  return [
    [
      listOf([
        ...terms.map((term) => termName(term)),
        ...targets.map((key) => identify(key, sceneInPlay()).name),
      ]),
      options,
    ],
  ];
}

export const asking: Asking = {
  buttons,

  /** A hit that could be lessened is taken. Any other offer is passed up. */
  declineLabel: (offers) =>
    t(offers.some(({ action }) => anyRow(action)?.time === "reaction") ? "Card.TakeIt" : "Card.Pass"),

  question(state, pending, offers, known) {
    const hit = ours(state).get("pending", pendingId(pending));
    const energy = ours(state).get("actors", pending.target)?.energy.value;
    return {
      // The amount that would just stop a private roll would give that roll away.
      offers: known ? offers : offers.map((offer) => ({ ...offer, most: offer.most && energy })),
      struck: hit !== undefined && !hit.question && !hit.call && !hit.motion && hit.trait !== "heal",
      name: hit?.with.matter,
    };
  },

  refine(step, scene) {
    const row = actionRow(step.do);
    if (!row) return false;
    const given = v.parse(OptionsSchema, step.with ?? {});
    openOptions({
      title: actionName(row.id),
      row,
      by: step.by,
      answering: true,
      plan: { targets: step.targets ?? [], options: given },
      send: ({ options }) =>
        submit({ steps: [{ ...step, with: { ...options, hit: given.hit } }] }, { scene }),
    });
    return true;
  },
};

import { CATEGORIES } from "../../../rulesets/shared/categories.ts";
import { actorOf } from "../../../rulesets/soda6/actors.ts";
import { ACTIONS } from "../../../rulesets/soda6/catalogue.ts";
import { whyNot } from "../../../rulesets/soda6/gates.ts";
import { targetsFor } from "../../../rulesets/soda6/inputs.ts";
import { legalTargets } from "../../../rulesets/soda6/legal.ts";
import { settingOf } from "../../../rulesets/soda6/settings.ts";
import { drivenBy } from "../../../rulesets/soda6/vehicle.ts";
import { actorKey } from "../../world/keys.ts";
import type { DocumentBoard } from "../world/stage.ts";
import { catalogue, catalogueCard, drawnCards, ownCards, type Card } from "./cards.ts";

/** The hand's pages: the usual cards, then the whole catalogue by category. */
export const PAGES = ["usual", ...CATEGORIES] as const;

const USUAL = [
  "attack",
  "all-out",
  "affect-all",
  "lasting",
  "hinder",
  "prevent-harm",
  "haste",
  "move",
  "check",
];
const HEALERS = ["heal", "quick-heal"];
/** These join the usual cards only while there is a use for them. */
const TIMELY = ["struggle", "take", "pick-up", "cancel", "board", "chase", "thaw", "bonus-move", "alight"];
export const DRIVING = ["drive", "accelerate", "brake", "reverse", "turn", "drive-guard"];

export function cardsOn(page: string, actor: Actor.Implementation, board: DocumentBoard): Card[] {
  if (page !== "usual")
    return catalogue().flatMap(({ id, category }) => (category === page ? catalogueCard(id) : []));
  const key = actorKey(actor);
  const row = actorOf(board.state, key);
  const heals = row.healer || !settingOf(board.stage, "healingUnlock");
  const timely = TIMELY.filter((id) => {
    const action = ACTIONS.get(id);
    return (
      action &&
      !whyNot(board, key, action) &&
      (targetsFor(action).least === 0 || legalTargets(board, key, action).length > 0)
    );
  });
  return [
    ...drawnCards(row),
    ...ownCards(actor),
    ...[...(drivenBy(board.state, key) ? DRIVING : []), ...timely, ...USUAL, ...(heals ? HEALERS : [])].map(
      catalogueCard,
    ),
  ];
}

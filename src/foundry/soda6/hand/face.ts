import { whyNot } from "../../../rulesets/soda6/gates.ts";
import type { Price } from "../../../rulesets/soda6/row.ts";
import type { Face } from "../../hand/card.ts";
import { refusalText } from "../../referee/refusals.ts";
import { t, termName } from "../../text.ts";
import { actorKey } from "../../world/keys.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { actionRow, anyRow } from "../world/house.ts";
import type { DocumentBoard } from "../world/stage.ts";
import type { Card } from "./cards.ts";
import { approachOn } from "./habits.ts";
import { iconOf } from "./icons.ts";

function energyOf({ action, options: { riders = [], amount = 1 } }: Card): string {
  const prices = [action, ...riders].flatMap((id): Price | [] => anyRow(id)?.cost?.energy ?? []);
  if (prices.includes("all")) return t("Hand.AllEnergy");
  const total = prices.reduce<number>(
    (sum, price) => sum + (typeof price === "number" ? price : price === "amount" ? amount : 0),
    0,
  );
  return total > 0 ? String(total) : "";
}

/** With a `board`, the face also shows whether the actor could play the card now. */
export function faceOf(
  card: Card,
  actor: Actor.Implementation | null | undefined,
  board?: DocumentBoard,
): Face {
  const { id, name, options, drawn = false } = card;
  const row = actionRow(card.action);
  const approach = actor ? approachOn(card, actor) : undefined;
  const size = approach && actor?.isOfType("character") ? actor.system.approaches[approach] : 0;
  const free = drawn || options.free === true || row?.time === "free";
  const refusal = board && actor && row && !drawn ? whyNot(board, actorKey(actor), row, options) : undefined;
  const reason = refusal && refusalText(refusal, sceneInPlay());
  return {
    id,
    name,
    hint: reason ? `${card.hint} ${reason}` : card.hint,
    reason,
    icon: iconOf(options.riders?.[0] ?? card.action),
    category: (anyRow(id) ?? row)?.category ?? "general",
    free,
    foot: free ? t("Hand.Free") : undefined,
    drawn,
    barred: refusal !== undefined,
    energy: energyOf(card),
    die: approach && { approach, label: termName(approach), size, fixed: options.approach !== undefined },
  };
}

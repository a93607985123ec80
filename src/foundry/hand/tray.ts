import { t } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { armed } from "./arming.ts";
import type { Face } from "./card.ts";
import { pinsOf } from "./layout.ts";
import { heldBy } from "./spread.ts";
import { targetsOf } from "./targets.ts";

function tool(action: string, icon: string, label: string, by?: number): object {
  return { action, icon, label, by };
}

/** The strip above the hand for the armed card: its targets, and all else that can be done with it. `movable` are the cards that can be reordered. */
export function trayView(movable: readonly Face[]): object | undefined {
  if (!armed) return undefined;
  const { card, actor, reach } = armed;
  const by = actorKey(actor);
  const face = heldBy(actor)
    .find(({ id }) => id === card)
    ?.face();
  const targets = reach.at
    ? targetsOf(card, actor).filter(({ key }) => key !== by || reach.at === "actor")
    : [];
  const prompt =
    reach.at === "place"
      ? t("Hand.PickPlace")
      : targets.length > 0
        ? t("Hand.PickTarget")
        : t("Hand.NoTarget");
  const pinned = pinsOf(actor).includes(card);
  return {
    title: t("Card.DeedName", {
      action: typeof card === "string" ? (face?.name ?? card) : card.name,
      actor: identify(by, sceneInPlay()).name,
    }),
    text: face?.reason ?? (reach.needed ? prompt : face?.hint),
    targets,
    playable: !reach.needed,
    tools: [
      movable.some(({ id }) => id === card)
        ? [tool("move", "arrow-left", t("Hand.Earlier"), -1), tool("move", "arrow-right", t("Hand.Later"), 1)]
        : [],
      face && !face.drawn
        ? [
            tool("pin", pinned ? "thumbtack-slash" : "thumbtack", pinned ? t("Hand.Unpin") : t("Hand.Pin")),
            tool("hotbar", "keyboard", t("Hand.ToHotbar")),
          ]
        : [],
      tool("disarm", "xmark", t("Hand.PutBack")),
    ].flat(),
  };
}

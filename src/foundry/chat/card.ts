import type { CardModel } from "../data/card.ts";
import { loadPartials } from "../partials.ts";
import { submit } from "../referee/channel.ts";
import { history } from "../referee/journal.ts";
import { declarationOf } from "../referee/permission.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { identify } from "../world/names.ts";
import { cardView, orNothing, visibleEntries } from "./card-view.ts";
import { answerFrom } from "./reactions.ts";
import { suspenseOf } from "./suspense.ts";

/** A round's card that holds nothing but others' secrets, or those out of sight, would tell that there are some. */
export function isBlankFor(card: CardModel): boolean {
  const blank = orNothing(() => {
    const { lines, outcomes } = visibleEntries(card);
    return (
      lines.every(({ action }) => ["end-round", "start-round", "join-combat"].includes(action)) &&
      outcomes.every(({ target }) => identify(target, game.scenes.get(card.scene), card.names[target]).unseen)
    );
  });
  return blank ?? false;
}

/** Draws a card into its message. Buttons are bound here, since the log's own actions miss popped-out cards. */
export async function drawCard(
  message: ChatMessage.Implementation,
  card: CardModel,
  into: Element,
): Promise<void> {
  const deed = message.id ?? "";
  const view = orNothing(() => cardView(deed, card, message.isAuthor));
  if (!view) {
    into.textContent = t("Card.Unreadable");
    return;
  }
  await loadPartials();
  into.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("chat/card"), {
    ...view,
  });
  const rolling = suspenseOf(deed);
  const report = into.firstElementChild;
  if (rolling && report) {
    report.classList.add("rolling");
    void rolling.then(() => report.classList.remove("rolling"));
  }
  const { scene } = card;
  for (const button of into.querySelectorAll<HTMLElement>("button[data-action]")) {
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      const { action } = button.dataset;
      if (action === "answer") answerFrom(button, event);
      else if (action === "undo") void submit({ undo: deed }, { scene });
      else
        void submit(
          { steps: [{ do: "dismiss-combat" }] },
          { scene, combat: declarationOf(history(), deed)?.combat ?? deed },
        );
    });
  }
}

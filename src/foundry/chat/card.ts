import type { Line, Outcome } from "../../engine/record.ts";
import { pendingId } from "../../engine/state.ts";
import { ROWS } from "../../rulesets/soda6/catalogue.ts";
import type { CardModel } from "../data/card.ts";
import { iconOf } from "../hand/icons.ts";
import { loadPartials } from "../partials.ts";
import { submit } from "../referee/channel.ts";
import { history } from "../referee/journal.ts";
import { declarationOf } from "../referee/permission.ts";
import { templatePath } from "../system.ts";
import { actionName, t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { identify, type Identity } from "../world/names.ts";
import { readEntries } from "./entries.ts";
import { chipOf, type Chip } from "./notes.ts";
import { answerFrom, choicesFor, type Choices } from "./reactions.ts";

interface OutcomeView {
  who: Identity;
  chips: Chip[];
  waits?: Outcome["waits"];
  status?: string;
  choices?: Choices;
}

interface LineView {
  who?: Identity;
  chips: Chip[];
  outcomes: OutcomeView[];
}

/** The card as this user may see it, in this user's language. */
function cardView(deed: string, card: CardModel, mine: boolean): object {
  const { lines, outcomes } = readEntries(card);
  const who = (key: string): Identity => identify(key, game.scenes.get(card.scene), card.names[key]);

  const outcomeView = (outcome: Outcome): OutcomeView => {
    const { target, offers = [] } = outcome;
    const view = { who: who(target), chips: outcome.notes.map(chipOf) };
    if (card.undone || !outcome.waits) return view;
    const answers = offers.length > 0 && actorByKey(target)?.isOwner;
    return {
      ...view,
      waits: outcome.waits,
      status: t(outcome.waits === "answer" ? "Card.Asked" : "Card.Pending"),
      choices: answers
        ? choicesFor({ actor: target, hit: pendingId({ deed, ...outcome }), scene: card.scene }, offers)
        : undefined,
    };
  };
  const lineView = ({ line, by, notes }: Line): LineView => {
    const actor = by === undefined ? undefined : who(by);
    return {
      // One actor is already named by the message's speaker.
      who: lines.length > 1 || actor?.unseen ? actor : undefined,
      chips: notes.filter((note) => !(actor?.unseen && "ref" in note)).map(chipOf),
      outcomes: outcomes
        .filter((outcome) => outcome.line === line)
        .map(outcomeView)
        .filter((view) => !view.who.unseen),
    };
  };

  const { action = "", riders = [], by } = lines[0] ?? {};
  return {
    title: actionName(action),
    icon: iconOf(action),
    category: ROWS.get(action)?.category ?? "general",
    riders: riders.map(actionName),
    lines: lines.map(lineView),
    secret: card.secret,
    undone: card.undone,
    undoable: !card.undone && (game.user.isGM || (mine && by !== undefined)),
    dismissable: !card.undone && game.user.isGM && action === "start-combat",
  };
}

/** Draws a card into its message. Buttons are bound here, since the log's own actions miss popped-out cards. */
export async function drawCard(
  message: ChatMessage.Implementation,
  card: CardModel,
  into: Element,
): Promise<void> {
  const deed = message.id ?? "";
  let view: object;
  try {
    view = cardView(deed, card, message.isAuthor);
  } catch {
    into.textContent = t("Card.Unreadable");
    return;
  }
  await loadPartials();
  into.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("chat/card"), {
    ...view,
  });
  for (const button of into.querySelectorAll<HTMLElement>("button[data-action]")) {
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      const { action } = button.dataset;
      if (action === "answer") void answerFrom(button);
      else if (action === "undo") void submit({ undo: deed }, { scene: card.scene });
      else
        void submit(
          { steps: [{ do: "dismiss-combat" }] },
          { scene: card.scene, combat: combatStartedBy(deed) },
        );
    });
  }
}

function combatStartedBy(deed: string): string {
  return declarationOf(history(), deed)?.combat ?? deed;
}

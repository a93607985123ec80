import type { Line, Outcome } from "../../engine/record.ts";
import { pendingId } from "../../engine/state.ts";
import type { CardModel } from "../data/card.ts";
import { iconClass } from "../hand/card.ts";
import { ruleset } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { actionName, t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { identify, type Identity } from "../world/names.ts";
import { knowsNumbers, owns } from "../world/sight.ts";
import { readEntries, type Entries } from "./entries.ts";
import { chipOf, type Chip } from "./notes.ts";
import { choicesFor, type Choices } from "./reactions.ts";

interface OutcomeView {
  who: Identity;
  /** The names of others in a crowd to whom just the same happened. */
  alike?: string[];
  chips: Chip[];
  waits?: Outcome["waits"];
  status?: string;
  choices?: Choices;
  /** The label of the button that answers "no". */
  decline?: string;
}

interface LineView {
  folded: boolean;
  who?: Identity;
  chips: Chip[];
  outcomes: OutcomeView[];
}

export interface CardView {
  title: string;
  /** The name of whoever does what the title says. */
  actor?: string;
  caption: string;
  icon: string;
  category: string;
  riders: string[];
  lines: LineView[];
  secret: boolean;
  undone: boolean;
  undoable: boolean;
  dismissable: boolean;
}

/** Any card can be mangled by its author. That must not stop the chat log from being drawn. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** With more targets than this, those that fared alike share a row. */
const CROWD = 10;

function gathered(outcomes: OutcomeView[]): OutcomeView[] {
  if (outcomes.length <= CROWD) return outcomes;
  const rows = new Map<unknown, OutcomeView>();
  for (const outcome of outcomes) {
    const key = outcome.choices ?? JSON.stringify([outcome.chips, outcome.waits]);
    const first = rows.get(key);
    if (first) (first.alike ??= []).push(outcome.who.name);
    else rows.set(key, outcome);
  }
  return [...rows.values()];
}

/** The lines and outcomes of a card that this user may see. */
export function visibleEntries(card: CardModel): Entries {
  const entries = readEntries(card);
  const revealed = card.secret && card.parent.whisper.length === 0;
  const lines = entries.lines.filter(({ secret, by }) => !secret || revealed || owns(by));
  const outcomes = entries.outcomes.filter(({ line, secret, target }) => {
    const declared = lines.find((shown) => shown.line === line);
    return declared && (declared.secret || !secret || owns(target));
  });
  return { lines, outcomes, names: entries.names };
}

/** The card as this user may see it, in this user's language. */
export function cardView(deed: string, card: CardModel, authored: boolean): CardView {
  const { lines, outcomes, names } = visibleEntries(card);
  const { undone, scene } = card;
  const { id: rules, showing, asking } = ruleset(card.ruleset);
  const who = (key: string): Identity => identify(key, game.scenes.get(scene), names[key]);
  const glossary = {
    ruleset: rules,
    nameOf: (key: string) => (rules !== SYSTEM && actorByKey(key) ? who(key).name : names[key]),
  };
  const chips = (notes: Line["notes"], of: string | undefined): Chip[] => {
    const known = of === undefined || knowsNumbers(of);
    return notes.flatMap((note) => chipOf(note, glossary, known) ?? []);
  };

  const outcomeView = (outcome: Outcome): OutcomeView => {
    const { target, waits, offers = [] } = outcome;
    const view = { who: who(target), chips: chips(outcome.notes, target) };
    if (undone) return view;
    const choices = choicesFor(rules, target, scene, waits && pendingId({ deed, ...outcome }), offers);
    if (!waits) return { ...view, choices };
    return {
      ...view,
      waits,
      choices,
      decline: owns(target) ? asking.declineLabel(offers) : undefined,
      status: t(waits === "answer" ? "Card.Asked" : "Card.Pending"),
    };
  };
  const lineView = ({ line, by, action, notes }: Line): LineView => {
    const actor = by === undefined ? undefined : who(by);
    const results = outcomes.filter((outcome) => outcome.line === line);
    // A roll that is made once its targets have answered is reported as the roller's own outcome.
    const [first] = results;
    const late = rules !== SYSTEM && first?.target === by && !first?.waits ? results.shift() : undefined;
    return {
      // One actor is already named by the message's speaker, unless it is out of sight.
      who: lines.length > 1 || !message.speaker.actor ? actor : undefined,
      // The tracker shows the scores, and the rolls behind them would push the last blow out of the log.
      folded: rules !== SYSTEM && action === "start-round",
      chips: chips([...notes, ...(late?.notes ?? [])], by),
      outcomes: gathered(
        results
          .map(outcomeView)
          .filter(({ who, chips, waits }) => !who.unseen && (chips.length > 0 || waits === "answer")),
      ),
    };
  };

  const message = card.parent;
  const views = lines.map(lineView);
  // The title must not tell of something at the round's end that this user cannot see.
  const titled = lines.find(({ action }, i) => action !== "end-round" || views[i]?.outcomes.length);
  const { action = "", riders = [], by } = titled ?? lines[0] ?? {};
  const { icon, category = "general" } = showing.look(action);
  return {
    title: actionName(action, rules),
    actor: by && who(by).name,
    caption: names.caption ?? card.caption,
    icon: iconClass(action, icon),
    category,
    riders: riders.map((id) => actionName(id, rules)),
    lines: views,
    secret: card.secret,
    undone,
    // A check that was rolled with no GM has no record to undo.
    undoable:
      !undone &&
      card.stamp > 0 &&
      (game.user.isGM || (by !== undefined && (authored || (!message.speaker.actor && owns(by))))),
    dismissable: !undone && game.user.isGM && action === "start-combat",
  };
}

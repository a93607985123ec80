import type { Note } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import { areAllies, livingCharacters, turnOf } from "../actors.ts";
import { admit, type Declaration, type Origin } from "../admit.ts";
import { rollDie } from "../check.ts";
import { declare } from "../declare.ts";
import { removeEffect, type Effect } from "../effects.ts";
import type { ActorStep, Hit, Soda6Play } from "../model.ts";
import { flagNote } from "../../../engine/notes.ts";
import type { Card } from "../options.ts";
import type { Primitive } from "../row.ts";
import { notices } from "../secrets.ts";

const SCOPES = ["self", "ally", "allies", "enemy", "enemies"] as const;
const STATS = ["xp", "armor", "life", "energy", "approach"] as const;
const CARD_SIZE = 2;
const FATE_SIZE = 4;
/** What drawing an action card gives back. */
const REGAINED = { armor: 2, energy: 1 };

function rollCard(play: Soda6Play, by: string, notes: Note[]): Card {
  const face = (size: number): number => rollDie(play, by, "card", size, notes) - 1;
  const card: Card = { gain: face(2) === 0, scope: SCOPES[face(5)] ?? "self", stat: STATS[face(5)] ?? "xp" };
  for (const term of [card.gain ? "gain" : "loss", card.scope, card.stat]) notes.push(flagNote(term));
  return card;
}

/** Everybody whom the card could reach. Cards cross the whole battlefield (S-R23). */
function candidates({ state, by }: Declaration, { scope }: Card): string[] {
  if (scope === "self") return [by];
  const fighting = turnOf(state, by) !== undefined;
  return livingCharacters(state).filter((id) => {
    if (fighting && !turnOf(state, id)) return false;
    return (
      areAllies(state, by, id) === (scope === "ally" || scope === "allies") &&
      (scope !== "enemy" || notices(state, by, id))
    );
  });
}

/** A card for one goes to the target named. A fate draw cannot know whom to name, so it falls to the first who fits. */
function recipients(declared: Declaration, card: Card): string[] {
  const all = candidates(declared, card);
  if (card.scope !== "ally" && card.scope !== "enemy") return all;
  const { centre } = declared.aim;
  return all.includes(centre) ? [centre] : card.scope === "ally" ? [declared.by] : all.slice(0, 1);
}

function heldCard({ actor, inputs }: Declaration): Effect | undefined {
  return actor.effects[inputs.effect ?? ""];
}

/** An action card is played with the targets and options of the step that plays it. */
function actionStep(declared: Declaration, id: string): [ActorStep, Origin] {
  const { by, aim, origin, options, row } = declared;
  const { action, approach } = options;
  const step = {
    by,
    do: id,
    targets: action?.targets ?? (aim.centre === by ? [] : [aim.centre]),
    with: action?.with ?? { approach },
  };
  return [step, { ...origin, via: row.id }];
}

export function requireCardTarget(play: Soda6Play, declared: Declaration): void {
  const { card, action } = heldCard(declared)?.with ?? {};
  if (action) admit(play, ...actionStep(declared, action.do));
  if (card?.scope !== "ally" && card?.scope !== "enemy") return;
  const all = candidates(declared, card);
  const { centre } = declared.aim;
  if (!all.includes(centre) && (centre !== declared.by || all.length !== 1))
    refuse("cardMisfit", { term: card.scope });
}

/** Draws or plays a card, and adds the hits that come of it. */
export function cardHits(
  play: Soda6Play,
  declared: Declaration,
  notes: Note[],
  add: (target: string, parts: Partial<Hit>) => void,
): void {
  const { by, actor, row, inputs, options } = declared;
  const strike = (card: Card, points: number): void => {
    const size = card.gain ? points : -points;
    const does: Primitive[] = [
      card.stat === "approach"
        ? { do: "alter", ends: "greatRound", size }
        : { do: "shift", stat: card.stat, size, overflows: true },
    ];
    const stat = options.stat ?? inputs.approach ?? "force";
    for (const target of recipients(declared, card)) add(target, { does, with: { card, stat } });
  };
  switch (row.card) {
    case "draw":
      return add(by, { does: row.does, with: { card: rollCard(play, by, notes) } });
    case "fate":
      return strike(rollCard(play, by, notes), FATE_SIZE);
    case "action": {
      const drawn = actor.deck[rollDie(play, by, "card", actor.deck.length, notes) - 1];
      if (drawn === undefined) return;
      notes.push(flagNote(drawn));
      const stat = inputs.stat === "energy" ? "energy" : "armor";
      add(by, { does: row.does, with: { action: { do: drawn } } });
      return add(by, { does: [{ do: "restore", stat, size: REGAINED[stat] }] });
    }
    default: {
      const { card, action } = heldCard(declared)?.with ?? {};
      const key = inputs.effect ?? "";
      // A card drawn in this shared slot reaches the hand only as the slot closes, so it is discarded then.
      if (!play.state.get("actors", by)?.effects[key])
        add(by, {
          does: [{ do: "clear", kinds: ["card", "actionCard"] }],
          with: { effect: key },
          held: true,
        });
      removeEffect(play, by, key);
      if (card) strike(card, CARD_SIZE);
      if (action) declare(play, ...actionStep(declared, action.do));
    }
  }
}

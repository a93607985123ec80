import type { Note } from "../../engine/record.ts";
import { actorOf, isDead, shift } from "./actors.ts";
import { EFFECT_RULES, removeEffect, type Ending } from "./effects.ts";
import type { Soda6Play } from "./model.ts";
import { noteDeath, perform } from "./outcomes.ts";

/** Runs `body` for each combatant, and gives each that it says something about a place on the card. */
function forEachCombatant(play: Soda6Play, body: (id: string, notes: Note[]) => void): number {
  let index = 0;
  for (const target of play.state.ids("seats")) {
    if (!play.state.get("actors", target)) continue;
    const notes: Note[] = [];
    body(target, notes);
    if (notes.length > 0) play.report({ line: 0, index: index++, target, notes });
  }
  return index;
}

function expire(play: Soda6Play, id: string, ...endings: Ending[]): void {
  for (const [key, { ends }] of Object.entries(actorOf(play.state, id).effects)) {
    if (endings.includes(ends)) removeEffect(play, id, key);
  }
}

/** S-R16: lasting effects land, oldest first, and then what lasts a round expires. */
export function closeRound(play: Soda6Play): void {
  const ticked = forEachCombatant(play, (target, notes) => {
    const actor = actorOf(play.state, target);
    const effects = isDead(actor) ? [] : Object.values(actor.effects).sort((a, b) => a.since - b.since);
    noteDeath(play, target, notes, () => {
      for (const { kind, value, by, pin } of effects) {
        const { ticks } = EFFECT_RULES[kind];
        if (!ticks) continue;
        notes.push({ kind: "total", term: kind, value });
        perform(play, ticks, { by, target, size: value, with: { pin } }, notes);
      }
    });
    expire(play, target, "round");
  });
  if (ticked > 0) play.tell({ line: 0, action: "end-round", riders: [], notes: [] });
}

/** S-13, S-R3 and S-R10: survivors refill their energy, overflow clears, and most effects end. */
export function closeFight(play: Soda6Play): void {
  forEachCombatant(play, (id, notes) => {
    const actor = actorOf(play.state, id);
    if (!isDead(actor)) shift(play, id, "energy", actor.energy.max, notes);
    shift(play, id, "overflow", -actor.overflow, notes);
    expire(play, id, "round", "combat");
  });
}

import type { Game as Rules } from "boardgame.io";
import { Client } from "boardgame.io/client";
import type { Game } from "../../src/engine/ruleset.ts";
import { dice, Fight, rivalOf, type Duel, type Rows } from "./fight.ts";

/**
 * The same fight in boardgame.io with its default settings. It is spared all that it can be: it rolls no initiative,
 * checks no rule, and writes no card.
 */
export function twinOf<G extends Game, Item>(
  duel: Duel<G, Item>,
  size: number,
): { turn(): void; rows(): Rows<G, Item> | undefined } {
  const die = dice();
  const game: Rules<Rows<G, Item>> = {
    setup: () => new Fight(duel, size, false).rows(),
    turn: duel.endsTurn ? {} : { minMoves: 1, maxMoves: 1 },
    moves: {
      attack({ G, ctx }, target: number) {
        const [attacker, victim] = [G.actors[ctx.playOrderPos], G.actors[target]];
        if (!attacker || !victim) throw new Error("No such actor");
        // A duel without weapons does not read this.
        duel.twin(attacker, victim, die, (duel.weapon && G.weapons[ctx.playOrderPos]) as Item);
      },
    },
  };
  const client = Client({ game, numPlayers: size });
  let turns = 0;
  return {
    turn() {
      client.moves.attack?.(rivalOf(turns++ % size));
      if (duel.endsTurn) client.events.endTurn?.();
    },
    rows: () => client.getState()?.G,
  };
}

import type { Vocabulary } from "../../src/engine/scenario/format.ts";
import { hexVocabulary } from "../../src/rulesets/hex/vocabulary.ts";
import { passesVocabulary } from "../../src/rulesets/passes/vocabulary.ts";
import { phasesVocabulary } from "../../src/rulesets/phases/vocabulary.ts";
import type { BookGame } from "../../src/rulesets/shared/model.ts";
import { Sitting } from "./sitting.ts";

export type Written = { id: string } & Record<string, unknown>;

/** Ann, who acts first, against Bob and any others. Nobody is asked unless `reaction` says so. */
function duel<G extends BookGame>(vocabulary: Vocabulary<G>, actors: Written[], reaction = "best") {
  const game = new Sitting(vocabulary, { actors });
  const ids = actors.map(({ id }) => id);
  for (const id of ids) game.set(id, { reaction, side: id === "ann" ? "party" : "foes" });
  game.die = (actor, size) => (actor === "ann" ? size - 1 : 1);
  game.command("start-combat", ids);
  return game;
}

export const ATTACK = { by: "ann", do: "attack", targets: ["bob"] };
export const FORCE = { ...ATTACK, with: { approach: "force" as const } };

export const hexDuel = (bob: object, reaction?: string, ...others: Written[]) =>
  duel(
    hexVocabulary,
    [
      {
        id: "ann",
        dex: 99,
        at: [0, 0],
        skills: { brawl: 60 },
        weapons: [{ id: "gun", damage: "1d3", range: "shot 6" }],
      },
      { id: "bob", at: [3, 0], ...bob },
      ...others,
    ],
    reaction,
  );
export const phasesDuel = (bob: object, reaction?: string, ...others: Written[]) =>
  duel(
    phasesVocabulary,
    [
      { id: "ann", init: 500, at: [0, 0], skills: { guns: 60 }, weapons: [{ id: "gun", damage: "1d4" }] },
      { id: "bob", at: [3, 0], ...bob },
      ...others,
    ],
    reaction,
  );
export const passesDuel = (bob: object, reaction?: string, ...others: Written[]) =>
  duel(
    passesVocabulary,
    [
      { id: "ann", rea: 30, agi: 1, at: [0, 0], skills: { firearms: 2 }, weapons: [{ id: "gun", dv: 2 }] },
      { id: "bob", at: [3, 0], ...bob },
      ...others,
    ],
    reaction,
  );

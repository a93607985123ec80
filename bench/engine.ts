import { deepStrictEqual } from "node:assert";
import type { Game as Rules } from "boardgame.io";
import { Client } from "boardgame.io/client";
import { Bench } from "tinybench";
import type { GameRecord } from "../src/engine/record.ts";
import { resolve } from "../src/engine/resolve.ts";
import { Store } from "../src/engine/store.ts";
import type { Actor, Soda6Step, Tables } from "../src/rulesets/soda6/model.ts";
import { soda6 } from "../src/rulesets/soda6/rules.ts";
import { soda6Vocabulary } from "../src/rulesets/soda6/vocabulary.ts";
import type { Row } from "./row.ts";

/** One sample is a fresh fight of this many rounds, so that neither side pays for a long log. */
const ROUNDS = 3;
/** Faces of a d8. None is a max roll, so every turn is one attack. */
const FACES = [5, 3, 7, 2, 6, 1, 4];

/** A fight that is set up and about to be played. Everybody attacks the next in line, once a round. */
interface Fight {
  attack(n: number): void;
  actors(): Actor[];
}

const face = (n: number): number => FACES[n % FACES.length] ?? 1;

function ourFight(size: number, tied: boolean): Fight {
  const ids = Array.from({ length: size }, (_, i) => `a${i}`);
  const actors = ids.map((id, i) => ({ id, life: 30, approaches: { force: 8 }, initiative: tied ? 0 : -i }));
  const state = new Store<Tables>();
  const stage = soda6Vocabulary.setUp({ name: "", combat: true, actors, dice: new Map(), steps: [] }, state);
  const journal: GameRecord[] = [];
  const send = (step: Soda6Step, rolled: number): void => {
    const seq = journal.length + 1;
    const { record, refusals } = resolve(
      { rules: soda6, state, stage, die: () => rolled, id: `r${seq}`, seq, assisted: true, gm: false },
      { steps: [step] },
    );
    if (!record) throw new Error(`Refused: ${JSON.stringify(refusals)}`);
    state.commit(record);
    journal.push(record);
  };
  send({ do: "start-combat", targets: ids }, 0);
  return {
    attack: (n) =>
      send(
        {
          by: ids[n % size],
          do: "attack",
          targets: [ids[(n + 1) % size] ?? ""],
          with: { approach: "force" },
        },
        face(n),
      ),
    actors: () => ids.flatMap((id) => state.get("actors", id) ?? []),
  };
}

/** The same actors, dice and damage, with only the arithmetic that a plain attack needs. */
function theirFight(size: number): Fight {
  const game: Rules<{ actors: Actor[] }> = {
    setup: () => ({ actors: ourFight(size, false).actors() }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      attack({ G, ctx }, target: number, rolled: number) {
        const [attacker, victim] = [G.actors[ctx.playOrderPos], G.actors[target]];
        if (!attacker || !victim) throw new Error("No such actor");
        const damage = Math.max(0, rolled - attacker.weakness);
        const absorbed = Math.min(damage, victim.armor.value);
        victim.armor.value -= absorbed;
        victim.life.value -= damage - absorbed;
        if (damage > absorbed) victim.weakness++;
      },
    },
  };
  const client = Client({ game, numPlayers: size });
  return {
    attack: (n) => client.moves.attack?.((n + 1) % size, face(n)),
    actors: () => client.getState()?.G.actors ?? [],
  };
}

function playOut(fight: Fight, size: number): Fight {
  for (let n = 0; n < size * ROUNDS; n++) fight.attack(n);
  return fight;
}

/** Median microseconds per attack. Setting up is not timed. */
function measure(size: number, setUp: (size: number) => Fight): number {
  let fight = setUp(size);
  const bench = new Bench({ time: 700, warmupTime: 300, iterations: 20, throws: true });
  bench.add("fight", () => void playOut(fight, size), {
    async: false,
    beforeEach: () => void (fight = setUp(size)),
  });
  const result = bench.runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("The benchmark did not complete");
  return (result.latency.p50 * 1000) / (size * ROUNDS);
}

export async function benchEngine(): Promise<Row[]> {
  deepStrictEqual(playOut(ourFight(10, false), 10).actors(), playOut(theirFight(10), 10).actors());

  // As it is shipped: otherwise boardgame.io checks after each move that the state is serializable.
  const { env } = process;
  process.env = { ...env, NODE_ENV: "production" };
  const theirs = measure(10, theirFight);
  process.env = env;
  const costs = (ties: boolean): { few: number; many: number } => {
    const setUp = (size: number): Fight => ourFight(size, ties);
    return { few: measure(10, setUp), many: measure(200, setUp) };
  };
  const [distinct, tied] = [costs(false), costs(true)];

  const rate = (cost: number): string => Math.round(1e6 / cost).toLocaleString("en");
  const growth = ({ few, many }: typeof tied): string =>
    `${(many / few).toFixed(1)}× (${many.toFixed(1)} µs against ${few.toFixed(1)} µs)`;
  return [
    { measure: "Attacks per second, 10 combatants, undo record kept", value: rate(distinct.few), goal: "" },
    { measure: "Attacks per second, boardgame.io", value: rate(theirs), goal: "" },
    { measure: "Speed beside boardgame.io", value: `${(theirs / distinct.few).toFixed(1)}×`, goal: "10×" },
    { measure: "Cost per action, 200 combatants against 10, all tied", value: growth(tied), goal: "flat" },
    {
      measure: "Cost per action, 200 combatants against 10, all distinct",
      value: growth(distinct),
      goal: "flat",
    },
  ];
}

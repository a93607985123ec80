import fc from "fast-check";
import { expect, it } from "vitest";
import en from "../../lang/en/system.json" with { type: "json" };
import { pendingId } from "../../src/engine/state.ts";
import { ACTIONS } from "../../src/rulesets/soda6/catalogue.ts";
import { inputsFor } from "../../src/rulesets/soda6/inputs.ts";
import { ASPECT_TAGS, COUNTERS, RESOURCES, type Soda6Step } from "../../src/rulesets/soda6/model.ts";
import type { ActionRow } from "../../src/rulesets/soda6/row.ts";
import { soda6 } from "../../src/rulesets/soda6/rules.ts";
import { Game } from "../support/game.ts";

const RUNS = { seed: 6, numRuns: Number(process.env.RUNS ?? 60) };
const IDS = ["ann", "bo", "cy", "di"];
const ITEMS = ["axe", "knife", "vest", "gem", "lamp"];
const ROWS = [...ACTIONS.values()];
const ZONES = { hall: [0, 0], yard: [1, 0], lane: [2, 0], field: [1, 1], park: [2, 1] };
/** Rows that need a chain of others before they are legal come up more often. */
const MOVING = ROWS.filter(({ category }) => category === "vehicle" || category === "movement");
const DRIVES = ROWS.filter(({ lag }) => lag);
const DECK = ["attack", "hinder", "hide", "snipe", "scout", "cover"];

/** A stream of choices, so that a game can be made to fit whatever state it reaches. */
const choices = (length: number) =>
  fc.array(fc.noBias(fc.nat(9999)), { minLength: length, maxLength: length });
function picker(numbers: number[]) {
  let next = 0;
  return <T>(from: readonly T[]): T => from[numbers[next++ % numbers.length]! % from.length]!;
}
type Pick = ReturnType<typeof picker>;

function newGame(pick: Pick, together = false) {
  const fighters = IDS.map((id, place) => ({
    id,
    side: place % 2 ? "b" : "a",
    healer: true,
    xp: 30,
    deck: DECK,
    aspects: ASPECT_TAGS,
    approaches: { force: 8, quick: together ? 4 : pick([4, 4, 6]) },
    life: pick([3, 10, 20]),
    armor: pick([0, 2]),
    energy: pick([1, 5, 20]),
    effects: pick([
      {},
      {},
      { hidden: 5 },
      { weakPoint: 2 },
      { hindrance: 2 },
      { preventHarm: 2 },
      { maneuver: 2 },
      { restriction: 3 },
    ]),
    reaction: together
      ? "never"
      : pick(["ask", "ask", "never", "opportunity-attack", "emergency-defence", "punish", "catch"]),
  }));
  const places = [
    { heldBy: "ann", weapon: true },
    { heldBy: "ann", weapon: true },
    { wornBy: "bo" },
    {},
    { packedBy: "cy" },
  ];
  const items = ITEMS.map((id, place) => ({ id, kind: "item", durability: 2, ...places[place] }));
  const vehicles = [
    { id: "car", occupants: pick([["ann"], ["ann", "cy"], []]), zone: "hall" },
    { id: "van", ...pick([{ occupants: ["bo"] }, { zone: "yard" }, { zone: "lane", facing: "w" }]) },
  ].map((more) => ({ kind: "vehicle", facing: "e", speed: pick([0, 1, 2]), armor: pick([2, 10]), ...more }));
  return new Game([...fighters, ...items, ...vehicles], {
    combat: together || pick([true, true, false]),
    zones: ZONES,
  });
}

/** A step filled in from the row's declared inputs, as a dialog would. */
function stepFor(game: Game, pick: Pick, by: string, row: ActionRow): Soda6Step {
  const targets = row.target === "self" ? [] : [pick(game.store.ids("actors"))];
  const options: Record<string, unknown> = {};
  const fields = () => inputsFor({ state: game.store, stage: game.stage }, by, row, targets, options);
  const riders = fields().find(({ name }) => name === "riders")?.choices;
  if (riders && pick([true, false, false])) options.riders = [pick(riders)];
  for (const { name, control, choices: among, required } of fields()) {
    if (name === "riders" || (!required && pick([true, true, false]))) continue;
    if (control === "action")
      options[name] = { do: pick(["attack", "hinder", "hide"]), targets: [pick(IDS)] };
    else if (control === "zone") options[name] = pick(among?.length ? among : Object.keys(ZONES));
    else if (control === "number") options[name] = pick([1, 2, 4]);
    else if (control === "flag") options[name] = true;
    else if (control !== "split" && among?.length)
      options[name] = control === "many" ? [pick(among)] : pick(among);
  }
  return { by, do: row.id, targets, with: options };
}

function nextStep(game: Game, pick: Pick, commands: string[]): Soda6Step {
  const hit = game.pending.find(({ asked }) => asked);
  if (hit && pick([true, true, true, false])) {
    const outcomes = game.history.flatMap(({ beats }) =>
      beats.flatMap((beat) => (beat.deed === hit.deed ? beat.outcomes : [])),
    );
    const offers =
      outcomes.findLast(({ line, index }) => line === hit.line && index === hit.index)?.offers ?? [];
    const offer = pick([...offers, undefined]);
    if (!offer) return { by: hit.target, do: "decline" };
    return {
      by: hit.target,
      do: offer.action,
      targets: offer.targets,
      with: { ...offer.with, hit: pendingId(hit) },
    };
  }
  if (pick([...Array(30).keys()]) === 0) return { do: pick(commands) };
  return stepFor(
    game,
    pick,
    pick(game.awaited.length > 0 ? game.awaited : IDS),
    pick(pick([ROWS, ROWS, ROWS, MOVING, DRIVES])),
  );
}

interface Turn {
  before: ReturnType<Game["snapshot"]>;
  refused: boolean;
  dice: number;
}

function overPlay(
  check: (game: Game, turn: Turn) => void,
  finish?: (game: Game, start: Turn["before"], from: number) => void,
) {
  fc.assert(
    fc.property(choices(997), (numbers) => {
      const pick = picker(numbers);
      const game = newGame(pick);
      const [start, from] = [game.snapshot(), game.history.length];
      for (let count = 0; count < 60; count++) {
        const turn = { before: game.snapshot(), refused: false, dice: 0 };
        game.die = (_actor, size) => (turn.dice++, pick([...Array(size).keys()]) + 1);
        // Skipping a round leaves no card to undo. It is taken back by rewinding, which the engine's tests cover.
        const step = nextStep(game, pick, ["end-combat", "great-round", ...(finish ? [] : ["end-round"])]);
        game.gm =
          step.by === undefined ||
          game.pending.some((hit) => hit.audience === "gm" && pendingId(hit) === step.with?.hit);
        turn.refused = !game.send({ steps: [step] }).record;
        check(game, turn);
      }
      finish?.(game, start, from);
    }),
    { ...RUNS, endOnFailure: true },
  );
}

it("restores the start when everything is undone", () => {
  overPlay(
    () => undefined,
    (game, start, from) => {
      // Declining leaves no card of its own, and what a later undo has taken with it is already undone.
      const beats = game.history.slice(from).flatMap((record) => record.beats);
      const deeds = new Set(beats.flatMap(({ deed, lines }) => (deed && lines.length > 0 ? deed : [])));
      const undo = (deed: string) => {
        const [refusal] = game.send({ undo: deed }).refusals;
        // The blow that started a fight may have finished landing inside it, and then has to go first.
        for (const blocker of refusal?.deeds ?? []) game.must({ undo: blocker });
        expect([undefined, "alreadyUndone"]).toContain(
          refusal?.deeds ? game.refusal({ undo: deed }) : refusal?.reason,
        );
      };
      [...deeds].reverse().forEach(undo);
      expect(game.snapshot()).toEqual(start);
    },
  );
}, 60_000);

it("changes nothing and rolls nothing when it refuses", () => {
  overPlay((game, { refused, before, dice }) => {
    if (refused) expect([game.snapshot(), dice]).toEqual([before, 0]);
  });
}, 60_000);

it("keeps resources in bounds, items and occupants in one place, and notes translatable", () => {
  const known = new Set([...Object.keys(en.SODA6.Term), ...Object.keys(en.SODA6.Action)]);
  overPlay((game, { refused }) => {
    if (refused) return;
    const { actors, items, seats } = game.snapshot();
    const faults: string[] = [];
    for (const [id, actor] of Object.entries(actors)) {
      for (const stat of RESOURCES)
        if (actor[stat].value > actor[stat].max || (stat !== "life" && actor[stat].value < 0))
          faults.push(`${id} ${stat}`);
      if (
        [...COUNTERS.map((stat) => actor[stat]), ...Object.values(actor.approaches)].some(
          (value) => !(value >= 0),
        )
      )
        faults.push(id);
      if (actor.altitude < 0 || (actor.speed ?? 0) < 0) faults.push(`${id} motion`);
      for (const rider of actor.occupants ?? []) {
        const vehicles = Object.values(actors).filter(({ occupants }) => occupants?.includes(rider));
        if (vehicles.length > 1 || actors[rider]?.zone !== actor.zone) faults.push(`${rider} in ${id}`);
      }
      const own = (place: string) =>
        ITEMS.filter((ref) => items[ref]?.holder === id && items[ref].place === place);
      if (own("hand").length > 2 || String(own("worn").sort()) !== String(actor.worn.toSorted()))
        faults.push(`${id} items`);
    }
    for (const [id, item] of Object.entries(items))
      if (
        item!.durability < 0 ||
        (item!.place === "ground" ? item!.holder || !item!.zone : item!.zone || !actors[item!.holder])
      )
        faults.push(id);
    for (const seat of seats) if (seat.actions! < 0) faults.push(`${seat.id} actions`);
    const notes = game.history
      .at(-1)!
      .beats.flatMap(({ lines, outcomes }) => [...lines, ...outcomes].flatMap((part) => part.notes));
    faults.push(...notes.map(({ term }) => term).filter((term) => !known.has(term)));
    expect([faults, Object.keys(items)]).toEqual([[], ITEMS]);
  });
}, 60_000);

it("gives a slot's standard actions the same outcome in any order of declaration", () => {
  const standard = ROWS.filter(({ time }) => time === "standard");
  fc.assert(
    fc.property(choices(199), fc.shuffledSubarray(IDS, { minLength: 4 }), (numbers, order) => {
      const outcome = (sequence: string[]) => {
        const pick = picker(numbers);
        const game = newGame(pick, true);
        const plans = new Map(
          IDS.map((by) => [
            by,
            { step: stepFor(game, pick, by, pick(standard)), face: pick([0, 1, 2, 3, 4, 5, 6]) },
          ]),
        );
        // No max rolls: the extra action would be one more declaration.
        game.die = (actor, size) => ((plans.get(actor)?.face ?? 0) % (size - 1)) + 1;
        for (const by of sequence) {
          const { step } = plans.get(by)!;
          // A partner pays with an action that it may or may not have used (S-R9).
          if (step.with?.partners || step.with?.riders?.includes("cooperate")) continue;
          game.send({ steps: [{ ...step, with: { ...step.with, free: false, id: `${by}-imp` } }] });
        }
        if (game.fight?.round === 1) game.command("end-round");
        const { actors, items } = game.snapshot();
        // Keys and ages come from record numbers, which differ.
        const told = Object.entries(actors).map(([id, { effects, ledger, ...actor }]) => [
          id,
          {
            ...actor,
            out: soda6.isOut(game.store, id),
            xp: [actor.xp, Object.keys(ledger).length],
            effects: Object.values(effects)
              .map(({ kind, value, by }) => `${kind} ${value} ${by}`)
              .sort(),
          },
        ]);
        return [Object.fromEntries(told), items];
      };
      expect(outcome(order)).toEqual(outcome(IDS));
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 5, endOnFailure: true },
  );
}, 60_000);

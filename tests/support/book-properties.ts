import fc from "fast-check";
import { expect, it } from "vitest";
import { flatten, textsOf } from "../../scripts/lang.ts";
import { Play } from "../../src/engine/play.ts";
import type { Step } from "../../src/engine/ruleset.ts";
import type { Vocabulary } from "../../src/engine/scenario/format.ts";
import { pendingId } from "../../src/engine/state.ts";
import type { Book, Input, Plan } from "../../src/rulesets/shared/book.ts";
import type { BookGame } from "../../src/rulesets/shared/model.ts";
import { whyNot } from "../../src/rulesets/shared/trial.ts";
import { engineProperties, pick, type Move } from "./properties.ts";
import { Sitting } from "./sitting.ts";

const english = flatten(textsOf("en"));

/** The cast is written as in a scenario. Each game gives its actors standing answers, and may start a fight. */
export function bookProperties<G extends BookGame>(
  book: Book<G>,
  vocabulary: Vocabulary<G>,
  cast: fc.Arbitrary<{ id: string }[]>,
) {
  const { id: ruleset } = book.rules;
  const has = (...keys: string[]) =>
    keys.some((key) => english.has(`SODA6.${ruleset}.${key}`) || english.has(`SODA6.${key}`));
  const isTerm = (term: string) => has(`Term.${term}`, `Action.${term}.name`);

  function valueOf(game: Sitting<G>, plan: Plan<G>, { kind, choices = [] }: Input<G>, n: number) {
    const board = { state: game.store, stage: game.stage };
    const ids = game.store.ids("actors");
    if (kind === "flag") return n % 2 === 0;
    if (kind === "number") return n % 9;
    if (kind === "pair") return [(n % 4) + 1, (n % 3) + 1];
    if (kind === "actor") return pick(ids, n);
    if (kind === "actors") return [pick(ids, n)];
    const choice = pick(typeof choices === "function" ? choices(board, plan) : choices, n);
    return kind === "choice" ? choice : kind === "terms" && choice ? [choice] : undefined;
  }

  /** A card from the hand, dropped on somebody, with some of its options changed. */
  function cardStep(game: Sitting<G>, a: number, b: number, c: number, free: boolean): Step<G> {
    const board = { state: game.store, stage: game.stage };
    const ids = game.store.ids("actors");
    const by = pick(!free && game.awaited.length > 0 && a < 54 ? game.awaited : ids, a);
    const actions = Object.entries(book.actions).filter(
      ([, { answers, when }]) => !answers && (when !== "turn") === free,
    );
    const [id, action] = pick(
      c % 3 === 0 && !free ? actions.filter(([id]) => id === "attack") : actions,
      c * 7 + b,
    );
    const variant = pick(action.cards?.(board, by) ?? [], a + c);
    const target = pick(ids, b);
    let plan: Plan<G> = { by, targets: action.targets ? [target] : [], options: { ...variant?.with } };
    const [q = 0, r = 0] = game.actor(target).at ?? [];
    plan = action.aim?.(board, plan, [q + (action.targets ? 0 : (c % 5) - 2), r]) ?? plan;
    action.inputs?.forEach((input, i) => {
      const wanted = (input.required || (a + b + i) % 5 === 0) && input.when?.(board, plan) !== false;
      const value = wanted ? valueOf(game, plan, input, a + c + i) : undefined;
      if (value !== undefined) Object.assign(plan.options, { [input.name]: value });
    });
    action.area?.(board, plan);
    return { by: action.when === "gm" ? undefined : by, do: id, targets: plan.targets, with: plan.options };
  }

  function stepsOf(game: Sitting<G>, { kind, a, b, c }: Move): Step<G>[] {
    const asked = pick(
      game.pending.filter(({ asked }) => asked),
      a,
    );
    if (kind === "two") return [cardStep(game, a, b, c, false), cardStep(game, a + 1, c, b, false)];
    if (kind !== "answer" || !asked) return [cardStep(game, a, b, c, kind === "free")];
    const board = { state: game.store, stage: game.stage };
    const play = new Play({
      ...board,
      rules: book.rules,
      id: "",
      seq: 0,
      assisted: true,
      gm: false,
      die: () => 1,
    });
    const offer = pick([...(book.rules.foresee(play, asked).offers ?? []), undefined], c);
    if (!offer) return [{ by: asked.target, do: "decline" }];
    const step = {
      by: offer.by ?? asked.target,
      do: offer.action,
      targets: offer.targets,
      with: { ...offer.with, hit: pendingId(asked) },
    };
    // Whatever is offered can be taken.
    expect(whyNot(book.rules, board, step)).toBeUndefined();
    expect([offer.action, ...(offer.terms ?? [])].filter((term) => !isTerm(term))).toEqual([]);
    return [step];
  }

  const games = fc.tuple(cast, fc.boolean(), fc.infiniteStream(fc.nat(9))).map(([actors, combat, stream]) => {
    const habits = [...stream.take(actors.length)];
    return () => {
      const game = new Sitting(vocabulary, { actors });
      actors.forEach(({ id }, i) => {
        const named = book.actors[game.actor(id).kind]?.reactions ?? [];
        game.set(id, { reaction: pick(["ask", "best", "ask", "best", ...named], habits[i]!) });
      });
      let rolls = 0;
      game.die = (_actor, size) => ((habits[rolls++ % habits.length]! * 13) % size) + 1;
      if (combat)
        game.command(
          "start-combat",
          actors.map(({ id }) => id),
        );
      return game;
    };
  });
  const always = engineProperties(games, stepsOf);

  it("has a text for every term that play brings up", () => {
    const missing = new Set<string>();
    always((game) => {
      const board = { state: game.store, stage: game.stage };
      const entries =
        game.history.at(-1)?.beats.flatMap(({ lines, outcomes }) => [...lines, ...outcomes]) ?? [];
      const marks = game.store
        .ids("actors")
        .flatMap((id) => [...book.marks(board, id), ...book.budget(board, id)]);
      for (const { term } of [...entries.flatMap(({ notes }) => notes), ...marks])
        if (!isTerm(term)) missing.add(term);
    });
    expect([...missing]).toEqual([]);
  });

  it("has a text for every action, input, field, choice and setting", () => {
    const keys = [
      ...Object.entries(book.actions).flatMap(([id, { time, inputs = [] }]) => [
        ...[`Action.${id}.name`, `Action.${id}.hint`, ...(time ? [`Term.${time}`] : [])],
        ...inputs.flatMap(({ name, kind, choices }) => [
          `Input.${name}`,
          ...(Array.isArray(choices) && (kind === "choice" || kind === "terms")
            ? choices.map((term) => `Term.${term}`)
            : []),
        ]),
      ]),
      ...Object.values({ ...book.items, ...book.actors }).flatMap(
        ({ defaults, sections, choices = {}, reactions = [] }) => {
          const paths = Object.values(sections).flat();
          const members = paths.flatMap((path) => {
            const field = defaults[path];
            return field && typeof field === "object" && !Array.isArray(field) && !("value" in field)
              ? Object.keys(field)
              : [];
          });
          const names = [...Object.keys(sections), ...paths.flatMap((path) => path.split(".")), ...members];
          return [...names, ...Object.values(choices).flat(), ...reactions]
            .filter(Boolean)
            .map((term) => `Term.${term}`);
        },
      ),
      ...Object.entries(book.settings ?? {}).flatMap(([name, value]) => [
        ...[`Setting.${name}.name`, `Setting.${name}.hint`],
        ...(Array.isArray(value) ? value.map((term) => `Term.${term}`) : []),
      ]),
    ];
    expect(keys.filter((key) => !has(key, key.replace(/^Term\.(.*)/, "Action.$1.name")))).toEqual([]);
  });

  return always;
}

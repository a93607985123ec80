import { landAll } from "./landing.ts";
import type { Play, Setting } from "./play.ts";
import { refuse, Refused } from "./refusal.ts";
import { resolve } from "./resolve.ts";
import type { Game, Ruleset, Step } from "./ruleset.ts";
import { rowsOf } from "./state.ts";

/** A tree of faces with more leaves than this is sampled. */
export const MOST_PLAYS = 5000;
/** With this many plays, 19 times in 20 a chance is within 2 points of the exact one. */
export const SAMPLE = 2500;
/** A step that rolls for a crowd gets a smaller sample, of this many dice, but never fewer plays than `FEWEST`. */
const MOST_ROLLS = 100_000;
const FEWEST = 400;
/** One way down the tree with this many alternatives shows that it is too large, without counting its leaves. */
const WIDEST = 4 * MOST_PLAYS;
/** The most dice times faces that are sorted into those alike, which has to fit in a slice of a frame. */
const MOST_SORTED = 100;

/** Work that pauses after each play of the step, so that its caller can spread it over frames. */
export type Work<T> = Generator<void, T, void>;

/** What the plays of a step came to, each with its probability. */
export interface Spread<T> {
  cases: [reading: T, chance: number][];
  exact: boolean;
}

/**
 * Plays a step on a draft until all that it sends has landed, with nobody asked. The order does not move on, so no
 * fight starts and no round ends. Throws if the step is refused.
 */
export function rehearse<G extends Game>(setting: Setting<G>, step: Step<G>): Play<G> {
  const { rules } = setting;
  let rehearsal: Play<G> | undefined;
  const watched: Ruleset<G> = {
    ...rules,
    asks: () => false,
    // A trial has no record, so its play is taken as it passes.
    act: (play, ...rest) => rules.act((rehearsal = play), ...rest),
    command: rules.command && ((play, ...rest) => rules.command?.((rehearsal = play), ...rest)),
  };
  const [refusal] = resolve({ ...setting, rules: watched, trial: true }, { steps: [step] }).refusals;
  if (refusal) throw new Refused(refusal);
  const play = rehearsal ?? refuse("unknownAction", { detail: step.do });
  for (;;) {
    const waiting = rowsOf(play.state, "pending").filter(({ deed }) => deed === setting.id);
    if (waiting.length === 0) return play;
    landAll(play, waiting);
  }
}

type Alike = Parameters<NonNullable<Setting<Game>["alike"]>>;

/** Some faces, with the chance of all that are alike to them. */
interface Way {
  faces: number[];
  chance: number;
}

function merged(ways: Way[], keyOf: (faces: number[]) => unknown): Way[] {
  const found = new Map<unknown, Way>();
  for (const way of ways) {
    const key = keyOf(way.faces);
    const first = found.get(key);
    if (first) first.chance += way.chance;
    else found.set(key, way);
  }
  return [...found.values()];
}

function waysOf(...[count, size, score, read]: Alike): Way[] {
  let ways: Way[] = [{ faces: [], chance: 1 }];
  for (let die = 0; die < count; die++) {
    const longer = ways.flatMap(({ faces, chance }) =>
      Array.from({ length: size }, (_, place) => ({ faces: [...faces, place + 1], chance: chance / size })),
    );
    ways = merged(longer, (faces) => faces.reduce((sum, face) => sum + score(face), 0));
  }
  return read ? merged(ways, read) : ways;
}

/** Plays every sequence of faces, as an odometer whose wheels are the dice that each play asks for. */
function* enumerate<G extends Game, T>(
  setting: Setting<G>,
  step: Step<G>,
  read: (play: Play<G>) => T,
): Work<Spread<T> | undefined> {
  const cases: Spread<T>["cases"] = [];
  const path: { ways: Way[]; at: number }[] = [];
  const due: number[] = [];
  let depth = 0;
  const turn = (...dice: Alike): void => {
    const { ways, at } = (path[depth++] ??= { ways: waysOf(...dice), at: 0 });
    due.push(...(ways[at]?.faces ?? []));
  };
  const alike = (...dice: Alike): void => void (dice[0] * dice[1] <= MOST_SORTED && turn(...dice));
  const die = (_actor: string, size: number): number => {
    if (due.length === 0) turn(1, size, (face) => face);
    return due.shift() ?? 1;
  };
  while (cases.length < MOST_PLAYS) {
    depth = 0;
    const reading = read(rehearse({ ...setting, die, alike }, step));
    if (path.reduce((width, { ways }) => width * ways.length, 1) > WIDEST) break;
    cases.push([reading, path.reduce((chance, { ways, at }) => chance * (ways[at]?.chance ?? 0), 1)]);
    path.length = path.findLastIndex(({ ways, at }) => at + 1 < ways.length) + 1;
    const last = path.at(-1);
    if (!last) return { cases, exact: true };
    last.at++;
    yield;
  }
  return undefined;
}

/** The seed is fixed, so the same question always gets the same answer. */
export function* sample<G extends Game, T>(
  setting: Setting<G>,
  step: Step<G>,
  read: (play: Play<G>) => T,
): Work<Spread<T>> {
  const readings: T[] = [];
  let rolls = 0;
  // A counter through the finaliser of MurmurHash3.
  const die = (_actor: string, size: number): number => {
    let bits = Math.imul(++rolls, 0x9e3779b9);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * size);
  };
  while (readings.length < (rolls < MOST_ROLLS ? SAMPLE : FEWEST)) {
    readings.push(read(rehearse({ ...setting, die }, step)));
    yield;
  }
  return { cases: readings.map((reading) => [reading, 1 / readings.length]), exact: false };
}

/** All that a step can come to: exactly where its dice are few, and otherwise from a sample. */
export function* spreadOf<G extends Game, T>(
  setting: Setting<G>,
  step: Step<G>,
  read: (play: Play<G>) => T,
): Work<Spread<T>> {
  return (yield* enumerate(setting, step, read)) ?? (yield* sample(setting, step, read));
}

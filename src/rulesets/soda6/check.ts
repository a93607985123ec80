import type { Note } from "../../engine/record.ts";
import { actorOf, gainAction, shift, turnOf } from "./actors.ts";
import { effectOf, effectsOf, effectTotal, removeEffect, wearPools, type EffectKind } from "./effects.ts";
import type { Actor, Approach, Soda6Play } from "./model.ts";
import { flagNote, minusNote, plusNote, totalNote } from "../../engine/notes.ts";

export interface Modifier {
  term: string;
  value: number;
  /** The id of the aspect behind it. */
  ref?: string;
}

export interface CheckRequest {
  by: string;
  /** The actor as it sees itself, if that is not how it stands. */
  actor?: Readonly<Actor>;
  approach: Approach;
  flat?: readonly Modifier[];
  divide?: readonly Modifier[];
  /** Resisting and dodging pass the actor's own hindrance by. */
  defensive?: boolean;
  best?: number;
  sum?: number;
  partners?: readonly string[];
  charged?: boolean;
  /** An ambush sets the result, using no die (S-R8). */
  fixed?: "maxRoll" | "misled";
  /** The one-use effects that the action has used, which its caller removes. */
  spent?: Set<EffectKind>;
}

export interface Rolled {
  result: number;
  /** What the result would have been uncharged. */
  plain: number;
  /** Every kept die shows 1. */
  ones: boolean;
}

/** A d0 is 0 and a d1 is 1: neither is rolled (S-9). */
export function rollDie(play: Soda6Play, by: string, term: string, size: number, notes: Note[]): number {
  const value = size > 1 ? play.roll(by, size) : Math.max(0, size);
  notes.push({ kind: "die", term, size, value });
  return value;
}

export function rollDice(
  play: Soda6Play,
  by: string,
  term: string,
  count: number,
  size: number,
  notes: Note[],
): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(rollDie(play, by, term, size, notes));
  return faces;
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** Notes how a result stands to its difficulty, and returns whether it falls short. */
export function misses(result: number, difficulty: number, notes: Note[]): boolean {
  const failed = result < difficulty;
  notes.push(totalNote("difficulty", difficulty), flagNote(failed ? "failure" : "success"));
  return failed;
}

interface Kept {
  by: string;
  size: number;
  faces: number[];
}

/** The best of the actor's tries and each partner's. The earliest wins a tie. */
function keep(play: Soda6Play, request: CheckRequest, actor: Readonly<Actor>, notes: Note[]): Kept {
  const { by, approach, sum = 1, spent } = request;
  const size = actor.approaches[approach];
  if (request.fixed === "maxRoll") {
    notes.push(totalNote("ambush", size));
    return { by, size, faces: [size] };
  }
  let tries = request.best ?? 1;
  const [inspired] =
    approach === "sense" && !spent?.has("inspiration") ? effectsOf(actor, "inspiration") : [];
  if (inspired) {
    tries++;
    if (spent) spent.add("inspiration");
    else removeEffect(play, by, inspired[0]);
  }
  let kept: Kept = { by, size, faces: rollDice(play, by, approach, sum, size, notes) };
  if (tries === 1 && !request.partners) return kept;
  const others = [...Array<string>(tries - 1).fill(by), ...(request.partners ?? [])];
  for (const roller of others) {
    const own = roller === by ? size : actorOf(play.state, roller).approaches[approach];
    const faces = rollDice(play, roller, approach, sum, own, notes);
    if (total(faces) > total(kept.faces)) kept = { by: roller, size: own, faces };
  }
  notes.push(totalNote("best", total(kept.faces)));
  return kept;
}

export function divideBy(value: number, divisors: readonly Modifier[], notes: Note[]): number {
  let result = value;
  for (const divisor of divisors) {
    result = Math.floor(result / divisor.value);
    notes.push({ kind: "divide", ...divisor });
  }
  return result;
}

/** A charge adds half as much again. */
export function charge(value: number, notes: Note[]): number {
  const half = Math.floor(value / 2);
  notes.push(plusNote("charge", half));
  return value + half;
}

/** One check, in the order of S-R4: the die, flat changes, multiplying and dividing, then hindrance. */
export function rollCheck(play: Soda6Play, request: CheckRequest, notes: Note[]): Rolled {
  const { by, flat = [], divide = [], actor = actorOf(play.state, by) } = request;
  const helpless =
    request.fixed === "misled" ? "misled" : (effectOf(actor, "misled") ?? effectOf(actor, "frozen"))?.kind;
  if (helpless) {
    notes.push(flagNote(helpless), totalNote("result", 0));
    return { result: 0, plain: 0, ones: false };
  }
  const kept = keep(play, request, actor, notes);

  let sum = total(kept.faces);
  const standing = [
    { term: "weakness", value: -actor.weakness },
    { term: "boost", value: effectTotal(actor, "boost") },
  ];
  for (const modifier of [...standing, ...flat]) {
    const { value } = modifier;
    sum += value;
    if (value !== 0) notes.push({ kind: value > 0 ? "plus" : "minus", ...modifier, value: Math.abs(value) });
  }
  sum = Math.max(0, sum);
  let result = divideBy(request.charged ? charge(sum, notes) : sum, divide, notes);
  const hindered = request.defensive ? 0 : wearPools(play, by, effectsOf(actor, "hindrance"), result);
  if (hindered > 0) notes.push(minusNote("hindrance", hindered));
  result -= hindered;
  notes.push(totalNote("result", result));

  for (const face of kept.faces) if (kept.size > 1 && face === kept.size) rewardMaxRoll(play, kept.by, notes);
  const plain = request.charged ? Math.max(0, divideBy(sum, divide, []) - hindered) : result;
  return { result, plain, ones: kept.faces.every((face) => face === 1) };
}

/** S-8 and S-R9: experience always, and one more action a round. */
function rewardMaxRoll(play: Soda6Play, by: string, notes: Note[]): void {
  notes.push(flagNote("maxRoll"));
  shift(play, by, "xp", 1, notes, "maxRoll");
  grantExtraAction(play, by, notes);
}

export function grantExtraAction(play: Soda6Play, by: string, notes: Note[]): void {
  if (turnOf(play.state, by)?.maxRolled !== false) return;
  play.state.edit("seats", by).maxRolled = true;
  gainAction(play, by, notes);
}

/** A stance helps in a contest against the approach that it names, and hurts against any other. */
export function stanceAgainst(actor: Readonly<Actor>, approach: Approach | undefined): Modifier[] {
  const stance = effectOf(actor, "stance");
  return stance ? [{ term: "stance", value: stance.with?.approach === approach ? 2 : -2 }] : [];
}

import type { Note } from "../../engine/record.ts";
import { actorOf, approachCap, largestApproach, turnOf } from "./actors.ts";
import type { Declaration } from "./admit.ts";
import { isHostile } from "./catalogue.ts";
import { divideBy, misses, rollCheck, rollDie, stanceAgainst, type Modifier, type Rolled } from "./check.ts";
import type { Wear } from "./defence.ts";
import { effectOf, effectsOf, removeEffect, type Effect, type EffectKind } from "./effects.ts";
import { APPROACHES, type Approach, type Hit, type Soda6Play } from "./model.ts";
import { flagNote, minusNote, plusNote, totalNote } from "../../engine/notes.ts";
import { MIND } from "./rows/shared.ts";
import { surrounders } from "./surround.ts";
import { drivenBy } from "./vehicle.ts";

export const HOURS_A_DAY = 24;

/** What an action has used up so far: the actor's one-use effects, and its targets' defences. */
export interface Using {
  spent: Set<EffectKind>;
  wear: Wear;
}

export type Roll = Rolled & Pick<Hit, "charged" | "failed" | "resolve">;

/** ×2 is +1, ×5 is +2, ×10 is +3, and each further ×10 is one more. */
function timeBonus(time: number): number {
  return time >= 10 ? 2 + Math.floor(Math.log10(time)) : time >= 5 ? 2 : 1;
}

/** The approach named, else the resister's largest; in a scenario, the same one as the actor's. */
export function resistApproach(
  play: Soda6Play,
  { row, options, state }: Declaration,
  target: string,
): Approach | undefined {
  if (row.check?.against !== "contest") return undefined;
  const { approaches } = actorOf(state, target);
  const { resist = APPROACHES } = row.check;
  if (resist === "largest") return largestApproach(approaches, APPROACHES);
  return (
    options.resist ??
    (play.setting.assisted ? undefined : options.approach) ??
    largestApproach(approaches, resist)
  );
}

/** One of the action's checks, or whatever stands in for it. One-use bonuses go to the first that can use them. */
export function roll(
  play: Soda6Play,
  declared: Declaration,
  targets: readonly string[],
  using: Using,
  notes: Note[],
): Roll {
  const { by, actor, row, riders, options, inputs, aim, state, bill } = declared;
  const { approach, result: typed } = options;
  const use = (kind: EffectKind): Effect | undefined => {
    const effect = using.spent.has(kind) ? undefined : effectOf(actor, kind);
    // What is meant for the next round is not ready before it, unless there are no rounds.
    if (!effect || (effect.ends === "nextRound" && turnOf(play.state, by))) return undefined;
    using.spent.add(kind);
    return effect;
  };
  const divide: Modifier[] = [];
  for (const each of [row, ...riders])
    for (const value of each.divide ?? []) divide.push({ term: each.id, value });
  const plain = (result: number, ones = false): Roll => ({ result, plain: result, ones });
  if (!row.check || !approach) {
    if (typed !== undefined) return plain(typed);
    if (row.die === undefined) return plain(divideBy(bill.rest || (inputs.amount ?? 0), divide, notes));
    const face = rollDie(play, by, row.trait === "heal" ? "healing" : "result", row.die, notes);
    return plain(face, face === 1);
  }

  const flat: Modifier[] = [...declared.aspects];
  const mind = MIND.some((each) => each === approach);
  if (row.category === "healing" && mind && actor.healer) flat.push({ term: "healer", value: 1 });
  if (inputs.time !== undefined) flat.push({ term: "take-time", value: timeBonus(inputs.time) });
  const vehicle = row.addsSpeed ? drivenBy(state, by) : undefined;
  if (vehicle !== undefined) flat.push({ term: "speed", value: actorOf(state, vehicle).speed ?? 0 });
  const focus = use("focus");
  if (focus) flat.push({ term: "focus", value: focus.value });
  const [target = by] = targets;
  if (isHostile(row) && !aim.area) {
    for (const [key, { value }] of effectsOf(actorOf(state, target), "weakPoint"))
      if (!using.wear.has(`${target} ${key}`)) flat.push({ term: "weakPoint", value });
  }
  if (row.check.against === "contest")
    flat.push(...stanceAgainst(actor, resistApproach(play, declared, target)));
  const mode = row.trait === "attack" ? use("charge")?.with?.mode : undefined;
  const ambush = row.time !== "free" ? use("ambush") : undefined;
  const fixed = ambush?.with?.unwary && targets.some((id) => id === ambush.about) ? "maxRoll" : undefined;

  let rolled: Roll;
  if (typed === undefined) {
    const { sum } = row;
    let { best = 1 } = row;
    if (riders.some(({ needs }) => needs?.includes("surrounded"))) best += surrounders(declared, target);
    const { spent } = using;
    const charged = mode === "check";
    rolled = rollCheck(
      play,
      { by, actor, approach, flat, divide, best, sum, partners: inputs.partners, charged, fixed, spent },
      notes,
    );
  } else {
    notes.push(flagNote("typed"), totalNote("result", typed));
    rolled = plain(typed);
  }
  if (mode) rolled.charged = mode === "check" ? { cap: rolled.plain } : {};
  const resolve = row.time === "standard" ? use("resolve")?.value : undefined;
  if (resolve) rolled.resolve = { bonus: resolve, stake: resolve };
  if (mind && inputs.matter && row.check.against)
    rolled.result = pastObstruction(play, inputs.matter, rolled.result, notes);
  meetDifficulty(declared, target, rolled, notes);
  return rolled;
}

/** Anybody's `prevent-tampering` on this matter is spent on the check. */
function pastObstruction(play: Soda6Play, matter: string, result: number, notes: Note[]): number {
  let left = result;
  for (const id of play.state.ids("actors")) {
    for (const [key, effect] of effectsOf(actorOf(play.state, id), "preventTampering")) {
      if (effect.with?.matter?.trim().toLowerCase() !== matter.trim().toLowerCase()) continue;
      left = Math.max(0, left - effect.value);
      notes.push(minusNote(effect.kind, effect.value));
      removeEffect(play, id, key);
    }
  }
  return left;
}

function meetDifficulty(
  { row, options, state }: Declaration,
  target: string,
  rolled: Roll,
  notes: Note[],
): void {
  let difficulty = row.check?.against === "difficulty" ? options.difficulty : undefined;
  if (row.check?.against === "surgery") {
    const patient = actorOf(state, target);
    difficulty = approachCap(patient) + Math.floor(patient.deadHours / HOURS_A_DAY);
  }
  if (difficulty === undefined) return;
  if (rolled.result < difficulty && rolled.resolve) {
    rolled.result += rolled.resolve.bonus;
    notes.push(plusNote("resolve", rolled.resolve.bonus));
  }
  rolled.failed = misses(rolled.result, difficulty, notes);
}

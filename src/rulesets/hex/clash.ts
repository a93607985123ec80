import { copyOf } from "../../engine/change.ts";
import { flagNote, modifierNotes, nameNote, totalNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { pendingId } from "../../engine/state.ts";
import { editCharacter } from "./budget.ts";
import type { Answer, Blow, HexPlay, Made, Row, Victim } from "./model.ts";
import { autoHitLevel, beats, EXTREME, FUMBLE, REGULAR, rollPercent, rollStat } from "./percentile.ts";
import { declare, planFor, usualChoice } from "./reactions.ts";
import { chanceOf, isAble } from "./sheet.ts";
import { lineOfFire } from "./shots.ts";
import { misfires, rollDamage } from "./weapons.ts";
import { hurt } from "./wounds.ts";

/** The attack roll as one of its targets meets it. */
interface Strike {
  blow: Blow;
  level: number;
  damage(): number;
  returns: number[];
}

/** HX-R3. */
function rollReaction(
  play: HexPlay,
  target: string,
  answer: Answer,
  strike: Strike,
  notes: Note[],
): [level: number, wins: boolean] {
  const { as, paid, alertDie, arm } = answer;
  if (as === "none") return [FUMBLE, false];
  const penalised = !paid && play.stage.settings.unpaidReaction === "penaltyDie";
  const hard = as === "offset" && strike.blow.arm.offset === "hard";
  const chance = arm?.chance ?? chanceOf(play.state.get("actors", target), "dodge");
  notes.push(flagNote(as), ...(paid ? [] : [flagNote("unpaid")]));
  const { roll, level } = rollPercent(
    play,
    target,
    chance,
    notes,
    Number(alertDie) - Number(penalised || hard),
    undefined,
    arm && ((face) => misfires(arm, face, [])),
  );
  if (arm && as !== "guard" && misfires(arm, roll, notes)) return [FUMBLE, false];
  return [level, beats(level, strike.level, as !== "fight-back" && as !== "offset" && (paid || penalised))];
}

/** One target's reaction and what it suffers, in the order of HX-R6. Returns whether it was hit. */
function meet(
  play: HexPlay,
  { target, doubled }: Victim,
  answer: Answer,
  strike: Strike,
  notes: Note[],
): boolean {
  const { as, arm } = answer;
  const [level, wins] = rollReaction(play, target, answer, strike, notes);
  const strikeBack = (): number => (arm ? rollDamage(play, target, arm, notes) : 0);
  const hit = strike.level >= REGULAR && !(wins && (as === "dodge" || as === "fight-back"));
  const offsets = wins && as === "offset";
  const { goal } = strike.blow;
  notes.push(flagNote(hit ? (goal ? `${goal}Done` : "hit") : "miss"));
  if (!goal && (hit || offsets)) {
    let damage = strike.damage();
    const add = (term: string, more: number): void => {
      damage += more;
      notes.push(...modifierNotes(term, more));
    };
    notes.push(totalNote("incoming", damage));
    if (strike.level >= EXTREME) add("extreme", Math.floor(damage / 2));
    if (doubled) add("cover", damage);
    // HX-16, HX-R7.
    if (arm && as === "guard" && level >= REGULAR)
      add(as, -Math.max(0, arm.guardValue) * (1 + Number(wins) + Number(level >= EXTREME)));
    if (offsets) add(as, -strikeBack());
    if (hit) hurt(play, target, Math.max(0, damage), notes);
    if (offsets && arm?.carries && damage < 0) strike.returns.push(-damage);
  }
  const tripped = hit && goal === "trip" && editCharacter(play, target);
  if (tripped) tripped.prone = true;
  // HX-B3, HX-R11.
  if (wins && (as === "fight-back" || (as === "counter" && isAble(play.state.get("actors", target)))))
    strike.returns.push(strikeBack());
  return hit;
}

function rollAttack(play: HexPlay, by: string, blow: Blow, victims: readonly Victim[], notes: Note[]): Made {
  const { arm, far } = blow;
  if (far) notes.push(flagNote("far"));
  const aimed: string[] = [];
  for (const { target, covered } of victims) aimed.push(target, covered ?? target);
  const { bonus, bystander } = lineOfFire(play, by, blow, aimed, notes);
  const rolled = rollPercent(
    play,
    by,
    far ? Math.floor(arm.chance / 2) : arm.chance,
    notes,
    blow.bonus + bonus,
    undefined,
    (face) => misfires(arm, face, []),
  );
  const misfired = misfires(arm, rolled.roll, notes);
  const level = blow.autoHit && !misfired ? autoHitLevel(rolled.level, notes) : rolled.level;
  return { level, misfired, failed: level < REGULAR, bystander, returns: [] };
}

/** Brings one attack roll to these victims, and reports every outcome. The `open` rows meet the same roll later. */
export function clash(
  play: HexPlay,
  row: Readonly<Row>,
  blow: Blow,
  victims: readonly Victim[],
  open: readonly Readonly<Row>[] = [],
): { hit: boolean; notes: Note[] } {
  const { by, line } = row;
  const report = (target: string, index = play.newIndex(), notes: Note[] = []): Note[] => {
    play.report({ line, index, target, notes });
    return notes;
  };
  const rolled = report(by, row.roll);
  const made = copyOf(row.made) ?? rollAttack(play, by, blow, [...victims, ...open], rolled);
  const { level, misfired, bystander, returns } = made;
  const damage = (): number => (made.damage ??= rollDamage(play, by, blow.arm, rolled));
  const result: { hit: boolean; notes: Note[] } = { hit: false, notes: [] };

  for (const victim of victims) {
    const { index, target, covered } = victim;
    const notes = covered === undefined ? [] : [flagNote("cover"), nameNote("cover", covered)];
    // The engine reports the row that is landing.
    if (index === row.index) result.notes = notes;
    else report(target, index, notes);
    const actor = play.state.get("actors", target);
    if (!actor || misfired) {
      notes.push(flagNote(actor ? "miss" : "gone"));
      continue;
    }
    const able = isAble(actor);
    const own = Object.assign({}, row, victim, { covered });
    const answer = (able && victim.answer) || declare(play, planFor(target, usualChoice(play, own)), own);
    const strike = { blow, level: able ? level : autoHitLevel(level, notes), damage, returns };
    made.failed &&= strike.level < REGULAR;
    if (meet(play, victim, answer, strike, notes)) result.hit = true;
  }

  for (const each of open) play.state.edit("pending", pendingId(each)).made = made;
  if (open.length > 0) return result;

  // HX-R14.
  if (made.failed && !misfired && bystander !== undefined) {
    const notes = report(bystander, undefined, [flagNote("stray")]);
    if (rollStat(play, bystander, "luck", notes) < REGULAR) hurt(play, bystander, damage(), notes);
  }
  for (const back of returns) hurt(play, by, back, report(by, undefined, [totalNote("incoming", back)]));
  return result;
}

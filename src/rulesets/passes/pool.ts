import { changeNote, flagNote, modifierNotes, noteModifiers, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { MOST_DICE, netOf } from "../shared/dice.ts";
import { sendTo } from "../shared/rules.ts";
import type { Deed, Faces, Game, Glitch, Input, Question, Test } from "./model.ts";
import { EDGE_TIMES } from "./options.ts";
import { edgeLeft, fighterOf } from "./sheet.ts";
import { woundDice } from "./turn.ts";

export interface Roll {
  faces: number[];
  hits: number;
  glitch: Glitch;
}

/** The dice off the sheet, and each modifier under its term. */
export type Pool = { base: number } & Record<string, number>;

/** What follows from a test. It never refuses, since it may run as a landing. */
export interface Sequel {
  term: string;
  finish(play: Game, test: Test, roll: Roll, notes: Note[]): void;
}

export const ROLL_INPUTS: Input[] = [
  { name: "modifier", kind: "number", default: 0 },
  { name: "edge", kind: "choice", choices: EDGE_TIMES },
];

const isHit = (face: number): boolean => face >= 5;

/** PS-B1. The dice that 6s add bring hits, and have no part in a glitch. */
export function readFaces(pool: number[], added: number[] = []): Roll {
  const faces = pool.concat(added);
  let [hits, ones] = [0, 0];
  for (const face of faces) if (isHit(face)) hits++;
  for (const face of pool) if (face === 1) ones++;
  const glitches = ones > 0 && ones * 2 >= pool.length;
  return { faces, hits, glitch: !glitches ? "none" : hits > 0 ? "glitch" : "critical" };
}

/** A sum of these tells how many dice are hits and how many are ones. */
const scoreOf = (face: number): number => (face === 1 ? MOST_DICE : Number(isHit(face)));

function gistOf(faces: number[]): string {
  const { hits, glitch } = readFaces(faces);
  return hits + glitch;
}

function rollFaces(play: Game, by: string, count: number, explode?: boolean): Faces {
  const faces: number[] = [];
  if (!explode) play.setting.alike?.(count, 6, scoreOf, gistOf);
  for (let due = count; faces.length < Math.min(due, MOST_DICE);) {
    faces.push(play.roll(by, 6));
    if (explode && faces.at(-1) === 6) due++;
  }
  return [faces, faces.splice(count)];
}

export function rollNotes(term: string, { faces, hits, glitch }: Roll): Note[] {
  return [{ kind: "pool", term, faces, value: hits }, ...(glitch === "none" ? [] : [flagNote(glitch)])];
}

/** A roll on which no Edge can be spent. */
export function plainRoll(play: Game, by: string, term: string, count: number, notes: Note[]): Roll {
  const roll = readFaces(...rollFaces(play, by, count));
  notes.push(...rollNotes(term, roll));
  return roll;
}

export function requireEdge({ state }: Game, actor: string): void {
  if (edgeLeft(fighterOf(state, actor)) < 1) refuse("cannotPay", { actor, term: "edge", need: 1, have: 0 });
}

export function spendEdge({ state }: Game, by: string, notes: Note[]): void {
  const actor = state.edit("actors", by);
  actor.edgeSpent = Math.max(0, actor.edgeSpent ?? 0) + 1;
  notes.push(changeNote("edge", -1));
}

/** Rolls a test and plays its sequel: at once, or when the roller has chosen whether to spend Edge on it (PS-B8). */
export function attempt(play: Game, sequel: Sequel, test: Test, pool: Pool, notes: Note[]): void {
  const { by, options } = test;
  const { term } = sequel;
  const sheet = fighterOf(play.state, by);
  const time = edgeLeft(sheet) > 0 && (options.edge ?? (sheet.edgeAsks && "ask"));
  const edge = time === "before" ? sheet.edge : 0;
  if (edge) spendEdge(play, by, notes);
  const changes: Note[] = [];
  const { base, ...modifiers } = pool;
  noteModifiers(modifiers, changes);
  changes.push(...modifierNotes("edge", edge));
  if (changes.length > 0) notes.push(veiled(totalNote("pool", base)), ...changes);
  const faces = rollFaces(play, by, Math.max(0, netOf(pool)) + edge, edge > 0 || test.explode);
  if (time === "ask")
    return sendTo(play, test, play.newIndex(), {
      target: by,
      audience: "target",
      rolled: { term, test, faces },
    });
  const roll = readFaces(...faces);
  notes.push(...rollNotes(term, roll));
  sequel.finish(play, test, roll, notes);
}

/** An action's own test, with the wounds and the modifier of whoever declares it. */
export function declare(play: Game, sequel: Sequel, deed: Deed, own: Pool, more?: Partial<Test>): void {
  const { by, targets, options, line, notes } = deed;
  const pool = { wounds: woundDice(play.state, by), modifier: options.modifier ?? 0, ...own };
  if (netOf(pool) > MOST_DICE) refuse("tooManyDice", { need: MOST_DICE });
  if (options.edge) requireEdge(play, by);
  attempt(play, sequel, { by, targets, options, line, ...more }, pool, notes);
}

/** The roll as it stands once its roller has seen it and chosen (PS-B8). */
export function afterEdge(
  play: Game,
  { target, answer }: Question,
  [pool, added]: Faces,
  notes: Note[],
): Roll {
  const sheet = fighterOf(play.state, target);
  const use = answer?.use ?? "keep";
  const roll = readFaces(pool, added);
  if (use === "keep" || edgeLeft(sheet) < 1) return roll;
  notes.push(flagNote(use));
  spendEdge(play, target, notes);
  if (use === "unglitch") return { ...roll, glitch: "none" };
  const kept = roll.faces.filter(isHit);
  if (use === "reroll")
    return readFaces([...kept, ...rollFaces(play, target, roll.faces.length - kept.length)[0]]);
  const [edge, more] = rollFaces(play, target, sheet.edge, true);
  return readFaces([...pool, ...edge], [...added, ...more]);
}

import { changeNote, flagNote, noteModifiers, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf, choiceOf, plainName, scoreIn } from "../shared/actors.ts";
import { clamp, netOf, verdictNote } from "../shared/dice.ts";
import {
  APTITUDES,
  type Aptitude,
  type Condition,
  type MoxieUse,
  type PhasesDeed,
  type PhasesPlay,
  type PhasesState,
  type Roll,
} from "./model.ts";
import { tieOf } from "./order.ts";
import { aptitudeOf, operatorOf } from "./stats.ts";

/** By the term that a card shows for each. */
export type Modifiers = Record<string, number>;

export interface Test {
  term: string;
  base: number;
  modifiers: Modifiers;
  moxie?: MoxieUse;
  /** The one question that the roll answers, if that is all that it does. */
  decides?: (roll: Roll) => boolean;
}

/** The skills that the rules call for by name, with their linked aptitudes. */
const LINKED = new Map<string, Aptitude>([
  ["fray", "ref"],
  ["freerunning", "som"],
  ["guns", "coo"],
  ["medicine", "cog"],
  ["pilot", "ref"],
]);

export function rollD100(play: PhasesPlay, id: string): number {
  return play.roll(id, 100) % 100;
}

function isDouble(face: number): boolean {
  return face % 11 === 0;
}

/** PH-B7, PH-B12. */
export function hurtOf({ wounds, traumas }: Condition): Modifiers {
  return { wounds: -10 * Math.max(0, wounds), traumas: -10 * Math.max(0, traumas) };
}

/** The test of a skill, or of an aptitude `times` over. The untrained use the linked aptitude (PH-B1). */
export function testOf(state: PhasesState, id: string, stat: string, linked?: Aptitude, times = 3): Test {
  const actor = actorOf(state, id);
  const operator = operatorOf(state, actor);
  const mind = operator ?? actor;
  const name = plainName(stat);
  const aptitude = choiceOf(APTITUDES, name);
  const skill = scoreIn(mind.skills, stat);
  const used = aptitude ?? linked ?? LINKED.get(name) ?? "cog";
  const modifiers = hurtOf(tieOf(state, id) ?? actor);
  if (name.startsWith("pilot")) modifiers.handling = actor.handling ?? 0;
  if (operator) {
    modifiers.operator = netOf(hurtOf(tieOf(state, actor.operator ?? "") ?? operator));
    // One who sits at the wheel is no more remote than one who jams (PH-B14).
    modifiers.remote = actor.jammed || operator.aboard === id ? 0 : -10;
  }
  if (aptitude || skill === undefined)
    return { term: used, base: aptitudeOf(mind, used) * (aptitude ? times : 1), modifiers };
  return { term: LINKED.has(name) ? name : "skill", base: skill, modifiers };
}

export function modified(test: Test, more: Modifiers): Test {
  const { term, base, moxie, decides } = test;
  return { term, base, moxie, decides, modifiers: Object.assign({}, test.modifiers, more) };
}

/** A test with the modifier and the Moxie that a step asks for. */
export function asDeclared(play: PhasesPlay, { by, options }: PhasesDeed, test: Test): Test {
  requireMoxie(play, by, options.moxie);
  return Object.assign(modified(test, { mod: options.mod ?? 0 }), { moxie: options.moxie });
}

export function goalOf({ base, modifiers, moxie }: Omit<Test, "term">): number {
  return base + (moxie === "ignore" ? 0 : clamp(netOf(modifiers), -60, 60));
}

export function succeeds({ face, goal }: Pick<Roll, "face" | "goal">): boolean {
  return face === 0 || (face < 99 && face <= goal);
}

/** Whether an attack gets through this defence (PH-B2). */
export function beats(attack: Roll, defence?: Roll): boolean {
  if (!succeeds(attack)) return false;
  if (!defence || !succeeds(defence)) return true;
  if (attack.face === defence.face) return false;
  return attack.critical === defence.critical ? attack.face > defence.face : attack.critical;
}

export function requireMoxie({ state }: PhasesPlay, id: string, use = "none"): void {
  const have = actorOf(state, id).moxie.value;
  if (use !== "none" && have < 1) refuse("cannotPay", { actor: id, term: "moxie", need: 1, have });
}

export function spendMoxie({ state }: PhasesPlay, id: string, use: string, notes: Note[]): void {
  state.edit("actors", id).moxie.value--;
  notes.push(flagNote(use), changeNote("moxie", -1));
}

/**
 * PH-B1, PH-B11. The uses of Moxie that follow the roll are named before it, to keep an action one gesture, and
 * but for `swap` they cost their point only if they change the result.
 */
export function rollTest(play: PhasesPlay, id: string, test: Test, notes: Note[]): Roll {
  const use = actorOf(play.state, id).moxie.value > 0 ? test.moxie : undefined;
  const pays = (wanted: MoxieUse, helps = true): boolean => {
    if (use !== wanted || !helps) return false;
    spendMoxie(play, id, wanted, notes);
    return true;
  };
  const goal = goalOf({ base: test.base, modifiers: test.modifiers, moxie: use });
  notes.push(veiled(totalNote(test.term, test.base)));
  if (!pays("ignore")) {
    noteModifiers(test.modifiers, notes);
    if (Math.abs(netOf(test.modifiers)) > 60) notes.push(flagNote("capped"));
  }
  if (goal !== test.base) notes.push(veiled(totalNote("target", goal)));

  const { decides } = test;
  if (decides && (use ?? "none") === "none")
    play.setting.alike?.(1, 100, (side) =>
      Number(decides({ face: side % 100, goal, critical: isDouble(side % 100) })),
    );
  let face = rollD100(play, id);
  notes.push({ kind: "die", term: "roll", size: 100, value: face });
  const swapped = (face % 10) * 10 + Math.floor(face / 10);
  if (pays("swap") || pays("rescue", !succeeds({ face, goal }) && succeeds({ face: swapped, goal }))) {
    face = swapped;
    notes.push(totalNote("roll", face));
  }
  const success = succeeds({ face, goal });
  let critical = isDouble(face);
  if (pays("upgrade", success && !critical) || pays("steady", !success && critical)) critical = !critical;
  notes.push(verdictNote(success));
  if (critical) notes.push(flagNote("critical"));
  return { face, goal, critical };
}

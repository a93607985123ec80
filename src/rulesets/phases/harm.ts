import { burdenNote, flagNote, modifierNotes, plusNote, veiled } from "../../engine/notes.ts";
import { inOpenSlot } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { actorOf } from "../shared/actors.ts";
import { rollTerms } from "../shared/dice.ts";
import type { Actor, Aptitude, Damage, PhasesPlay } from "./model.ts";
import { hurtOf, modified, rollTest, succeeds, testOf } from "./rolls.ts";
import {
  aptitudeOf,
  durabilityOf,
  incapacityOf,
  isBleeding,
  lucidityOf,
  paceOf,
  thresholdOf,
} from "./stats.ts";
import { payDaze } from "./turn.ts";

/** Rolls damage and takes off what penetration leaves of the armour (PH-B6). */
export function rollDamage(
  play: PhasesPlay,
  by: string,
  damage: Damage,
  armor: number,
  notes: Note[],
  extra = 0,
): number {
  const rolled =
    rollTerms(play, by, damage.dice, "damage", notes) + rollTerms(play, by, damage.burst, "burst", notes);
  const sum = rolled + damage.bonus + extra;
  const stopped = Math.max(0, armor - damage.ap);
  notes.push(...modifierNotes("db", damage.bonus));
  if (damage.times > 1) notes.push(plusNote("running", sum));
  notes.push(...modifierNotes("armor", -stopped).map(veiled));
  return Math.max(0, sum * damage.times - stopped);
}

/** What it does to run into this body at this pace (PH-B13). */
export function collisionWith(body: Readonly<Actor>, pace: number): Damage {
  const dice = [{ count: 1, size: 10 }, { count: Math.ceil(durabilityOf(body) / 10) }];
  return { dice, burst: [], bonus: 0, times: Math.max(1, pace), type: "kinetic", ap: 0 };
}

/** The new wounds and traumas count, even in a shared slot (PH-R13). */
function withstands(play: PhasesPlay, id: string, aptitude: Aptitude, notes: Note[]): boolean {
  const actor = actorOf(play.state, id);
  const test = { term: aptitude, base: aptitudeOf(actor, aptitude) * 3, modifiers: hurtOf(actor) };
  return succeeds(rollTest(play, id, { ...test, decides: succeeds }, notes));
}

/** Runs `change`, and tells of any incapacity that it brings, which loses a held action (PH-R10). */
function suffer({ state }: PhasesPlay, id: string, notes: Note[], change: (actor: Actor) => void): void {
  const actor = state.edit("actors", id);
  const before = incapacityOf(actor);
  change(actor);
  const after = incapacityOf(actor);
  if (after === undefined || after === before) return;
  notes.push(flagNote(after));
  if (state.get("seats", id)?.held) state.edit("seats", id).held = false;
}

/** Adds one hit's damage, and returns the wounds that it deals (PH-B7). */
function wound(actor: Actor, amount: number, notes: Note[]): number {
  const wounds = Math.floor(amount / thresholdOf(durabilityOf(actor)));
  actor.damage.value += amount;
  actor.wounds += wounds;
  if (amount > 0 && actor.treated) actor.treated = false;
  notes.push(burdenNote("damage", amount));
  if (wounds > 0) notes.push(burdenNote("wounds", wounds));
  return wounds;
}

/** A shell runs into the scenery and overturns, so the wounds from that call for no further test. */
function overturn(play: PhasesPlay, id: string, shell: Actor, notes: Note[]): void {
  notes.push(flagNote("crash"));
  wound(shell, rollDamage(play, id, collisionWith(shell, paceOf(shell)), shell.armor.kinetic, notes), notes);
  Object.assign(shell, { pace: "still", prone: true });
}

export function crash(play: PhasesPlay, id: string, notes: Note[]): void {
  suffer(play, id, notes, (shell) => overturn(play, id, shell, notes));
}

/** One hit, past armour. A shell that is under way tests Pilot where others test SOM (PH-B7, PH-B13). */
export function takeDamage(play: PhasesPlay, id: string, amount: number, notes: Note[]): void {
  suffer(play, id, notes, (actor) => {
    const wounds = wound(actor, amount, notes);
    if (wounds === 0 || actor.damage.value >= durabilityOf(actor)) return;
    if (paceOf(actor) > 0) {
      const test = modified(testOf(play.state, id, "pilot"), hurtOf(actor));
      if (wounds > 1 || !succeeds(rollTest(play, id, test, notes))) overturn(play, id, actor, notes);
      return;
    }
    if (!withstands(play, id, "som", notes)) {
      actor.prone = true;
      notes.push(flagNote("prone"));
    }
    if (wounds > 1 && !withstands(play, id, "som", notes)) actor.unconscious = true;
  });
}

/** PH-B12. */
export function takeStress(play: PhasesPlay, id: string, amount: number, notes: Note[]): void {
  suffer(play, id, notes, (actor) => {
    const traumas = Math.floor(amount / thresholdOf(lucidityOf(actor)));
    actor.stress.value += amount;
    actor.traumas += traumas;
    notes.push(burdenNote("stress", amount));
    if (traumas === 0) return;
    notes.push(burdenNote("traumas", traumas));
    if (withstands(play, id, "wil", notes)) return;
    notes.push(flagNote("dazed"));
    const seat = play.state.get("seats", id);
    // Outside a fight nobody counts actions.
    if (!seat) return;
    actor.dazed = true;
    if (inOpenSlot(play.state, id) && !seat.ended) payDaze(play, id);
  });
}

/** PH-B8, PH-R13. */
export function bleed(play: PhasesPlay, id: string): Note[] {
  if (!isBleeding(actorOf(play.state, id))) return [];
  const notes = [flagNote("bleeding"), burdenNote("damage", 1)];
  suffer(play, id, notes, (actor) => actor.damage.value++);
  return notes;
}

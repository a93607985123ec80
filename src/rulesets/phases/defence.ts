import { flagNote, modifierNotes } from "../../engine/notes.ts";
import type { Note, Offer } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Landed, Report } from "../../engine/ruleset.ts";
import { actorOf, itemsOf, usualAnswer } from "../shared/actors.ts";
import { collisionWith, rollDamage, takeDamage } from "./harm.ts";
import {
  DEFENCES,
  type Actions,
  type Defence,
  type Hit,
  type MoxieUse,
  type PhasesPlay,
  type PhasesState,
  type Roll,
} from "./model.ts";
import { TEST_INPUTS } from "./options.ts";
import { isHelpless, isOnFullDefense, tieOf } from "./order.ts";
import { beats, modified, requireMoxie, rollTest, succeeds, testOf, type Test } from "./rolls.ts";
import { netOf } from "../shared/dice.ts";

type Option = [as: Defence, test: Test];

/** The defences open to the target, best first (PH-B5, PH-R12). The helpless and the surprised have none. */
function defencesOf(state: PhasesState, { target, melee }: Readonly<Hit>): Option[] {
  if (isHelpless(state, target) || state.get("seats", target)?.turn.surprised) return [];
  // In a shared slot it was taken up at the same moment as the attack, which is too late (PH-R5).
  const full = isOnFullDefense(state, target) && !tieOf(state, target);
  const options: Option[] = [["fray", testOf(state, target, "fray")]];
  if (full) options.push(["freerunning", testOf(state, target, "freerunning")]);
  for (const weapon of melee ? itemsOf(state, target, "weapon") : [])
    if (weapon.melee && !weapon.stowed) options.push(["parry", testOf(state, target, weapon.skill, "som")]);
  return options
    .map(([as, test]): Option => {
      const base = melee ? test.base : Math.floor(test.base / 2);
      return [
        as,
        modified({ ...test, base, term: melee ? test.term : "halved" }, { fullDefense: full ? 30 : 0 }),
      ];
    })
    .sort(([, a], [, b]) => b.base - a.base)
    .filter(([as], place, all) => all.findIndex(([other]) => other === as) === place);
}

function answersOf(options: Option[]): Defence[] {
  return [...options.map(([as]) => as), "none"];
}

function usualOf(state: PhasesState, target: string, options: Option[]): Defence {
  return usualAnswer(answersOf(options), state.get("actors", target)?.reaction);
}

export function foresee({ state, setting }: PhasesPlay, hit: Readonly<Hit>): Report {
  const notes = modifierNotes("position", hit.shift);
  const options = defencesOf(state, hit);
  // At a table, nobody is asked what cannot matter.
  if (setting.assisted && !hit.asked && (options.length === 0 || !succeeds(hit.roll))) return { notes };
  const usual = usualOf(state, hit.target, options);
  const offers = answersOf(options).map((as): Offer => ({
    action: "react",
    with: { as },
    terms: [as],
    ...(as === usual && { usual: true }),
  }));
  const [best] = options;
  if (best && actorOf(state, hit.target).moxie.value > 0) {
    const [as, { modifiers }] = best;
    const uses: MoxieUse[] = netOf(modifiers) < 0 ? ["rescue", "upgrade", "ignore"] : ["rescue", "upgrade"];
    for (const moxie of uses) offers.push({ action: "react", with: { as, moxie }, terms: [as, moxie] });
  }
  return { notes, offers };
}

function defend(play: PhasesPlay, hit: Readonly<Hit>, notes: Note[]): Roll | undefined {
  const { target, answer } = hit;
  if (!answer && !succeeds(hit.roll)) return undefined;
  const options = defencesOf(play.state, hit);
  const chosen = answer?.as ?? usualOf(play.state, target, options);
  const test = options.find(([as]) => as === chosen)?.[1];
  if (test)
    return rollTest(
      play,
      target,
      {
        ...modified(test, { mod: answer?.mod ?? 0 }),
        moxie: answer?.moxie,
        decides: (roll) => beats(hit.roll, roll),
      },
      notes,
    );
  notes.push(flagNote("undefended"));
  return undefined;
}

/** A shell that rams takes a collision with what it hit. */
function recoil(play: PhasesPlay, { by, target, line, damage }: Readonly<Hit>): void {
  const shell = play.state.get("actors", by);
  if (!shell) return;
  const notes = [flagNote("collision")];
  const collision = collisionWith(actorOf(play.state, target), damage.times);
  takeDamage(play, by, rollDamage(play, by, collision, shell.armor.kinetic, notes), notes);
  play.report({ line, index: play.newIndex(), target: by, notes });
}

export function land(play: PhasesPlay, hit: Readonly<Hit>): Landed {
  const { by, target, roll, damage, ram } = hit;
  const actor = play.state.get("actors", target);
  if (!actor) return { notes: [flagNote("gone")] };
  const notes = modifierNotes("position", hit.shift);
  const hits = beats(roll, defend(play, hit, notes));
  notes.push(flagNote(hits ? "hit" : "miss"));
  if (!hits) return { notes };

  // A collision is what it is, however well the shell was steered (PH-B6, PH-B13).
  const margin = ram ? 0 : roll.goal - roll.face;
  const pierces = roll.critical && !ram;
  const excellence = margin >= 60 ? 10 : margin >= 30 ? 5 : 0;
  const armor = pierces ? 0 : Math.max(0, actor.armor[damage.type]) + hit.hull;
  notes.push(...modifierNotes("margin", excellence));
  if (pierces) notes.push(flagNote("pierces"));
  takeDamage(play, target, rollDamage(play, by, damage, armor, notes, excellence), notes);
  return ram ? { notes, after: () => recoil(play, hit) } : { notes };
}

export const REACT: Actions[string] = {
  icon: "shield-halved",
  category: "defence",
  answers: ({ by }) => by,
  inputs: [{ name: "as", kind: "choice", choices: DEFENCES }, ...TEST_INPUTS],
  play(play, { by, question, options: { as, mod = 0, moxie = "none" } }) {
    if (!question) return;
    const options = defencesOf(play.state, question);
    const chosen = as ?? usualOf(play.state, by, options);
    // Anybody may answer with Fray, though the helpless get no roll for it.
    if (chosen !== "fray" && !answersOf(options).includes(chosen)) refuse("badChoice", { action: "react" });
    requireMoxie(play, by, moxie);
    question.answer = { as: chosen, mod, moxie };
  },
};

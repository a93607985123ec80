import { changeNote, nameNote, totalNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf, itemOf, itemsOf, plainName } from "../shared/actors.ts";
import { verdictNote } from "../shared/dice.ts";
import { DRAIN } from "./damage.ts";
import type { Action, Blow, Board, Deed, Game, Input, Test } from "./model.ts";
import { NATURES } from "./options.ts";
import { attempt, declare, plainRoll, ROLL_INPUTS, type Sequel } from "./pool.ts";
import { requireKind, sheetOf, skillDice, statOf } from "./sheet.ts";
import { inTurn } from "./turn.ts";
import { ATTACK, engage } from "./weapons.ts";

/** PS-B9. Wounds do not hinder it. */
function resistDrain(play: Game, { by, line }: Test, force: number, dv: number, notes: Note[]): void {
  const sheet = sheetOf(play.state, by);
  const blow: Blow = { kind: "drain", hits: 0, dv, stun: force <= sheet.magic };
  notes.push(totalNote("drainValue", dv));
  const base = sheet.wil + (statOf(sheet, sheet.tradition) ?? sheet.log);
  attempt(play, DRAIN, { by, line, targets: [], options: {}, blow }, { base }, notes);
}

export const SPELL: Sequel = {
  term: "spellcasting",
  finish(play, test, roll, notes) {
    const { by, blow, options } = test;
    const force = blow?.dv ?? 0;
    if (roll.hits > force) notes.push(totalNote("capped", force));
    ATTACK.finish(play, test, { ...roll, hits: Math.min(force, roll.hits) }, notes);
    // A spirit's powers cost it nothing.
    if (!(options.drain ?? play.setting.assisted) || actorOf(play.state, by).kind === "spirit") return;
    resistDrain(play, test, force, Math.max(1, Math.floor(force / 2) + (blow?.drain ?? 0)), notes);
  },
};

function cast(play: Game, deed: Deed): void {
  const { by, options, notes } = deed;
  const sheet = sheetOf(play.state, by);
  const spell = options.spell === undefined ? undefined : itemOf(play.state, by, "spell", options.spell);
  const force = options.force ?? spell?.force ?? sheet.magic;
  if (force < 1 || !Number.isInteger(force)) refuse("needsForce");
  engage(play, deed, "cast");
  if (spell) notes.push(nameNote("spell", spell.key));
  notes.push(totalNote("force", force));
  const blow: Blow = {
    kind: "spell",
    hits: 0,
    dv: force,
    stun: plainName(spell?.type ?? "") === "stun",
    // PS-R8
    mental: ["mental", "mana"].includes(plainName(options.kind ?? spell?.nature ?? "")),
    indirect: options.indirect ?? spell?.indirect ?? false,
    drain: spell?.drain ?? 0,
  };
  declare(play, SPELL, deed, { base: sheet.magic + skillDice(sheet, "spellcasting") }, { blow });
}

/** PS-18. The spirit uses no Edge (PS-19). */
export const SUMMONING: Sequel = {
  term: "summoning",
  finish(play, test, { hits }, notes) {
    const [id = ""] = test.targets;
    const { force } = sheetOf(play.state, id);
    const resisted = plainRoll(play, id, "resistance", force * 2, notes).hits;
    const services = hits - resisted;
    notes.push(verdictNote(services > 0));
    if (services > 0) {
      const powers = test.options.powers ?? [];
      Object.assign(play.state.edit("actors", id), { services, powers, summoner: test.by, bound: false });
      notes.push(totalNote("services", services));
    }
    resistDrain(play, test, force, Math.max(2, resisted * 2), notes);
  },
};

/** PS-19, PS-R9 */
export const BINDING: Sequel = {
  term: "binding",
  finish(play, test, { hits }, notes) {
    const [id = ""] = test.targets;
    const { force, services } = sheetOf(play.state, id);
    notes.push({ ...totalNote("threshold", force), veiled: id }, verdictNote(hits >= force));
    if (hits >= force) {
      const bond = { services: services + hits - force, summoner: test.by, bound: true };
      Object.assign(play.state.edit("actors", id), bond);
      notes.push(changeNote("services", hits - force));
    }
    resistDrain(play, test, force, Math.max(2, force), notes);
  },
};

function magicianCards({ state }: Board, by: string): object[] {
  return sheetOf(state, by).magic > 0 ? [{}] : [];
}

/** What a magician does to a spirit. */
function rite(icon: string, sequel: Sequel, ...inputs: Input[]): Action {
  return inTurn("complex", {
    icon,
    category: "variation",
    kinds: ["character"],
    targets: [1, 1],
    inputs: [...inputs, ...ROLL_INPUTS],
    cards: magicianCards,
    play(play, deed) {
      const [target = ""] = deed.targets;
      const { powers = [] } = deed.options;
      requireKind(play.state, target, ["spirit"]);
      // PS-20, PS-B9
      const { force, optional } = sheetOf(play.state, target);
      const need = Math.max(0, Math.floor(force / 3));
      if (
        powers.length > need ||
        powers.some((power, i) => !optional.includes(power) || powers.indexOf(power) < i)
      )
        refuse("badPowers", { target, need });
      const sheet = sheetOf(play.state, deed.by);
      deed.notes.push(nameNote("spirit", target));
      declare(play, sequel, deed, { base: sheet.magic + skillDice(sheet, sequel.term) });
    },
  });
}

export const MAGIC_ACTIONS: Record<string, Action> = {
  cast: inTurn("complex", {
    icon: "wand-sparkles",
    category: "damage",
    kinds: ["character", "spirit"],
    usual: "always",
    targets: [1, 200],
    inputs: [
      { name: "spell", kind: "item", choices: ["spell"] },
      { name: "force", kind: "number" },
      { name: "kind", kind: "choice", choices: NATURES },
      { name: "indirect", kind: "flag", when: (_, { options }) => options.spell === undefined },
      { name: "drain", kind: "flag", default: true, gm: true },
      ...ROLL_INPUTS,
    ],
    cards: ({ state }, by) =>
      itemsOf(state, by, "spell").map(({ id, key }) => ({ item: key, with: { spell: id } })),
    play: cast,
  }),
  summon: rite("ghost", SUMMONING, {
    name: "powers",
    kind: "terms",
    choices: ({ state }, { targets: [target = ""] }) => state.get("actors", target)?.optional ?? [],
  }),
  bind: rite("link", BINDING),
  "call-service": inTurn("simple", {
    icon: "bell",
    category: "variation",
    kinds: ["character"],
    targets: [1, 1],
    cards: magicianCards,
    play({ state }, { by, targets: [target = ""], notes }) {
      const { services, summoner } = sheetOf(state, target);
      if (services < 1 || summoner !== by) refuse("noServices", { actor: by, target });
      state.edit("actors", target).services = services - 1;
      notes.push(nameNote("spirit", target), changeNote("services", -1));
    },
  }),
};

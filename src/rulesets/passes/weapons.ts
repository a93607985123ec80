import { nameNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { plainName } from "../shared/actors.ts";
import { modesIn, spendAmmo, type Mode } from "../shared/guns.ts";
import { provoke, sendTo } from "../shared/rules.ts";
import { FIGHTERS, type Blow, type Deed, type Game } from "./model.ts";
import type { Sequel } from "./pool.ts";
import { requireKind, type Arm, type Fighter } from "./sheet.ts";
import { boundSeat } from "./turn.ts";

export function modesOf({ modes, melee }: Arm): Mode[] {
  return melee ? ["SS"] : modesIn(modes);
}

/** PS-B5, PS-21 */
export function blowOf({ str }: Fighter, { melee, sound, dv, ap, type, against }: Arm): Blow {
  const armor = plainName(against);
  return {
    kind: melee ? "melee" : "ranged",
    hits: 0,
    dv: dv + (melee ? Math.ceil(Math.max(0, str) / 2) : 0),
    stun: plainName(type) === "stun",
    ap,
    impact: armor === "impact" || (armor !== "ballistic" && (melee || sound)),
    sound,
  };
}

/** Names the weapon on the card, and takes the bullets out of it (PS-R4). */
export function wield({ state }: Game, { by, notes }: Deed, { key, melee }: Arm, bullets: number): void {
  if (key === undefined) return;
  notes.push(nameNote("weapon", key));
  if (!melee) spendAmmo(by, state.edit("items", key), bullets, notes);
}

/** Checks the targets of any attack, and draws everybody into the fight. */
export function engage(play: Game, { by, targets }: Deed, action: string): void {
  if (targets.includes(by)) refuse("notSelf", { action });
  for (const target of targets) requireKind(play.state, target, FIGHTERS);
  provoke(play, by, ...targets);
}

/** Uses up the pass's one attack (PS-8) and any aim. Gives the modifiers that all its weapons share (PS-B5). */
export function openFire(play: Game, deed: Deed, sheet: Fighter): { running: number; aim: number } {
  const seat = boundSeat(play, deed);
  const running = deed.options.running ?? (seat !== undefined && seat.moved > Math.max(0, sheet.walk) * 100);
  const modifiers = { running: running ? -2 : 0, aim: Number(seat?.aimed ?? 0) };
  if (seat?.turn.attacked) refuse("oneAttack", { actor: deed.by });
  if (seat) [seat.turn.attacked, seat.aimed] = [true, false];
  return modifiers;
}

/** One roll, against which each target defends alone (PS-R4). */
export const ATTACK: Sequel = {
  term: "attack",
  finish(play, test, { hits }) {
    const { blow, targets, index = 0 } = test;
    if (blow)
      targets.forEach((target, i) => sendTo(play, test, index + i, { target, blow: { ...blow, hits } }));
  },
};

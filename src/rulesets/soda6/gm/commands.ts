import type { Note } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import { fightOf } from "../../../engine/state.ts";
import { actorOf, alter, isOut, livingCharacters, shift } from "../actors.ts";
import { alterFor, noteDeath, reckon } from "../damage.ts";
import {
  editEffect,
  EFFECT_RULES,
  isEffectKind,
  placeEffect,
  placeTwin,
  removeEffect,
  type Effect,
} from "../effects.ts";
import { speaksForGm } from "../gates.ts";
import type { At, Soda6Play, Soda6Step } from "../model.ts";
import { changeNote, flagNote, totalNote } from "../../../engine/notes.ts";
import type { Options } from "../options.ts";
import { perform } from "../primitives.ts";
import { forEachActor, tick } from "../rounds.ts";
import { callForCheck } from "./calls.ts";
import { passTime } from "./time.ts";

/** The GM's steps. Each is recorded like an action, and can be taken back. */
export const COMMANDS = [
  "great-round",
  "party-rest",
  "ask-check",
  "fast-forward",
  "award-xp",
  "place-effect",
  "edit-effect",
  "remove-effect",
  "tick-effect",
] as const;
export type Command = (typeof COMMANDS)[number];

const REST_ROUNDS = 2;

export function commandOf(id: string): Command | undefined {
  return COMMANDS.find((name) => name === id);
}

export function command(play: Soda6Play, step: Soda6Step, line: number): void {
  const action =
    commandOf(step.do === "rest" ? "party-rest" : step.do) ?? refuse("unknownAction", { detail: step.do });
  if (!speaksForGm(play)) refuse("gmOnly");
  const options = step.with ?? {};
  // An offer on a card is taken up in the name of the actor that it concerns.
  const named = [...new Set(step.targets ?? (step.by === undefined ? [] : [step.by]))];
  for (const id of named) actorOf(play.state, id);
  const at = { deed: play.deed, line };
  const told: Note[] = [];
  const secret =
    options.secret || named.some((id) => actorOf(play.state, id).effects[options.effect ?? ""]?.secret);
  play.tell({ line, action, riders: [], notes: told, ...(secret && { secret }) });
  const some = (): string[] => (named.length > 0 ? named : refuse("needsTarget", { action }));
  const each = (ids: readonly string[], body: (id: string, notes: Note[]) => void): void => {
    forEachActor(play, line, ids, (id, notes) => noteDeath(play, id, notes, () => body(id, notes)));
    for (const id of ids) reckon(play, at, id);
  };
  switch (action) {
    case "great-round":
      return passTime(play, at, 1, [], told);
    case "party-rest":
      if (fightOf(play.state)) refuse("fightRunning");
      return passTime(play, at, REST_ROUNDS, named.length > 0 ? named : livingCharacters(play.state), told);
    case "ask-check":
      for (const id of some()) if (isOut(play.state, id)) refuse("targetDead", { target: id });
      return callForCheck(play, at, named, options, told);
    case "award-xp":
      return each(some(), (id, notes) =>
        shift(play, id, "xp", whole(options, action), notes, action, options.text),
      );
    case "fast-forward": {
      if (!fightOf(play.state)) refuse("noFight");
      const everybody = play.state.ids("seats").filter((id) => !isOut(play.state, id));
      return each(everybody, (id, notes) => impose(play, at, id, options, action, notes));
    }
    case "place-effect":
      return each(some(), (id, notes) => impose(play, at, id, options, action, notes));
    default:
      return each(some(), (id, notes) => revise(play, at, id, options, action, notes));
  }
}

function whole({ amount }: Options, action: Command): number {
  return amount !== undefined && Number.isSafeInteger(amount) && amount !== 0
    ? amount
    : refuse("needsAmount", { action });
}

/** Moves the actor to a zone, changes one of its attributes, or gives it an effect. */
function impose(
  play: Soda6Play,
  at: At,
  target: string,
  options: Options,
  action: Command,
  notes: Note[],
): void {
  const {
    to,
    stat,
    effect: kind = "",
    ends = "combat",
    pin,
    secret,
    approach,
    mode,
    organ,
    matter,
  } = options;
  if (to !== undefined) {
    if (play.stage.gap(actorOf(play.state, target).zone, to) === undefined)
      refuse("unknownZone", { detail: to });
    return perform(
      play,
      { do: "relocate" },
      { ...at, by: target, target, size: 0, key: "", with: { to, spot: options.spot } },
      notes,
      [],
    );
  }
  if (stat && stat !== "aspect") {
    const by = whole(options, action);
    const harm = kind === "attributeDamage";
    return alterFor(play, target, stat, harm ? -Math.abs(by) : by, harm ? "treated" : ends, notes);
  }
  if (!isEffectKind(kind) || EFFECT_RULES[kind].alters) refuse("badChoice", { action, detail: "effect" });
  const { mark, remembers } = EFFECT_RULES[kind];
  const value = mark ? 0 : whole(options, action);
  if (value < 0 && kind !== "initiative" && kind !== "boost") refuse("needsAmount", { action });
  const effect: Omit<Effect, "since"> = { kind, value, ends, ...(pin && { pin }), ...(secret && { secret }) };
  if (remembers)
    effect.with = {
      ...(approach && { approach }),
      ...(mode && { mode }),
      ...(organ && { organ }),
      ...(matter && { matter }),
    };
  const key = play.newKey();
  placeEffect(play, target, effect, key);
  if (kind === "cover") placeTwin(play, target, key, target, "sheltered");
  notes.push(mark ? flagNote(kind) : changeNote(kind, value));
}

/** Edits, removes or ticks the effect whose key is named. */
function revise(play: Soda6Play, at: At, id: string, options: Options, action: Command, notes: Note[]): void {
  const { effect: key = "", amount, ends, secret, pin } = options;
  const known = Object.hasOwn(actorOf(play.state, id).effects, key);
  const effect = (known ? editEffect(play, id, key) : undefined) ?? refuse("noSuchEffect", { target: id });
  const { kind, stat, value } = effect;
  if (action === "tick-effect") {
    if (!EFFECT_RULES[kind].ticks) refuse("nothingToClear", { target: id });
    return tick(play, at, id, effect, notes);
  }
  if (action === "remove-effect") {
    notes.push(changeNote(kind, -(value || 1)));
    return removeEffect(play, id, key);
  }
  if (amount !== undefined) {
    if (!Number.isSafeInteger(amount) || (amount < 0 && kind !== "altered"))
      refuse("needsAmount", { action });
    const { alters } = EFFECT_RULES[kind];
    effect.value +=
      alters && stat ? alters * alter(play, id, stat, alters * (amount - value)) : amount - value;
  }
  if (ends) effect.ends = ends;
  if (secret !== undefined) effect.secret = secret;
  if (pin !== undefined) effect.pin = pin;
  notes.push(totalNote(kind, effect.value));
}

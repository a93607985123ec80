import type { Note } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import { actorOf, areAllies, isOut } from "../actors.ts";
import { admit, type Origin } from "../admit.ts";
import { rollCheck, stanceAgainst } from "../check.ts";
import { carryOut } from "../declare.ts";
import { weigh } from "../defence.ts";
import { aside, meet, newHit, send } from "../hits.ts";
import { hasFreeHand, moveItem } from "../items.ts";
import type { ActorStep, Hit, Interruption, Soda6Play } from "../model.ts";
import { flagNote } from "../../../engine/notes.ts";
import { isBetween } from "../targets.ts";
import type { Answer } from "../triggers.ts";

function inFlight({ hits }: Interruption, by: string): Hit {
  return hits.find((hit) => hit.with.item !== undefined) ?? refuse("nothingToAnswer", { actor: by });
}

/** Anybody whose zone a throw crosses may try to catch it. Its damage is the difficulty. */
export function prepareCatch(play: Soda6Play, origin: Origin, moment: Interruption, step: ActorStep): Answer {
  const { by } = step;
  const hit = inFlight(moment, by);
  if (by === moment.about || !isBetween(play, moment.about, by, hit.target))
    refuse("notInLine", { target: by });
  const declared = admit(play, { ...step, targets: [] }, origin);
  declared.options.difficulty = weigh(hit).size;
  return () => {
    if (carryOut(play, declared).rolled.failed) {
      if (moment.hits.some(({ target, trait }) => trait && target === by)) return;
      moment.fumbler = by;
      const { reaction } = actorOf(play.state, moment.about);
      if (reaction === "ask" || reaction === "redirect") moment.queue.unshift(moment.about);
      return;
    }
    const { item: ref = "" } = hit.with;
    const place = declared.inputs.keep && hasFreeHand(play.state, by) ? "hand" : "ground";
    if (play.state.get("items", ref)) moveItem(play, ref, by, place);
    aside(play, origin, by, [{ kind: "change", term: place, value: 1, ref }]);
    moment.hits = moment.hits.filter(({ trait }) => !trait);
    moment.queue = [];
  };
}

/** After a failed catch, the thrower may have the throw hit whoever fumbled it. */
export function prepareRedirect(
  play: Soda6Play,
  origin: Origin,
  moment: Interruption,
  { by }: ActorStep,
): Answer {
  const { fumbler } = moment;
  const hit = inFlight(moment, by);
  if (by !== moment.about || fumbler === undefined) refuse("nothingToAnswer", { actor: by });
  return () => {
    hit.target = fumbler;
    moment.queue = [];
    aside(play, origin, by, [flagNote("redirect")]);
  };
}

/** S-R12: two who reach for one item settle it by a quick contest. The first to reach wins a tie. */
export function prepareRace(play: Soda6Play, origin: Origin, moment: Interruption, step: ActorStep): Answer {
  const { by } = step;
  const hit = inFlight(moment, by);
  const { item } = hit.with;
  if (
    by === hit.by ||
    (step.with?.item ?? item) !== item ||
    (play.setting.assisted && areAllies(play.state, by, hit.by))
  )
    refuse("nothingToAnswer", { actor: by });
  admit(play, { by, do: step.do, with: { item } }, origin);
  const reach = (id: string): number => {
    const notes: Note[] = [flagNote(step.do)];
    aside(play, origin, id, notes);
    const flat = stanceAgainst(actorOf(play.state, id), "quick");
    return rollCheck(play, { by: id, approach: "quick", flat }, notes).result;
  };
  return () => {
    if (reach(hit.by) < reach(by)) hit.by = hit.target = by;
  };
}

/** The damage that a throw's first target could not take goes on to the next in line. */
export function flyOn(play: Soda6Play, first: Readonly<Hit>, surplus: number): void {
  const {
    by,
    action,
    trait,
    does,
    approach,
    with: { second = "", item },
  } = first;
  if (isOut(play.state, second) && play.state.get("actors", second)?.kind !== "vehicle") return;
  const hit = newHit(play, first, by, second, action, {
    trait,
    does,
    approach,
    result: surplus,
    with: { item },
  });
  meet(play, play.state, hit, new Map());
  send(play, [hit]);
}

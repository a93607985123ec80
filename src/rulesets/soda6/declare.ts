import { deliver, ownView } from "../../engine/landing.ts";
import { sharesOpenSlot } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf, largestApproach, turnOf } from "./actors.ts";
import { ACTIONS, isHostile } from "./catalogue.ts";
import { rollCheck, rollDie, type Modifier, type Rolled } from "./check.ts";
import { pay, price } from "./costs.ts";
import { forecast, guardsOf } from "./defence.ts";
import { effectsOf } from "./effects.ts";
import { approachFor, requireAble, requireAllowed, requireTurn, ridersFor } from "./gates.ts";
import { APPROACHES, type Actor, type Approach, type Hit, type Soda6Play, type Soda6Step } from "./model.ts";
import type { Options } from "./options.ts";
import { reactAtOnce } from "./reactions.ts";
import type { ActionRow, RiderRow } from "./row.ts";
import { requireDestination, selectTargets } from "./targets.ts";

/** An action that has passed every gate. */
interface Declaration {
  by: string;
  row: ActionRow;
  riders: RiderRow[];
  options: Options;
  approach: Approach | undefined;
  aspects: Modifier[];
  targets: string[];
  area: boolean;
  view: Soda6Play;
}

/** Takes one standard or free action: gate, pay, roll, then send a hit to each target. */
export function declare(play: Soda6Play, step: Soda6Step & { by: string }, line: number): void {
  const { by } = step;
  const row = ACTIONS.get(step.do) ?? refuse("unknownAction", { detail: step.do });
  const declared = admit(play, step, row);
  const { riders, options, aspects, targets, view } = declared;
  const bill = price(
    actorOf(play.state, by),
    by,
    [row, ...riders],
    options.amount,
    play.setting.gm ? 0 : aspects.length,
  );

  const notes: Note[] = [];
  play.tell({ line, by, action: row.id, riders: riders.map(({ id }) => id), notes });
  const takesTurn = row.time === "standard" && turnOf(play.state, by) !== undefined;
  if (takesTurn) {
    const turn = play.state.edit("seats", by);
    turn.actions--;
    turn.taken++;
  }
  pay(play, by, bill, notes);
  const { face, result } = roll(play, declared, notes);

  if (row.check?.against === "difficulty" && options.difficulty !== undefined) {
    notes.push({ kind: "total", term: "difficulty", value: options.difficulty });
    notes.push({ kind: "flag", term: result >= options.difficulty ? "success" : "failure" });
  }

  const held = takesTurn && sharesOpenSlot(play.state, by);
  const hits = (row.does.length > 0 ? targets : []).map((target, index) => {
    const victim = actorOf(view.state, target);
    const hit: Hit = {
      deed: play.setting.id,
      line,
      index,
      since: play.setting.seq,
      by,
      target,
      held,
      asked: false,
      answered: false,
      forecast: 0,
      action: row.id,
      riders: riders.map(({ id }) => id),
      result,
      extra: riders.some(({ energyToDamage }) => energyToDamage) ? bill.rest : 0,
      guards: isHostile(row) ? guardsOf(victim, declared.approach, declared.area) : [],
      backfires: row.trait === "heal" && face === 1,
      calm: turnOf(play.state, target) === undefined,
      notes: [],
      with: carried(options),
    };
    if (row.check?.against === "contest") hit.against = resist(play, declared, victim, hit);
    return hit;
  });
  reactAtOnce(play, hits, options.react ?? []);
  for (const hit of hits) {
    hit.forecast = forecast(hit);
    deliver(play, hit);
  }
}

function admit(play: Soda6Play, step: Soda6Step & { by: string }, row: ActionRow): Declaration {
  const { by, with: options = {} } = step;
  const riders = ridersFor(row, options.riders);
  requireAble(actorOf(play.state, by), by);
  const turn = turnOf(play.state, by);
  if (turn && row.time === "standard") requireTurn(play, by, turn);

  const view = turn?.taken ? ownView(play, by) : play;
  const actor = actorOf(view.state, by);
  requireAllowed(actor, by, row);
  const area = riders.some((rider) => rider.area);
  const targets = selectTargets(play, view, by, row, step.targets ?? [], area);
  if (row.trait === "move") requireDestination(view, by, options.to);
  const approach = row.check && approachFor(play, actor, row.id, row.check, options.approach);
  const aspects = row.check ? citedAspects(actor, by, options.aspects) : [];
  return { by, row, riders, options, approach, aspects, targets, area, view };
}

function citedAspects(actor: Readonly<Actor>, by: string, ids: readonly string[] | undefined): Modifier[] {
  if (!ids) return [];
  return [...new Set(ids)].map((ref) =>
    actor.aspects.some(({ id }) => id === ref)
      ? { term: "aspect", value: 1, ref }
      : refuse("unknownAspect", { actor: by }),
  );
}

function roll(play: Soda6Play, declared: Declaration, notes: Note[]): Rolled {
  const { by, row, riders, approach, targets } = declared;
  if (row.die !== undefined) {
    const face = rollDie(play, by, "healing", row.die, notes);
    return { face, result: face };
  }
  if (approach === undefined) return { face: 0, result: declared.options.amount ?? 0 };

  const flat = [...declared.aspects];
  if (row.trait === "heal") flat.push({ term: "healer", value: 1 });
  if (isHostile(row) && !declared.area) {
    for (const target of targets) {
      for (const [, { value }] of effectsOf(actorOf(declared.view.state, target), "weakPoint"))
        flat.push({ term: "weakPoint", value });
    }
  }
  const divide = riders.flatMap(({ id, divide = [] }) => divide.map((value) => ({ term: id, value })));
  return rollCheck(play, { by, approach, flat, divide, view: declared.view }, notes);
}

/** The resister always rolls (S-R7): in the approach named, else its largest; in a scenario, the same one. */
function resist(play: Soda6Play, declared: Declaration, victim: Readonly<Actor>, hit: Hit): number {
  const usual = play.setting.assisted ? undefined : declared.approach;
  const approach = declared.options.resist ?? usual ?? largestApproach(victim.approaches, APPROACHES);
  hit.notes.push({ kind: "flag", term: "resists" });
  return rollCheck(play, { by: hit.target, approach, defensive: true }, hit.notes).result;
}

/** The options that matter when the hit lands. */
function carried({ split, to, spot, pin }: Options): Hit["with"] {
  return { ...(split && { split }), ...(to !== undefined && { to, spot }), ...(pin && { pin }) };
}

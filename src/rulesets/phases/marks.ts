import { choiceOf } from "../shared/actors.ts";
import type { Mark } from "../shared/book.ts";
import { countMarks, marksFor } from "../shared/marks.ts";
import { COVERS, PACES, type PhasesBoard } from "./model.ts";
import { metresLeft } from "./movement.ts";
import { hasComplex, isHolding, isOnFullDefense, quickLeft } from "./order.ts";
import { coverOf } from "./range.ts";
import { carrierOf, incapacityOf, isBleeding, operatorOf, paceOf } from "./stats.ts";

export function marksOf({ state }: PhasesBoard, id: string): Mark[] {
  const [actor, seat] = [state.get("actors", id), state.get("seats", id)];
  if (!actor) return [];
  const incapacity = incapacityOf(actor);
  const marks = marksFor({
    ...(incapacity && { [incapacity]: true }),
    bleeding: isBleeding(actor),
    prone: actor.prone,
    dazed: actor.dazed || seat?.turn.dazed,
    first: seat?.first,
    surprised: seat?.turn.surprised,
    held: isHolding(state, id),
    fullDefense: isOnFullDefense(state, id),
    [choiceOf(COVERS, actor.cover) ?? ""]: coverOf(actor.cover) > 0,
    [choiceOf(PACES, actor.pace) ?? ""]: paceOf(actor) > 0,
    wounds: Math.max(0, actor.wounds),
    traumas: Math.max(0, actor.traumas),
    aim: Math.max(0, actor.aim),
  });
  if (carrierOf(state, actor)) marks.push({ term: "aboard", about: actor.aboard });
  if (operatorOf(state, actor)) marks.push({ term: "operator", about: actor.operator });
  return marks;
}

export function budgetOf({ state }: PhasesBoard, id: string): Mark[] {
  const [actor, seat] = [state.get("actors", id), state.get("seats", id)];
  if (!actor) return [];
  const moxie = { term: "moxie", value: actor.moxie.value, veiled: true };
  if (!seat) return [moxie];
  const turn = actor.dazed && hasComplex(seat.turn) ? { ...seat.turn, complex: true } : seat.turn;
  const left = {
    complex: Number(hasComplex(turn)),
    quick: Math.max(0, quickLeft(turn)),
    ...(turn.second && { second: 1 }),
    metres: metresLeft(actor, turn),
  };
  return [...countMarks(left), moxie];
}

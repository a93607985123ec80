import type { Mark } from "../shared/book.ts";
import { COVERS, PACES, type PhasesBoard } from "./model.ts";
import { metresLeft } from "./movement.ts";
import { hasComplex, isHolding, isOnFullDefense, quickLeft } from "./order.ts";
import { coverOf } from "./range.ts";
import { carrierOf, incapacityOf, isBleeding, operatorOf, paceOf } from "./stats.ts";

export function marksOf({ state }: PhasesBoard, id: string): Mark[] {
  const [actor, seat] = [state.get("actors", id), state.get("seats", id)];
  if (!actor) return [];
  const terms = [
    incapacityOf(actor),
    isBleeding(actor) && "bleeding",
    actor.prone && "prone",
    (actor.dazed || seat?.turn.dazed) && "dazed",
    seat?.first && "first",
    seat?.turn.surprised && "surprised",
    isHolding(state, id) && "held",
    isOnFullDefense(state, id) && "fullDefense",
    coverOf(actor.cover) > 0 && COVERS[coverOf(actor.cover)],
    paceOf(actor) > 0 && PACES[paceOf(actor)],
  ];
  const marks: Mark[] = terms.flatMap((term) => (term ? { term } : []));
  for (const term of ["wounds", "traumas", "aim"] as const)
    if (actor[term] > 0) marks.push({ term, value: actor[term] });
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
  return [
    { term: "complex", value: hasComplex(turn) ? 1 : 0 },
    { term: "quick", value: Math.max(0, quickLeft(turn)) },
    ...(turn.second ? [{ term: "second", value: 1 }] : []),
    { term: "metres", value: metresLeft(actor, turn) },
    moxie,
  ];
}

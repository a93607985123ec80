import { currentSlot, isAwaited } from "../../src/engine/order.ts";
import { resolve } from "../../src/engine/resolve.ts";
import type { Game, Step } from "../../src/engine/ruleset.ts";
import { rowsOf } from "../../src/engine/state.ts";
import { Store } from "../../src/engine/store.ts";
import { actorsOf, dice, rivalOf, type Duel } from "./fight.ts";

/** A scenario file of this many steps of the duel's attacks. It is played once here, to learn which faces to list. */
export function scenarioOf<G extends Game, Item>(duel: Duel<G, Item>, length: number): string {
  const { vocabulary, options } = duel;
  const { rules } = vocabulary;
  const actors = actorsOf(duel, 10, false);
  const state = new Store<G["tables"]>();
  const stage = vocabulary.setUp({ name: "", combat: false, actors, dice: new Map(), steps: [] }, state);
  const faces: Record<string, number[]> = {};
  const next = dice();
  const die = (actor: string, size: number): number => {
    const face = next(size);
    (faces[actor] ??= []).push(face);
    return face;
  };
  const take = (step: Step<G>, seq: number): void => {
    const setting = { rules, state, stage, die, id: `step${seq}`, seq, assisted: false, gm: false };
    const { record, refusals } = resolve(setting, { steps: [step] });
    if (!record) throw new Error(`Refused: ${JSON.stringify(refusals)}`);
    state.commit(record);
  };
  const ids = actors.map(({ id }) => id);
  const steps: Step<G>[] = [];
  const nextStep = (): Step<G> => {
    const [question] = rowsOf(state, "pending").filter(({ asked }) => asked);
    if (question) return { by: question.target, do: "decline" };
    const by = currentSlot(rules, state).find((id) => isAwaited(rules, state, id, false));
    if (by === undefined) return { do: "end-round" };
    const last = steps.findLast((step) => step.do !== "decline");
    if (last?.by === by) return { by, do: "end-turn" };
    return { by, do: "attack", targets: [ids[rivalOf(ids.indexOf(by))] ?? ""], with: options };
  };
  take({ do: "start-combat", targets: ids }, 0);
  while (steps.length < length) {
    const step = nextStep();
    take(step, steps.push(step));
  }
  const cases = [{ name: "attacks", actors, dice: faces, steps }];
  return JSON.stringify({ format: 1, ruleset: rules.id, cases });
}

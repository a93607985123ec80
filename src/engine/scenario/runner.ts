import type * as v from "valibot";
import type { GameRecord } from "../record.ts";
import type { Refusal } from "../refusal.ts";
import { resolve } from "../resolve.ts";
import type { Game } from "../ruleset.ts";
import { RankedStore } from "../ranked-store.ts";
import {
  CaseError,
  LIMITS,
  parseCasePart,
  tooMany,
  type Case,
  type StepSchema,
  type Vocabulary,
} from "./format.ts";

export interface Failure {
  /** Counted from 1. Absent for a fault in the set-up or in the dice left over. */
  step?: number;
  message: string;
}

/** A step that names something which does not exist is a slip of the pen, even if it is marked `refused`. */
const SLIPS = new Set(["unknownAction", "unknownActor", "unknownZone"]);

const SHOWN_FACES = 50;

/** Plays one case. It stops at the first step that goes wrong, since later ones would only echo it. */
export function runCase<G extends Game>(vocabulary: Vocabulary<G>, scenario: Case): Failure[] {
  let step: number | undefined;
  try {
    const run = new CaseRun(vocabulary, scenario);
    for (const [index, entry] of scenario.steps.entries()) {
      step = index + 1;
      const messages = "expect" in entry ? run.check(entry.expect) : run.take(entry, step);
      if (messages.length > 0) return messages.map((message) => ({ step, message }));
    }
    return run.unusedDice().map((message) => ({ message }));
  } catch (error) {
    if (error instanceof CaseError) return [{ step, message: error.message }];
    throw error;
  }
}

class CaseRun<G extends Game> {
  readonly #vocabulary: Vocabulary<G>;
  readonly #dice: Case["dice"];
  readonly #store = new RankedStore<G["tables"]>();
  readonly #stage: G["stage"];
  readonly #ids = new Set<string>();
  /** How many of its faces each actor has used. */
  readonly #used = new Map<string, number>();

  constructor(vocabulary: Vocabulary<G>, scenario: Case) {
    this.#vocabulary = vocabulary;
    this.#dice = scenario.dice;
    for (const { id } of scenario.actors) {
      if (this.#ids.has(id)) throw new CaseError(`two actors have the id "${id}"`);
      this.#ids.add(id);
    }
    const { rules } = vocabulary;
    this.#stage = vocabulary.setUp(scenario, this.#store);
    if (!scenario.combat) return;
    const targets = this.#store.ids("actors").filter((id) => !rules.isOut(this.#store, id));
    const [fault] = this.take({ do: "start-combat", targets }, 0);
    if (fault) throw new CaseError(fault);
  }

  take({ refused, ...written }: v.InferOutput<typeof StepSchema>, seq: number): string[] {
    const step = { ...written, with: parseCasePart(this.#vocabulary.options, written.with ?? {}, "with") };
    const drawn = new Map<string, number>();
    let rolled = 0;
    const { record, refusals } = resolve(
      {
        rules: this.#vocabulary.rules,
        state: this.#store,
        stage: this.#stage,
        die: (actor, size, use) => {
          if (++rolled > LIMITS.dice) throw new CaseError(`${tooMany("dice")} in one step`);
          // A step may be refused for a reaction that comes after its roll. It lists no faces for that roll.
          return refused ? 1 : this.#draw(drawn, actor, size, use);
        },
        id: `step${seq}`,
        seq,
        assisted: false,
        gm: false,
      },
      { steps: [step] },
    );
    const [refusal] = refusals;
    if (refusal && SLIPS.has(refusal.reason)) return [describeRefusal(refusal)];
    if (refusal)
      return refused ? [] : [`expected "${step.do}" to be allowed, actual: ${describeRefusal(refusal)}`];
    if (refused) return [`expected "${step.do}" to be refused, actual: allowed`];
    for (const [actor, used] of drawn) this.#used.set(actor, used);
    if (record) this.#commit(record);
    return [];
  }

  /** What piles up makes every later step slower, so it has a limit too. */
  #commit(record: GameRecord): void {
    this.#store.commit(record);
    if (this.#store.ids("actors").length > LIMITS.actors) throw new CaseError(tooMany("actors"));
    for (const { changes } of record.beats)
      for (const { table, id, to } of changes) {
        const actor = table === "actors" && to !== undefined && this.#store.get("actors", id);
        if (actor && (this.#vocabulary.effectsOn?.(actor) ?? 0) > LIMITS.effects)
          throw new CaseError(`"${id}" has ${tooMany("effects")}`);
      }
  }

  #draw(drawn: Map<string, number>, actor: string, size: number, use?: string): number {
    const used = drawn.get(actor) ?? this.#used.get(actor) ?? 0;
    const written = this.#dice.get(actor)?.[used];
    if (written === undefined) throw new CaseError(`"${actor}" has no face left for a d${size}`);
    const face = this.#vocabulary.faceOf ? this.#vocabulary.faceOf(written, size, use) : written;
    if (face === undefined || face < 1 || face > size)
      throw new CaseError(`"${actor}" cannot roll ${written} on a d${size}${use ? ` (${use})` : ""}`);
    drawn.set(actor, used + 1);
    return face;
  }

  check(expectations: Record<string, unknown>): string[] {
    return Object.entries(expectations).flatMap(([path, value]) => {
      const read = this.#read(path);
      if (read === undefined) return `${path}: unknown path`;
      const [expected, actual] = [JSON.stringify(value), JSON.stringify(read)];
      return expected === actual ? [] : `${path}: expected ${expected}, actual ${actual}`;
    });
  }

  /** An id may hold dots, so the longest one that fits is tried first. */
  #read(path: string): unknown {
    for (let dot = path.lastIndexOf(".", LIMITS.letters); dot > 0; dot = path.lastIndexOf(".", dot - 1)) {
      const id = path.slice(0, dot);
      if (this.#ids.has(id) || this.#store.get("actors", id))
        return this.#vocabulary.read(this.#store, id, path.slice(dot + 1));
    }
    return this.#vocabulary.readGlobal(this.#store, path);
  }

  unusedDice(): string[] {
    return [...this.#dice].flatMap(([actor, faces]) => {
      const left = faces.slice(this.#used.get(actor) ?? 0);
      const more = left.length > SHOWN_FACES ? ` and ${left.length - SHOWN_FACES} more` : "";
      return left.length > 0
        ? `"${actor}" has unused dice: ${left.slice(0, SHOWN_FACES).join(", ")}${more}`
        : [];
    });
  }
}

function describeRefusal({ reason, ...details }: Refusal): string {
  const words = reason.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  if (details.detail !== undefined) return `${words} "${details.detail}"`;
  const facts = Object.entries(details).map(([key, value]) => `${key} ${String(value)}`);
  return `refused: ${words}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}

import { pendingId } from "../../src/engine/state.ts";
import type { Soda6 } from "../../src/rulesets/soda6/model.ts";
import type { Options } from "../../src/rulesets/soda6/options.ts";

import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import { Sitting } from "./sitting.ts";

/** A scenario actor, plus its standing answer. */
export interface Fighter {
  id: string;
  reaction?: string;
  [field: string]: unknown;
}

/** Force d8, and the given quick die. */
export function fighter(id: string, quick: number, more: object = {}): Fighter {
  return { id, side: id, approaches: { force: 8, quick }, ...more };
}

interface Table {
  combat?: boolean;
  zones?: Record<string, number[]>;
}

/** A sitting of Soda 6. */
export class Game extends Sitting<Soda6> {
  constructor(fighters: Fighter[], { combat = true, zones = { hall: [0, 0], yard: [1, 0] } }: Table = {}) {
    const actors = fighters.map(({ reaction: _reaction, ...actor }) => actor);
    super(soda6Vocabulary, { actors, zones });
    const characters = fighters.filter(({ kind }) => kind !== "item" && kind !== "vehicle");
    for (const { id, reaction = "never" } of characters) this.set(id, { reaction });
    if (combat)
      this.command(
        "start-combat",
        characters.map(({ id }) => id),
      );
  }

  act(by: string, action: string, target?: string, options: Options = {}, ...faces: number[]): string {
    this.faces = faces;
    return this.must({ steps: [{ by, do: action, targets: target ? [target] : [], with: options }] });
  }

  attack(by: string, target: string, face: number, options: Options = {}): string {
    return this.act(by, "attack", target, { approach: "force", ...options }, face);
  }

  /** Reacts to the oldest hit that the actor is asked about. */
  react(by: string, action: string, options: Options = {}, ...faces: number[]): string {
    const hit = this.pending.find(({ target, asked }) => asked && target === by);
    return this.act(by, action, undefined, { ...options, hit: hit && pendingId(hit) }, ...faces);
  }

  /** Armor and life together. */
  health(id: string): number {
    return this.actor(id).armor.value + this.actor(id).life.value;
  }
}

import { Draft } from "./draft.ts";
import type { Beat, GameRecord, Line, Moment, Outcome } from "./record.ts";
import { refuse } from "./refusal.ts";
import type { Game, Ruleset } from "./ruleset.ts";
import { fightOf, type State } from "./state.ts";

/** Everything that the engine is handed for one request. It has no other input. */
export interface Setting<G extends Game> {
  rules: Ruleset<G>;
  state: State<G["tables"]>;
  stage: G["stage"];
  /** Gives the face of one die rolled by an actor, from 1 to `size`. `use` names a die that is read in a way of its own. */
  die: (actor: string, size: number, use?: string) => number;
  /**
   * Only the odds listen to this. It says that the next `count` dice matter only by the sum of their `score`, and of
   * that only by what `read` makes of their faces, so that one set of faces can be played for all that are alike.
   */
  alike?(
    count: number,
    size: number,
    score: (face: number) => number,
    read?: (faces: number[]) => string,
  ): void;
  /** The request's id, which becomes the id of its card and of any fight that it starts. */
  id: string;
  /** The number of the record to be made. */
  seq: number;
  /** Turns end by themselves, and an omitted approach is the handiest one. Off in scenarios. */
  assisted: boolean;
  /** Whether the GM is asking. */
  gm: boolean;
  /** Only the refusals are wanted, so the order need not move on. */
  trial?: boolean;
}

/** Outcomes that join a line after it was declared are numbered from here up. */
export const FIRST_LATE_INDEX = 100_000;

/** Dice in one request. A round of 500 combatants with pools of 30 stays below it. */
const MOST_ROLLED = 50_000;

/** One request being resolved: a draft of the game, and the beats that got it there. */
export class Play<G extends Game> {
  readonly setting: Setting<G>;
  readonly rules: Ruleset<G>;
  readonly stage: G["stage"];
  /** The game as it now stands. Edit it only inside a beat. */
  readonly state: Draft<G["tables"]>;
  /** Actors who gave or took an unwanted hit, and so belong in a fight. */
  readonly provoked: string[] = [];
  /** The pending rows that land as soon as the running beat is over. */
  readonly due: string[] = [];
  readonly #beats: Beat[] = [];
  #beat: Beat = newBeat("flow");
  #keys = 0;
  #rolled = 0;

  constructor(setting: Setting<G>, state: State<G["tables"]> = setting.state) {
    this.setting = setting;
    this.rules = setting.rules;
    this.stage = setting.stage;
    this.state = new Draft(state);
  }

  /** Runs `body` as one beat. If it throws, nothing of it remains. */
  beat(kind: Beat["kind"], deed: string | undefined, body: (beat: Beat) => void): void {
    const { state } = this;
    const fight = fightOf(state);
    const provoked = this.provoked.length;
    const at: Moment | undefined = fight && [fight.id, fight.round, fight.slot, fight.pass];
    const beat = (this.#beat = newBeat(kind, deed, at));
    try {
      state.layer(() => {
        body(beat);
        beat.changes = state.changes();
      });
    } catch (error) {
      this.provoked.length = provoked;
      throw error;
    }
    if (beat.changes.length + beat.lines.length + beat.outcomes.length > 0 || beat.owed)
      this.#beats.push(beat);
  }

  /** Runs `body`, which may hold several beats. If it throws, none of them remains. */
  allOrNothing(body: () => void): void {
    const [beats, provoked] = [this.#beats.length, this.provoked.length];
    try {
      this.state.layer(body);
    } catch (error) {
      this.#beats.length = beats;
      this.due.length = 0;
      this.provoked.length = provoked;
      throw error;
    }
  }

  /** A copy to try things on. Nothing done to it is recorded. */
  scratch(): Play<G> {
    const scratch = new Play(this.setting, this.state);
    scratch.#keys = this.#keys;
    return scratch;
  }

  roll(actor: string, size: number, use?: string): number {
    if (++this.#rolled > MOST_ROLLED) refuse("tooLarge");
    const face = this.setting.die(actor, size, use);
    this.#beat.dice.push({ actor, size, face });
    return face;
  }

  /** A key that no other record uses, fit for a keyed map in a document. */
  newKey(): string {
    return `${this.setting.id}_${this.#keys++}`;
  }

  /** An index for an outcome that joins a line later, above any that the line has. */
  newIndex(): number {
    return (this.setting.seq + 1) * FIRST_LATE_INDEX + this.#keys++;
  }

  /** The action that the running beat belongs to. */
  get deed(): string {
    return this.#beat.deed ?? this.setting.id;
  }

  /** How many outcomes the running beat has reported. */
  get reported(): number {
    return this.#beat.outcomes.length;
  }

  tell(line: Line): void {
    this.#beat.lines.push(line);
  }

  report(outcome: Outcome): void {
    this.#beat.outcomes.push(outcome);
  }

  record(): GameRecord {
    return { id: this.setting.id, seq: this.setting.seq, beats: this.#beats };
  }
}

function newBeat(kind: Beat["kind"], deed?: string, at?: Moment): Beat {
  return {
    kind,
    deed,
    at,
    advances: undefined,
    opens: undefined,
    changes: [],
    dice: [],
    lines: [],
    outcomes: [],
  };
}

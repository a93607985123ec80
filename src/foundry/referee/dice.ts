import type { Setting } from "../../engine/play.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/ruleset.ts";
import { SYSTEM } from "../system.ts";
import { actorsOf, type Request } from "./request.ts";

type Face = [size: number, face: number];

/** The faces of the newest requests, so that one which is tried again gets the faces that it had. */
const rolls = new Map<string, Face[]>();
const REMEMBERED = 50;

/** The dice for one try at a request: Foundry's, or for the sender's actors real ones, if the GM allows those. */
export class Dice {
  /** The first run of like dice that the sender has yet to roll. */
  missing?: Refusal;
  readonly #rolled: Face[];
  readonly #typed: readonly Face[];
  readonly #typists: readonly string[];
  #drawn = 0;
  #read = 0;
  #runIsOver = false;

  constructor({ id, faces, intent }: Request) {
    this.#rolled = rolls.get(id) ?? [];
    rolls.set(id, this.#rolled);
    if (rolls.size > REMEMBERED) rolls.delete(rolls.keys().next().value ?? "");
    this.#typed = faces ?? [];
    this.#typists = faces && game.settings.get(SYSTEM, "typedDice") ? actorsOf(intent) : [];
  }

  get wereTyped(): boolean {
    return this.#read > 0;
  }

  readonly die: Setting<Game>["die"] = (actor, size, use) => {
    const { missing } = this;
    const isTyped = this.#typists.includes(actor);
    if (missing) {
      this.#runIsOver ||= missing.actor !== actor || missing.have !== size || missing.term !== use;
      if (!this.#runIsOver) missing.need = (missing.need ?? 0) + 1;
      return 1;
    }
    if (!isTyped) return this.#roll(size);
    const [typedSize, face = 1] = this.#typed[this.#read] ?? [];
    if (typedSize === size) this.#read++;
    else
      this.missing = {
        reason: "needsDice",
        actor,
        need: 1,
        have: size,
        term: use,
        detail: String(this.#read),
      };
    return this.missing ? 1 : face;
  };

  #roll(faces: number): number {
    const earlier = this.#rolled[this.#drawn];
    const face = earlier?.[0] === faces ? earlier[1] : new foundry.dice.terms.Die({ faces }).randomFace();
    this.#rolled[this.#drawn++] = [faces, face];
    return face;
  }
}

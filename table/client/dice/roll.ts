import { asData, asRows, type Data } from "../../common/data.ts";
import { escapeHTML, getProperty } from "../../common/utils.ts";
import { applyMode, modeSetting } from "../roll-modes.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

const TERM = String.raw`(?:\d*d[1-9]\d*|\d+(?:\.\d+)?)`;
const FORMULA = new RegExp(String.raw`^\s*(?:[+-]\s*)*${TERM}(?:\s*(?:[+-]\s*)+${TERM})*\s*$`, "i");

function sum(terms: RollTerm[]): number {
  let [total, sign] = [0, 1];
  for (const term of terms) {
    if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
    else [total, sign] = [total + sign * Number(term.total), 1];
  }
  return total;
}

/** Sums of dice and numbers, such as `2d6 + @bonus - 1`. */
export class Roll {
  data: object;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.terms = Roll.parse(formula, data);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) =>
      String(getProperty(data, path) ?? missing ?? match),
    );
  }

  static parse(formula: string, data: object): RollTerm[] {
    if (!formula) return [];
    const text = this.replaceFormulaData(formula, data, { missing: "0" });
    if (!FORMULA.test(text))
      throw new Error(`The practice table cannot roll "${text}". It adds and subtracts dice and numbers.`);
    return (text.toLowerCase().match(/[+-]|[\d.d]+/g) ?? []).map((part) => {
      if (part === "+" || part === "-") return new OperatorTerm({ operator: part });
      const [number, faces] = part.split("d");
      return faces
        ? new Die({ number: Number(number || 1), faces: Number(faces) })
        : new NumericTerm({ number: Number(number) });
    });
  }

  static create(formula: string, data: object = {}, options: Data = {}): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const states = new Set(
      terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated),
    );
    if (states.size > 1) throw new Error("Either all terms of a roll must be evaluated, or none.");
    const roll = new this("", {}, options);
    roll.terms = terms;
    roll._evaluated = states.has(true);
    if (roll._evaluated) roll._total = sum(terms);
    return roll;
  }

  static fromData(data: Data): Roll {
    const kind = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!kind) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new kind(String(data.formula ?? ""), {}, asData(data.options));
    roll.terms = asRows(data.terms).map((term) => RollTerm.fromData(term));
    roll._evaluated = data.evaluated !== false;
    if (roll._evaluated && typeof data.total === "number") roll._total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(_options: Data = {}): Promise<this> {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) await term.evaluate();
    this._total = sum(this.terms);
    return this;
  }

  evaluateSync(): this {
    if (this.dice.length) throw new Error("A roll with dice cannot be evaluated synchronously.");
    for (const term of [this, ...this.terms]) term._evaluated = true;
    this._total = sum(this.terms);
    return this;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [this.formula, this.total];
    return `<div class="dice-roll"><div class="dice-formula">${escapeHTML(formula)}</div><h4 class="dice-total">${escapeHTML(total)}</h4></div>`;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = applyMode(
      { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] },
      options[modeSetting()],
    );
    return options.create === false ? message : CONFIG.ChatMessage.documentClass.create(message);
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated: this._evaluated,
    };
  }
}

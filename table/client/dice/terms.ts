import { asRows, type Data } from "../../common/data.ts";

export interface DieResult {
  result: number;
  active: boolean;
}

export abstract class RollTerm {
  options: Data = {};
  _evaluated = false;

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get formula(): string {
    return this.expression;
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated, ...own } = this;
    return { class: this.constructor.name, evaluated: _evaluated, ...own };
  }

  static fromData(data: Data): RollTerm {
    const { number, faces, operator, options } = data;
    let term: RollTerm;
    if (data.class === "Die") {
      const results = asRows(data.results).map((row) => ({
        ...row,
        result: Number(row.result),
        active: row.active === true,
      }));
      term = new Die({ number: Number(number ?? 1), faces: Number(faces), results });
    } else if (data.class === "NumericTerm") term = new NumericTerm({ number: Number(number) });
    else if (data.class === "OperatorTerm") term = new OperatorTerm({ operator: String(operator) });
    else throw new Error(`The practice table has no ${String(data.class)} roll term.`);
    term.options = { ...Object(options) };
    term._evaluated = data.evaluated !== false;
    return term;
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number, options = {} }: { number: number; options?: Data }) {
    super();
    this.number = number;
    this.options = options;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator }: { operator: string }) {
    super();
    if (operator !== "+" && operator !== "-")
      throw new Error("The practice table's dice only add and subtract.");
    this.operator = operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: DieResult[];
  modifiers: string[] = [];

  /** Given results do not make a die evaluated. Foundry may be kinder, but nothing public says so. */
  constructor({
    number = 1,
    faces = 6,
    results = [],
    options = {},
  }: { number?: number; faces?: number; results?: DieResult[]; options?: Data } = {}) {
    super();
    this.number = number;
    this.faces = faces;
    this.results = results;
    this.options = options;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  override async evaluate(): Promise<this> {
    if (this.number > 999) throw new Error("A roll may have at most 999 dice of one kind.");
    await super.evaluate();
    while (this.results.length < this.number) this.results.push({ result: this.randomFace(), active: true });
    return this;
  }
}

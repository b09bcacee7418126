// The terms of a roll. A die has a result only after `evaluate`, and takes its faces from the world.

import { session, unmodelled } from "../session.js";

export class RollTerm {
  /** The properties that, with `options`, make the term again. */
  static SERIALIZE_ATTRIBUTES = [];
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }
  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get isDeterministic() {
    return true;
  }
  /** The rolls that are nested in this term. */
  get _inner() {
    return [];
  }
  get dice() {
    return this._inner.flatMap((roll) => roll.dice);
  }

  /** Synchronous where no dice are rolled. */
  evaluate(options = {}) {
    const certain = this.isDeterministic || options.maximize || options.minimize;
    if (certain) return this._evaluateSync(options);
    this._evaluated = true;
    return this._evaluateAsync(options);
  }

  _evaluateSync(options) {
    for (const roll of this._inner) if (!roll._evaluated) roll.evaluateSync(options);
    this._evaluated = true;
    return this;
  }

  async _evaluateAsync(options) {
    for (const roll of this._inner) if (!roll._evaluated) await roll.evaluate(options);
    return this;
  }

  toJSON() {
    const { name, SERIALIZE_ATTRIBUTES: keys } = this.constructor;
    const own = Object.fromEntries(keys.map((key) => [key, this[key]]));
    return { class: name, options: this.options, evaluated: this._evaluated, ...own };
  }

  static fromData({ class: name, evaluated, ...data }) {
    const known = [...Object.values(CONFIG.Dice.terms), ...Object.values(foundry.dice.terms)];
    const Term = known.find((type) => type.name === name) ?? CONFIG.Dice.terms.d;
    return Object.assign(new Term(foundry.utils.deepClone(data)), { _evaluated: evaluated });
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];
  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  constructor({ operator, options }) {
    super({ options });
    Object.assign(this, { operator, _evaluated: true });
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];
  constructor({ term, options }) {
    super({ options });
    this.term = term;
  }
  get expression() {
    return this.term;
  }
  get total() {
    return this.term;
  }
  _evaluateSync({ allowStrings } = {}) {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term}`);
    return super._evaluateSync();
  }
}

const asRoll = (given) => (given instanceof Roll ? given : Roll.fromData(given));

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];
  constructor({ term, roll, options }) {
    super({ options });
    Object.assign(this, { term, roll: roll ? asRoll(roll) : Roll.create(term) });
  }
  get _inner() {
    return [this.roll];
  }
  get isDeterministic() {
    return this.roll.isDeterministic;
  }
  get expression() {
    return `(${this.term})`;
  }
  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];
  constructor({ fn, terms, rolls, options }) {
    super({ options });
    Object.assign(this, { fn, terms });
    this.rolls = rolls?.map(asRoll) ?? terms.map((term) => Roll.create(term));
  }
  get _inner() {
    return this.rolls;
  }
  get isDeterministic() {
    return this.rolls.every((roll) => roll.isDeterministic);
  }
  get expression() {
    return `${this.fn}(${this.terms.join(", ")})`;
  }
  get total() {
    const call = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
    return call(...this.rolls.map((roll) => roll.total));
  }
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  /** The method that each modifier calls. */
  static MODIFIERS = {};

  /** `number` and `faces` may be rolls themselves. */
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { _number: number, _faces: faces, modifiers, results });
    this._evaluated = results.length > 0;
  }

  get number() {
    return this._number instanceof Roll ? this._number.total : this._number;
  }
  set number(number) {
    this._number = number;
  }
  get faces() {
    return this._faces instanceof Roll ? this._faces.total : this._faces;
  }
  set faces(faces) {
    this._faces = faces;
  }
  get _inner() {
    return [this._number, this._faces].filter((part) => part instanceof Roll);
  }
  get denomination() {
    return `d${this.faces}`;
  }
  get isDeterministic() {
    return false;
  }
  get expression() {
    const text = (part) => (part instanceof Roll ? `(${part.formula})` : part);
    return `${text(this._number)}d${text(this._faces)}${this.modifiers.join("")}`;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ count, result }) => count ?? result);
  }
  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  alter(multiply = 1, add = 0) {
    this._number = Math.round(this.number * multiply) + add;
    return this;
  }

  getTooltipData() {
    const { expression: formula, total, faces, options } = this;
    const rolls = this.results.map(({ result, active }) => ({
      result,
      classes: `die d${faces}${active ? "" : " discarded"}`,
    }));
    return { formula, total, faces, flavor: options.flavor, rolls };
  }

  async roll() {
    this.results.push({ result: session.client.world.rollDie(this.faces), active: true });
    return this.results.at(-1);
  }

  /** Dice cannot be rolled at once. Unless they are set to an end, they count for nothing. */
  _evaluateSync({ maximize, minimize, ...options }) {
    super._evaluateSync({ maximize, minimize, ...options });
    const result = maximize ? this.faces : 1;
    const length = maximize || minimize ? this.number : 0;
    this.results = Array.from({ length }, () => ({ result, active: true }));
    return this;
  }

  async _evaluateAsync(options) {
    await super._evaluateAsync(options);
    while (this.results.length < this.number) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  async _evaluateModifiers() {
    for (const modifier of this.modifiers) {
      const method = this.constructor.MODIFIERS[/^[a-z]+/i.exec(modifier)[0]];
      if (!method) unmodelled(`the dice modifier ${modifier}`);
      await this[method](modifier);
    }
  }
}

const amountIn = (modifier, otherwise) => Number(/\d+$/.exec(modifier)?.[0] ?? otherwise);

export class Die extends DiceTerm {
  static MODIFIERS = { k: "keep", kh: "keep", kl: "keep", min: "limit", max: "limit", r: "reroll" };

  keep(modifier) {
    const sign = modifier.startsWith("kl") ? 1 : -1;
    const ranked = this.results.toSorted((a, b) => sign * (a.result - b.result));
    for (const result of ranked.slice(amountIn(modifier, 1))) {
      Object.assign(result, { active: false, discarded: true });
    }
  }

  limit(modifier) {
    const hold = modifier.startsWith("min") ? Math.max : Math.min;
    for (const entry of this.results) entry.count = hold(entry.result, amountIn(modifier));
  }

  async reroll(modifier) {
    if (/[<>]/.test(modifier)) unmodelled(`the dice modifier ${modifier}`);
    for (const entry of this.results.filter(({ result }) => result === amountIn(modifier, 1))) {
      Object.assign(entry, { active: false, rerolled: true });
      await this.roll();
    }
  }
}

export class PoolTerm extends RollTerm {
  constructor() {
    super();
    unmodelled("pools of dice");
  }
}

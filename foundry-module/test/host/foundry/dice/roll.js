import { drawRoll } from "../applications/chat.js";
import { inert } from "../inert.js";
import { deepClone, getProperty } from "../objects.js";
import { parseTerms, totalOf } from "./parser.js";
import { DiceTerm, NumericTerm, RollTerm, StringTerm } from "./terms.js";

export class Roll {
  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    Object.assign(this, { data, options, terms: this.constructor.parse(formula, data) });
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(...args) {
    return new Roll.defaultImplementation(...args);
  }

  static parse(formula, data) {
    return parseTerms(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (reference, path) =>
      String(getProperty(data, path) ?? missing ?? reference).trim(),
    );
  }

  static validate(formula) {
    try {
      return !new this(formula).terms.some((term) => term instanceof StringTerm);
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    return new Roll(String(expression)).evaluateSync().total;
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  /** Drops an operator that has nothing to work on. */
  static simplifyTerms(terms) {
    const from = terms[0]?.operator && terms[0].operator !== "-" ? 1 : 0;
    return terms.slice(from, terms.at(-1)?.operator ? -1 : undefined);
  }

  static fromTerms(terms, options) {
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    return terms.length > 0 && terms.every((term) => term._evaluated) ? roll._finish() : roll;
  }

  static fromData({ class: name, formula, options, terms, total, evaluated }) {
    const Type = CONFIG.Dice.rolls.find((type) => type.name === name) ?? Roll;
    const roll = new Type(formula, {}, deepClone(options));
    roll.terms = terms.map((term) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
    return Object.assign(roll, { _total: total, _evaluated: evaluated });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return Roll.getFormula(this.terms);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map((term) => term.total).join("");
  }
  get dice() {
    return this.terms.flatMap((term) => [
      ...term.dice,
      ...(term instanceof DiceTerm ? [term] : []),
    ]);
  }
  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    this._formula = this.formula;
    return this._formula;
  }

  /** Multiplies the number of each die, and with `multiplyNumeric` each plain number too. */
  alter(multiply, add, { multiplyNumeric = false } = {}) {
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (multiplyNumeric && term instanceof NumericTerm) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  /** Dice take a moment, so no result is there inside a hook. */
  async evaluate(options = {}) {
    if (this._evaluated) throw new Error("This roll has already been evaluated");
    if (!this.isDeterministic) await new Promise((resolve) => setTimeout(resolve, 1));
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    return this._finish();
  }

  roll(options) {
    return this.evaluate(options);
  }

  evaluateSync({ strict = true, ...options } = {}) {
    const open = this.terms.filter((term) => !term._evaluated);
    const random = open.some((term) => !term.isDeterministic);
    if (strict && random && !options.maximize && !options.minimize) {
      throw new Error(`"${this.formula}" cannot be evaluated synchronously`);
    }
    for (const term of open) term._evaluateSync({ strict, ...options });
    return this._finish();
  }

  _finish() {
    return Object.assign(this, { _total: totalOf(this.terms), _evaluated: true });
  }

  async render(options) {
    return globalThis.document ? drawRoll(this, options) : String(this.total);
  }

  /** The faces that were rolled, if the system brings a template for them. */
  async getTooltip() {
    const { TOOLTIP_TEMPLATE } = this.constructor;
    const parts = this.dice.map((die) => die.getTooltipData());
    const { renderTemplate } = foundry.applications.handlebars;
    return TOOLTIP_TEMPLATE ? renderTemplate(TOOLTIP_TEMPLATE, { parts }) : "";
  }

  toAnchor() {
    return inert("anchor", { outerHTML: String(this.total) });
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    return create ? getDocumentClass("ChatMessage").create(message, options) : message;
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, formula, terms, total, evaluated };
  }
}

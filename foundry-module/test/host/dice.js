/** Sums of dice and numbers. A result exists only after `evaluate`, which is asynchronous. */
export function createDice(world) {
  class Die {
    results = [];
    constructor({ number, faces, options = {} }) {
      Object.assign(this, { number, faces, options });
    }
    get formula() {
      return `${this.number}d${this.faces}`;
    }
    get total() {
      if (this.results.length === 0) return undefined;
      return this.results.reduce((sum, { result }) => sum + result, 0);
    }
  }

  class OperatorTerm {
    total = 0;
    constructor({ operator }) {
      this.formula = operator;
    }
  }

  function parse(text) {
    if (text === "+") return new OperatorTerm({ operator: text });
    if (/^-?\d+$/.test(text)) return { formula: text, total: Number(text) };
    const dice = /^(\d+)d(\d+)(?:\[(\w+)\])?$/.exec(text);
    if (!dice) throw new Error(`The stand-in does not model the roll term "${text}"`);
    return new Die({
      number: Number(dice[1]),
      faces: Number(dice[2]),
      options: { flavor: dice[3] },
    });
  }

  class Roll {
    constructor(formula, _data, options = {}) {
      Object.assign(this, { formula, options, terms: formula.split(" ").map(parse) });
    }
    static validate(formula) {
      return formula.split(" ").every((term) => /^(\+|-?\d+|\d+d\d+)$/.test(term));
    }
    get dice() {
      return this.terms.filter((term) => term instanceof Die);
    }
    resetFormula() {
      this.formula = this.terms.map((term) => term.formula).join(" ");
    }
    async evaluate() {
      await world.clock.wait(1);
      for (const die of this.dice) {
        die.results = Array.from({ length: die.number }, () => ({
          result: world.faces.shift() ?? 1 + Math.floor(world.random() * die.faces),
          active: true,
        }));
      }
      this.total = this.terms.reduce((sum, term) => sum + term.total, 0);
      return this;
    }
  }

  return { Roll, terms: { Die, OperatorTerm } };
}

import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm } from "./terms.js";

/** Turns a formula with no references left in it into a flat list of terms. */
export function parseTerms(formula) {
  let rest = formula;

  function take(pattern) {
    const [match] = pattern.exec(rest) ?? [];
    if (match) rest = rest.slice(match.length);
    return match;
  }

  /** What is inside the next pair of brackets, split at its own commas. */
  function takeBrackets() {
    if (!rest.startsWith("(")) return undefined;
    const parts = [""];
    let depth = 0;
    for (const [index, character] of rest.split("").entries()) {
      depth += { "(": 1, ")": -1 }[character] ?? 0;
      if (depth === 0) {
        rest = rest.slice(index + 1);
        return parts.map((part) => part.trim());
      }
      if (character === "," && depth === 1) parts.push("");
      else if (index > 0) parts[parts.length - 1] += character;
    }
    throw new Error(`The brackets in "${formula}" do not close`);
  }

  /** A number or a formula in brackets, either of which may count dice or their faces. */
  function takeAmount() {
    const digits = take(/^(\d+(\.\d+)?|\.\d+)/);
    return digits ? Number(digits) : takeBrackets()?.join();
  }

  function takeOperand() {
    const fn = take(/^(?!d\()[a-z]\w*(?=\()/i);
    if (fn) return new FunctionTerm({ fn, terms: takeBrackets() });
    const amount = takeAmount();
    if (take(/^d(?=[\d(])/i)) {
      const part = (given) => (typeof given === "string" ? Roll.create(given) : given);
      const [number, faces] = [part(amount ?? 1), part(takeAmount())];
      const modifiers = take(/^[a-z][a-z\d<=>]*/i)?.match(/[a-z]+[\d<=>]*/gi) ?? [];
      return new CONFIG.Dice.terms.d({ number, faces, modifiers });
    }
    if (typeof amount === "number") return new NumericTerm({ number: amount });
    if (amount !== undefined) return new ParentheticalTerm({ term: amount });
    return new StringTerm({ term: take(/^.[^\s+*/%[(-]*/) });
  }

  const terms = [];
  for (take(/^\s+/); rest; take(/^\s+/)) {
    const operator = take(/^[-+*/%]/);
    const term = operator ? new OperatorTerm({ operator }) : takeOperand();
    const flavor = take(/^\s*\[[^\]]*\]/);
    if (flavor) term.options.flavor = flavor.trim().slice(1, -1);
    terms.push(term);
  }
  return terms;
}

/** The total of evaluated terms, with the usual precedence. */
export function totalOf(terms) {
  const queue = [...terms];
  const next = (...operators) => operators.includes(queue[0]?.operator) && queue.shift().operator;

  function signed() {
    const sign = next("+", "-");
    if (sign) return sign === "-" ? -signed() : signed();
    return Number(queue.shift()?.total);
  }

  function product() {
    let value = signed();
    for (let operator = next("*", "/", "%"); operator; operator = next("*", "/", "%")) {
      const right = signed();
      value = { "*": value * right, "/": value / right, "%": value % right }[operator];
    }
    return value;
  }

  let total = 0;
  while (queue.length > 0) total += product();
  if (Number.isNaN(total)) throw new Error(`"${Roll.getFormula(terms)}" has no numeric total`);
  return total;
}

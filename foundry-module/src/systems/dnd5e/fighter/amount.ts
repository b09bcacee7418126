// Amounts of damage or healing, between dnd5e's formulas and the engine's.

/** How many dice there are of each size. A plain number counts as so many dice of one side. */
export type Amount = ReadonlyMap<number, number>;

const TERM = /([+-]*)(?:(\d*)d(\d+)[a-z<=>\d]*|(\d+))/gy;
const LIMITS = { terms: 8, dice: 1000, sides: 255, number: 1_000_000 };

export const flat = (number: number): Amount => new Map([[1, number]]);

export function sum(...amounts: Amount[]): Amount {
  const total = new Map<number, number>();
  for (const amount of amounts) {
    for (const [sides, count] of amount) total.set(sides, (total.get(sides) ?? 0) + count);
  }
  return total;
}

export function mean(amount: Amount): number {
  let total = 0;
  for (const [sides, count] of amount) total += (count * (sides + 1)) / 2;
  return total;
}

/** Reads a sum of dice and numbers, and nothing else. Rerolls and the like are dropped. */
export function parseAmount(formula: string): Amount | undefined {
  const text = formula.replace(/\[[^\]]*\]|\s/g, "").toLowerCase();
  const terms = [...text.matchAll(TERM)];
  if (!text || terms.map(([whole]) => whole).join("") !== text) return undefined;
  return sum(
    ...terms.map(([, signs = "", count, sides = 1, number]) => {
      const sign = signs.replaceAll("+", "").length % 2 ? -1 : 1;
      return new Map([[Number(sides), sign * Number(number ?? (count || 1))]]);
    }),
  );
}

/** An amount as the engine takes it. One that is past the limits of a formula is its mean. */
export function formulaOf(amount: Amount): string | number {
  const terms = [...amount].filter(([sides, count]) => sides && count).sort(([a], [b]) => b - a);
  const dice = terms.reduce((all, [sides, count]) => all + (sides > 1 ? Math.abs(count) : 0), 0);
  const [largest = 0, first = 0] = terms[0] ?? [];
  const fits = terms.length <= LIMITS.terms && dice <= LIMITS.dice && largest <= LIMITS.sides;
  if (!dice || !fits || first < 0) {
    return Math.min(Math.max(Math.round(mean(amount)), 0), LIMITS.number);
  }
  const term = ([sides, count]: [number, number]) => (sides > 1 ? `${count}d${sides}` : count);
  return terms.map(term).join("+").replaceAll("+-", "-");
}

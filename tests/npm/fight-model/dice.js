// The model's own dice and formulas, which share nothing with the engine's.

/** Gives a function that rolls one die of any number of sides. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x2c1b3c6d);
  return (sides) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}

const known = new Map();

/** A formula's terms, in which a plain number is so many dice of no sides. */
function termsOf(formula) {
  if (!known.has(formula)) {
    const terms = [...`${formula}`.matchAll(/(-?)(\d+)(?:d(\d+))?/g)];
    known.set(
      formula,
      terms.map(([, minus, count, sides = 0]) => ({
        sign: minus ? -1 : 1,
        count: +count,
        sides: +sides,
      })),
    );
  }
  return known.get(formula);
}

/** Rolls a number or a formula, with its dice twice over for a critical hit. */
export function roll(formula, random, isCritical = false) {
  let total = 0;
  for (const { sign, count, sides } of termsOf(formula)) {
    if (sides === 0) total += sign * count;
    else
      for (let die = isCritical ? 2 * count : count; die > 0; die--) total += sign * random(sides);
  }
  return Math.max(0, total);
}

export function meanOf(formula) {
  const means = termsOf(formula).map(
    ({ sign, count, sides }) => sign * count * (sides ? (sides + 1) / 2 : 1),
  );
  return Math.max(
    0,
    means.reduce((sum, mean) => sum + mean),
  );
}

// The health of one fighter in the model: a character in the engine's hands, or plain hit points.

import { catalog, Tracker } from "stamina-engine";
import { roll } from "./dice.js";

const { houseRules, rulesets } = catalog();
const AS_WRITTEN = Object.fromEntries(houseRules.map((rule) => [rule.name, rule.default]));
const DOWN = ["exhausted", "unconscious", "dead"];

export class PlainBody {
  stamina = null;
  condition = "plain";

  constructor(hitPoints, random) {
    this.size = hitPoints;
    this.random = random;
  }

  get down() {
    return this.hp === 0;
  }

  reset() {
    this.hp = this.size;
  }

  hit(amount) {
    this.hp = Math.max(0, this.hp - amount);
  }

  take({ type, amount }) {
    if (type === "damage") this.hit(roll(amount, this.random));
    if (type === "heal") this.hp = Math.min(this.size, this.hp + roll(amount, this.random));
    if (type === "sleep") this.reset();
  }

  canPay() {
    return false;
  }
}

export class RuledBody {
  constructor(character, dice) {
    this.start = character;
    this.tracker = new Tracker(character, dice);
    this.rules = { ...AS_WRITTEN, ...character.sheet.houseRules };
    const { ruleset, maxHp, maxStamina } = this.tracker.status();
    this.isBuffer = ruleset === "buffer";
    this.size = maxHp + (this.isBuffer ? maxStamina : 0);
    this.actions = rulesets.find(({ name }) => name === ruleset).actions;
  }

  get down() {
    return DOWN.includes(this.condition);
  }

  reset() {
    this.tracker.reset(this.start);
    this.#look();
  }

  hit(amount) {
    this.tracker.damage(amount);
    this.#look();
  }

  /** Takes an action, unless the ruleset lacks or refuses it. */
  take(action) {
    if (!this.actions.includes(action.type)) return;
    try {
      this.tracker.apply(action);
    } catch (error) {
      if (!error.code || error.code === "invalid-input") throw error;
    }
    this.#look();
  }

  /** Whether the rules let stamina pay for a spell, and it is no likelier than `risk` to take it all. */
  canPay(level, risk) {
    if (!this.isBuffer || level > this.rules.highestPaidSpell) return false;
    const { all, atLeast } = waysToRoll(level, this.rules.staminaDie);
    if (100 * (atLeast[this.stamina] ?? 0) > risk * all) return false;
    return level <= (this.tracker.status().paidLevelsLeft ?? level);
  }

  #look() {
    ({ hp: this.hp, stamina: this.stamina, condition: this.condition } = this.tracker);
  }
}

const knownWays = new Map();

/** Counts of the ways to roll each total or more, which are whole so that a risk can be met exactly. */
function waysToRoll(count, sides) {
  const key = 100 * count + sides;
  if (knownWays.has(key)) return knownWays.get(key);
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = Array(ways.length + sides).fill(0);
    for (const [total, sum] of ways.entries()) {
      for (let face = 1; face <= sides; face++) next[total + face] += sum;
    }
    ways = next;
  }
  const atLeast = ways.map((_, total) => ways.slice(total).reduce((sum, more) => sum + more));
  knownWays.set(key, { all: atLeast[0], atLeast });
  return knownWays.get(key);
}

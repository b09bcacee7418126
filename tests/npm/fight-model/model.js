// A day of fights, as "Simulated fights" in docs/reference.md tells it. It is a check on `simulate`,
// so change it from the reference's words and never from the Rust.

import { Dice } from "stamina-engine";
import { PlainBody, RuledBody } from "./body.js";
import { meanOf, roll, seeded } from "./dice.js";

const MOST_ROUNDS = 100;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const standing = (side) => side.filter(({ body }) => !body.down);
const saveOf = (target, { save }) => target.saves[save] ?? 0;
const health = ({ body }) => body.hp + (body.stamina ?? 0);

/** How many faces of the d20 let a blow deal all its damage. */
function facesThatLand(blow, target) {
  if (blow.bonus !== undefined) return clamp(21 - target.armorClass + blow.bonus, 1, 19);
  if (blow.dc !== undefined) return clamp(blow.dc - saveOf(target, blow) - 1, 0, 20);
  return 20;
}

/** A blow's worth, left undivided by the enemies and the d20's faces so that a tie is exact. */
function worthOf(blow, enemies) {
  const each = enemies.map((enemy) => {
    const faces = facesThatLand(blow, enemy);
    const share = faces + (blow.half ? (20 - faces) / 2 : 0);
    return Math.min(meanOf(blow.damage), enemy.body.size) * share;
  });
  return sum(each);
}

/** An attack or an option, with every field. */
const withDefaults = ({
  damage,
  bonus,
  dc,
  save = "dexterity",
  half = false,
  targets = 1,
  times = 1,
  recharge,
  uses = recharge ? 1 : Infinity,
  level = 0,
}) => ({ damage, bonus, dc, save, half, targets, times, recharge, uses, level });

function refill(fighter) {
  fighter.body.reset();
  fighter.curesLeft = fighter.cures.uses;
  fighter.slotsLeft = [...fighter.slots];
  fighter.usesLeft = fighter.options.map(({ uses }) => uses);
}

const slotFor = ({ slotsLeft }, level) =>
  slotsLeft.findIndex((left, at) => at + 1 >= level && left > 0);

class Day {
  constructor({ party, encounters, seed, targeting, risk = 0, spentLoses = "laterAttacks" }) {
    Object.assign(this, { targeting, risk, spentLoses });
    this.random = seeded(seed);
    this.dice = new Dice(seed + 1);
    this.party = this.muster(party);
    this.encounters = encounters.map(({ foes, before = [], after = [] }) => ({
      foes: this.muster(foes),
      before,
      after,
    }));
    this.listed = party.length;
  }

  /** One fighter for each of every `count`. */
  muster(side) {
    return side.flatMap(({ count = 1, character, hitPoints, ...listed }, listedAt) =>
      Array.from({ length: count }, () => ({
        listedAt,
        body: character
          ? new RuledBody(character, this.dice)
          : new PlainBody(hitPoints, this.random),
        armorClass: listed.armorClass,
        initiative: listed.initiative ?? 0,
        saveBonus: listed.saveBonus ?? 0,
        speedLost: listed.speedLost ?? 0,
        attacks: listed.attacks.map(withDefaults),
        options: (listed.options ?? []).map(withDefaults),
        slots: listed.slots ?? [],
        saves: listed.saves ?? {},
        cures: listed.cures ?? { uses: 0 },
        worths: new Map(),
      })),
    );
  }

  /** Plays one run, and gives the end of each fight that it reaches. */
  play() {
    const ends = [];
    for (const hero of this.party) refill(hero);
    for (const { foes, before, after } of this.encounters) {
      for (const foe of foes) refill(foe);
      this.allTake(before);
      const rounds = this.fight(foes);
      const won = standing(this.party).length > 0 && standing(foes).length === 0;
      ends.push({ won, rounds, party: this.survey() });
      if (!won) break;
      this.allTake(after);
    }
    return ends;
  }

  survey() {
    return Array.from({ length: this.listed }, (_, at) => {
      const bodies = this.party.filter(({ listedAt }) => listedAt === at).map(({ body }) => body);
      const mean = (of) => sum(bodies.map(of)) / bodies.length;
      return {
        down: mean((body) => +body.down),
        dead: mean((body) => +(body.condition === "dead")),
        meanHp: mean((body) => body.hp),
        meanStamina: mean((body) => body.stamina ?? 0),
      };
    });
  }

  allTake(actions) {
    for (const hero of this.party) {
      for (const listed of actions) {
        const action = { ...listed };
        const isHardship = action.type === "exert" || action.type === "travel";
        if (isHardship) action.speedLost = (action.speedLost ?? 0) + hero.speedLost;
        if (action.type === "travel") action.saveBonus = (action.saveBonus ?? 0) + hero.saveBonus;
        hero.body.take(action);
      }
    }
  }

  /** Fights to the end, and gives the rounds begun. */
  fight(foes) {
    const { party } = this;
    const rolled = (allies, enemies) =>
      allies.map((fighter) => ({
        fighter,
        allies,
        enemies,
        total: this.random(20) + fighter.initiative,
      }));
    const order = [...rolled(party, foes), ...rolled(foes, party)].sort(
      (a, b) => b.total - a.total,
    );
    const isOver = () =>
      party.every(({ body }) => body.down) || foes.every(({ body }) => body.down);
    let rounds = 0;
    while (rounds < MOST_ROUNDS && !isOver()) {
      rounds++;
      for (const turn of order) if (!isOver()) this.takeTurn(turn);
    }
    return rounds;
  }

  takeTurn({ fighter, allies, enemies }) {
    const { body } = fighter;
    if (body.down) return;
    if (body.condition === "spent") body.take({ type: "collapseSave", bonus: fighter.saveBonus });
    if (body.down) return;
    this.recharge(fighter);

    const patient = allies.find((ally) => ally.body.down && ally.body.condition !== "dead");
    if (patient && fighter.curesLeft > 0) {
      fighter.curesLeft--;
      patient.body.take({ type: "heal", amount: fighter.cures.amount });
      return;
    }

    const isSlowed = body.condition === "spent" && this.spentLoses === "laterAttacks";
    const attacks = isSlowed ? fighter.attacks.slice(0, 1) : fighter.attacks;
    const chosen = this.choose(fighter, attacks, enemies);
    if (chosen === undefined) for (const attack of attacks) this.strike(attack, enemies);
    else this.use(fighter, chosen, enemies);
  }

  recharge({ options, usesLeft }) {
    for (const [at, { recharge }] of options.entries()) {
      if (recharge && usesLeft[at] === 0 && this.random(6) >= recharge) usesLeft[at] = 1;
    }
  }

  /** The place in the list of the option that is worth most, unless the attacks are. */
  choose(fighter, attacks, enemies) {
    if (!fighter.worths.has(enemies)) {
      const worths = (blows) => blows.map((blow) => worthOf(blow, enemies));
      fighter.worths.set(enemies, {
        attacks: worths(fighter.attacks),
        options: worths(fighter.options),
      });
    }
    const worths = fighter.worths.get(enemies);
    const reach = standing(enemies).length;
    let most = sum(worths.attacks.slice(0, attacks.length));
    let chosen;
    for (const [at, { level, times, targets }] of fighter.options.entries()) {
      const worth = worths.options[at] * times * Math.min(targets, reach);
      if (worth <= most || fighter.usesLeft[at] === 0) continue;
      if (level > 0 && slotFor(fighter, level) < 0 && !fighter.body.canPay(level, this.risk))
        continue;
      [most, chosen] = [worth, at];
    }
    return chosen;
  }

  use(fighter, at, enemies) {
    const option = fighter.options[at];
    const { level, times } = option;
    fighter.usesLeft[at]--;
    if (level > 0) {
      const slot = slotFor(fighter, level);
      if (slot >= 0) fighter.slotsLeft[slot]--;
      else fighter.body.take({ type: "cast", level });
    }
    for (let time = 0; time < times; time++) this.strike(option, enemies);
  }

  /** Makes an attack, or does what an option does once. */
  strike(blow, enemies) {
    const { random } = this;
    const isAttack = blow.bonus !== undefined;
    const shared = isAttack ? undefined : roll(blow.damage, random);
    for (const target of this.aim(enemies, blow.targets)) {
      const face = random(20);
      const lands = isAttack
        ? face === 20 || (face > 1 && face + blow.bonus >= target.armorClass)
        : blow.dc === undefined || face + saveOf(target, blow) < blow.dc;
      if (!lands && !blow.half) continue;
      const damage = shared ?? roll(blow.damage, random, face === 20);
      target.body.hit(lands ? damage : Math.floor(damage / 2));
    }
  }

  aim(enemies, count) {
    const left = standing(enemies);
    if (this.targeting === "weakest")
      return left.sort((a, b) => health(a) - health(b)).slice(0, count);
    return Array.from(
      { length: Math.min(count, left.length) },
      () => left.splice(this.random(left.length) - 1, 1)[0],
    );
  }
}

/** Plays a request for `simulate`, and gives for each run the end of each fight that it reached. */
export function play(request) {
  const day = new Day(request);
  return Array.from({ length: request.runs }, () => day.play());
}

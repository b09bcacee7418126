// The fights that the presets are measured on, in round figures of our own for each game.

const blows = (count, bonus, damage) => Array(count).fill({ bonus, damage });
const hero = (constitution) => (hitPoints, armorClass, saveBonus, attacks) => ({
  constitution,
  hitPoints,
  armorClass,
  saveBonus,
  attacks,
});
const [warrior, caster] = [hero(14), hero(12)];
const foes = (count, armorClass, dexterity, attacks) => ({
  count,
  armorClass,
  saves: { dexterity },
  attacks,
});
const hitDice = (count, amount) => ({ type: "heal", amount, dice: 0, hitDice: count });
const cure = (amount) => ({ type: "heal", amount });

/** What "one action fewer" takes from a spent hero in each game. */
export const SPENT_LOSES = {
  fifthEdition: "move",
  pathfinder: "laterAttacks",
  fourthEdition: "move",
  oldSchool: "move",
};

/**
 * For each game and level: two kinds of hero, many weak foes, a few strong ones, and the base game's
 * healing for each hero between fights. A 4th edition surge counts as a hit die. The foes have no
 * hit points here, because those are what sets a fight's difficulty.
 */
export const GAMES = {
  fifthEdition: [
    {
      level: 1,
      warrior: warrior(11, 15, 2, blows(1, 5, "1d8+3")),
      caster: caster(8, 13, 1, blows(1, 5, "1d10+2")),
      many: foes(6, 13, 1, blows(1, 4, "1d6+2")),
      few: foes(2, 13, 1, blows(1, 5, "1d12+3")),
      healing: hitDice(1, "1d8+2"),
    },
    {
      level: 3,
      warrior: warrior(24, 16, 2, blows(1, 5, "2d6+4")),
      caster: caster(18, 14, 1, blows(1, 5, "3d6")),
      many: foes(8, 13, 1, blows(1, 4, "1d6+2")),
      few: foes(2, 14, 1, blows(2, 5, "1d10+3")),
      healing: hitDice(1, "1d8+2"),
    },
    {
      level: 5,
      warrior: warrior(38, 17, 3, blows(2, 7, "1d8+5")),
      caster: caster(28, 14, 1, blows(1, 7, "4d6+4")),
      many: foes(8, 13, 1, blows(1, 5, "1d12+3")),
      few: foes(2, 14, 2, blows(2, 7, "2d8+4")),
      healing: hitDice(2, "2d8+4"),
    },
    {
      level: 11,
      warrior: warrior(80, 18, 4, blows(3, 9, "1d10+6")),
      caster: caster(58, 15, 1, blows(1, 9, "7d6+5")),
      many: foes(8, 14, 2, blows(2, 6, "2d6+3")),
      few: foes(2, 16, 3, blows(2, 10, "3d10+6")),
      healing: hitDice(5, "5d8+10"),
    },
    {
      level: 17,
      warrior: warrior(122, 20, 5, blows(3, 11, "2d8+7")),
      caster: caster(88, 16, 1, blows(1, 11, "10d6+5")),
      many: foes(8, 15, 3, blows(2, 8, "2d8+5")),
      few: foes(2, 19, 5, blows(3, 14, "3d10+8")),
      healing: hitDice(8, "8d8+16"),
    },
  ],
  pathfinder: [
    {
      level: 1,
      warrior: warrior(11, 16, 3, blows(1, 4, "1d8+3")),
      caster: caster(8, 14, 1, blows(1, 3, "1d6+2")),
      many: foes(7, 15, 1, blows(1, 2, "1d4+1")),
      few: foes(2, 14, 1, blows(1, 4, "2d4+4")),
      healing: cure("1d8+1"),
    },
    {
      level: 5,
      warrior: warrior(42, 20, 5, blows(1, 9, "2d6+7")),
      caster: caster(30, 17, 2, blows(1, 7, "4d6")),
      many: foes(8, 15, 2, blows(1, 6, "1d8+4")),
      few: foes(2, 18, 4, blows(2, 10, "2d6+6")),
      healing: cure("3d8+3"),
    },
    {
      level: 10,
      warrior: warrior(85, 25, 9, blows(2, 15, "2d6+12")),
      caster: caster(58, 21, 5, blows(1, 12, "9d6")),
      many: foes(8, 19, 5, blows(2, 12, "1d8+6")),
      few: foes(2, 24, 8, blows(3, 18, "2d8+9")),
      healing: cure("7d8+7"),
    },
    {
      level: 16,
      warrior: warrior(140, 32, 13, blows(3, 23, "2d6+20")),
      caster: caster(90, 27, 8, blows(1, 19, "15d6")),
      many: foes(8, 25, 9, blows(2, 19, "2d8+9")),
      few: foes(2, 31, 13, blows(4, 26, "2d10+14")),
      healing: cure("12d8+12"),
    },
  ],
  fourthEdition: [
    {
      level: 1,
      warrior: warrior(27, 17, 2, blows(1, 7, "1d10+4")),
      caster: caster(22, 14, 1, blows(1, 6, "2d4+4")),
      many: foes(8, 15, 0, blows(1, 6, "1d6+2")),
      few: foes(2, 15, 0, blows(2, 6, "1d10+4")),
      healing: hitDice(2, 12),
    },
    {
      level: 5,
      warrior: warrior(47, 20, 4, blows(1, 10, "2d8+5")),
      caster: caster(38, 17, 3, blows(1, 9, "2d8+5")),
      many: foes(8, 18, 0, blows(1, 9, "1d8+5")),
      few: foes(2, 19, 0, blows(2, 10, "2d8+6")),
      healing: hitDice(2, 22),
    },
    {
      level: 15,
      warrior: warrior(98, 29, 10, blows(1, 19, "3d8+12")),
      caster: caster(80, 26, 8, blows(1, 18, "4d6+12")),
      many: foes(8, 28, 0, blows(1, 19, "2d8+9")),
      few: foes(2, 29, 0, blows(2, 20, "3d8+12")),
      healing: hitDice(2, 48),
    },
    {
      level: 25,
      warrior: warrior(150, 39, 16, blows(1, 29, "4d10+20")),
      caster: caster(120, 36, 13, blows(1, 28, "6d6+20")),
      many: foes(8, 38, 0, blows(1, 29, "3d8+13")),
      few: foes(2, 39, 0, blows(2, 30, "4d8+20")),
      healing: hitDice(2, 74),
    },
  ],
  oldSchool: [
    {
      level: 1,
      warrior: warrior(5, 15, 0, blows(1, 1, "1d8")),
      caster: caster(3, 12, 0, blows(1, 0, "1d6")),
      many: foes(6, 12, 0, blows(1, 0, "1d4")),
      few: foes(2, 14, 1, blows(1, 2, "1d8")),
      healing: cure("1d3"),
    },
    {
      level: 5,
      warrior: warrior(22, 17, 2, blows(1, 3, "1d8+1")),
      caster: caster(13, 13, 1, blows(1, 2, "2d6")),
      many: foes(8, 13, 0, blows(1, 1, "1d6")),
      few: foes(2, 15, 3, blows(2, 6, "1d10")),
      healing: cure("1d6+1"),
    },
    {
      level: 9,
      warrior: warrior(40, 19, 4, blows(1, 7, "1d8+3")),
      caster: caster(23, 14, 3, blows(1, 5, "3d6")),
      many: foes(8, 14, 1, blows(1, 3, "1d8")),
      few: foes(2, 17, 5, blows(3, 8, "1d10")),
      healing: cure("2d6+2"),
    },
  ],
};

// What the casters of the presets' evidence can cast, in round figures of our own for each game.

const cantrip = (bonus, damage) => [{ bonus, damage }];
const darts = (times, damage) => ({ level: 1, times, damage });
const rays = (times, bonus, damage) => ({ level: 2, times, bonus, damage });
const area = (level, targets, dc, damage) => ({ level, targets, dc, damage, half: true });
const caster = (attacks, slots, ...options) => ({ attacks, slots, options });

/**
 * A 4th edition caster has a small burst at will. Its daily powers are slots here, so that stamina
 * would pay for more of them if the preset allowed it.
 */
const powers = (dailies, bonus, [bolt, burst, daily]) =>
  caster(
    cantrip(bonus, bolt),
    [dailies],
    { targets: 2, bonus, damage: burst },
    { level: 1, targets: 3, bonus, damage: daily, half: true },
  );

/** For each game and level: a caster's cantrip, a full day's slots, and its spells. */
export const SPELLS = {
  fifthEdition: {
    1: caster(cantrip(5, "1d10"), [2], darts(3, "1d4+1"), area(1, 2, 13, "3d6")),
    3: caster(
      cantrip(5, "1d10"),
      [4, 2],
      darts(3, "1d4+1"),
      area(1, 2, 13, "3d6"),
      rays(3, 5, "2d6"),
      area(2, 3, 13, "3d8"),
    ),
    5: caster(
      cantrip(7, "2d10"),
      [4, 3, 2],
      darts(3, "1d4+1"),
      area(1, 2, 15, "3d6"),
      rays(3, 7, "2d6"),
      area(2, 3, 15, "3d8"),
      area(3, 4, 15, "8d6"),
    ),
    11: caster(
      cantrip(9, "3d10"),
      [4, 3, 3, 3, 2, 1],
      rays(3, 9, "2d6"),
      area(2, 3, 17, "3d8"),
      area(3, 4, 17, "8d6"),
      area(5, 5, 17, "8d8"),
      area(6, 4, 17, "10d8"),
    ),
    17: caster(
      cantrip(11, "4d10"),
      [4, 3, 3, 3, 2, 1, 1, 1, 1],
      area(2, 3, 19, "3d8"),
      area(3, 4, 19, "8d6"),
      area(5, 5, 19, "8d8"),
      area(6, 4, 19, "10d8"),
      area(9, 6, 19, "30d6"),
    ),
  },
  pathfinder: {
    1: caster(cantrip(5, "1d4"), [3], darts(1, "1d4+1"), area(1, 2, 15, "1d4+1")),
    5: caster(
      cantrip(7, "1d6"),
      [4, 3, 2],
      darts(3, "1d4+1"),
      area(1, 2, 15, "5d4"),
      rays(1, 9, "4d6"),
      area(3, 4, 17, "5d6"),
    ),
    10: caster(
      cantrip(14, "1d6"),
      [5, 5, 4, 4, 3],
      darts(5, "1d4+1"),
      rays(2, 18, "4d6"),
      area(3, 4, 19, "10d6"),
      area(5, 5, 21, "10d6"),
    ),
    16: caster(
      cantrip(22, "1d6"),
      [6, 6, 5, 5, 5, 4, 4, 3],
      darts(5, "1d4+1"),
      rays(3, 26, "4d6"),
      area(3, 4, 22, "10d6"),
      area(5, 5, 24, "15d6"),
      area(7, 5, 26, "16d6"),
    ),
  },
  fourthEdition: {
    1: powers(1, 6, ["2d4+4", "1d6+4", "2d8+4"]),
    5: powers(2, 9, ["2d4+6", "1d6+6", "3d6+6"]),
    15: powers(3, 18, ["2d4+12", "1d6+12", "5d6+12"]),
    25: powers(4, 28, ["4d4+20", "2d6+20", "7d6+20"]),
  },
  // These games have no cantrips, so a caster throws a dagger.
  oldSchool: {
    1: caster(cantrip(0, "1d4"), [1], darts(1, "1d6+1")),
    5: caster(cantrip(0, "1d4"), [2, 2, 1], darts(1, "1d6+1"), area(3, 4, 15, "5d6")),
    9: caster(cantrip(2, "1d4"), [3, 3, 3, 2, 1], darts(3, "1d6+1"), area(3, 4, 15, "9d6")),
  },
};

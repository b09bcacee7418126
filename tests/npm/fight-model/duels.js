// Small fights that each turn on one roll's rule, which a random request would hide in its noise.

import { apply, createCharacter } from "stamina-engine";

const plain = (hitPoints, more) => ({ hitPoints, armorClass: 15, attacks: [], ...more });
const fight = (party, foes, more) => ({ party, encounters: [{ foes }], seed: 1, ...more });

/** One use of an option against a party that then ends the fight, so that its hit points show what was dealt. */
const struckBy = (option, party = [plain(20, { count: 2 })]) =>
  fight(
    party.map((hero) => ({ ...hero, options: [{ damage: 1 }] })),
    [plain(1, { initiative: 20, options: [option] })],
  );

function mage(stamina, more, houseRules) {
  const rested = createCharacter({
    ruleset: "buffer",
    constitution: 3,
    hitPoints: 20,
    casterLevel: 4,
    houseRules,
  });
  const { character } = apply(rested, { type: "set", stamina });
  return {
    character,
    armorClass: 15,
    attacks: [],
    options: [{ damage: 1 }, { damage: 3, level: 1 }],
    ...more,
  };
}

const paying = (hero, risk) => fight([hero], [plain(12)], { risk });
const twoBlows = {
  attacks: Array(2).fill({ bonus: 10, damage: 2 }),
  options: [{ damage: 1, times: 3 }],
  saveBonus: 100,
};
const duellist = plain(1, { options: [{ damage: 1 }] });
const breath = { damage: 10, recharge: 5 };

export const DUELS = {
  "a critical hit": struckBy({ bonus: -100, damage: "2d10+1", targets: 2 }),
  "a natural 1": struckBy({ bonus: 100, damage: 20, targets: 2 }),
  "half on a miss": struckBy({ bonus: 0, damage: "1d2+2", half: true, targets: 2, times: 5 }),
  "a save that meets the DC": struckBy({ dc: 2, damage: 20, targets: 2 }),
  "no natural 20 on a save": struckBy({ dc: 21, damage: 10, targets: 2, times: 2 }),
  "one roll for all who save": struckBy({ dc: 100, damage: "1d40", targets: 2 }),
  "a roll for each who is attacked": struckBy({ bonus: 100, damage: "1d40", targets: 2 }),
  "different targets": struckBy({ damage: 10, targets: 2 }, [plain(20, { count: 3 })]),
  "targets chosen afresh": struckBy({ damage: 10, times: 2 }),
  "a recharge": fight([plain(1, { options: [breath] })], [plain(30)]),
  "a recharge after several uses": fight(
    [plain(1, { options: [{ ...breath, uses: 3 }] })],
    [plain(50)],
  ),
  "a recharge while curing": fight(
    [plain(50, { options: [{ ...breath, uses: 0 }], cures: { amount: 1, uses: 4 } }), plain(1)],
    [plain(10, { initiative: 20, options: [{ damage: 1, uses: 4 }] })],
    { targeting: "weakest" },
  ),
  "a recharge while down": fight(
    [
      plain(50, { initiative: -20, cures: { amount: 1, uses: 4 } }),
      plain(1, { options: [{ ...breath, uses: 0 }] }),
    ],
    [plain(10, { initiative: 20, options: [{ damage: 1, uses: 4 }] })],
    { targeting: "weakest" },
  ),
  "a risk that is met exactly": paying(mage(4), 50),
  "a risk that is just passed": paying(mage(4), 49),
  "no risk": paying(mage(12), 0),
  "any risk": paying(mage(2, { saveBonus: 10 }), 100),
  "slots before stamina": paying(mage(20, { slots: [1, 0, 1] }), 0),
  "the daily limit": paying(mage(20, {}, { paidLevelsPercent: 50 }), 100),
  "a spell that drops its caster": fight(
    [mage(0, { saveBonus: 100, options: [{ damage: 1, level: 9 }] }), plain(1)],
    [plain(1)],
    { risk: 100 },
  ),
  "the spent lose later attacks": fight([mage(0, twoBlows)], [plain(12)]),
  "the spent lose a move": fight([mage(0, twoBlows)], [plain(12)], { spentLoses: "move" }),
  "a tie of initiative": fight([duellist], [{ ...duellist, initiative: 19 }]),
};

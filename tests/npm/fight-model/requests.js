// Seeded requests for `simulate` that mix everything that a fighter can do.

import { apply, catalog, createCharacter } from "stamina-engine";
import { seeded } from "./dice.js";

const { presets } = catalog();
const SAVES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const ALWAYS = 100;

/**
 * A request in which chance decides nothing has fixed damage, saves that are sure either way, and
 * initiatives 20 apart. One run of it is the whole truth, so it shows a difference of a single point.
 */
export function requestFor(seed, { hasChance }) {
  const die = seeded(seed);
  const between = (low, high) => low + die(high - low + 1) - 1;
  const pick = (...choices) => choices[die(choices.length) - 1];
  const maybe = (percent, fields) => (die(100) <= percent ? fields : {});
  const some = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const either = (withChance, without) => (hasChance ? withChance : without);

  const formula = () => `${die(3)}d${pick(4, 6, 8)}${pick("", "", "+3", "-2", "-1d4")}`;
  const amount = () => (hasChance && die(4) > 1 ? formula() : pick(3, 4, 6, 7, 9, 12));
  const saveBonus = () => either(between(-3, 9), pick(-ALWAYS, ALWAYS));
  const attack = () => ({ bonus: between(-2, 9), damage: amount() });
  const places = Array.from({ length: 40 }, (_, at) => 20 * at);

  function option() {
    const toSave = { dc: between(8, 19), ...maybe(60, { save: pick(...SAVES) }) };
    const toHit = either({ bonus: between(-2, 12) }, toSave);
    return {
      damage: amount(),
      ...pick({}, toSave, toSave, toHit),
      ...maybe(50, { half: true }),
      ...maybe(50, { targets: between(2, 4) }),
      ...maybe(25, { times: between(2, 3) }),
      ...maybe(30, { uses: between(0, 2) }),
      ...maybe(25, { recharge: either(between(2, 6), 1) }),
      ...maybe(55, { level: between(1, 4) }),
    };
  }

  function character() {
    const sheet = {
      ruleset: either(
        pick("buffer", "buffer", "buffer", "pool", "marks"),
        pick("buffer", "buffer", "pool"),
      ),
      constitution: between(4, 14),
      hitPoints: between(6, 36),
      strength: 10,
      wisdom: 8,
      hitDie: 8,
      casterLevel: between(0, 12),
      houseRules: {
        ...pick(...presets).houseRules,
        ...maybe(40, { staminaDie: pick(2, 4, 8) }),
        ...maybe(40, { paidLevelsPercent: pick(0, 100) }),
        ...either({}, { highestPaidSpell: 0 }),
      },
    };
    const isUndead = sheet.ruleset === "buffer" && die(12) === 1;
    const rested = createCharacter(isUndead ? { ...sheet, maxStamina: 0 } : sheet);
    return die(4) > 1 ? rested : apply(rested, { type: "damage", amount: die(16) }).character;
  }

  const fighter = (percentWithCharacter) => ({
    ...(die(100) <= percentWithCharacter
      ? { character: character() }
      : { hitPoints: between(3, 26) }),
    armorClass: between(8, 20),
    attacks: either(some(1, 3, attack), []),
    options: [...some(0, 4, option), ...either([], [{ damage: die(3) }])],
    initiative: either(pick(0, 0, 3, -4, 15), places.splice(die(places.length) - 1, 1)[0]),
    saveBonus: either(saveBonus(), pick(-ALWAYS, 10 * ALWAYS, 10 * ALWAYS)),
    saves: Object.fromEntries(
      SAVES.filter(() => !hasChance || die(3) > 1).map((it) => [it, saveBonus()]),
    ),
    ...maybe(60, { slots: some(1, 4, () => between(0, 2)) }),
    ...maybe(either(30, 0), { count: between(2, 3) }),
    ...maybe(25, { speedLost: pick(5, 10) }),
    ...maybe(30, { cures: { amount: amount(), uses: between(1, 2) } }),
  });

  const action = () =>
    pick(
      { type: "rest", hours: 1 },
      { type: "sleep", poorly: pick(true, false) },
      { type: "heal", amount: amount() },
      { type: "damage", amount: amount() },
      { type: "exert", handledWell: pick(true, false) },
      { type: "travel", hard: true, speedLost: pick(0, 5) },
      { type: "surge", source: "power" },
      { type: "vigor" },
    );

  return {
    party: some(either(1, 2), 4, () => fighter(80)),
    encounters: some(1, 3, () => ({
      foes: some(1, 3, () => fighter(25)),
      before: some(0, 1, action),
      after: some(0, 2, action),
    })),
    seed,
    ...either(pick({}, { targeting: "random" }, { targeting: "weakest" }), {
      targeting: "weakest",
    }),
    ...maybe(80, { risk: pick(0, 10, 25, 50, 75, 100) }),
    ...maybe(70, { spentLoses: pick("move", "move", "laterAttacks") }),
  };
}

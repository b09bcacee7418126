// The steps that every binding plays: the scenario files, then some seeded random evenings.
//
//   { seed, sheet }      a new character, and new dice
//   { sheet, resize? }   a change of sheet
//   { action, rolls? }   an action, with these faces or else the seeded dice
//   { actions }          a forecast
//   { load }             carry on with the character that the npm package stored as this text
import { readdirSync, readFileSync } from "node:fs";
import { apply, catalog, createCharacter, Dice } from "stamina-engine";

const SCENARIOS = new URL("../scenarios/", import.meta.url);

function scenarioSteps() {
  const files = readdirSync(SCENARIOS).filter((file) => file.endsWith(".json"));
  const scenarios = files.flatMap((file) => JSON.parse(readFileSync(new URL(file, SCENARIOS))));
  return scenarios.flatMap(({ name, sheet, expect, steps }) => [
    { name, seed: 0, sheet, expect },
    ...steps.map((step, index) => ({ name: `${name}, step ${index + 1}`, rolls: [], ...step })),
  ]);
}

let state = 20;
function between(min, max) {
  state = (state * 48271) % 2147483647;
  return min + (state % (max - min + 1));
}
const oneOf = (...choices) => choices[between(0, choices.length - 1)];
const either = () => oneOf(true, false);

const FIELDS = {
  damage: () => ({ amount: between(0, 24), bypassStamina: either() }),
  lose: () => ({ amount: between(0, 12) }),
  heal: () => ({ amount: between(0, 20), dice: between(0, 3), to: oneOf("both", "hp", "stamina") }),
  exert: () => ({ handledWell: either(), speedLost: between(0, 60) }),
  rest: () => ({ hours: between(0, 2) }),
  sleep: () => ({}),
  set: () => ({
    hp: between(1, 9),
    [oneOf("stamina", "surges", "marks")]: oneOf(0, 0, 2),
    tempHp: oneOf(null, between(0, 12)),
    dead: oneOf(null, null, null, null, false, true),
  }),
  surge: () =>
    oneOf(
      { source: oneOf("ration", "beauty", "social"), description: 'Crêpes, "à deux"' },
      { source: "power", hp: oneOf(null, between(0, 12)) },
    ),
  healSpell: () => ({ casterLevel: between(1, 20), amount: between(0, 30) }),
  vigor: () => ({}),
  healersKit: () => ({ check: between(-2, 30) }),
  medicalCare: () => ({ check: between(-2, 30) }),
  bedRest: () => ({ days: between(1, 3) }),
  augment: () => ({ roll: oneOf("skill", "attack", "damage", "save") }),
  cast: () => ({
    level: between(0, 3),
    metamagic: [oneOf(...catalog().metamagic).name, between(0, 2)].slice(oneOf(0, 0, 2)),
    casterLevel: oneOf(null, between(2, 9)),
  }),
  collapseSave: () => ({ bonus: between(-2, 9) }),
};

function randomSheet(ruleset) {
  const tuned = ({ name, default: usual, min, max }) => [
    name,
    min === null ? either() : between(Math.max(min, usual - 3), Math.min(max, usual + 3)),
  ];
  const extras = { surgesPerDay: between(2, 9), surgeValue: between(1, 9), maxStamina: 30 };
  return {
    ruleset,
    constitution: between(8, 20),
    hitPoints: between(20, 90),
    strength: between(3, 18),
    wisdom: between(3, 18),
    hitDie: oneOf(...catalog().hitDice),
    casterLevel: between(3, 9),
    houseRules: Object.fromEntries(catalog().houseRules.map(tuned)),
    lowestHp: oneOf(null, between(-12, 0)),
    healsFromZero: either(),
    ...(either() ? extras : {}),
  };
}

function evening({ name: ruleset, actions }, seed) {
  const random = (type = oneOf(...actions)) => ({ type, ...FIELDS[type]() });
  const play = (length) => Array.from({ length }, () => ({ action: random() }));
  const stranger = createCharacter(randomSheet(ruleset));
  const { character } = apply(stranger, random("exert"), { dice: new Dice(seed) });
  const steps = [
    { seed, sheet: randomSheet(ruleset) },
    ...play(25),
    { sheet: randomSheet(ruleset) },
    ...play(10),
    { sheet: randomSheet(ruleset), resize: true },
    ...play(5),
    { load: JSON.stringify(character) },
    {
      actions: [random("exert"), random("exert"), random(ruleset === "buffer" ? "cast" : "surge")],
    },
    ...play(10),
  ];
  return steps.map((step, index) => ({ name: `${ruleset}, seed ${seed}, step ${index}`, ...step }));
}

const SEEDS = [1, 7, 2 ** 32, Number.MAX_SAFE_INTEGER];

export const steps = [
  ...scenarioSteps(),
  ...catalog().rulesets.flatMap((ruleset) => SEEDS.flatMap((seed) => evening(ruleset, seed))),
];

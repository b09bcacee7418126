// The steps that every binding plays: the scenario files, then some seeded random evenings.
//
//   { seed, sheet }      a new character, and new dice. With `preset`, the house rules are that preset's.
//                        With `share`, it starts at that share of its health
//   { sheet }            a change of sheet, which may be a `resize` or a `convert`
//   { action, rolls? }   an action, with these faces or else the seeded dice
//   { actions }          a forecast
//   { simulation }       a day of fights
//   { load }             carry on with the character that the npm package stored as this text
import { readdirSync, readFileSync } from "node:fs";
import { apply, catalog, createCharacter, Dice } from "stamina-engine";

const SCENARIOS = new URL("../scenarios/", import.meta.url);

function scenarioSteps() {
  const files = readdirSync(SCENARIOS).filter((file) => file.endsWith(".json"));
  const scenarios = files.flatMap((file) => JSON.parse(readFileSync(new URL(file, SCENARIOS))));
  return scenarios.flatMap(({ name, sheet, share, expect, steps }) => [
    { name, seed: 0, sheet, share, expect },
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

const formula = () => oneOf("d6", "2d4+1", "1D8 + 2d6 - 1", "9 - d4");

/** The fields of an action, as small values from the catalog. Some that can be are left out. */
function anyFields(type, ruleset) {
  const value = ({ holds, choices, min, max }) => {
    if (holds === "switch") return either();
    if (holds === "choice") return oneOf(...choices);
    return between(Math.max(min ?? 0, -2), Math.min(max ?? 20, 20));
  };
  const { fields } = catalog().actions.find(({ name }) => name === type);
  const chosen = fields.filter((it) => it.required || (it.rulesets.includes(ruleset) && either()));
  return Object.fromEntries(chosen.map((field) => [field.name, value(field)]));
}

/** The fields that the catalog does not say enough about. */
const FIELDS = {
  damage: () => oneOf({}, { amount: formula() }),
  heal: () => oneOf({}, { amount: formula() }, { amount: formula(), dice: 0 }),
  set: () => ({
    hp: between(1, 9),
    [oneOf("stamina", "surges", "marks")]: oneOf(0, 0, 2),
    dead: oneOf(null, null, null, null, false, true),
  }),
  surge: () =>
    oneOf(
      { source: oneOf("ration", "beauty", "social"), description: 'Crêpes, "à deux"', hp: null },
      { source: "power", description: null },
    ),
  cast: () => ({
    level: between(0, 3),
    metamagic: [oneOf(...catalog().metamagic).name, between(0, 2)].slice(oneOf(0, 0, 2)),
  }),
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
    houseRules: {
      ...Object.fromEntries(catalog().houseRules.map(tuned)),
      bodyPercent: oneOf(0, between(20, 50)),
      paidLevelsPercent: oneOf(0, between(30, 200)),
    },
    lowestHp: oneOf(null, between(-12, 0)),
    healsFromZero: either(),
    ...(either() ? extras : { keepTotal: either() }),
  };
}

const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

const option = () => ({
  damage: oneOf("3d6", "2d8+4", 9),
  ...oneOf({ bonus: between(0, 6) }, { dc: between(10, 16), save: oneOf(null, ...ABILITIES) }, {}),
  half: either(),
  targets: oneOf(null, 2),
  times: oneOf(null, 2),
  uses: oneOf(null, 0, 2),
  recharge: oneOf(null, 5),
  level: between(0, 2),
});

function day(ruleset, seed, after) {
  const fighter = (body) => ({
    ...body,
    armorClass: between(10, 16),
    attacks: [formula(), between(1, 5)].map((damage) => ({ bonus: between(-1, 6), damage })),
    initiative: between(-2, 3),
    saveBonus: between(0, 5),
    speedLost: between(0, 20),
    count: oneOf(null, 2),
    cures: oneOf(null, { amount: formula(), uses: between(1, 3) }),
    options: oneOf(null, [option(), option()]),
    slots: [between(0, 1), between(0, 1)],
    saves: Object.fromEntries(ABILITIES.map((ability) => [ability, between(-5, 9)])),
  });
  const side = () => [
    fighter({ character: createCharacter(randomSheet(ruleset)) }),
    fighter({ hitPoints: between(5, 30) }),
  ];
  const encounters = [
    { foes: side(), after },
    { foes: side(), before: after },
  ];
  const [targeting, spentLoses] = [oneOf(null, "weakest"), oneOf(null, "move")];
  return { party: side(), encounters, runs: 10, seed, targeting, spentLoses, risk: oneOf(0, 100) };
}

function evening({ name: ruleset, actions }, seed) {
  const random = (type = oneOf(...actions)) => ({
    type,
    ...anyFields(type, ruleset),
    ...FIELDS[type]?.(),
  });
  const play = (length) => Array.from({ length }, () => ({ action: random() }));
  const stranger = createCharacter(randomSheet(ruleset));
  const { character } = apply(stranger, random("exert"), { dice: new Dice(seed) });
  const steps = [
    { seed, sheet: randomSheet(ruleset), share: { hp: between(5, 30), maxHp: 25 } },
    ...play(20),
    { sheet: randomSheet(oneOf(...catalog().rulesets).name), convert: true },
    { sheet: randomSheet(ruleset), convert: true },
    ...play(3),
    { sheet: randomSheet(ruleset) },
    ...play(10),
    { sheet: randomSheet(ruleset), resize: true },
    ...play(5),
    { load: JSON.stringify(character) },
    {
      actions: [random("exert"), random("travel"), random(ruleset === "buffer" ? "cast" : "surge")],
    },
    {
      actions: [
        { type: "attack", bonus: between(0, 9), armorClass: 14, damage: oneOf("9d6+20", 50) },
        { ...random("heal"), when: { conditions: ["spent", "weary", "bloodied", "exhausted"] } },
        { ...random("lose"), when: { [ruleset === "marks" ? "hpAtMost" : "staminaAtMost"]: 20 } },
      ],
    },
    { simulation: day(ruleset, seed, [random("heal"), random()]) },
    ...play(10),
  ];
  return steps.map((step, index) => ({ name: `${ruleset}, seed ${seed}, step ${index}`, ...step }));
}

const SEEDS = [1, 7, 2 ** 32, Number.MAX_SAFE_INTEGER];

export const steps = [
  ...scenarioSteps(),
  ...catalog().presets.map(({ name, houseRules }) => ({
    name,
    seed: 0,
    preset: name,
    sheet: { ...randomSheet("buffer"), houseRules },
  })),
  ...catalog().rulesets.flatMap((ruleset) => SEEDS.flatMap((seed) => evening(ruleset, seed))),
];

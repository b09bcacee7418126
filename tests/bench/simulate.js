// Sampled fights through npm, beside a JavaScript loop that is written for those fights alone.

import assert from "node:assert/strict";
import { createCharacter, simulate } from "stamina-engine";
import { fightLoop } from "./fight-loop.js";
import { beside, race, table, time } from "./measure.js";

const hero = { hp: 11, ac: 15, initiative: 1, bonus: 5, die: 8, plus: 3 };
const veteran = { hp: 60, ac: 18, initiative: 2, bonus: 8, die: 12, plus: 6 };
const goblin = { hp: 7, ac: 15, initiative: 2, bonus: 4, die: 6, plus: 2 };
const rat = { hp: 2, ac: 10, initiative: 0, bonus: -2, die: 4, plus: 0 };
const ogre = { hp: 59, ac: 11, initiative: -1, bonus: 6, die: 12, plus: 6 };
const buffered = (who) => ({ ...who, body: 28, saveBonus: 3 });

function fighter({ hp, body, ac, bonus, die, plus, ...same }) {
  const sheet = { ruleset: "buffer", constitution: body / 2, hitPoints: hp };
  return {
    ...(body ? { character: createCharacter(sheet) } : { hitPoints: hp }),
    armorClass: ac,
    attacks: [{ bonus, damage: `1d${die}+${plus}` }],
    ...same,
  };
}

const day = (heroes, foes, runs) => ({
  party: [fighter(heroes)],
  encounters: [{ foes: [fighter(foes)] }],
  runs,
  seed: 1,
});

const fights = [
  ["1 on 1", hero, 1, goblin, 1, 100_000],
  ["4 on 6", hero, 4, goblin, 6, 40_000],
  ["4 on 6, under `buffer`", buffered(hero), 4, goblin, 6, 40_000],
  ["5 veterans on 6 ogres, under `buffer`", buffered(veteran), 5, ogre, 6, 20_000],
  ["10 veterans on 200 rats", veteran, 10, rat, 200, 1000],
];
table(
  "Simulated fights",
  ["Fight", "Stamina, through npm", "A loop for that fight alone", "Lead"],
  fights.map(([name, ours, count, theirs, against, runs]) => {
    const [heroes, foes] = [
      { ...ours, count },
      { ...theirs, count: against },
    ];
    const [{ wins, margin }] = simulate(day(heroes, foes, runs)).encounters;
    assert.ok(Math.abs(wins - fightLoop(heroes, foes, runs)) < 3 * margin, name);
    const request = day(heroes, foes, runs);
    const times = race(
      () => simulate(request),
      () => fightLoop(heroes, foes, runs),
    );
    return [name, ...beside(...times.map((ms) => ms / runs))];
  }),
);

const armed = (who, more) => ({ ...fighter(who), ...more });
const SPELLS = {
  options: [
    { damage: "8d6", dc: 15, half: true, targets: 3, level: 3 },
    { damage: "2d6", bonus: 7, times: 3, level: 2 },
    { damage: "1d4+1", times: 3, level: 1 },
    { damage: "2d10", bonus: 7 },
  ],
  slots: [4, 3, 2],
};
const BREATH = { options: [{ damage: "3d6", dc: 12, half: true, targets: 2, recharge: 5 }] };
const withOptions = [
  ["2 of 5 veterans cast spells at 9 ogres", 2, { ...ogre, count: 9 }, {}],
  ["All 5 cast, and 9 ogres breathe fire", 5, { ...ogre, count: 9 }, BREATH],
  ["All 5 cast at 60 goblins", 5, { ...goblin, count: 60 }, {}],
];
table(
  "Simulated fights with options",
  ["Fight", "With options", "The same without", "Lead", "Round for round"],
  withOptions.map(([name, casters, foes, foesOptions]) => {
    const runs = 5000;
    const party = (spells) =>
      Array.from({ length: 5 }, (_, at) => armed(buffered(veteran), at < casters ? spells : {}));
    const requests = [
      [SPELLS, foesOptions],
      [{}, {}],
    ].map(([ours, theirs]) => ({
      party: party(ours),
      encounters: [{ foes: [armed(foes, theirs)] }],
      runs,
      seed: 1,
    }));
    const [ours, theirs] = race(...requests.map((request) => () => simulate(request)));
    // Options shorten a fight, which flatters them.
    const rounds = requests.map((request) => simulate(request).encounters[0].meanRounds);
    const byRound = beside(ours / rounds[0], theirs / rounds[1]).at(-1);
    return [name, ...beside(ours / runs, theirs / runs), byRound];
  }),
);

const [four, six] = [buffered({ ...hero, count: 4 }), { ...goblin, count: 6 }];
const horde = day({ ...veteran, count: 10 }, { ...rat, count: 200 }, 1000);
const cleric = { ...fighter(buffered(hero)), cures: { amount: "1d8+3", uses: 2 } };
const after = [
  { type: "rest", hours: 1 },
  { type: "heal", amount: "1d8+2" },
];
const requests = {
  "One run of 4 on 6": day(four, six, 1),
  "1,000 runs of 10 on 200, each going for the weakest": { ...horde, targeting: "weakest" },
  "1,000 days of three fights, with cures and rests": {
    ...day(four, six, 1000),
    party: [fighter(four), cleric],
    encounters: Array(3).fill({ foes: [fighter(six)], after }),
  },
};
const times = race(...Object.values(requests).map((request) => () => simulate(request)));
table(
  "Simulated fights, where there is no peer",
  ["Call", "Time"],
  Object.keys(requests).map((name, at) => [name, time(times[at])]),
);

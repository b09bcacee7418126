// The measurements behind the presets.

import { apply, catalog, createCharacter, forecast, simulate, status } from "stamina-engine";
import { GAMES, SPENT_LOSES } from "./preset-fights.js";
import { SPELLS } from "./preset-spells.js";

const PLAIN_WINS = 0.65;
const RUNS = { toAim: 100, toSet: 1000, toMeasure: 8000, oneByOne: 100 };
const MODEST_RISK = 25;
const SHORT_REST = { type: "rest", hours: 1 };

const mixed = ({ warrior, caster }) => [warrior, warrior, caster, caster];
const warriors = ({ warrior }) => Array(4).fill(warrior);
const withSpells = ({ warrior, caster, level, spells }) =>
  mixed({ warrior, caster: { ...caster, ...spells, casterLevel: level } });

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const after = (character, actions) =>
  actions.reduce((was, action) => apply(was, action).character, character);

const characterOf = ({ constitution, hitPoints, casterLevel }, houseRules) =>
  createCharacter({ ruleset: "buffer", constitution, hitPoints, casterLevel, houseRules });

/** Foes who have `total` hit points between them, as evenly as can be. */
const sharing = ({ count, ...foe }, total) =>
  Array.from({ length: count }, (_, at) => ({
    ...foe,
    hitPoints: Math.floor((total + at) / count),
  }));

/** A day's simulation: of the plain game, unless there are house rules. */
function requestFor({ heroes, foes, fights, healing, spentLoses, risk }, houseRules) {
  const party = heroes.map(({ constitution, hitPoints, casterLevel, ...fighter }) =>
    houseRules
      ? { ...fighter, character: characterOf({ constitution, hitPoints, casterLevel }, houseRules) }
      : { ...fighter, hitPoints },
  );
  const encounters = Array(fights).fill({ foes, after: [SHORT_REST, healing] });
  return { party, encounters, spentLoses, risk };
}

const wins = (day, runs, houseRules) =>
  simulate({ ...requestFor(day, houseRules), runs, seed: 1 }).encounters.at(-1).wins;

/** The day whose foes have as many hit points as leave the plain party its `PLAIN_WINS`. */
function hardDay(day, kind) {
  const against = (total) => ({ ...day, foes: sharing(kind, total) });
  let [easy, hard] = [kind.count, 4096];
  while (hard - easy > Math.max(1, easy / 100)) {
    const total = Math.max(easy + 1, Math.round(Math.sqrt(easy * hard)));
    // A few runs are enough to tell which way to go from a total that is far off.
    const roughly = wins(against(total), RUNS.toAim);
    const isFarOff = Math.abs(roughly - PLAIN_WINS) > 0.2;
    if ((isFarOff ? roughly : wins(against(total), RUNS.toSet)) > PLAIN_WINS) easy = total;
    else hard = total;
  }
  return { ...against(easy), plainWins: wins(against(easy), RUNS.toMeasure) };
}

const hardDays = (levels, partyOf, fights) =>
  levels.flatMap((level) => {
    const { healing, spentLoses } = level;
    const day = { heroes: partyOf(level), fights, healing, spentLoses };
    // Novices would lose a day of three full hordes even if one blow killed each foe.
    const many = fights > 1 ? { ...level.many, count: level.many.count - 2 } : level.many;
    return [many, level.few].map((kind) => hardDay(day, kind));
  });

/** What house rules do to the chance of winning, in points: the mean size, and the largest change. */
function change(days, houseRules) {
  const points = days.map((day) => 100 * (wins(day, RUNS.toMeasure, houseRules) - day.plainWins));
  const [worst] = points.toSorted((a, b) => Math.abs(b) - Math.abs(a));
  return { average: mean(points.map(Math.abs)), worst };
}

/** The same for casters who pay with stamina only when it cannot run out, and for bolder ones. */
function changeByRisk(days, houseRules) {
  const at = (risk) =>
    change(
      days.map((day) => ({ ...day, risk })),
      houseRules,
    );
  return { safe: at(0), bold: at(MODEST_RISK) };
}

/**
 * The chance that a hero starts a turn spent, or ends the fight so. A report shows only how a fight
 * ends, so here nobody passes a save: the fight is the same until the first one, and whoever must
 * make it is then left alone, with hit points and no stamina.
 */
function somebodyIsSpent(fight, houseRules) {
  const request = requestFor(fight, { ...houseRules, saveDc: 100 });
  const runs = Array.from({ length: RUNS.oneByOne }, (_, seed) => {
    const [{ party }] = simulate({ ...request, runs: 1, seed }).encounters;
    return Number(party.some(({ meanHp, meanStamina }) => meanHp > 0 && meanStamina === 0));
  });
  return mean(runs);
}

function collapsesInThreeRounds(rested) {
  const spent = after(rested, [{ type: "set", stamina: 0 }]);
  return forecast(spent, Array(3).fill({ type: "collapseSave", bonus: 2 })).steps.at(-1).everDown;
}

/** What a level 5 hero can heal in a short rest without magic: five hit dice, or five surges. */
function ownHealing(preset, { hitPoints }) {
  const hasAny = preset === "fifthEdition" || preset === "fourthEdition";
  return hasAny ? [{ type: "heal", amount: 2 * hitPoints, hitDice: 5 }] : [];
}

/** The wounds that a hero who was dropped still has after a short rest and a night. */
function woundsNextMorning(preset, hero, houseRules) {
  const drop = { type: "damage", amount: hero.hitPoints };
  const day = [drop, SHORT_REST, ...ownHealing(preset, hero), { type: "sleep" }];
  const { hp, maxHp } = status(after(characterOf(hero, houseRules), day));
  return { wounds: maxHp - hp, body: maxHp };
}

function measure(preset) {
  const levels = GAMES[preset].map((level) => ({
    ...level,
    spells: SPELLS[preset][level.level],
    spentLoses: SPENT_LOSES[preset],
  }));
  const { houseRules } = catalog().presets.find(({ name }) => name === preset);
  const [fights, days] = [hardDays(levels, mixed, 1), hardDays(levels, mixed, 3)];
  const fightsOfWarriors = hardDays(levels, warriors, 1);
  const [fightsWithSpells, daysWithSpells] = [1, 3].map((count) =>
    hardDays(levels, withSpells, count),
  );
  const { warrior, caster } = levels.find(({ level }) => level === 5);
  return {
    levels: levels.map(({ level }) => level),
    plainWins: [fights, days, fightsOfWarriors, fightsWithSpells, daysWithSpells]
      .flat()
      .map((day) => day.plainWins),
    fight: change(fights, houseRules),
    fightAsWritten: change(fights, {}),
    fightOfWarriors: change(fightsOfWarriors, houseRules),
    day: change(days, houseRules),
    fightWithSpells: changeByRisk(fightsWithSpells, houseRules),
    dayWithSpells: changeByRisk(daysWithSpells, houseRules),
    spent: mean(fights.map((fight) => somebodyIsSpent(fight, houseRules))),
    collapses: collapsesInThreeRounds(characterOf(warrior, houseRules)),
    morning: [warrior, caster].map((hero) => woundsNextMorning(preset, hero, houseRules)),
  };
}

/** The figures of each preset, by its name. */
export const evidence = () =>
  Object.fromEntries(Object.keys(GAMES).map((preset) => [preset, measure(preset)]));

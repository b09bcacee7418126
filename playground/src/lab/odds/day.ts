// Simulates a day of fights with the engine, under the plain game or one ruleset.

import {
  type Action,
  createCharacter,
  type EncounterReport,
  type Fighter,
  type HouseRules,
  type Ruleset,
  simulate,
} from "stamina-engine/slim";
import { parseAmount } from "stamina-ui/text";
import { HALT, type LoadAndSave, spendingHitDice } from "../../party/actions.js";
import { parseAttacks } from "../../party/attacks.js";
import type { Foe, Powers } from "../../party/fight.js";
import type { Approach, Fight, Hero, Setup } from "../setup/setup.js";
import { memoized, rested, rulesUnder, type Work } from "./work.js";

/** A ruleset, or "plain" for the base game without Stamina. */
export type Game = "plain" | Ruleset;

export interface Day {
  runs: number;
  fights: EncounterReport[];
  /** The chance of winning every fight, and its 95% margin of error. */
  wins: number;
  margin: number;
}

/** Simulates a day of fights for one party under one game. */
export type DaySimulator = (fights: Fight[]) => Work<Day>;

/** The seed is fixed, so that a link shows everyone the same figures. */
const SEED = 1;
/** The budget of a full answer: runs times the size of a day, in fighters and attacks. */
const EFFORT = 600_000;
const RUNS = { least: 400, most: 20_000 };

/** No load and no bonus, since `simulate` adds each fighter's own to an hour of travel. */
const UNLADEN = { speedLost: 0, saveBonus: 0 };

/** The actions that a character takes before a fight. */
export function approach(before: Approach, who: LoadAndSave = UNLADEN): Action[] {
  const { healing, hitDice, halts, hardships } = before;
  const { speedLost, saveBonus } = who;
  return [
    ...(healing ? [{ type: "heal", amount: parseAmount(healing) } as const] : []),
    ...spendingHitDice(hitDice),
    ...Array.from({ length: halts }, () => HALT).flat(),
    ...Array<Action>(hardships).fill({ type: "travel", hard: true, speedLost, saveBonus }),
  ];
}

/** A fighter's options, slots and saves. One that was typed in dodges by its initiative. */
function powered(powers: Powers | undefined, initiative: number, saveBonus: number) {
  if (!powers) return { saves: { dexterity: initiative, constitution: saveBonus } };
  const { unread: _unread, ...played } = powers;
  return played;
}

function heroFighter(hero: Hero, body: Pick<Fighter, "character" | "hitPoints">): Fighter {
  const { armorClass, initiative, attacks, cures, cure } = hero.arms;
  return {
    ...body,
    armorClass,
    initiative,
    attacks: parseAttacks(attacks),
    saveBonus: hero.saveBonus,
    speedLost: hero.speedLost,
    cures: { amount: parseAmount(cure), uses: cures },
    ...powered(hero.powers, initiative, hero.saveBonus),
  };
}

/**
 * A foe as `simulate` takes it: a `buffer` character if `houseRules` is given, and otherwise plain
 * hit points. Under `pool` and `marks` a rested foe fights as a plain one does.
 */
function foeFighter(foe: Foe, houseRules: HouseRules | undefined): Fighter {
  const { name: _name, hitPoints, constitution, attacks, powers, ...rest } = foe;
  const body = houseRules
    ? {
        character: createCharacter({
          ruleset: "buffer",
          hitPoints,
          constitution,
          keepTotal: true,
          houseRules,
        }),
      }
    : { hitPoints };
  return {
    ...rest,
    ...body,
    attacks: parseAttacks(attacks),
    ...powered(powers, foe.initiative, foe.saveBonus),
  };
}

const size = (side: readonly Fighter[]) =>
  side.reduce((sum, { count, attacks }) => sum + (count ?? 1) * (1 + attacks.length), 0);

/** Whether nothing on the way to any of the fights tires the party, or restores it by the rules. */
export const staysRested = (fights: Fight[]): boolean =>
  fights.every(({ halts, hardships }) => halts + hardships === 0);

const simulated = memoized(simulate);

/** Makes a simulator for the setup's party. `share` is the fraction of the full runs to play. */
export function simulatorFor(setup: Setup, game: Game, share: number): DaySimulator {
  const { targeting, foesPlay } = setup.tactics;
  const tactics = { targeting, spentLoses: setup.spentLoses, risk: Math.floor(setup.risk) };
  const houseRules = game === "plain" ? {} : rulesUnder(game, setup.houseRules);
  const foeRules = game === "buffer" && foesPlay === "rules" ? houseRules : undefined;
  const plain = setup.party.map((hero) => heroFighter(hero, { hitPoints: hero.scores.hitPoints }));
  const ruled =
    game === "plain"
      ? plain
      : setup.party.map((hero) => heroFighter(hero, { character: rested(hero, game, houseRules) }));
  // A rested party fights the plain game under `pool` and `marks`. Sampling that afresh would only
  // show one chance as two figures.
  const party = game !== "buffer" && staysRested(setup.fights) ? plain : ruled;

  return function* (fights) {
    const encounters = fights.map((fight) => ({
      foes: fight.foes.map((foe) => foeFighter(foe, foeRules)),
      before: approach(fight),
    }));
    const load = encounters.reduce(
      (sum, { foes, before }) =>
        sum + size(foes) + size(party) + (party.length * before.length) / 4,
      0,
    );
    const full = Math.min(RUNS.most, Math.max(RUNS.least, EFFORT / load));
    const runs = Math.max(20, Number((full * share).toPrecision(2)));
    const report = yield* simulated({ party, encounters, runs, seed: SEED, ...tactics });
    const { wins = 0, margin = 1 } = report.encounters.at(-1) ?? {};
    return { runs, fights: report.encounters, wins, margin };
  };
}

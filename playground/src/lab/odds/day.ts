// A day of fights, put to the engine's `simulate` under the plain game or one ruleset.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  type EncounterReport,
  type Fighter,
  type HouseRules,
  type Ruleset,
  simulate,
} from "stamina-engine/slim";
import { InputError } from "../../../../ui/src/text.js";
import { collapseSave, HALT, hardship } from "../../party/actions.js";
import { parseAttacks } from "../setup/attacks.js";
import type { Approach, Fight, Foe, Hero, Setup } from "../setup/setup.js";
import { remembering, rested, rulesUnder, type Work } from "./work.js";

export type Game = "plain" | Ruleset;

export interface Day {
  runs: number;
  fights: EncounterReport[];
  /** The chance of winning them all, and its margin. */
  wins: number;
  margin: number;
}

/** Plays some fights with a party that is already made. */
export type Player = (fights: Fight[]) => Work<Day>;

/** Fixed, so that a link shows everyone the same figures. */
const SEED = 1;
/** About this many fighters and attacks are played in full, however they divide into runs. */
const EFFORT = 600_000;
const RUNS = { least: 400, most: 20_000 };

/**
 * `simulate` gives the whole party the same actions between fights, yet loads differ. So all exert
 * with this speed lost, a penalty of 100, and each takes its own penalty as a percentage of that.
 */
const COMMON_LOAD = { speedLost: 500, saveBonus: 0 };
const HEAVIEST = 400;

function laden(hero: Hero, character: Character): Character {
  const { events } = apply(character, hardship(hero, true));
  const penalty = events.find((event) => event.type === "exerted")?.encumbrance ?? 0;
  if (penalty > HEAVIEST)
    throw new InputError(`${hero.name}: the load is too heavy to bring to a fight.`);
  const { sheet } = character;
  return createCharacter({
    ...sheet,
    houseRules: { ...sheet.houseRules, encumbrancePercent: penalty },
  });
}

function approach({ healing, halts, hardships }: Approach): Action[] {
  return [
    ...(healing ? [{ type: "heal", amount: healing } as const] : []),
    ...Array.from({ length: halts }, () => HALT).flat(),
    ...Array.from({ length: hardships }, () => hardship(COMMON_LOAD, true)),
  ];
}

/** Actions only follow a fight, so the day opens on one that is won at once, against a fallen foe. */
function walkover(): Fighter {
  const standing = createCharacter({ ruleset: "marks", constitution: 10, hitPoints: 1, hitDie: 8 });
  const { character } = apply(standing, { type: "damage", amount: 1 });
  return { character, armorClass: 0, attacks: [] };
}

function heroFighter(hero: Hero, body: Pick<Fighter, "character" | "hitPoints">): Fighter {
  const { armorClass, initiative, attacks, cures, cure } = hero.arms;
  return {
    ...body,
    armorClass,
    initiative,
    attacks: parseAttacks(attacks),
    saveBonus: collapseSave(hero).bonus,
    cures: { amount: cure, uses: cures },
  };
}

/** A foe with `houseRules` plays by `buffer`. Under the others a rested foe is a plain one. */
function foeFighter(foe: Foe, houseRules: HouseRules | undefined): Fighter {
  const { name: _name, hitPoints, constitution, attacks, ...rest } = foe;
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
  return { ...rest, ...body, attacks: parseAttacks(attacks) };
}

const size = (side: readonly Fighter[]) =>
  side.reduce((sum, { count, attacks }) => sum + (count ?? 1) * (1 + attacks.length), 0);

const simulated = remembering(simulate);

/** `share` is the part of the full effort to spend. */
export function playerOf(setup: Setup, game: Game, share: number): Player {
  const { targeting, foesPlay } = setup.tactics;
  const houseRules = game === "plain" ? {} : rulesUnder(game, setup.houseRules);
  const foeRules = game === "buffer" && foesPlay === "rules" ? houseRules : undefined;
  const tires = setup.fights.some(({ hardships }) => hardships > 0);
  const party = setup.party.map((hero) => {
    if (game === "plain") return heroFighter(hero, { hitPoints: hero.scores.hitPoints });
    const character = rested(hero, game, houseRules);
    return heroFighter(hero, { character: tires ? laden(hero, character) : character });
  });
  const opening = [walkover()];

  return function* (fights) {
    const sides = [
      opening,
      ...fights.map(({ foes }) => foes.map((foe) => foeFighter(foe, foeRules))),
    ];
    const encounters = sides.map((foes, at) => {
      const next = fights[at];
      return { foes, after: next ? approach(next) : [] };
    });
    const load = encounters.reduce(
      (sum, { foes, after }) => sum + size(foes) + size(party) + (party.length * after.length) / 4,
      0,
    );
    const full = Math.min(RUNS.most, Math.max(RUNS.least, EFFORT / load));
    const runs = Math.max(20, Number((full * share).toPrecision(2)));
    const report = yield* simulated({ party, encounters, runs, seed: SEED, targeting });
    const { wins = 0, margin = 1 } = report.encounters.at(-1) ?? {};
    return { runs, fights: report.encounters.slice(1), wins, margin };
  };
}

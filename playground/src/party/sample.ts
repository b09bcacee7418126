import { hardship } from "./actions.js";
import { emptyParty, type Party, type Profile } from "./model.js";
import { join } from "./party.js";
import { act } from "./play.js";

export const SAMPLE_PROFILES = [
  {
    name: "Ilse",
    speedLost: 0,
    saveBonus: 3,
    sheet: {
      ruleset: "buffer",
      hitPoints: 48,
      hitDie: 6,
      strength: 9,
      constitution: 13,
      wisdom: 14,
      casterLevel: 9,
    },
  },
  {
    name: "Brannoc",
    speedLost: 15,
    saveBonus: 0,
    sheet: {
      ruleset: "pool",
      hitPoints: 71,
      hitDie: 10,
      strength: 17,
      constitution: 15,
      wisdom: 10,
    },
  },
  {
    name: "Wren",
    speedLost: 5,
    saveBonus: 0,
    sheet: {
      ruleset: "marks",
      hitPoints: 40,
      hitDie: 8,
      strength: 12,
      constitution: 12,
      wisdom: 15,
    },
  },
] as const satisfies Profile[];

/** One character under each ruleset, a little way into a hard day. */
export function sampleParty(): Party {
  const [, brannoc, wren] = SAMPLE_PROFILES;
  const showing =
    (...faces: number[]) =>
    () => ({ faces, exact: true });
  let party = SAMPLE_PROFILES.reduce((so, profile) => join(so, profile), emptyParty());
  party = { ...party, log: [] };
  party = act(party, 2, hardship(brannoc, false));
  party = act(party, 2, hardship(brannoc, false));
  party = act(party, 3, hardship(wren, true), showing(11, 4));
  party = act(party, 3, { type: "damage", amount: 7 });
  return act(party, 1, { type: "cast", level: 3 }, showing(2, 5, 4));
}

export const isSample = ({ members }: Party): boolean =>
  `${members.map(({ name }) => name)}` === `${SAMPLE_PROFILES.map(({ name }) => name)}`;

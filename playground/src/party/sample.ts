import { presetRules } from "stamina-ui/text";
import { lastDeed } from "./history.js";
import { endure } from "./journey.js";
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
      ruleset: "buffer",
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
      ruleset: "buffer",
      hitPoints: 40,
      hitDie: 8,
      strength: 12,
      constitution: 12,
      wisdom: 15,
    },
  },
] as const satisfies Profile[];

/** A party under the rules that a new one is offered, a little way into a hard day. */
export function sampleParty(): Party {
  const empty = emptyParty("buffer", presetRules("fifthEdition"));
  let party = SAMPLE_PROFILES.reduce((so, profile) => join(so, profile), empty);
  party = endure({ ...party, log: [] }, { absent: [], poorly: [], count: 2 });
  party = act(party, 3, { type: "damage", amount: 7 });
  return act(party, 1, { type: "cast", level: 3 }, () => ({ faces: [2, 5, 4], exact: true }));
}

export const isSample = ({ members }: Party): boolean =>
  `${members.map(({ name }) => name)}` === `${SAMPLE_PROFILES.map(({ name }) => name)}`;

/** Whether a party still has the house rules that came with the samples, which nobody chose. */
export const hasSampleRules = (party: Party): boolean =>
  isSample(party) && !lastDeed(party, "rules", "start", "import");

// How a party and its foes fight. The Table only keeps this, for the Lab.

import { type FighterOption, type Saves, type SpentLoses, simulate } from "stamina-engine/slim";
import { parseAmount } from "stamina-ui/text";
import { parseAttacks } from "./attacks.js";
import {
  checkedBy,
  list,
  object,
  oneOf,
  optional,
  positive,
  type Reader,
  text,
  whole,
} from "./json.js";
import { MOST_MEMBERS, SAVE_BONUS } from "./model.js";
import { storedName } from "./names.js";

/** What Foundry reads of an actor besides its attacks. The Lab plays it, and has no boxes for it. */
export interface Powers {
  options: FighterOption[];
  slots: number[];
  saves: Saves;
  /** The names of what could not be read. */
  unread: string[];
}

/** A character's combat figures, as the Lab's boxes hold them. */
export interface Arms {
  armorClass: number;
  initiative: number;
  /** The attacks of one turn, as text for `parseAttacks`. */
  attacks: string;
  cures: number;
  /** The number or formula of each cure. */
  cure: string;
}

/** The arms of the member with this `id`. They lack `attacks` until somebody has given those. */
export interface MemberArms extends Omit<Arms, "attacks"> {
  id: number;
  attacks?: string | undefined;
  powers?: Powers | undefined;
}

export interface Foe extends Pick<Arms, "armorClass" | "initiative" | "attacks"> {
  name: string;
  count: number;
  hitPoints: number;
  constitution: number;
  saveBonus: number;
  powers?: Powers | undefined;
}

/**
 * It lies outside the log, so that no undo takes back what was typed. A member who leaves keeps
 * their arms, since undo may bring them back.
 */
export interface PartyFight {
  arms: MemberArms[];
  /** The foes that came with the party from Foundry. They stand in the Lab's first fight. */
  foes: Foe[];
  spentLoses?: SpentLoses | undefined;
}

export const MOST_KINDS = 30;
export const MOST_UNREAD = 50;

/** The range of each number, for files and for the Lab's boxes. */
export const RANGES = {
  armorClass: { min: -100, max: 100 },
  initiative: { min: -100, max: 100 },
  cures: { min: 0, max: 100 },
  count: { min: 1, max: 250 },
  hitPoints: { min: 1, max: 10_000 },
  constitution: { min: 1, max: 200 },
  saveBonus: SAVE_BONUS,
};

/** Has the engine check some powers, in the shortest fight that it will play. */
export function checkPowers({ unread: _unread, ...powers }: Powers): void {
  const fighter = { hitPoints: 1, armorClass: 0, attacks: [{ bonus: 0, damage: 1 }] };
  const party = [{ ...fighter, ...powers }];
  simulate({ party, encounters: [{ foes: [fighter] }], runs: 1, seed: 0 });
}

const unchecked = <T>(blank: T) => optional((value) => value as T, blank);

const powers: Reader<Powers> = (value, path) => {
  const read = object<Powers>({
    options: unchecked<FighterOption[]>([]),
    slots: unchecked<number[]>([]),
    saves: unchecked<Saves>({}),
    unread: optional(list(storedName, MOST_UNREAD), [] as string[]),
  })(value, path);
  return checkedBy(checkPowers)(read, path);
};

const parsedBy =
  (parse: (typed: string) => unknown): Reader<string> =>
  (value, path) =>
    checkedBy(parse)(text(value, path), path);

const shared = {
  armorClass: whole(RANGES.armorClass),
  initiative: whole(RANGES.initiative),
  attacks: parsedBy(parseAttacks),
  powers: optional(powers),
};

const arms = object<MemberArms>({
  id: positive,
  ...shared,
  attacks: optional(shared.attacks),
  cures: whole(RANGES.cures),
  cure: parsedBy(parseAmount),
});

const foe = object<Foe>({
  name: storedName,
  count: whole(RANGES.count),
  hitPoints: whole(RANGES.hitPoints),
  constitution: whole(RANGES.constitution),
  saveBonus: whole(RANGES.saveBonus),
  ...shared,
});

/** A party keeps the arms of its members, and of as many who have left. */
const MOST_ARMS = 2 * MOST_MEMBERS;

export const storedFight: Reader<PartyFight> = object<PartyFight>({
  arms: optional(list(arms, MOST_ARMS), [] as MemberArms[]),
  foes: optional(list(foe, MOST_KINDS), [] as Foe[]),
  spentLoses: optional(oneOf<SpentLoses>(["laterAttacks", "move"])),
});

/** Puts in the arms of some members. Past the limit, those that were given longest ago are dropped. */
export function withArms(fight: PartyFight | undefined, members: MemberArms[]): PartyFight {
  const others = fight?.arms.filter(({ id }) => !members.some((member) => member.id === id)) ?? [];
  return { foes: [], ...fight, arms: [...others, ...members].slice(-MOST_ARMS) };
}

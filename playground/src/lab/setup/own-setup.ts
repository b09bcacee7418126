// The user's own setup, as opposed to a shared link's. It follows the Table's party and house
// rules, and is saved in the browser.

import type { HouseRules } from "stamina-engine/slim";
import { describeError, InputError } from "stamina-ui/text";
import { withChanges } from "../../party/changes.js";
import type { PartyFight } from "../../party/fight.js";
import type { Party } from "../../party/model.js";
import { hasSampleRules, isSample, SAMPLE_PROFILES } from "../../party/sample.js";
import { bestCaster, firstSetup, guessArms, heroOf, startingRules } from "./defaults.js";
import { readLink, writeLink } from "./link.js";
import type { Hero, Setup } from "./setup.js";
import { armedWith, coveredIn, fightAfter, withTableFight } from "./table-fight.js";

const KEY = "stamina.lab";

interface SavedWork {
  setup: Setup;
  /** The Table's house rules as last seen, or null until the user edits the rules in the Lab. */
  tableRules: HouseRules | null;
}

/** A key for comparing objects by their values, ignoring key order and blank or zero values. */
const fingerprint = (values: object) =>
  `${Object.entries(values)
    .filter(([, value]) => value)
    .sort()}`;

/**
 * Values for scores that a sheet lacks. The Table asks only for what a character's own ruleset
 * needs, but the Lab tries all three rulesets.
 */
export const ASSUMED_SCORES = { strength: 10, wisdom: 10, hitDie: 8 } as const;

/** The Table's members as heroes, or the sample characters if the Table is empty. */
function heroesOf({ members }: Party): Hero[] {
  if (members.length === 0) return SAMPLE_PROFILES.map(heroOf);
  return members.map((member) =>
    heroOf({ ...member, sheet: { ...ASSUMED_SCORES, ...member.character.sheet } }),
  );
}

/**
 * For each hero in `now`, finds the same hero in `before`: by name or, after a renaming, by scores.
 */
function matchEarlierHeroes(now: Hero[], before: Hero[]): (Hero | undefined)[] {
  const free = new Set(before);
  const claim = (matches: (earlier: Hero) => boolean) => {
    const found = [...free].find(matches);
    if (found) free.delete(found);
    return found;
  };
  const named = now.map((hero) => claim(({ name }) => name === hero.name));
  return now.map(
    (hero, at) =>
      named[at] ?? claim(({ scores }) => fingerprint(scores) === fingerprint(hero.scores)),
  );
}

/**
 * Replaces a setup's party with the Table's, keeping the chosen caster and who handles hard going
 * poorly.
 */
export function withParty(setup: Setup, table: Party): Setup {
  const heroes = heroesOf(table);
  const earlier = matchEarlierHeroes(heroes, setup.party);
  // The samples are invented, so their guesses are as true as anything.
  const areSamples = table.members.length === 0 || isSample(table);
  const party = heroes.map((hero, at): Hero => {
    const [old, id] = [earlier[at], table.members[at]?.id];
    const stored = table.fight?.arms.find((arms) => arms.id === id);
    // Figures that an earlier hero of this name had are a better guess than the sheet's, and those
    // that were guessed are guessed again from the new sheet.
    const arms = old ? withChanges(hero.arms, guessArms(old.scores), old.arms) : hero.arms;
    const armed = stored ? armedWith({ ...hero, arms }, stored) : { ...hero, arms };
    return areSamples || stored?.attacks !== undefined ? armed : { ...armed, guessed: true };
  });
  const placeNow = (at: number) => (setup.party[at] ? earlier.indexOf(setup.party[at]) : -1);
  const caster = placeNow(setup.casting.caster);
  const poorly = setup.journey.poorly.map(placeNow).filter((at) => at >= 0);
  return {
    ...setup,
    party,
    journey: { ...setup.journey, poorly },
    casting: {
      ...setup.casting,
      caster: party[caster]?.scores.casterLevel ? caster : bestCaster(party),
    },
  };
}

/** Whether the Table's lack of house rules is for want of a choice, and does not mean As written. */
const isUnused = ({ houseRules, members, log }: Party): boolean =>
  [Object.keys(houseRules), members, log].every(({ length }) => length === 0);

/** Brings saved work up to date with the Table's party and house rules. */
function followTable({ setup, tableRules }: SavedWork, table: Party): SavedWork {
  const now = table.houseRules;
  // Until the Table is used, the setup keeps the rules that it began with. The starting preset is
  // not read again, since a later release may change its values.
  const untried = isUnused(table) ? setup.houseRules : now;
  const followed = tableRules ? withChanges(setup.houseRules, tableRules, now) : untried;
  const houseRules = hasSampleRules(table) ? setup.houseRules : followed;
  return { setup: { ...withParty(setup, table), houseRules }, tableRules: tableRules && now };
}

function readWork(text: string): SavedWork {
  let saved: { link?: unknown; tableRules?: unknown } | null;
  try {
    saved = JSON.parse(text);
  } catch {
    saved = null;
  }
  if (typeof saved?.link !== "string" || typeof saved.tableRules !== "object")
    throw new InputError("It is damaged.");
  return { setup: readLink(saved.link).setup, tableRules: saved.tableRules };
}

export class OwnSetup {
  /** Why the saved work could not be opened, or the new work saved. */
  problem: string | undefined;

  readonly #storage: () => Storage;
  readonly #table: () => Party;
  readonly #keep: (fight: PartyFight) => void;
  #work: SavedWork;
  /** The work's setup, under the foes that came with the party. */
  #shown: Setup;
  /** What storage held when it was last read or written. */
  #seen: string | null = null;

  /** `keep` stores with the Table's party what the user has changed of its fight. */
  constructor(storage: () => Storage, table: () => Party, keep: (fight: PartyFight) => void) {
    this.#storage = storage;
    this.#table = table;
    this.#keep = keep;
    const ruleset = table().members[0]?.character.sheet.ruleset ?? "buffer";
    this.#work = {
      setup: firstSetup(
        heroesOf(table()),
        ruleset,
        isUnused(table()) ? startingRules() : table().houseRules,
      ),
      tableRules: null,
    };
    this.#shown = this.#work.setup;
    this.#load();
    this.#follow(true);
  }

  get setup(): Setup {
    return this.#shown;
  }

  /** Picks up changes to the Table, and work that another tab has saved. */
  refresh(): void {
    // Work from another tab is not saved again, or two tabs could trigger each other for ever.
    const fromElsewhere = this.#load();
    this.#follow(!fromElsewhere);
  }

  change(changes: Partial<Setup>): void {
    const [table, before] = [this.#table(), this.#shown];
    this.#shown = { ...before, ...changes };
    // The user's own foes stay underneath the party's, and return if that party goes.
    const setup = withTableFight(this.#shown, coveredIn(this.#work.setup, table.fight));
    const tableRules = changes.houseRules ? table.houseRules : this.#work.tableRules;
    this.#work = { setup, tableRules };
    this.#save();
    const fight = fightAfter(table, before, this.#shown);
    if (fight && JSON.stringify(fight) !== JSON.stringify(table.fight)) this.#keep(fight);
  }

  /** Loads the saved work if it has changed. Returns false if storage held nothing new. */
  #load(): boolean {
    try {
      const text = this.#storage().getItem(KEY);
      if (text === this.#seen) return false;
      this.#seen = text;
      if (text !== null) this.#work = readWork(text);
      this.problem = undefined;
    } catch (error) {
      this.problem = `The Lab’s saved work cannot be opened, and your next change replaces it. ${describeError(error)}`;
    }
    return true;
  }

  /**
   * Updates the setup from the Table, and saves it if there is saved work already. Heroes are
   * matched by name or by scores, so an out-of-date save would lose a character once both changed.
   */
  #follow(maySave: boolean) {
    this.#work = followTable(this.#work, this.#table());
    this.#shown = withTableFight(this.#work.setup, this.#table().fight);
    if (maySave && this.#seen !== null && !this.problem) this.#save();
  }

  #save() {
    const { setup, tableRules } = this.#work;
    const text = JSON.stringify({ link: writeLink(setup), tableRules });
    try {
      this.#storage().setItem(KEY, text);
      this.#seen = text;
      this.problem = undefined;
    } catch (error) {
      this.problem = `This browser is not saving the Lab’s work. Copy a link to keep it. (${describeError(error)})`;
    }
  }
}

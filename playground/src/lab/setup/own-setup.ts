// The reader's own setup. It follows the Table's party and rules, and is saved in the browser.

import type { HouseRules } from "stamina-engine/slim";
import { describeError, InputError } from "stamina-ui/text";
import { withChanges } from "../../party/changes.js";
import type { Party } from "../../party/model.js";
import { SAMPLE_PROFILES } from "../../party/sample.js";
import { bestCaster, firstSetup, guessArms, heroOf, startingRules } from "./defaults.js";
import { readLink, writeLink } from "./link.js";
import type { Hero, Setup } from "./setup.js";

const KEY = "stamina.lab";

interface SavedWork {
  setup: Setup;
  /** The table's rules as last seen, or null until the reader tries rules of their own. */
  tableRules: HouseRules | null;
}

/** The same for the same values, in whatever order, with or without blanks. */
const fingerprint = (values: object) =>
  `${Object.entries(values)
    .filter(([, value]) => value)
    .sort()}`;

/** The Table asks only for what a character's own ruleset needs, and the Lab tries all three. */
const ASSUMED_SCORES = { strength: 10, wisdom: 10, hitDie: 8 } as const;

export const lackingScores = ({ members }: Party): string[] =>
  members
    .filter(({ character }) =>
      Object.keys(ASSUMED_SCORES).some((score) => !(score in character.sheet)),
    )
    .map(({ name }) => name);

/** An empty table has nothing to ask about, so the samples stand in. */
function heroesOf({ members }: Party): Hero[] {
  if (members.length === 0) return SAMPLE_PROFILES.map(heroOf);
  return members.map((member) =>
    heroOf({ ...member, sheet: { ...ASSUMED_SCORES, ...member.character.sheet } }),
  );
}

/** Who each of `now` was `before`: the one of that name or, after a renaming, with those scores. */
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

/** The same questions, asked of the party at the table. */
export function withParty(setup: Setup, table: Party): Setup {
  const heroes = heroesOf(table);
  const earlier = matchEarlierHeroes(heroes, setup.party);
  const party = heroes.map((hero, at) => {
    const old = earlier[at];
    // What was typed stays, and what was guessed follows the sheet.
    return old ? { ...hero, arms: withChanges(hero.arms, guessArms(old.scores), old.arms) } : hero;
  });
  const caster = earlier.indexOf(setup.party[setup.casting.caster]);
  return {
    ...setup,
    party,
    casting: { ...setup.casting, caster: caster < 0 ? bestCaster(party) : caster },
  };
}

function followTable({ setup, tableRules }: SavedWork, table: Party): SavedWork {
  const now = table.houseRules;
  // Saved work keeps the preset that it began with, whose values a later release may change.
  const untried = Object.keys(now).length > 0 ? now : setup.houseRules;
  const houseRules = tableRules ? withChanges(setup.houseRules, tableRules, now) : untried;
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
  #work: SavedWork;
  /** What storage held when it was last read or written. */
  #seen: string | null = null;

  constructor(storage: () => Storage, table: () => Party) {
    this.#storage = storage;
    this.#table = table;
    const ruleset = table().members[0]?.character.sheet.ruleset ?? "buffer";
    this.#work = {
      setup: firstSetup(heroesOf(table()), ruleset, startingRules()),
      tableRules: null,
    };
    this.#load();
    this.#follow(true);
  }

  get setup(): Setup {
    return this.#work.setup;
  }

  /** Takes up what the Table has changed, and what another tab has saved. */
  refresh(): void {
    // To answer another tab's save with a save could go back and forth for ever.
    const fromElsewhere = this.#load();
    this.#follow(!fromElsewhere);
  }

  change(changes: Partial<Setup>): void {
    const tableRules = changes.houseRules ? this.#table().houseRules : this.#work.tableRules;
    this.#work = { setup: { ...this.setup, ...changes }, tableRules };
    this.#save();
  }

  /** Says whether storage held anything new. */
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

  /** Saved work must keep up, or a character who changes twice could no longer be recognised. */
  #follow(maySave: boolean) {
    this.#work = followTable(this.#work, this.#table());
    if (maySave && this.#seen !== null && !this.problem) this.#save();
  }

  #save() {
    const text = JSON.stringify({ link: writeLink(this.setup), tableRules: this.#work.tableRules });
    try {
      this.#storage().setItem(KEY, text);
      this.#seen = text;
      this.problem = undefined;
    } catch (error) {
      this.problem = `This browser is not saving the Lab’s work. Copy a link to keep it. (${describeError(error)})`;
    }
  }
}

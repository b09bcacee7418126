// The part of a setup that the Table's party holds: its members' arms, and what Foundry exported.

import { type MemberArms, type PartyFight, withArms } from "../../party/fight.js";
import type { Party } from "../../party/model.js";
import { isSample } from "../../party/sample.js";
import { guessArms } from "./defaults.js";
import type { Hero, Setup } from "./setup.js";

/** A hero with the arms that the party holds for it. */
export function armedWith(hero: Hero, { id: _id, attacks, powers, ...arms }: MemberArms): Hero {
  return {
    ...hero,
    arms: { ...arms, attacks: attacks ?? hero.arms.attacks },
    ...(powers && { powers }),
  };
}

/** Lays the foes and tactics that came with a party over a setup's own. */
export function withTableFight(setup: Setup, { foes = [], spentLoses }: Partial<PartyFight> = {}) {
  const fights = setup.fights.map((fight, at) =>
    at === 0 && foes.length > 0 ? { ...fight, foes } : fight,
  );
  return { ...setup, fights, ...(spentLoses && { spentLoses }) };
}

/** The values of a setup that `withTableFight` would cover, where `fight` covers them. */
export function coveredIn(setup: Setup, fight: PartyFight | undefined): Partial<PartyFight> {
  return {
    ...(fight?.foes.length && { foes: setup.fights[0]?.foes ?? [] }),
    ...(fight?.spentLoses && { spentLoses: setup.spentLoses ?? "laterAttacks" }),
  };
}

/** What the party is to hold once the user has changed `before` to `after`. */
export function fightAfter(table: Party, before: Setup, after: Setup) {
  const { members, fight } = table;
  const edited = members.flatMap(({ id }, at): MemberArms[] => {
    const hero = after.party[at];
    if (!hero || hero === before.party[at]) return [];
    const { arms, powers, guessed, scores } = hero;
    const isGuess = isSample(table) ? arms.attacks === guessArms(scores).attacks : guessed;
    return [{ id, ...arms, attacks: isGuess ? undefined : arms.attacks, powers }];
  });
  const armed = edited.length > 0 ? withArms(fight, edited) : fight;
  return armed && { ...armed, ...coveredIn(after, fight) };
}

// Reads both sides of a fight into plain data, so that its odds need no actor.

import type { Fighter, SpentLoses } from "stamina-engine/slim";
import type { Leg } from "stamina-ui/text";
import { type ActorFighter, fighterOf } from "../actor/fighter.js";
import { system } from "../adapter/adapter.js";
import { actorTag } from "../chat/messages.js";
import { nameOf } from "../foundry/actors.js";
import type { Job } from "../foundry/job.js";
import { recallChoices } from "./choices.js";
import type { Sides } from "./sides.js";

export interface Hero {
  name: string;
  rested: Fighter;
  now: Fighter;
  /** It has the arms that a short rest would give, and the body that it has now. */
  breathed: Fighter;
  hitDice: number[];
  handlesWell: boolean;
  unread: string[];
}

/** The foes that are made from one actor. */
export interface Kind {
  name: string;
  fighters: Fighter[];
  unread: string[];
}

export interface LineUp {
  heroes: Hero[];
  kinds: Kind[];
  /** The day's travel that comes before the fight. */
  legs: readonly Leg[] | undefined;
  spentLoses: SpentLoses | undefined;
}

function* heroOf(actor: Actor, poorly: string[]): Job<Hero | undefined> {
  const now = fighterOf(actor, { rest: "none" });
  yield;
  const breathed = fighterOf(actor, { rest: "short" });
  yield;
  const rested = fighterOf(actor, { rest: "long" });
  yield;
  if (!now || !breathed || !rested) return undefined;
  return {
    name: nameOf(actor),
    rested: rested.fighter,
    now: now.fighter,
    breathed: breathed.fighter,
    hitDice: now.hitDice,
    handlesWell: !poorly.includes(actorTag(actor)),
    unread: rested.unread,
  };
}

/**
 * An actor as a foe. It has no cures, since the engine spends those on the fallen, and a monster
 * that falls is dead at most tables.
 */
export function foeOf(actor: Actor, rest: "none" | "long"): ActorFighter | null {
  const read = fighterOf(actor, { rest });
  if (!read) return null;
  const { cures: _cures, ...fighter } = read.fighter;
  return { ...read, fighter };
}

/** Lists foes that are alike in everything once, with their `count`. */
export function tallied<Foe extends object>(foes: Foe[]): (Foe & { count: number })[] {
  return [...Map.groupBy(foes, (foe) => JSON.stringify(foe)).values()].flatMap((alike) =>
    alike[0] ? { ...alike[0], count: alike.length } : [],
  );
}

/** Leaves out whoever takes no part in a fight. With `marches`, the planned day comes first. */
export function* lineUpOf(sides: Sides, marches: boolean): Job<LineUp> {
  const { legs, poorly } = recallChoices();
  const heroes: Hero[] = [];
  for (const actor of sides.heroes) {
    const hero = yield* heroOf(actor, poorly);
    if (hero) heroes.push(hero);
  }

  const kinds = new Map<string | null, Kind>();
  for (const actor of sides.foes) {
    const foe = foeOf(actor, "none");
    yield;
    if (!foe) continue;
    // The actor of an unlinked token has the id of the one that it is made from.
    const kind = kinds.get(actor.id) ?? { name: actor.name, fighters: [], unread: foe.unread };
    kind.fighters.push(foe.fighter);
    kinds.set(actor.id, kind);
  }
  const { spentLoses } = system();
  return { heroes, kinds: [...kinds.values()], legs: marches ? legs : undefined, spentLoses };
}

// Exports actors as a party file for the playground, in format 3 of docs/playground.md.

import type { Blow } from "stamina-engine/slim";
import { type ActorFighter, fighterOf } from "../actor/fighter.js";
import { requireState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { worldRules } from "../adapter/settings.js";
import { speedLosses, totalFeet } from "../adapter/speed.js";
import { nameOf } from "../foundry/actors.js";
import { withSystemNumbers } from "../foundry/overlay.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { rationCount } from "../write/supplies.js";
import { foeOf, tallied } from "./line-up.js";

const MOST_MEMBERS = 50;
const MOST_KINDS = 30;
const MOST_FOES = 250;
const LONGEST_NAME = 80;
const MOST_FEET = 1000;
const MOST_BONUS = 100;
const MOST_RATIONS = 1_000_000;
const MOST_CURES = 100;
const MOST_UNREAD = 50;
const MOST_HIT_POINTS = 10_000;
const MOST_CONSTITUTION = 200;

const within = (value: number, min: number, max: number): number =>
  Math.min(Math.max(Math.floor(value), min), max);

const bonusOf = (value: number | null | undefined): number =>
  within(value ?? 0, -MOST_BONUS, MOST_BONUS);

/** A name, cut to the file's limit. That limit counts UTF-16 units, so half an emoji is removed. */
function shortName(name: string): string {
  const cut = name.trim().slice(0, LONGEST_NAME);
  return cut.replace(/\p{Surrogate}$/u, "") || t("card.creature");
}

function member(actor: Actor, index: number) {
  const rations = rationCount(actor);
  return {
    id: index + 1,
    name: shortName(nameOf(actor)),
    speedLost: within(totalFeet(speedLosses(actor)), 0, MOST_FEET),
    saveBonus: bonusOf(system().saveBonus(actor)),
    ...(rations !== undefined && { rations: Math.min(rations, MOST_RATIONS) }),
    character: requireState(actor).character,
  };
}

/** A turn's attacks as the Lab's box takes them, such as "2x +7 1d8+4, +7 1d6". */
function attacksText(attacks: readonly Blow[]): string {
  const texts = attacks.map(({ bonus, damage }) => `${bonus < 0 ? "" : "+"}${bonus} ${damage}`);
  return [...Map.groupBy(texts, (text) => text)]
    .map(([text, { length }]) => (length > 1 ? `${length}x ${text}` : text))
    .join(", ");
}

function armsOf({ fighter, unread }: ActorFighter) {
  const { armorClass, initiative, attacks, options, slots, saves } = fighter;
  return {
    armorClass: bonusOf(armorClass),
    initiative: bonusOf(initiative),
    attacks: attacksText(attacks),
    powers: { options, slots, saves, unread: unread.slice(0, MOST_UNREAD).map(shortName) },
  };
}

function foe(actor: Actor) {
  const read = foeOf(actor, "long");
  const creature = withSystemNumbers(actor, () => system().read(actor));
  if (!read || !creature) return [];
  return {
    name: shortName(actor.name),
    hitPoints: within(creature.sheet.hitPoints, 1, MOST_HIT_POINTS),
    constitution: within(creature.sheet.constitution, 1, MOST_CONSTITUTION),
    saveBonus: bonusOf(read.fighter.saveBonus),
    ...armsOf(read),
  };
}

/** How both sides fight when they are rested, which is how the Lab starts them. */
function fight(heroes: Actor[], monsters: Actor[]) {
  const arms = heroes.flatMap((actor, index) => {
    const read = fighterOf(actor, { rest: "long" });
    if (!read) return [];
    const { amount = 0, uses = 0 } = read.fighter.cures ?? {};
    return { id: index + 1, ...armsOf(read), cures: Math.min(uses, MOST_CURES), cure: `${amount}` };
  });
  const foes = tallied(monsters.flatMap(foe));
  if (foes.length > MOST_KINDS || foes.some(({ count }) => count > MOST_FOES)) {
    const limits = { kinds: MOST_KINDS, each: MOST_FOES };
    throw new Refusal("not-allowed", t("export.tooManyFoes", limits));
  }
  return { arms, foes, spentLoses: system().spentLoses };
}

/**
 * The file's text. It has each actor's present state and the world's rules, and no history. Where
 * the adapter reads fighters, it also has how the actors and their `foes` fight.
 */
export function partyFile(actors: Actor[], foes: Actor[]): string {
  if (actors.length === 0) throw new Refusal("left-alone", t("export.nobody"));
  if (actors.length > MOST_MEMBERS) {
    throw new Refusal("not-allowed", t("export.tooMany", { most: MOST_MEMBERS }));
  }
  const { ruleset, houseRules } = worldRules();
  const party = { ruleset, houseRules, members: actors.map(member) };
  const armed = system().fighter && { fight: fight(actors, foes) };
  return JSON.stringify({ format: "stamina-party", version: 3, ...party, ...armed }, null, 2);
}

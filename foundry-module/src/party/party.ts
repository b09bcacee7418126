// Who the party is, and whom a token stands for.

import { hasSystem, system } from "../adapter/adapter.js";
import { creatureOf } from "../adapter/creature.js";
import { scratchOf } from "../adapter/scratch.js";
import { isRecord, update } from "../foundry/changes.js";
import { FLAGS_PATH, rawFlags } from "../foundry/id.js";

/** Each character once, as the actor of its present shape. */
const asTheyAre = (actors: Actor[]): Actor[] => [
  ...new Set(actors.map((actor) => system().presentShape?.(actor) ?? actor)),
];

/** The players' characters. Where no player owns one, every character that is not a monster. */
export function party(): Actor[] {
  const owned = game.actors.filter((actor) => actor.hasPlayerOwner && creatureOf(actor) !== null);
  const isHero = (actor: Actor) => creatureOf(actor)?.monster === false && !scratchOf(actor);
  return asTheyAre(owned.length > 0 ? owned : game.actors.filter(isHero));
}

function flagsOf(token: TokenDocument): { party?: unknown; without?: unknown } {
  const flags = rawFlags(token);
  return isRecord(flags) ? flags : {};
}

export const isPartyToken = (token: TokenDocument): boolean => flagsOf(token).party === true;

/**
 * Sets whether a token stands for the party. It stores who stays behind, so that a character who
 * joins later comes along.
 */
export const markPartyToken = (token: TokenDocument, marked: boolean, without: Actor[]) =>
  update(token, { [FLAGS_PATH]: { party: marked, without: without.map(({ id }) => id) } });

function partyOf(token: TokenDocument): Actor[] {
  const ids = [flagsOf(token).without].flat();
  const behind = asTheyAre(game.actors.filter(({ id }) => ids.includes(id)));
  return party().filter((actor) => !behind.includes(actor));
}

/**
 * The actors that a token stands for: the party if it is marked so, a group's members, or else its
 * own actor.
 */
export function actorsOf(token: TokenDocument): Actor[] {
  if (isPartyToken(token)) return partyOf(token);
  const { actor } = token;
  if (!actor) return [];
  const members = hasSystem() && system().members?.(actor);
  return members ? asTheyAre(members) : [actor];
}

export const selectedTokens = (): TokenDocument[] =>
  canvas?.tokens?.controlled.map(({ document }) => document) ?? [];

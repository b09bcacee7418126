// The world's actors, and who may write them.

import { type Changes, valueAt } from "./changes.js";
import { ID } from "./id.js";

type Test = (data: { flags?: object }) => unknown;

/**
 * An actor or a token. An unlinked token builds its `actor` when that is first read, which is slow.
 */
export type Holder = { readonly actor: Actor | null };

/**
 * The holders of the actors that `allActors` lists, with no token's actor built yet. The players'
 * actors come first, and then the tokens in view.
 */
export function allHolders(test: Test = () => true): Holder[] {
  const actors = (owned: boolean) =>
    game.actors
      .filter((actor) => Boolean(test(actor)) && actor.hasPlayerOwner === owned)
      .map((actor) => ({ actor }));
  const tokens = (inView: boolean) =>
    game.scenes
      .filter((scene) => (scene === canvas?.scene) === inView)
      .flatMap((scene) => scene.tokens.contents)
      .filter((token) => !token.actorLink && test(Object(valueAt(token, "_source.delta"))));
  return [...actors(true), ...tokens(true), ...actors(false), ...tokens(false)];
}

/**
 * The world's actors and those of unlinked tokens. `test` filters them by their own stored data.
 */
export const allActors = (test?: Test): Actor[] =>
  allHolders(test).flatMap(({ actor }) => actor ?? []);

const CHANGE_HOOKS = [
  "createActor",
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

interface Cause {
  hook: (typeof CHANGE_HOOKS)[number] | "updateToken";
  userId: string;
}

/** Calls `listener` on every client with each actor whose numbers may have changed. */
export function onActorChange(listener: (actor: Actor, cause: Cause) => void): void {
  for (const hook of CHANGE_HOOKS) {
    Hooks.on(hook, (document: Actor | Item | ActiveEffect, ...rest: unknown[]) => {
      let owner: { documentName: string; parent: unknown } | null = document;
      while (owner && owner.documentName !== "Actor") owner = owner.parent as typeof owner;
      if (owner) listener(owner as Actor, { hook, userId: String(rest.at(-1)) });
    });
  }
  Hooks.on("updateToken", ({ actor }, changes, _options, userId) => {
    if (actor && "delta" in changes) listener(actor, { hook: "updateToken", userId });
  });
}

/**
 * An unlinked token's delta: the data in which it differs from its base actor. Other actors have
 * none.
 */
export function deltaOf({ isToken, token }: Actor): Changes | undefined {
  if (!isToken || !token) return undefined;
  // Reading `token.delta` builds it, and the actor is first prepared during that, so this avoids
  // the getter.
  const built = Object.getOwnPropertyDescriptor(token, "delta")?.value as ActorDelta | undefined;
  const source = built?._source ?? valueAt(token, "_source.delta");
  return source === null ? {} : (source as Changes | undefined);
}

/**
 * This user's index among an actor's connected owners, game masters first, or -1 for a user who is
 * none.
 */
export function placeAmongOwners(actor: Actor): number {
  return game.users
    .filter((user) => user.active && actor.testUserPermission(user, "OWNER"))
    .sort((a, b) => Number(b.isGM) - Number(a.isGM) || (a.id < b.id ? -1 : 1))
    .findIndex(({ id }) => id === game.user.id);
}

/**
 * Whether an active effect gives the actor a status. `actor.statuses` will not do, since it also
 * has the statuses that are attached to the actor's condition.
 */
export const hasEffectStatus = (actor: Actor, id: string): boolean =>
  actor.effects.some((effect) => effect.active && effect.statuses.has(id));

/** The name that the game master knows an actor by, which for an unlinked token is the token's. */
export const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

/** The combatants of every combat that has begun, on any scene. */
const fighters = (): Combatant[] =>
  game.combats.filter(({ started }) => started).flatMap(({ combatants }) => combatants.contents);

export const isFighting = (actor: Actor): boolean =>
  fighters().some((fighter) => fighter.actor?.uuid === actor.uuid);

export const isInFight = (token: TokenDocument): boolean =>
  fighters().some((fighter) => fighter.token?.uuid === token.uuid);

export function ownedActor(uuid: string): Actor | undefined {
  const actor = fromUuidSync(uuid, { strict: false });
  return actor instanceof CONFIG.Actor.documentClass && actor.isOwner ? actor : undefined;
}

/**
 * Whether the actor has a status that this module added, and not a spell, the system or a person.
 */
export const hasModuleStatus = (actor: Actor, id: string | undefined): boolean =>
  actor.effects.some((effect) => effect.statuses.has(id ?? "") && ID in (effect.flags ?? {}));

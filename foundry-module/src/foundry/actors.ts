// The world's actors, and who may write them.

import { type Changes, valueAt } from "./changes.js";
import { ID } from "./id.js";

type Test = (data: { flags?: object }) => unknown;

/** An unlinked token builds its actor when that is first read, which is slow. */
export type Holder = { readonly actor: Actor | null };

/** As `allActors`, but with no token's actor built yet. The players' come first, and then those in view. */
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

/** The world's actors and those of unlinked tokens, or only those whose own data passes a test. */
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

/** The data that an unlinked token has of its own, or nothing for any other actor. */
export function deltaOf({ isToken, token }: Actor): Changes | undefined {
  if (!isToken || !token) return undefined;
  // Reading `token.delta` builds it, and its actor is first prepared while that is under way.
  const built = Object.getOwnPropertyDescriptor(token, "delta")?.value as ActorDelta | undefined;
  const source = built?._source ?? valueAt(token, "_source.delta");
  return source === null ? {} : (source as Changes | undefined);
}

/** This user's place among an actor's connected owners, game masters first. It is -1 for others. */
export function placeAmongOwners(actor: Actor): number {
  return game.users
    .filter((user) => user.active && actor.testUserPermission(user, "OWNER"))
    .sort((a, b) => Number(b.isGM) - Number(a.isGM) || (a.id < b.id ? -1 : 1))
    .findIndex(({ id }) => id === game.user.id);
}

/** Whether an effect gives the actor a status. `actor.statuses` also has those that a condition lends. */
export const hasEffectStatus = (actor: Actor, id: string): boolean =>
  actor.effects.some((effect) => effect.active && effect.statuses.has(id));

/** An unlinked token's own name is the one that the game master knows it by. */
export const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

/** Those who take part in a combat that has begun, on any scene. */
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

/** A status that the module put on an actor follows from its state, and is no news of the system's. */
export const hasModuleStatus = (actor: Actor, id: string | undefined): boolean =>
  actor.effects.some((effect) => effect.statuses.has(id ?? "") && ID in (effect.flags ?? {}));

// Tells this tab's updates from those of other clients, the same user's other tabs included.

import { type Changes, update } from "./changes.js";
import { ID } from "./id.js";

/** A random name for this browser tab. */
export const TAB = Math.random().toString(36).slice(2, 10);

/** What the module adds to the options of an update of an actor that plays by the rules. */
export interface WriteOptions {
  /** The `TAB` that sent the update. */
  page?: string;
  /** The module itself made the update, and not the system or a macro. */
  own?: boolean;
  /** The actor's data is replaced whole. */
  replaces?: boolean;
}

export const writeOptions = (options: object): WriteOptions | undefined =>
  (options as Changes)[ID] as WriteOptions | undefined;

export function isFromThisTab(options: object, userId: string | undefined): boolean {
  const page = writeOptions(options)?.page;
  return page ? page === TAB : userId === game.user.id;
}

/**
 * Updates an actor with values that the rules gave, so that they are not read as a hit or a cure.
 */
export const writeOwn = (actor: Actor, changes: Changes, options: Changes = {}): Promise<unknown> =>
  update(actor, changes, { ...options, [ID]: { own: true } satisfies WriteOptions });

// Tells this page's own updates from those of other clients, and of the same user's other tabs.

import { type Changes, update } from "./changes.js";
import { ID } from "./id.js";

export const TAB = Math.random().toString(36).slice(2, 10);

/** In the options of an update of an actor that plays by the rules. */
export interface WriteOptions {
  page?: string;
  /** The module itself is the caller. */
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

/** Writes an update that already holds what the rules gave. */
export const writeOwn = (actor: Actor, changes: Changes, options: Changes = {}): Promise<unknown> =>
  update(actor, changes, { ...options, [ID]: { own: true } satisfies WriteOptions });

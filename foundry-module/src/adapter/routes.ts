// How **Check this world** presses a game system's own buttons.

import type { Changes } from "../foundry/changes.js";

/**
 * Each route calls what the system's button calls, with no dialog and without advancing time. It is
 * only ever given a scratch copy. A case whose route is missing is listed as not in this system.
 */
export interface Routes {
  /**
   * Edits a copy's data: removes what would change the expected numbers, and adds what the routes
   * need.
   */
  prepare?(data: Changes): void;
  /** The data of a plain character, for a world that has none. */
  blank?(): Changes;
  /** The maximum hit points on the sheet. By default, the number at `paths.max`. */
  maximum?(actor: Actor): number;
  /** Deals damage that nothing resists. By default, by a signed number in the token bar. */
  hit?(actor: Actor, amount: number): Promise<unknown>;
  /** Applies the healing roll on a chat card. */
  cure?(actor: Actor, total: number, card: ChatMessage): Promise<unknown>;
  /** Takes an hour's rest. By default, by the adapter's `rest`. */
  shortRest?(actor: Actor): Promise<unknown>;
  /** Takes a night's rest. By default, by the adapter's `rest`. */
  longRest?(actor: Actor): Promise<unknown>;
  /** Spends stamina on a physical check, and resolves to the system's roll. */
  spend?(actor: Actor): Promise<Roll | undefined>;
  /** A spell of level 1 to cast with stamina, if the actor knows one. */
  spell?(actor: Actor): { cast(): Promise<unknown>; slots(): number } | undefined;
}

import { type Changes, valueAt } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import type { WriteOptions } from "../play/writer.js";
import { standingOf } from "./standing.js";

interface Floats {
  _displayTokenEffect?(changes: { hp: number; temp: number; total: number }): void;
}

/**
 * dnd5e and dnd4e float a number over the token that goes by the hit points before an update, which
 * they note in its options at `notePath`. Under `buffer` that note is moved, so that the number counts
 * what stamina took. They show nothing unless the update changes one of `watched`.
 */
export function showWholeHits(notePath: string, watched: string[]): void {
  const ours = (actor: Actor, options: object): WriteOptions => {
    const written = (options as Changes)[ID] as WriteOptions | undefined;
    return written?.moved && standingOf(actor)?.status.ruleset === "buffer" ? written : {};
  };
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    const { shown = 0, moved } = ours(actor, options);
    if (moved) foundry.utils.setProperty(options, notePath, shown - moved);
  });
  Hooks.on("updateActor", (actor, changes, options) => {
    const { moved } = ours(actor, options);
    if (!moved || watched.some((path) => valueAt(changes, path))) return;
    (actor as Floats)._displayTokenEffect?.({ hp: moved, temp: 0, total: moved });
  });
}

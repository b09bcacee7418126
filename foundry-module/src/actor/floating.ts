import { type Changes, valueAt } from "../foundry/changes.js";
import { writeOptions } from "../play/writer.js";
import { showsCondition } from "./icons.js";
import { standingOf } from "./standing.js";

/** How far hit points and temporary hit points moved, as the systems put it. */
export interface Moved {
  hp: number;
  temp: number;
  total: number;
}

interface Floats {
  _displayTokenEffect?(moved: Moved): void;
}

/**
 * dnd5e and dnd4e float a number over the token that goes by the hit points before an update, which
 * they note in its options at `notePath`. Under `buffer` that note is moved, so that the number counts
 * what stamina took. They overlook an update that changes none of `watched`, as when a spent character
 * is hit: then the number is floated here, and `overlooked` does the rest of what they would have done.
 */
export function showWholeHits(
  notePath: string,
  watched: string[],
  overlooked?: (actor: Actor, moved: Moved, changes: Changes, userId: string) => void,
): void {
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    const { shown, moved = 0 } = writeOptions(options) ?? {};
    if (shown === undefined) return;
    // What a monster loses to a cap, or gets back in an undo, would tell the players where it stands.
    const whole = moved ? standingOf(actor)?.status.ruleset === "buffer" : !showsCondition(actor);
    if (whole) foundry.utils.setProperty(options, notePath, shown - moved);
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const shown = writeOptions(options)?.shown;
    if (shown === undefined || watched.some((path) => valueAt(changes, path))) return;
    if (standingOf(actor)?.status.ruleset !== "buffer") return;
    const hp = shown - Number(valueAt(options, notePath) ?? shown);
    const moved = { hp, temp: 0, total: hp };
    if (hp) (actor as Floats)._displayTokenEffect?.(moved);
    overlooked?.(actor, moved, changes as Changes, userId);
  });
}

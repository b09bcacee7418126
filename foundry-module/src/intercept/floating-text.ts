// Corrects the damage or healing that the game system floats over a token.

import { status } from "stamina-engine/slim";
import { showsCondition } from "../actor/statuses.js";
import { system } from "../adapter/adapter.js";
import { type Changes, drop, put, valueAt } from "../foundry/changes.js";
import { isFromThisTab, writeOptions } from "../foundry/own-updates.js";
import { eventsOf, type PlayedEntry } from "../log/history.js";
import { numberOf } from "../log/hit-points.js";
import { newEntriesIn } from "./new-entries.js";

/**
 * Returns an update's options with the system's note of the old values corrected. The system floats
 * the difference from that note, which after an overlap would count the other client's hit too.
 */
export function correctFloatingText(
  actor: Actor,
  changes: Changes,
  options: Changes,
  userId: string,
): Changes {
  const { noted, paths } = system();
  if (!noted || (!noted.asChange && valueAt(options, noted.hp) === undefined)) return options;
  const arrived = newEntriesIn(actor, changes, options);
  if (arrived.length === 0 && !writeOptions(options)?.own) return options;

  const moved = { hp: 0, temp: 0 };
  // For a monster, only damage and healing float. What it loses to a cap or regains by an undo
  // would reveal its state.
  const isSeen = (played: PlayedEntry) =>
    showsCondition(actor) ||
    eventsOf(played).some(({ type }) => ["damaged", "tempHpTook", "healed"].includes(type));
  for (const { before, after } of arrived.filter(isSeen)) {
    moved.hp += numberOf(after.character).value - numberOf(before.character).value;
    moved.temp += status(after.character).tempHp - status(before.character).tempHp;
  }
  // The options are copied, since a batch of updates shares them and the system reads them after an
  // `await`.
  const root = noted.hp.replace(/\..*/, "");
  const copy = { ...options, [root]: foundry.utils.deepClone(options[root]) };
  for (const name of ["hp", "temp"] as const) {
    const [note, path] = [noted[name], paths[name]];
    if (!note || !path) continue;
    const value = noted.asChange ? moved[name] : Number(valueAt(actor, path)) - moved[name];
    // The system would float a change of 0 too, so that note is removed.
    if (noted.asChange && value === 0) drop(copy, note);
    else foundry.utils.setProperty(copy, note, value);
  }
  // pf1 floats the text from a subclass, which is given the original options and not the copy.
  if (noted.asChange) options[root] = copy[root];
  // The system takes each of the writing user's tabs for the writer, and each would ask for a
  // concentration check.
  if (!isFromThisTab(options, userId)) put(copy, system().notAHit ?? {});
  return copy;
}

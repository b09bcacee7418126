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
 * The system floats the difference from the numbers that it noted when the update was sent. After
 * an overlap that would count the other hit too, so the note is moved to give this one alone.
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
  // What a monster loses to a cap, or gets back in an undo, would tell the players where it stands.
  const isSeen = (played: PlayedEntry) =>
    showsCondition(actor) ||
    eventsOf(played).some(({ type }) => ["damaged", "tempHpTook", "healed"].includes(type));
  for (const { before, after } of arrived.filter(isSeen)) {
    moved.hp += numberOf(after.character).value - numberOf(before.character).value;
    moved.temp += status(after.character).tempHp - status(before.character).tempHp;
  }
  // A batch shares its options, and the system reads them only after it has waited.
  const root = noted.hp.replace(/\..*/, "");
  const copy = { ...options, [root]: foundry.utils.deepClone(options[root]) };
  for (const name of ["hp", "temp"] as const) {
    const [note, path] = [noted[name], paths[name]];
    if (!note || !path) continue;
    const value = noted.asChange ? moved[name] : Number(valueAt(actor, path)) - moved[name];
    // A change of 0 would float too.
    if (noted.asChange && value === 0) drop(copy, note);
    else foundry.utils.setProperty(copy, note, value);
  }
  // pf1 floats from a subclass, which is not given the copy.
  if (noted.asChange) options[root] = copy[root];
  // The system takes every tab of the writer's for the writer, and each would ask for a check.
  if (!isFromThisTab(options, userId)) put(copy, system().notAHit ?? {});
  return copy;
}

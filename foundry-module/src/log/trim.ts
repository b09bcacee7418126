// Keeps a log short by turning its oldest entries into a checkpoint, even while writes overlap.
//
// Every client has received the start of the same sequence of writes, and a checkpoint covers all
// that its writer had received but the newest entries. So of two checkpoints, the one with the
// higher count covers all that the other does, and readers take that one.
//
// An entry that sorts before the checkpoint but arrives after it is played next. It is trimmed only
// once the other writers have had time to receive it, or two equal counts could cover different
// entries. One gap remains: an entry that is 40 entries late, and is saved just after a checkpoint
// while another client is trimming.

import { clamp } from "../foundry/changes.js";
import { inOrder, type Log } from "./entry.js";
import { type History, isHit, type PlayedEntry, UNDO_DEPTH, undoable } from "./history.js";

/** How many entries a log keeps: room for every action that can be undone, and for its undo. */
const KEPT = 2 * UNDO_DEPTH;
/** The most that a log keeps, when silent entries lie between the actions that can be undone. */
const MOST_KEPT = 10 * UNDO_DEPTH;
/** Entries are trimmed in pairs, so that only every other hit sends a checkpoint. */
const BATCH = 2;
/**
 * A hit's update should be small, so a trim of more entries than this waits for another action if
 * it can.
 */
const MOST_WITH_A_HIT = 6;

/** How far a log grows past its usual length before an entry that arrived late is trimmed. */
const PATIENCE = 12;

/** The log to store for a history, with its oldest entries in a new checkpoint if a trim is due. */
export function trimmed({ log, played }: History): Log {
  const [oldest] = undoable({ played });
  const needed = oldest ? played.length - played.indexOf(oldest) : 0;
  const cut = played.length - clamp(needed, KEPT, MOST_KEPT);
  const late = log.entries.some((entry) => inOrder(entry, log.checkpoint.last) <= 0);
  if (cut < (late ? PATIENCE : BATCH)) return log;
  const latest = played.at(-1) as PlayedEntry;
  const crowded = cut > MOST_WITH_A_HIT || (latest.entry.sheet && cut < MOST_WITH_A_HIT);
  if (crowded && cut < KEPT && isHit(latest)) return log;
  // An undo or a repeat can be replayed only while the entry that it refers to is still in the log.
  const covered = new Set(log.entries.slice(0, cut).map(({ id }) => id));
  if (played.slice(cut).some(({ refersTo }) => refersTo && covered.has(refersTo))) return log;

  const { entry, after: state } = played[cut - 1] as PlayedEntry;
  const last = { seq: entry.seq, id: entry.id };
  const checkpoint = { count: log.checkpoint.count + cut, last, state };
  return { checkpoint, entries: log.entries.slice(cut) };
}

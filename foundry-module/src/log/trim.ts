// Keeps a log short, in a way that overlapping writes can share.
//
// Every client has seen some beginning of the server's one sequence of writes, and a checkpoint
// always covers all that its writer has seen but the newest entries. So of any two checkpoints the
// one with the higher count covers all that the other does, and readers take that one.
//
// An entry from before the checkpoint that arrives late is played next. It is covered only once the
// other writers have had time to see it, or two equal counts could mean different entries. That can
// still happen to one that lands just after the checkpoint, 40 entries late, while another page trims.

import { clamp } from "../foundry/changes.js";
import { inOrder, type Log } from "./entry.js";
import { type History, isHit, type PlayedEntry, UNDO_DEPTH, undoable } from "./history.js";

/** Room for every action that can be undone, and for its undo. */
const KEPT = 2 * UNDO_DEPTH;
/** More are kept while book-keeping lies between the actions that can be undone, but never more than this. */
const MOST_KEPT = 10 * UNDO_DEPTH;
/** Entries go in pairs, so that only every other hit sends a checkpoint. */
const BATCH = 2;
/** More than this go with a hit only as a last resort, since a hit should be small. */
const MOST_WITH_A_HIT = 6;

/** How far the log grows past its usual length before an entry that came late is covered. */
const PATIENCE = 12;

/** The log to store for a history. */
export function trimmed({ log, played }: History): Log {
  const [oldest] = undoable({ played });
  const needed = oldest ? played.length - played.indexOf(oldest) : 0;
  const cut = played.length - clamp(needed, KEPT, MOST_KEPT);
  const late = log.entries.some((entry) => inOrder(entry, log.checkpoint.last) <= 0);
  if (cut < (late ? PATIENCE : BATCH)) return log;
  const latest = played.at(-1) as PlayedEntry;
  const crowded = cut > MOST_WITH_A_HIT || (latest.entry.sheet && cut < MOST_WITH_A_HIT);
  if (crowded && cut < KEPT && isHit(latest)) return log;
  // An undo or a repeat is understood only beside the entry that it refers to.
  const covered = new Set(log.entries.slice(0, cut).map(({ id }) => id));
  if (played.slice(cut).some(({ refersTo }) => refersTo && covered.has(refersTo))) return log;

  const { entry, after: state } = played[cut - 1] as PlayedEntry;
  const last = { seq: entry.seq, id: entry.id };
  const checkpoint = { count: log.checkpoint.count + cut, last, state };
  return { checkpoint, entries: log.entries.slice(cut) };
}

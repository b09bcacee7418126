// Reads the logs of format 2. Their entries are those of today, but format 2 replayed them
// differently: it moved stamina with the maximum, counted healing that came with a raised maximum
// once, and decided during the replay whether a write took a hit back. Today's replay plays them,
// and entries are added wherever it does not come to the total that was written at the time.

import { type Sheet, status } from "stamina-engine/slim";
import { idFrom } from "../../foundry/id.js";
import { growing, isAction, type Log, type LogEntry, type Step } from "../entry.js";
import { type History, lastHit, nextEntry } from "../history.js";
import { numberOf } from "../hit-points.js";
import { extend, replay } from "../replay.js";
import { has } from "../traits.js";

const numberIn = ({ state }: History): number => numberOf(state.character).value;

/** Turns a log of format 2 into one that today's replay plays to the same totals. */
export function migrateLog({ checkpoint, entries }: Log): Log {
  const places = [checkpoint.last, ...entries].map(({ seq }) => seq);
  const isShared = (seq = 0) => places.indexOf(seq) !== places.lastIndexOf(seq);
  let history = replay({ checkpoint, entries: [] });
  for (const [index, old] of entries.entries()) {
    // After an overlap the total that an entry wrote left out the other writer's action, so it is
    // no guide.
    const written = isShared(places[index]) || isShared(old.seq) ? undefined : old.left?.hp;
    const entry = rewritten(history, old);
    const hasRoomBefore = entry.seq > (places[index] ?? 0) && !entry.start;
    history = hasRoomBefore ? corrected(history, entry, written) : extend(history, entry);
  }
  return history.log;
}

/**
 * Rewrites an entry of written hit points whose meaning format 2 decided during the replay: a
 * level, or taking a hit back.
 */
function rewritten(history: History, entry: LogEntry): LogEntry {
  const [step, ...others] = entry.steps ?? [];
  if (!step || isAction(step)) return entry;
  // An entry without `left` gets no second card when the migrated log is stored.
  const quiet = { ...entry, left: undefined, from: undefined };
  if (step.by === "level")
    return { ...quiet, steps: [growing(step.to - (entry.from ?? step.to)), ...others] };

  const hit = step.by === "code" && lastHit(history);
  if (!hit || step.to !== numberOf(hit.before.character).value) return entry;
  const { tempHp } = status(history.state.character);
  const tookTemp = tempHp !== status(hit.before.character).tempHp;
  const temp: Step[] = tookTemp ? [{ action: { type: "set", tempHp } }] : [];
  return { ...quiet, undoes: hit.entry.id, steps: [...temp, ...others] };
}

/**
 * Adds an entry to a history, after whatever silent entries make it end on the `written` total.
 * These corrections are relative, so they stay right when an earlier action is undone.
 */
function corrected(history: History, entry: LogEntry, written: number | undefined): History {
  const { seq, sheet, passing } = entry;
  const old = history.state.character.sheet;
  const after = (...corrections: Partial<LogEntry>[]): History => {
    // The zeros put a correction before the entry that it shares a sequence number with.
    const idOf = (index: number) => `${index}${idFrom(entry.id).slice(-6)}`.padStart(16, "0");
    const added = corrections.map((one, index) => ({ ...one, id: idOf(index), seq, silent: true }));
    return [...added, entry].reduce(extend, history);
  };

  const isDrain = [history.state.passing, passing].some((one) => String(one) === "drained");
  const follows = sheet && !isDrain && has(old).soaks && sheet.hitPoints !== old.hitPoints;
  const grown = follows ? [{ steps: [growing(sheet.hitPoints - old.hitPoints)] }] : [];
  const likeliest = after(...grown);
  if (written === undefined || numberIn(likeliest) === written) return likeliest;

  const { soaks } = has(sheet ?? old);
  const shifted = (base: Partial<LogEntry>[]) => {
    const action = { type: "set", [soaks ? "stamina" : "hp"]: 0 } as const;
    const shift = written - numberIn(after(...base));
    return shift ? after(...base, { sheet, passing, steps: [{ action, shift }] }) : after(...base);
  };
  return [[], grown].map(shifted).find((one) => numberIn(one) === written) ?? likeliest;
}

/**
 * Brings a migrated history to the total that format 2 wrote last. That total may have been for a
 * sheet which no entry holds, since a new maximum or new rules were logged only with the next
 * action.
 */
export function withLastNumber(
  history: History,
  wrote: { hp: number; raised?: boolean | undefined },
  present: Sheet,
): History {
  const { character, passing } = history.state;
  // Format 2 had no split, so a world that has one chose it after that total was written.
  const { ruleset, houseRules } = present.houseRules?.bodyPercent ? character.sheet : present;
  const sheet = { ...character.sheet, ...present, ruleset, houseRules };
  if (numberIn(history) === wrote.hp || Boolean(wrote.raised) !== has(sheet).soaks) return history;

  const id = idFrom(`format 2 ${history.log.entries.at(-1)?.id}`);
  const entry = nextEntry(history, sheet, { id, silent: true, once: true, passing });
  const near = corrected(history, entry, wrote.hp);
  if (numberIn(near) === wrote.hp) return near;
  return extend(history, { ...entry, steps: [{ to: wrote.hp, by: "hook" }] });
}

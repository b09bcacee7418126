import { movedValues, reversed } from "../actor/resources.js";
import type { ActorState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { textOf } from "../chat/card-text.js";
import { asId, idFrom } from "../foundry/id.js";
import { Refusal } from "../foundry/refusal.js";
import { counted, t } from "../foundry/text.js";
import type { LogEntry } from "../log/entry.js";
import { actionsOf, type History, nextEntry, type PlayedEntry, undoable } from "../log/history.js";
import { isDead, numberOf } from "../log/hit-points.js";
import { extend } from "../log/replay.js";
import { inTurn, requireOwned, write } from "./perform.js";
import type { Result } from "./public-hooks.js";

/**
 * The id of an entry's undo. It is derived, so that two clients that undo the same entry write one
 * undo.
 */
const undoId = (id: string): string => idFrom(`undo ${id}`).slice(-12);

/** A later action that has to be undone before an earlier one can be. */
export interface Dependent {
  actor: Actor;
  id: string;
  /** What its card says. */
  text: ReturnType<typeof textOf>;
}

/** The refusal of an undo that would succeed if its `dependents` were undone with it. */
export class HasDependents extends Refusal {
  constructor(
    readonly dependents: Dependent[],
    message: string,
  ) {
    super("cannot-undo", message);
  }
}

export interface UndoOptions {
  /** Undos of one group share a card. */
  group?: string | undefined;
  /** The later actions that the user has agreed to undo too. */
  along?: Dependent[] | undefined;
}

/**
 * The entries that an undo takes back, in that order: the later ones that depend on the entry with
 * that id, or on the latest, and then the entry itself. Throws a `Refusal` if any of them cannot be
 * undone, or if a dependent one is not in `along`.
 */
export function checkUndo(actor: Actor, id?: string, along: Dependent[] = []): TriedUndo[] {
  const state = requireOwned(actor);
  const open = undoable(state.history);
  const target = id ? open.find(({ entry }) => entry.id === asId(String(id))) : open.at(-1);
  if (!target) throw new Refusal("nothing-to-undo");
  const { undos, reason } = tryUndo(state, state.history, target.entry);
  const histories = [state.history, ...undos.map(({ after }) => after)];
  const dead = histories.map((history) => isDead(history.state.character));
  const revives = dead.some((now, index) => !now && dead[index - 1]);
  if ((state.markedDead || revives) && !game.user.isGM) throw new Refusal("only-gm-revives");

  const dependents = undos
    .flatMap(({ entry }) => open.filter((one) => one.entry === entry && one !== target))
    .map((one) => ({ actor, id: one.entry.id, text: textOf(state, one) }));
  const agreed = ({ id }: Dependent) => along.some((one) => one.actor === actor && one.id === id);
  if (dependents.every(agreed)) return undos;
  const titles = dependents.map(({ text }) => text.title).join(", ");
  const first = counted("refusal.undo-first", dependents.length, { titles });
  throw new HasDependents(dependents, `${first} ${reason}`);
}

/** Undoes the entry with that id, or the latest. */
export async function undo(actor: Actor, id?: string, options: UndoOptions = {}): Promise<Result> {
  return inTurn(actor, async () => {
    const undos = checkUndo(actor, id, options.along);
    const group = options.group ?? (undos.length > 1 ? foundry.utils.randomID() : undefined);
    const results: Result[] = [];
    for (const one of undos) results.push(await writeUndo(actor, one, group));
    return results.at(-1) as Result;
  });
}

function writeUndo(actor: Actor, { entry, after }: TriedUndo, group?: string): Promise<Result> {
  const back = reversed([...(entry.used ?? []), ...(entry.owes ?? [])]);
  const owes = back.filter(({ item }) => item);
  const own = movedValues(
    actor,
    back.filter(({ item }) => !item),
  );
  const raises = system().raises?.(actor, own);
  const revives = requireOwned(actor).markedDead && numberOf(after.state.character).value > 0;
  const plan = { id: undoId(entry.id), undoes: entry.id, steps: [], owes, group, raises };
  return write(actor, { ...plan, ...(revives && { revives }) }, [], own);
}

/** An entry, and the history that its undo would leave. */
interface TriedUndo {
  entry: LogEntry;
  after: History;
}

/**
 * Plays the undo of an entry without saving it. Each later action that would no longer play is
 * undone first, and `reason` says what is wrong with the first of them.
 */
function tryUndo(
  state: ActorState,
  history: History,
  entry: LogEntry,
): { undos: TriedUndo[]; reason?: string } {
  const fields = { id: undoId(entry.id), undoes: entry.id, passing: state.creature.passing };
  const after = extend(history, nextEntry(history, state.sheet, fields));
  for (const [index, was] of history.played.entries()) {
    const reason = objectionTo(was, after.played[index] as PlayedEntry);
    if (!reason) continue;
    if (!undoable(history).includes(was))
      throw new Refusal("cannot-undo", t("refusal.cannot-undo", { reason }));
    const first = tryUndo(state, history, was.entry).undos;
    const rest = tryUndo(state, (first.at(-1) as TriedUndo).after, entry).undos;
    return { undos: [...first, ...rest], reason };
  }
  return { undos: [{ entry, after }] };
}

/** Why an entry no longer plays after an undo: it is refused, or needs dice that it never rolled. */
function objectionTo(was: PlayedEntry, now: PlayedEntry): string | undefined {
  if (now.refusal && !was.refusal)
    return t("refusal.then-refused", { reason: Refusal.from(now.refusal).message });
  const rolled = (one: PlayedEntry) => actionsOf(one).some(({ rolls }) => rolls);
  return rolled(now) && !rolled(was) ? t("refusal.other-dice") : undefined;
}

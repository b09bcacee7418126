import { movedValues, reversed } from "../actor/resources.js";
import type { ActorState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { asId, idFrom } from "../foundry/id.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { actionsOf, nextEntry, type PlayedEntry, undoable } from "../log/history.js";
import { numberOf } from "../log/hit-points.js";
import { extend } from "../log/replay.js";
import { inTurn, requireOwned, write } from "./perform.js";
import type { Result } from "./public-hooks.js";

/**
 * The id of an entry's undo. It is derived, so that two clients that undo the same entry write one
 * undo.
 */
const undoId = (id: string): string => idFrom(`undo ${id}`).slice(-12);

/**
 * Finds the entry that an undo would take back, by default the latest. Throws a `Refusal` if it
 * cannot be undone.
 */
export function checkUndo(actor: Actor, id?: string) {
  const state = requireOwned(actor);
  const open = undoable(state.history);
  const target = id ? open.find(({ entry }) => entry.id === asId(String(id))) : open.at(-1);
  if (!target) throw new Refusal("nothing-to-undo");
  const after = tryUndo(state, target);
  if (state.markedDead && !game.user.isGM) throw new Refusal("only-gm-revives");
  const revives = state.markedDead && numberOf(after.character).value > 0;
  return { entry: target.entry, revives };
}

/** Undoes the entry with that id, or the latest. Undos of one `group` share a card. */
export async function undo(actor: Actor, id?: string, group?: string): Promise<Result> {
  return inTurn(actor, () => {
    const { entry, revives } = checkUndo(actor, id);
    const back = reversed([...(entry.used ?? []), ...(entry.owes ?? [])]);
    const owes = back.filter(({ item }) => item);
    const own = movedValues(
      actor,
      back.filter(({ item }) => !item),
    );
    const raises = system().raises?.(actor, own);
    const plan = { id: undoId(entry.id), undoes: entry.id, steps: [], owes, group, raises };
    return write(actor, { ...plan, ...(revives && { revives }) }, [], own);
  });
}

/**
 * The state that an undo would leave. Throws if a later action would then be refused, or need dice
 * that it never rolled.
 */
function tryUndo({ history, sheet, creature }: ActorState, { entry }: PlayedEntry) {
  const { played, state } = extend(
    history,
    nextEntry(history, sheet, { id: "", undoes: entry.id, passing: creature.passing }),
  );
  const rolled = (one: PlayedEntry) => actionsOf(one).some(({ rolls }) => rolls);
  for (const [index, was] of history.played.entries()) {
    const now = played[index] as PlayedEntry;
    if (now.refusal && !was.refusal) {
      const reason = Refusal.from(now.refusal).message;
      throw new Refusal("cannot-undo", t("refusal.cannot-undo", { reason }));
    }
    if (rolled(now) && !rolled(was)) throw new Refusal("cannot-undo", t("refusal.other-dice"));
  }
  return state;
}

// Makes what the system stores agree with an actor's log: its values, its statuses and its items.
// Usually there is nothing to do, and any owner's client can do it.

import { status } from "stamina-engine/slim";
import { showConditionEffect } from "../actor/condition-effect.js";
import { clearDeathNotes, deathNote } from "../actor/lapse.js";
import { applyItemChanges } from "../actor/resources.js";
import { stateOf, stateOrProblem } from "../actor/state.js";
import {
  returnToCombat,
  setStatus,
  showIcon,
  showSystemStatus,
  systemStatus,
} from "../actor/statuses.js";
import { system } from "../adapter/adapter.js";
import { attempt } from "../foundry/attempt.js";
import { rawFlags } from "../foundry/id.js";
import { writeOwn } from "../foundry/own-updates.js";
import { Queues } from "../foundry/queue.js";
import type { PlayedEntry } from "../log/history.js";
import { handBack } from "./hand-back.js";
import { correctStoredValues } from "./sync-values.js";

const syncs = new Queues();

interface Cause {
  /** The entries that have just been saved. */
  arrived?: PlayedEntry[];
  /**
   * Only an effect or an item changed. Somebody may have removed a status by hand, so it is not
   * added again.
   */
  embedded?: boolean;
  /** The client has just loaded, so an actor without a stored log is left as it is. */
  loading?: boolean;
}

/** Syncs one actor, after any sync of it that this client has under way. */
export function syncActor(
  actor: Actor,
  { arrived = [], embedded, loading }: Cause = {},
): Promise<void> {
  return syncs.run(actor.uuid, async () => {
    const found = stateOrProblem(actor);
    if (!actor.isOwner || (found && "problem" in found)) return;
    // An error is ignored if the actor has been deleted meanwhile, as a borrowed shape is when it
    // falls.
    const step = (work: () => Promise<void>) =>
      attempt(() =>
        work().catch((error) => (fromUuidSync(actor.uuid) ? Promise.reject(error) : undefined)),
      );
    if (!found) {
      await step(() => showConditionEffect(actor, undefined));
      await step(() => clearDeathNotes(actor));
      return step(() => handBack(actor));
    }
    if (loading && !found.stored) return;
    await step(() => removeEndedStatuses(actor, arrived));
    await step(() => correctStoredValues(actor, arrived));
    // An actor that the module has never written to gets no icon or status. Its effects count too,
    // since an import may have kept the module's statuses and dropped its flags.
    if (!rawFlags(actor) && !actor.effects.some((effect) => Boolean(rawFlags(effect)))) return;
    await step(async () => {
      await showIcon(actor, stateOf(actor)?.status);
      const state = stateOf(actor);
      if (!state || (state.markedDead && !state.slain)) return;
      const bySheet = state.status.down && !status(state.history.state.character).down;
      await showSystemStatus(actor, state.status, { adds: !embedded || bySheet });
    });
    await step(async () => {
      const state = stateOf(actor);
      const note = state && deathNote(actor, state);
      if (note) await writeOwn(actor, note);
    });
    await step(() => showConditionEffect(actor, stateOf(actor)?.status.condition));
    await step(() => applyItemChanges(actor, stateOf(actor)?.history ?? found.history));
  });
}

/**
 * Removes the dead or unconscious status whose cause the new entries have ended, whoever added it.
 */
async function removeEndedStatuses(actor: Actor, arrived: PlayedEntry[]): Promise<void> {
  for (const { entry, before, after, refersTo } of arrived) {
    const history = stateOf(actor)?.history;
    if (!history) return;
    const [was, now] = [status(before.character), status(history.state.character)];
    const ended = [systemStatus(was), entry.revives && system().statuses.dead];
    // Undoing the entry that downed an actor also removes the statuses that the system added with
    // unconscious, such as prone.
    const undone = history.played.find((other) => other.entry.id === refersTo)?.entry;
    if (undone && was.down && !status(after.character).down && !now.down) {
      ended.push(...(system().statuses.riders ?? []).filter((id) => !undone.riders?.includes(id)));
    }
    for (const id of ended) if (id && id !== systemStatus(now)) await setStatus(actor, id, false);
    const raised = undone || entry.revives || was.condition === "dead";
    if (raised && (was.down || entry.revives) && !now.down) await returnToCombat(actor);
  }
}

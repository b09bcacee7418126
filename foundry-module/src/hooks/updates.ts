// Every update of an actor passes through here: on its way out, and on every client once it is
// saved.

import { forget } from "../actor/state.js";
import { actorMethod, system } from "../adapter/adapter.js";
import { dropSums } from "../adapter/bonuses.js";
import { attempt } from "../foundry/attempt.js";
import { type Changes, isRecord } from "../foundry/changes.js";
import { isFromThisTab, writeOptions } from "../foundry/own-updates.js";
import { noteSeenEntry } from "../foundry/seen-entries.js";
import { wrap } from "../foundry/wrap.js";
import { correctFloatingText } from "../intercept/floating-text.js";
import { followUp } from "../intercept/follow-up.js";
import { newEntriesIn } from "../intercept/new-entries.js";
import { reconcile } from "../intercept/reconcile.js";
import { reviewUpdate } from "../intercept/review.js";
import { watchFollowUp, watchWriters } from "../intercept/take-over.js";
import { adoptOnCreation } from "../intercept/token-copies.js";

type Args = [changes: Changes, options: Changes, user: unknown];

/**
 * Wraps a document's `_preUpdate`, to review the actor's part of an update before it and recheck
 * that part after it. `find` picks out the actor and its part.
 */
function reviewIn<Document>(
  method: string,
  find: (document: Document, changes: Changes) => [Actor | null | undefined, unknown],
): void {
  wrap<Document, Args, Promise<unknown>>(method, async function (wrapped, changes, options, user) {
    const [actor, data] = find(this, changes);
    if (!actor || !isRecord(data)) return wrapped(changes, options, user);
    // A fault here must not stop the update. Its hit points are then found as an outside write once
    // it is saved.
    attempt(() => reviewUpdate(actor, data, options));
    const verdict = await wrapped(changes, options, user);
    if (verdict === false) return verdict;
    attempt(() => recheck(actor, data, options));
    // Listeners run in the order in which they were added, so ours is added again to run after all
    // the others.
    Hooks.off("preUpdateActor", recheck);
    Hooks.on("preUpdateActor", recheck);
    return verdict;
  });
}

/**
 * Corrects an update for what the system or another module has done to it. It runs as the last
 * listener of `preUpdateActor`, and also after `_preUpdate`, since not every update fires that
 * hook.
 */
function recheck(actor: Actor, changes: object, options: object): void {
  dropSums(changes as Changes);
  reconcile(actor, changes as Changes, options as Changes);
}

const unlinkedActor = ({ actorLink, actor }: TokenDocument) => (actorLink ? null : actor);

/**
 * Follows up a saved update on the tab that sent it. Every other client watches that this is done.
 */
function afterSave(actor: Actor, changes: object, options: object, userId: string): void {
  const arrived = newEntriesIn(actor, changes as Changes, options);
  for (const { entry } of arrived) noteSeenEntry(actor, entry.id);
  const quiet = system().isQuiet?.(options as Changes) ?? false;
  if (isFromThisTab(options, userId)) followUp(actor, arrived, { quiet });
  else watchFollowUp(actor, arrived, userId);
}

export function installUpdates(): void {
  // The review cannot be a hook: `noHook` skips hooks, and an earlier listener would see the wrong
  // hit points.
  reviewIn<Actor>(actorMethod("_preUpdate"), (actor, changes) => [actor, changes]);
  // An unlinked token's actor can also be written through its delta, or through the token.
  reviewIn<ActorDelta>("CONFIG.ActorDelta.documentClass.prototype._preUpdate", (delta, changes) => [
    delta.parent?.actor,
    changes,
  ]);
  reviewIn<TokenDocument>("CONFIG.Token.documentClass.prototype._preUpdate", (token, { delta }) => [
    delta ? unlinkedActor(token) : null,
    delta,
  ]);
  Hooks.on("preUpdateActor", recheck);
  Hooks.on("preCreateActor", adoptOnCreation);

  wrap<Actor, Args, unknown>(actorMethod("_onUpdate"), function (wrapped, changes, options, user) {
    if (writeOptions(options)?.replaces) {
      forget(this);
      this.reset();
    }
    return wrapped(changes, correctFloatingText(this, changes, options, String(user)), user);
  });
  watchWriters();
  Hooks.on("updateActor", afterSave);
  Hooks.on("updateToken", (token, { delta }, options, userId) => {
    const actor = delta && unlinkedActor(token);
    if (actor) afterSave(actor, delta, options, userId);
  });
}

// Syncs actors and redraws token bars when an item, an effect or a setting changes, as with a level
// or a buff.

import { isAttached } from "../actor/condition-effect.js";
import { markIfOurs } from "../actor/statuses.js";
import { allHolders, onActorChange, placeAmongOwners } from "../foundry/actors.js";
import { attempt } from "../foundry/attempt.js";
import { rawFlags } from "../foundry/id.js";
import { inSlices } from "../foundry/slices.js";
import { t } from "../foundry/text.js";
import { watchFollowUp } from "../intercept/take-over.js";
import { syncActor } from "../write/sync.js";

/**
 * A status that is removed this soon after an update was removed by a module, as midi-qol does
 * above 0, and not by hand.
 */
const REACTION_MS = 1000;
const writtenAt = new WeakMap<Actor, number>();
const isReaction = (actor: Actor, hook: string): boolean =>
  hook === "deleteActiveEffect" && Date.now() - (writtenAt.get(actor) ?? 0) < REACTION_MS;

function refreshBars(actor: Actor): void {
  attempt(() => {
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
  });
}

export function installChanges(): void {
  Hooks.on("preCreateActiveEffect", markIfOurs);
  onActorChange((actor, { hook, userId }) => {
    refreshBars(actor);
    const embedded = hook !== "createActor" && !isReaction(actor, hook);
    if (hook === "updateActor" || hook === "updateToken") writtenAt.set(actor, Date.now());
    else if (userId === game.user.id) syncActor(actor, { embedded });
    else watchFollowUp(actor, []);
  });
  // Attachments copy effects from the world's items, so a change to one of those is a change of
  // rules.
  for (const hook of ["updateActiveEffect", "deleteActiveEffect", "deleteItem"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string | null }, ...rest: unknown[]) => {
      if (uuid && isAttached(uuid)) rulesChanged(String(rest.at(-1)));
    });
  }
  // A token that reverts from a shape is made anew, and the rules may have changed since it was
  // last there.
  Hooks.on("createToken", ({ actor, actorLink }, _options, userId) => {
    if (actor && !actorLink && userId === game.user.id) syncActor(actor, { embedded: true });
  });
  // A client may have closed between saving an entry and syncing its actor.
  Hooks.once("ready", () => {
    inSlices(allHolders(rawFlags), ({ actor }) => {
      if (actor && placeAmongOwners(actor) === 0) syncActor(actor, { loading: true });
    });
  });
}

/**
 * How many changes of rules this client has received. A new one stops the work on any before it.
 */
let changes = 0;
let progressBar: { update(values: { pct: number }): void } | undefined;

/**
 * Prepares and redraws every actor under the rules now in force. The user who changed them also
 * syncs the actors.
 */
export async function rulesChanged(userId = game.users.activeGM?.id): Promise<void> {
  const change = ++changes;
  await inSlices(
    allHolders(),
    ({ actor }) => actor && showAnew(actor, userId),
    (pct) => {
      if (change !== changes) return false;
      progressBar ??= ui.notifications?.info(t("applyingRules"), { progress: true });
      progressBar?.update({ pct });
      return true;
    },
  );
  if (change !== changes) return;
  progressBar?.update({ pct: 1 });
  progressBar = undefined;
}

async function showAnew(actor: Actor, userId: string | null | undefined): Promise<void> {
  actor.reset();
  actor.render();
  refreshBars(actor);
  if (!rawFlags(actor)) return;
  if (userId === game.user.id) await syncActor(actor);
  else watchFollowUp(actor, []);
}

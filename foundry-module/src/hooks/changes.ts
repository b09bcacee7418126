// Keeps stored numbers, icons and token bars in step when something other than an update of the
// actor changes it: a level, a buff, a setting.

import { standBy } from "../commands/aftermath.js";
import { isAttached } from "../commands/attached.js";
import { markIfOurs } from "../commands/statuses.js";
import { keepUp } from "../commands/upkeep.js";
import { allActors, onActorChange, placeAmongOwners } from "../host/actors.js";
import { rawFlags } from "../host/id.js";
import { attempt } from "../host/text.js";

/** A status that goes this soon after a write was lifted by a module, as midi-qol does above 0. */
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
    else if (userId === game.user.id) keepUp(actor, { embedded });
    else standBy(actor, []);
  });
  // An effect that is attached to a condition is copied from one of the world's items.
  for (const hook of ["updateActiveEffect", "deleteActiveEffect", "deleteItem"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string | null }, ...rest: unknown[]) => {
      if (uuid && isAttached(uuid)) rulesChanged(String(rest.at(-1)));
    });
  }
  // A token that reverts from a shape is made anew, perhaps under other rules than it left.
  Hooks.on("createToken", ({ actor, actorLink }, _options, userId) => {
    if (actor && !actorLink && userId === game.user.id) keepUp(actor, { embedded: true });
  });
  // A page may have closed between an entry and what follows from it.
  Hooks.once("ready", () => {
    for (const actor of allActors(rawFlags))
      if (placeAmongOwners(actor) === 0) keepUp(actor, { loading: true });
  });
}

/** Shows every actor by the rules now in force. Whoever changed them converts the stored numbers. */
export function rulesChanged(userId = game.users.activeGM?.id): void {
  for (const actor of allActors()) {
    actor.reset();
    actor.render();
    refreshBars(actor);
    if (!rawFlags(actor)) continue;
    if (userId === game.user.id) keepUp(actor);
    else standBy(actor, []);
  }
}

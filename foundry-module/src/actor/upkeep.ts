// Keeps stored hit points, icons and token bars in step when something other than an action changes
// an actor: a level, a buff, a setting.

import type { Status } from "stamina-engine/slim";
import { attempt } from "../foundry/text.js";
import { isWriter } from "../play/dispatch.js";
import { tidy, writeOptions } from "../play/writer.js";
import { rawFlags } from "./ledger.js";
import { needsLedger } from "./unrecorded.js";

const EMBEDDED_HOOKS = [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/** Calls `listener` on every client with each actor whose numbers may have changed. */
export function onActorChange(listener: (actor: Actor, was?: Status) => void): void {
  Hooks.on("createActor", (actor) => listener(actor));
  Hooks.on("updateActor", (actor, _changes, options) =>
    listener(actor, writeOptions(options)?.was),
  );
  for (const hook of EMBEDDED_HOOKS) {
    Hooks.on(hook, ({ parent }: Item | ActiveEffect) => {
      const actor = parent?.documentName === "Item" ? parent.parent : parent;
      if (actor?.documentName === "Actor") listener(actor);
    });
  }
}

function keepUp(actor: Actor, was?: Status): void {
  attempt(() => {
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
  });
  // An actor that nobody has touched is never written to.
  if (isWriter(actor) && (rawFlags(actor) || needsLedger(actor))) attempt(() => tidy(actor, was));
}

export const installUpkeep = (): void => onActorChange(keepUp);

/** Shows every actor by the rules now in force. */
export function rulesChanged(): void {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const unlinked = tokens.filter((token) => !token.actorLink).map((token) => token.actor);
  for (const actor of [...game.actors.contents, ...unlinked]) {
    if (!actor) continue;
    actor.reset();
    actor.render();
    keepUp(actor);
  }
}

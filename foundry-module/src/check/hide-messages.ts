// Hides chat messages about a scratch copy from the players, whichever package posts them.

import { type Scratch, scratchOf } from "../adapter/scratch.js";
import { actorTag } from "../chat/messages.js";
import { ID } from "../foundry/id.js";

/**
 * The texts that identify a scratch copy in a message (its id and its row tag), each with its
 * check. They are kept after the copy is deleted, to catch late messages.
 */
const markers = new Map<string, Scratch>();
/** The ids of the checks that this client is running. */
const playing = new Set<string>();

export const allowMessages = (run: string): unknown => playing.add(run);
export const blockMessages = (run: string): unknown => playing.delete(run);

function addMarkers(actor: Actor): void {
  const scratch = scratchOf(actor);
  if (!scratch || !actor.id) return;
  for (const marker of [actor.id, `_${actorTag(actor)}`]) markers.set(marker, scratch);
}

/**
 * Intercepts messages that mention a scratch copy. The client that runs the check whispers them to
 * its own user. On any other client, or after the check, they are not posted.
 */
export function guardChat(): void {
  Hooks.once("ready", () => game.actors.forEach(addMarkers));
  Hooks.on("preCreateActor", addMarkers);
  Hooks.on("createActor", addMarkers);
  Hooks.on("preCreateChatMessage", (message) => {
    const text = markers.size > 0 ? JSON.stringify(message.toObject()) : "";
    const [, scratch] = [...markers].find(([marker]) => text.includes(marker)) ?? [];
    if (!scratch) return true;
    if (!playing.has(scratch.run)) return false;
    // Rolls and sound are removed, because Foundry shows everybody that a whisper holds dice, and
    // plays its sound.
    const hushed = { whisper: [game.user.id], rolls: [], sound: null };
    message.updateSource({ ...hushed, flags: { [ID]: { scratch } } } as object);
    return true;
  });
}

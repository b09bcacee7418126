// Keeps what is said about a scratch copy from the table, whoever says it.

import { type Scratch, scratchOf } from "../adapter/scratch.js";
import { actorTag } from "../chat/messages.js";
import { ID } from "../foundry/id.js";

/** Each id or tag that stands for a copy in a message, with its check. They outlast the copies. */
const markers = new Map<string, Scratch>();
/** The checks that this page is playing. */
const playing = new Set<string>();

export const allowMessages = (run: string): unknown => playing.add(run);
export const blockMessages = (run: string): unknown => playing.delete(run);

function addMarkers(actor: Actor): void {
  const scratch = scratchOf(actor);
  if (!scratch || !actor.id) return;
  for (const marker of [actor.id, `_${actorTag(actor)}`]) markers.set(marker, scratch);
}

/** The page that plays a check whispers its messages to itself. Any other, or a late one, is not posted. */
export function guardChat(): void {
  Hooks.once("ready", () => game.actors.forEach(addMarkers));
  Hooks.on("preCreateActor", addMarkers);
  Hooks.on("createActor", addMarkers);
  Hooks.on("preCreateChatMessage", (message) => {
    const text = markers.size > 0 ? JSON.stringify(message.toObject()) : "";
    const [, scratch] = [...markers].find(([marker]) => text.includes(marker)) ?? [];
    if (!scratch) return true;
    if (!playing.has(scratch.run)) return false;
    // Everybody sees that a whisper holds dice, and hears its sound.
    const hushed = { whisper: [game.user.id], rolls: [], sound: null };
    message.updateSource({ ...hushed, flags: { [ID]: { scratch } } } as object);
    return true;
  });
}

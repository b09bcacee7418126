import { removeAbandoned } from "./cleanup.js";
import { guardChat } from "./hide-messages.js";
import { watchScratchActors } from "./waiting.js";

/** Installs what every client needs for Check this world, whichever client runs it. */
export function installCheck(): void {
  watchScratchActors();
  guardChat();
  Hooks.once("ready", removeAbandoned);
}

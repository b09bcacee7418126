import { removeAbandoned } from "./cleanup.js";
import { guardChat } from "./hide-messages.js";
import { watchScratchActors } from "./waiting.js";

/** What every page does about checks, whoever runs them. */
export function installCheck(): void {
  watchScratchActors();
  guardChat();
  Hooks.once("ready", removeAbandoned);
}

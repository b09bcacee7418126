import { guardChat } from "./chat.js";
import { removeAbandoned } from "./scraps.js";
import { watchScratchActors } from "./waiting.js";

/** What every page does about checks, whoever runs them. */
export function installCheck(): void {
  watchScratchActors();
  guardChat();
  Hooks.once("ready", removeAbandoned);
}

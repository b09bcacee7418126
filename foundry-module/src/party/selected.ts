import { orWarn } from "../foundry/refusal.js";
import { t, warn } from "../foundry/text.js";
import { actorsOf, selectedTokens } from "./party.js";

/**
 * Calls `work` for each actor that the selected tokens stand for, or else for the user's character.
 * A refusal is shown, and does not stop the others.
 */
export async function forSelected(work: (actor: Actor) => unknown): Promise<void> {
  const selected = selectedTokens().flatMap(actorsOf);
  const { character } = game.user;
  const actors = selected.length > 0 || !character ? selected : [character];
  if (actors.length === 0) warn(t("nobodySelected"));
  for (const actor of new Set(actors)) await orWarn(actor, (async () => work(actor))());
}

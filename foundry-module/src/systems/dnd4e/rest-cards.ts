// Corrects dnd4e's chat card for a second wind or a short rest. The system writes the card from its
// own numbers, before the rules have changed them.

import { status } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { SURGES, VALUE } from "./types.js";

const SENTENCES: Record<string, string> = {
  secondWind: "DND4E.SecondWindChat",
  shortRest: "DND4E.ShortRestResult",
};

interface RecordedRecovery {
  state: ActorState;
  /** The update as the system made it. */
  offered: Changes;
  /** The same update after `kit.record`. */
  updates: Changes;
  played: ReturnType<Toolkit["record"]>;
}

/**
 * Puts the recorded hit points and surges into the card that dnd4e is about to post for the method
 * `name`. Returns a function that stops watching for the card.
 */
export function correctCard(kit: Toolkit, actor: Actor, name: string, outcome: RecordedRecovery) {
  const { state, offered, updates, played } = outcome;
  const key = SENTENCES[name];
  if (!key) return undefined;
  const sentence = (changes: Changes, blank?: "health"): string => {
    const hp = Math.max(0, Number(changes[VALUE]) - Math.max(0, state.shown.value));
    const surges = (state.creature.surges ?? 0) - Number(changes[SURGES]);
    const values: Record<string, string> = { name: actor.name, surges: `${surges}` };
    for (const name of ["number", "healing", "health"]) if (name !== blank) values[name] = `${hp}`;
    return game.i18n.format(key, values);
  };
  // Where stamina soaks damage it is part of the total, so it needs no sentence of its own.
  const hasSeparateStamina = played && !kit.has(state.status).soaks;
  const after = hasSeparateStamina ? status(played.after.character) : state.status;
  const stamina = (after.stamina ?? 0) - (state.status.stamina ?? 0);
  const more = stamina > 0 ? `<p>${kit.t("dnd4e.staminaToo", { stamina })}</p>` : "";
  // dnd4e 0.9.2 leaves the `health` placeholder of its sentence unfilled.
  const wordings = [sentence(offered), sentence(offered, "health")];
  const corrected = sentence(updates);

  const id = Hooks.on("preCreateChatMessage", (message) => {
    const { content } = message;
    const said = wordings.find((wording) => content?.includes(wording));
    if (said) message.updateSource({ content: content.split(said).join(corrected) + more });
  });
  return () => Hooks.off("preCreateChatMessage", id);
}

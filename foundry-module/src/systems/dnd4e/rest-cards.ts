// The system words its card for a second wind or a short rest before the rules have had their say.

import { status } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { SURGES, VALUE } from "./types.js";

const SENTENCES: Record<string, string> = {
  secondWind: "DND4E.SecondWindChat",
  shortRest: "DND4E.ShortRestResult",
};

interface RecordedRecovery {
  state: ActorState;
  /** The update as the system made it, and as the rules left it. */
  offered: Changes;
  updates: Changes;
  played: ReturnType<Toolkit["record"]>;
}

/** Puts the true numbers into the card that is on its way. The result stops looking for it. */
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
  // Stamina that soaks is part of the hit points already.
  const hasSeparateStamina = played && !kit.has(state.status).soaks;
  const after = hasSeparateStamina ? status(played.after.character) : state.status;
  const stamina = (after.stamina ?? 0) - (state.status.stamina ?? 0);
  const more = stamina > 0 ? `<p>${kit.t("dnd4e.staminaToo", { stamina })}</p>` : "";
  // 0.9.2 leaves one placeholder of its own sentence unfilled.
  const wordings = [sentence(offered), sentence(offered, "health")];
  const corrected = sentence(updates);

  const id = Hooks.on("preCreateChatMessage", (message) => {
    const { content } = message;
    const said = wordings.find((wording) => content?.includes(wording));
    if (said) message.updateSource({ content: content.split(said).join(corrected) + more });
  });
  return () => Hooks.off("preCreateChatMessage", id);
}

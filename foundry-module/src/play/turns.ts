import { standingOf } from "../actor/standing.js";
import { promptSave } from "../chat/prompt.js";
import { attempt, t } from "../foundry/text.js";
import { system } from "../systems/active.js";
import { isWriter } from "./dispatch.js";
import { performOrWarn } from "./perform.js";

/** The id stands for the turn, so a second click or a repeated turn makes no second save. */
export function saveAgainstCollapse(actor: Actor, id: string) {
  const action = { type: "collapseSave", bonus: system.saveBonus(actor) } as const;
  return performOrWarn(actor, { id, steps: [{ action }], note: t("card.actionLost") });
}

export function installTurns(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const rounds = (current.round ?? 0) - (prior.round ?? 0);
    const rewound = (rounds || (current.turn ?? 0) - (prior.turn ?? 0)) < 0;
    const actor = current.combatantId && combat.combatants.get(current.combatantId)?.actor;
    if (rewound || !actor || !isWriter(actor)) return;

    const standing = standingOf(actor);
    const dc = standing?.status.saveDc ?? null;
    const id = `save ${combat.id} ${current.round} ${current.combatantId}`;
    if (dc === null || standing?.flags.done.includes(id)) return;
    attempt(() =>
      actor.hasPlayerOwner ? promptSave(actor, id, dc) : saveAgainstCollapse(actor, id),
    );
  });
}

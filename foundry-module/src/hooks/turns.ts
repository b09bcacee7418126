import { stateOf } from "../actor/state.js";
import { callForSave } from "../write/collapse.js";
import { doOnce } from "../write/shared-work.js";

/**
 * Calls for a spent character's save against collapse when its turn begins, unless the combat was
 * rewound.
 */
export function installTurns(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const rounds = (current.round ?? 0) - (prior.round ?? 0);
    const rewound = (rounds || (current.turn ?? 0) - (prior.turn ?? 0)) < 0;
    const actor = current.combatantId && combat.combatants.get(current.combatantId)?.actor;
    if (rewound || !actor || (stateOf(actor)?.status.saveDc ?? null) === null) return;
    const id = `save ${combat.id} ${current.round} ${current.combatantId}`;
    doOnce(actor, id, () => callForSave(actor, id));
  });
}

import { callForSave } from "../commands/collapse.js";
import { share } from "../commands/shared-work.js";
import { standingOf } from "../commands/standing.js";

export function installTurns(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const rounds = (current.round ?? 0) - (prior.round ?? 0);
    const rewound = (rounds || (current.turn ?? 0) - (prior.turn ?? 0)) < 0;
    const actor = current.combatantId && combat.combatants.get(current.combatantId)?.actor;
    if (rewound || !actor || (standingOf(actor)?.status.saveDc ?? null) === null) return;
    const id = `save ${combat.id} ${current.round} ${current.combatantId}`;
    share(actor, id, () => callForSave(actor, id));
  });
}

// A model of midi-qol. It works the numbers out, fires the system's hook itself, and writes.

import { shownHp } from "../systems/dnd5e/table.js";
import { TEMP, TEMPMAX, VALUE } from "./shared.js";

/**
 * The roller's page announces a `workflow`, if there is one, and the game master's gets a copy of its own
 * options. The result is the card: `apply` is what it does by itself, and the others are its buttons.
 */
export function midiCard(gm, actor, amount, { workflow, roller = gm, drain = 0 } = {}) {
  const { value, temp, tempmax, damage } = shownHp(actor);
  const tempDamage = Math.min(temp ?? 0, Math.max(amount, 0));
  const hpDamage = Math.min(Math.max(amount - tempDamage, drain - damage), value - drain);
  const damageItem = { hpDamage, tempDamage, calcDamageOptions: { midi: {} } };
  if (workflow) {
    const application = { workflow, damageItem };
    roller.globals.Hooks.callAll("midi-qol.preTargetDamageApplication", {}, application);
  }
  const send = (told, sign) => async () => {
    const options = gm.globals.JSON.parse(
      JSON.stringify({ midi: damageItem.calcDamageOptions.midi }),
    );
    const updates = { [TEMP]: temp - sign * tempDamage, [VALUE]: value - sign * hpDamage };
    if (drain) updates[TEMPMAX] = tempmax - sign * drain;
    if (gm.globals.Hooks.call("dnd5e.preApplyDamage", actor, told, updates, options)) {
      await actor.update(updates, options);
    }
    await gm.world.settle();
  };
  // Both buttons give the new number less the old one as the amount.
  return { apply: send(amount, 1), reverse: send(-hpDamage, 0), again: send(-hpDamage, 1) };
}

/** After any write of hit points, it sets or lifts a status by whether they are 0. */
export function midiStatuses({ globals, userId }) {
  globals.Hooks.on("updateActor", async (actor, { system }, _options, writer) => {
    if (writer !== userId || system?.attributes?.hp?.value === undefined) return;
    const id = actor.type === "character" ? "unconscious" : "dead";
    const active = shownHp(actor).value <= 0;
    if (actor.statuses.has(id) === active) return;
    await actor.toggleStatusEffect(id, { active }).catch((error) => {
      if (!/already exists|does not exist/.test(error.message)) throw error;
    });
  });
}

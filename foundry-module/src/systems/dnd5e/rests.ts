// Short and long rests, and hit dice.

import { type Action, apply } from "stamina-engine/slim";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { t, warn } from "../../foundry/text.js";
import { refusalOf } from "../../play/actions.js";
import { changesTo } from "../../play/resources.js";
import { markRecovery, refill, restFor } from "../../play/rests.js";
import { as5e, HP, type RestResult } from "./types.js";

const VALUE = `${HP}.value`;

export function installRests(): void {
  Hooks.on("dnd5e.preRestCompleted", onRest);

  // Spending hit dice automatically stops only at full hit points, which they may never bring.
  Hooks.on("dnd5e.preRollHitDie", ({ subject, modifyHitPoints }) => {
    const standing = modifyHitPoints !== false && standingOf(subject as Actor);
    if (!standing || canBeHealed(standing)) return true;
    warn(t("dnd5e.hitDieKept"));
    return false;
  });

  Hooks.on("dnd5e.rollHitDie", (rolls, { subject: actor, updates }) => {
    if (!(VALUE in updates.actor) || !standingOf(actor)) return;
    const total = rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
    const healing = [{ type: "healing", value: total }];
    const adjusted = as5e(actor).calculateDamage(healing, { invertHealing: false });
    const amount = Math.max(0, adjusted ? adjusted.amount : total);

    const { [VALUE]: _hp, ...spent } = updates.actor;
    const used = changesTo(actor, spent);
    const item = classRolledFor(actor, rolls);
    if (item && "system.hd.spent" in updates.class) {
      used.push({ item, path: "system.hd.spent", by: 1 });
    }
    const steps = [{ action: { type: "heal", amount } as const }];
    markUpdate(updates.actor, { steps, used, note: t("dnd5e.hitDie") });
  });
}

function canBeHealed(standing: Standing): boolean {
  const action: Action = { type: "heal", amount: 1 };
  if (refusalOf(standing, action)) return false;
  return apply(standing.ledger.character, action).events.some(({ type }) => type === "changed");
}

/** The hook does not name the class. The system takes the first with a die of that size left. */
function classRolledFor(actor: Actor, rolls: Roll[]): string | undefined {
  const size = /d\d+/.exec(rolls[0]?.formula ?? "")?.[0];
  const classes = as5e(actor).items.filter(({ type, system: { hd, levels = 0 } }) => {
    return type === "class" && hd?.denomination === size && (hd?.spent ?? 0) < levels;
  });
  return classes[0]?.id;
}

function onRest(actor: Actor, result: RestResult, { duration }: { duration: number }): void {
  const standing = standingOf(actor);
  if (!standing) return;
  const { status } = standing;
  const { updateData, updateItems, longRest } = result;
  const hp = Math.max(status.hp, Number(updateData[VALUE] ?? status.hp));
  delete updateData[VALUE];

  if (status.ruleset === "buffer") {
    // Hit points stay as they are, and the system's own card must not say otherwise.
    result.dhp -= hp - status.hp;
    result.deltas.hitPoints = result.dhp;
  }
  const action: Action = longRest ? { type: "sleep" } : restFor(duration / 60);
  const note = t(longRest ? "rest.long" : "rest.short");
  markRecovery(
    actor,
    updateData,
    { steps: [{ action }, ...refill(standing, hp)], note },
    updateItems,
  );
}

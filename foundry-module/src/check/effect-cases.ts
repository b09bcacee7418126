// The cases that go through the system's active effects.

import { attachableStatuses } from "../actor/condition-effect.js";
import { system } from "../adapter/adapter.js";
import { BONUS_SCOPE } from "../adapter/bonuses.js";
import { update, valueAt } from "../foundry/changes.js";
import { adding, changesPath } from "../foundry/effect-changes.js";
import { FLAGS_PATH } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { undo } from "../write/undo.js";
import { type Bench, HARDSHIP } from "./bench.js";
import { skip } from "./outcome.js";

/**
 * Something to attach to a condition, and how to read it from the actor: a level of exhaustion if
 * the system has those, or else one of its statuses.
 */
function sample(actor: Actor) {
  const { levels, ready, immune } = system().conditions ?? {};
  const status = levels?.status ?? ready?.spent?.statuses?.[0] ?? attachableStatuses()[0]?.id;
  if (!status) skip("system");
  if (immune?.(actor, status)) skip("immune");
  return levels
    ? { attachment: { levels: 1 }, look: () => Number(valueAt(actor, levels.path)) }
    : { attachment: { statuses: [status] }, look: () => Number(actor.statuses.has(status)) };
}

export async function attached(b: Bench): Promise<void> {
  const { attachment, look } = sample(b.actor);
  const attach = (spent: object) =>
    update(b.actor, { [`${FLAGS_PATH}.scratch.attached`]: { spent, winded: spent } });
  await b.start(b.soaks ? { stamina: 1 } : {});
  const own = look();
  await attach(attachment);
  try {
    await b.hit(b.soaks ? 1 : b.max - Math.floor(b.max / 2) - 1);
    await b.expect({}, ["attached", own + 1, look]);
    await undo(b.actor);
    await b.expect({}, ["attached", own, look]);
  } finally {
    await attach({ levels: 0, statuses: [] });
  }
}

export async function bonuses(b: Bench): Promise<void> {
  const add = (key: string, value: string) => adding(`flags.${BONUS_SCOPE}.${key}`, value);
  const changes = [add("maxStamina", "+1"), add("maxStamina", "+3"), add("hardshipCost", "-1")];
  const data = foundry.utils.expandObject({ name: t("check.title"), [changesPath()]: changes });
  const [effect] = await b.actor.createEmbeddedDocuments("ActiveEffect", [
    data as ActiveEffect.CreateData,
  ]);
  try {
    await b.start({}, { staminaBonus: 4, hardshipExtra: -1 });
    await b.take(HARDSHIP);
    await b.expect(b.twin.readings);
  } finally {
    await effect?.delete();
  }
}

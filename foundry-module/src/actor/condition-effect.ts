// The one active effect that carries what is attached to an actor's condition. Its statuses and
// levels are only named in its flags, and are added to prepared data from there. So they never mix
// with those that the system stores, and ending the effect cannot remove the actor's own.

import type { Condition } from "stamina-engine/slim";
import { system } from "../adapter/adapter.js";
import { type Attachable, type Attachment, readAttachment } from "../adapter/attachments.js";
import { scratchOf } from "../adapter/scratch.js";
import { valueAt } from "../foundry/changes.js";
import { changesPath } from "../foundry/effect-changes.js";
import { FLAGS_PATH, ID, idFrom } from "../foundry/id.js";
import { statusList } from "../foundry/status-list.js";
import { t } from "../foundry/text.js";
import { stateOf } from "./state.js";
import { imageOf } from "./statuses.js";

const EFFECT_ID = "staminaAttached0";
/**
 * Options that stop Foundry from floating the effect's name, which would tell the players a
 * monster's condition.
 */
const QUIETLY = { animate: false };

/**
 * The system's statuses that can be attached: not dead or unconscious, which the rules set, or
 * exhaustion, which has levels.
 */
export function attachableStatuses() {
  const { statuses, conditions } = system();
  const barred = [statuses.dead, statuses.unconscious, conditions?.levels?.status];
  return statusList().filter(({ id, hud }) => hud !== false && !barred.includes(id));
}

/** The statuses and levels of exhaustion that the actor's condition gives it now. */
export function lentTo(actor: Actor): Required<Attachment> {
  const effect = actor.effects.get(EFFECT_ID);
  return readAttachment(effect?.active && valueAt(effect, FLAGS_PATH));
}

/** The effect on a world's item that a uuid names. */
export function sourceEffect(uuid: string): ActiveEffect | undefined {
  const [, item = "", , effect = ""] = uuid.split(".");
  return game.items.get(item)?.effects.get(effect);
}

/** Whether an attachment copies an effect, given the uuid of that effect or of its item. */
export const isAttached = (uuid: string): boolean =>
  Object.values(game.settings.get(ID, "conditionEffects") ?? {}).some((attachment) =>
    readAttachment(attachment).effect.startsWith(uuid),
  );

/** The data of the effect for a condition, or nothing if nothing is attached to it. */
function effectFor(actor: Actor, condition: Condition | undefined) {
  const scratch = scratchOf(actor);
  const all = scratch ? scratch.attached : game.settings.get(ID, "conditionEffects");
  const attached = readAttachment(all?.[condition as Attachable]);
  const source = sourceEffect(attached.effect)?.toObject();
  const { conditions } = system();
  const admits = (id: string) => !conditions?.immune?.(actor, id);

  const named = [...attached.statuses, ...(source?.statuses ?? [])];
  const chosen = attachableStatuses().filter(({ id }) => named.includes(id) && admits(id));
  const statuses = chosen.flatMap(({ id, statuses }) => [id, ...((statuses ?? []) as string[])]);
  const levels = conditions?.levels && admits(conditions.levels.status) ? attached.levels : 0;
  const changes = (valueAt(source ?? {}, changesPath()) ?? []) as object[];
  if (levels + statuses.length + changes.length === 0) return undefined;

  const parts = [
    ...(levels ? [t("attached.levelsOf", { levels })] : []),
    ...chosen.map(({ name }) => game.i18n.localize(name)),
    ...(source ? [source.name] : []),
  ];
  const name = game.i18n.localize(`STAMINA.condition.${condition}`);
  // Effects are compared by a digest without the name, or clients in two languages would keep
  // rewriting it.
  const digest = idFrom(JSON.stringify([condition, levels, statuses, changes]));
  return foundry.utils.expandObject({
    _id: EFFECT_ID,
    name: t("attached.name", { condition: name, effects: parts.join(", ") }),
    img: imageOf(condition as Attachable),
    disabled: false,
    system: {},
    [changesPath()]: changes,
    [FLAGS_PATH]: { levels, statuses, digest },
  });
}

const digestOf = (effect: object | undefined): unknown =>
  effect && valueAt(effect, `${FLAGS_PATH}.digest`);

/**
 * The actor's condition without the attached effect. An effect that moves the maximum could
 * otherwise end its own condition, and come and go for ever.
 */
function conditionWithout(actor: Actor): Condition | undefined {
  const effects = actor.toObject().effects.filter(({ _id }) => _id !== EFFECT_ID);
  const bare = actor.clone({ effects } as Actor.CreateData, { keepId: true });
  return stateOf(bare)?.status.condition;
}

/**
 * Creates, updates or deletes the effect to suit a condition. Pass none for an actor that is left
 * alone.
 */
export async function showConditionEffect(
  actor: Actor,
  condition: Condition | undefined,
): Promise<void> {
  const has = () => digestOf(actor.effects.get(EFFECT_ID));
  let wanted = effectFor(actor, condition);
  if (has() && condition && has() !== digestOf(wanted))
    wanted = effectFor(actor, conditionWithout(actor));
  if (has() === digestOf(wanted)) return;
  const data = [wanted as ActiveEffect.CreateData & { _id: string }];
  try {
    if (!wanted) await actor.deleteEmbeddedDocuments("ActiveEffect", [EFFECT_ID], QUIETLY);
    else if (has()) await actor.updateEmbeddedDocuments("ActiveEffect", data, QUIETLY);
    else await actor.createEmbeddedDocuments("ActiveEffect", data, { ...QUIETLY, keepId: true });
  } catch (error) {
    // The error does not matter if another client has made the same change first.
    if (has() !== digestOf(wanted)) throw error;
  }
}

// What a user does through dnd5e's windows, done by the calls that those windows make.

import { seatHero } from "../seat.js";
import { fixture } from "./fixture.js";

export const withHero = (t, options) => seatHero(t, fixture, options);

export const shownHp = (actor) => actor.system.attributes.hp;
export const storedHp = (actor) => actor._source.system.attributes.hp;
export const classOf = (actor) => actor.itemTypes.class[0];

/** The `dialog` argument of a roll or a use that skips the dialog. */
export const noDialog = () => ({ configure: false });
/** The same for a roll whose dialog is closed unanswered. */
export const cancelled = () => ({ applicationClass: { configure: async () => [] } });

export const longRest = (actor, config) => actor.longRest({ dialog: false, ...config });
export const shortRest = (actor, config) => actor.shortRest({ dialog: false, ...config });

export const activityOf = (actor, name) => actor.items.getName(name).system.activities.contents[0];

export const use = (actor, name, usage = {}) =>
  activityOf(actor, name).use({ subsequentActions: false, ...usage }, noDialog());

/** Rolls an item's damage or healing, and resolves to the chat message. */
export async function rollCard(actor, name, config = {}) {
  const [roll] = await activityOf(actor, name).rollDamage(config, noDialog());
  return roll.parent;
}

/** Applies a healing roll as the chat card's button does. */
export function applyHealing(actor, origin) {
  const damages = [{ type: "healing", value: origin.rolls[0].total }];
  return actor.applyDamage(damages, { isDelta: true, origin });
}

/** The DC of each concentration check that the system has asked for. */
export const concentrationDcs = (world) =>
  world.messages.flatMap(({ system, content }) => {
    const buttons = system?.buttons ? JSON.stringify(system.buttons) : content;
    return /"concentration"/.test(buttons) ? Number(/"dc":(\d+)/.exec(buttons)[1]) : [];
  });

/**
 * Opens the advancement manager, which works on a clone. The function that this resolves to finishes:
 * it writes the whole clone and all of its items at once.
 */
export async function beginLevelUp(actor, rolled) {
  const clone = actor.clone({}, { keepId: true });
  const level = classOf(clone).system.levels + 1;
  await classOf(clone).advancement.byType.HitPoints[0].apply(level, { [level]: rolled });
  classOf(clone).updateSource({ "system.levels": level });
  const { items, ...data } = clone.toObject();
  const [options, whole] = [{ isAdvancement: true }, { diff: false, recursive: false }];
  if ("performBulkUpdate" in actor) {
    const updates = { actor: data, item: items };
    return () => actor.performBulkUpdate(updates, { ...options, updateOptions: whole });
  }
  return () =>
    Promise.all([
      actor.update(data, options),
      actor.updateEmbeddedDocuments("Item", items, { ...options, ...whole }),
    ]);
}

export const levelUp = async (actor, rolled) => (await beginLevelUp(actor, rolled))();

/** Resolves to the actor in its new form. An unlinked token changes in place. */
export async function transform(client, actor, beast, keep = []) {
  const { TransformationSetting } = client.globals.dnd5e.dataModels.settings;
  await actor.transformInto(beast, new TransformationSetting({ keep }));
  return actor.isToken ? actor.token.actor : client.game.actors.contents.at(-1);
}

/** Resolves to the actor of the new token. The user's click on the canvas is stood in for. */
export async function summon(actor, name) {
  const activity = activityOf(actor, name);
  activity.getPlacement = async () => [{ x: 0, y: 0 }];
  const [token] = await activity.placeSummons({ profile: activity.profiles[0]._id });
  return token.actor;
}

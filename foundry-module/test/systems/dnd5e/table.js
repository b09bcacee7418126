// What a user does through dnd5e's windows, done by the calls that those windows make.

import { seatHero } from "../seat.js";
import { fixture } from "./fixture.js";

export * from "./levels.js";

export const withHero = (t, options) => seatHero(t, fixture, options);

export const shownHp = (actor) => actor.system.attributes.hp;
export const storedHp = (actor) => actor._source.system.attributes.hp;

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

// Which actions the panel puts forward. The rest stay in its fold, so a wrong guess costs one tap.

import type { Action } from "stamina-engine/slim";
import { accepts, type FormContext, type PanelKind } from "./action-fields.js";

/** How many large buttons fit beside More on a small phone. */
export const PLACES = 4;

/** The engine takes this only from a conscious caster whose stamina can still pay for a level. */
const SPELL_OF_A_CASTER: Action = { type: "cast", level: 1, metamagic: [1] };

/**
 * The actions that can have a large button, most wanted first, and when each is of use. All of them
 * open a form, so that a tap on a button that has just changed does nothing to the character.
 */
const OF_USE = {
  damage: () => true,
  heal: ({ status }) =>
    status.hp < status.hpCap || (status.ruleset === "buffer" && status.total < status.maxTotal),
  augment: ({ status }) => !status.down && !!status.maxStamina,
  cast: (context) =>
    accepts(context, SPELL_OF_A_CASTER) ??
    (!context.status.down && context.status.paidLevelsLeft !== 0),
  exert: ({ status }) => !status.down,
  surge: (context) =>
    accepts(context, { type: "surge", source: "power" }) ?? !!context.status.surges,
  rest: ({ status }) => status.ruleset === "buffer" && status.stamina !== status.maxStamina,
  set: ({ status }) => status.condition === "dead",
} satisfies Partial<Record<PanelKind, (context: FormContext) => boolean>>;

export type MainKind = keyof typeof OF_USE;

/** Those of the `offered` actions that the character can use now, most wanted first. */
export function usableNow(offered: readonly PanelKind[], context: FormContext): MainKind[] {
  const kinds = Object.keys(OF_USE) as MainKind[];
  return kinds.filter((kind) => offered.includes(kind) && OF_USE[kind](context));
}

/**
 * The next row of large buttons, in which none of the `row` has moved. A newcomer takes the place
 * of one that is not `wanted` any more, or goes at the end. An unwanted one stays if its going
 * would move another, or if it is `held`.
 */
export function keepingPlaces<Kind>(row: Kind[], wanted: Kind[], held?: unknown): Kind[] {
  const stays = (kind: Kind) => wanted.includes(kind) || kind === held;
  const newcomers = wanted.filter((kind) => !row.includes(kind));
  const kept = row.map((kind) => (stays(kind) ? kind : (newcomers.shift() ?? kind)));
  const next = [...kept, ...newcomers].slice(0, PLACES);
  return next.slice(0, next.findLastIndex(stays) + 1);
}

import { seatHero } from "../seat.js";
import { fixture } from "./fixture.js";

export const withHero = (t, options) => seatHero(t, fixture, options);

export const shownHp = (actor) => actor.system.attributes.hp;
export const storedHp = (actor) => actor._source.system.attributes.hp;

/** Applies a healing roll as the chat card's button does. */
export const applyHealing = (actor, origin) =>
  actor.applyDamage([{ type: "healing", value: origin.rolls[0].total }], { isDelta: true, origin });

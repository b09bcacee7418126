// Exports actors as a party file for the playground, in format 1 of docs/playground.md.

import { requireState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { speedLosses, totalFeet } from "../adapter/speed.js";
import { nameOf } from "../foundry/actors.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { rationCount } from "../write/supplies.js";

const MOST_MEMBERS = 50;
const LONGEST_NAME = 80;
const MOST_FEET = 1000;
const MOST_BONUS = 100;
const MOST_RATIONS = 1_000_000;

const within = (value: number, min: number, max: number): number =>
  Math.min(Math.max(Math.floor(value), min), max);

/**
 * An actor's name, cut to the file's limit. That limit counts UTF-16 units, so half an emoji is
 * removed.
 */
function shortName(actor: Actor): string {
  const name = nameOf(actor).trim().slice(0, LONGEST_NAME);
  return name.replace(/\p{Surrogate}$/u, "") || t("card.creature");
}

function member(actor: Actor, index: number) {
  const rations = rationCount(actor);
  return {
    id: index + 1,
    name: shortName(actor),
    speedLost: within(totalFeet(speedLosses(actor)), 0, MOST_FEET),
    saveBonus: within(system().saveBonus(actor), -MOST_BONUS, MOST_BONUS),
    ...(rations !== undefined && { rations: Math.min(rations, MOST_RATIONS) }),
    character: requireState(actor).character,
  };
}

/**
 * The file's text. It has each actor's present state and the world's house rules, and no history.
 */
export function partyFile(actors: Actor[]): string {
  if (actors.length === 0) throw new Refusal("left-alone", t("export.nobody"));
  if (actors.length > MOST_MEMBERS) {
    throw new Refusal("not-allowed", t("export.tooMany", { most: MOST_MEMBERS }));
  }
  return JSON.stringify(
    { format: "stamina-party", version: 1, members: actors.map(member) },
    null,
    2,
  );
}

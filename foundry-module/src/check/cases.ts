// The cases of Check this world, which the tests run too. Each does the same things to a scratch
// copy, through the game system, and to its twin in the engine, so it holds under any house rules.

import type { Action, Ruleset } from "stamina-engine/slim";
import { hardships, playJourney } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import { cardFlags, recentMessages, rowKey } from "../chat/messages.js";
import { update } from "../foundry/changes.js";
import { isStatus } from "../foundry/status-list.js";
import { t } from "../foundry/text.js";
import { march, undoMarch } from "../party/march.js";
import { restOne } from "../party/rest-together.js";
import { undo } from "../write/undo.js";
import { type Bench, HARDSHIP } from "./bench.js";
import { attached, bonuses } from "./effect-cases.js";
import { needs, skip } from "./outcome.js";
import { barOnSheet } from "./sheet-case.js";

export type Cases = Record<string, (bench: Bench) => Promise<void>>;

function cardsOfLatest(b: Bench): number {
  const key = rowKey(b.actor, b.latest()?.entry.id ?? "");
  return recentMessages().filter((message) => cardFlags(message).entries?.[key]).length;
}

/**
 * Starting values for `buffer`: at most 1 stamina, and `wound` hit points lost but at least 1 left.
 */
const worn = ({ rested }: Bench, wound = 3) => ({
  stamina: Math.min(1, rested.maxStamina ?? 0),
  hp: Math.max(1, rested.maxHp - wound),
});

/**
 * Checks a night's sleep. Under `pool` and `marks` the game system decides how many hit points it
 * heals, so those are not compared.
 */
async function nightCase(b: Bench, poorly: boolean, sleep: () => Promise<unknown>): Promise<void> {
  const { ruleset } = b.rested;
  await b.start({ buffer: worn(b), pool: { stamina: 1 }, marks: { marks: 6 } }[ruleset]);
  await sleep();
  b.twin.take({ type: "sleep", poorly });
  await b.expectChange(b.soaks ? undefined : ["stamina", "marks"]);
}

/** The most stamina at which `pool` lowers the hit point cap: the top of the second band. */
const winded = ({ rested }: Bench): number => rested.staminaBands?.threeQuarters ?? 0;

/** The cases that are played under every ruleset. */
export const EVERYWHERE: Cases = {
  async hit(b) {
    await b.start();
    await b.hit(3);
    await b.expectChange();
    await b.expect({ maximum: b.full });
  },
};

/** The cases that are played only under the ruleset being checked, normally the world's. */
export const IN_FULL: Cases = {
  async card(b) {
    await b.start();
    await b.hit(2);
    await b.expect({}, ["cards", 1, () => cardsOfLatest(b)]);
  },

  async temp(b) {
    const path = system().paths.temp ?? skip("system");
    await b.start();
    await update(b.actor, { [path]: 4 });
    await b.hit(3);
    await b.expect({ temp: 1, total: b.full });
    await b.hit(3);
    await b.expect({ temp: 0, total: b.full - 2 });
  },

  async healing(b) {
    await b.start(b.soaks ? worn(b, 0) : { hp: 1 });
    await b.cure();
    await b.expectChange();
  },

  async fall(b) {
    await b.start();
    await b.write(b.full - 2);
    await b.write(b.full - 2);
    b.twin.take({ type: "damage", amount: 2 });
    await b.expectChange();
  },

  async rise(b) {
    await b.start(b.soaks ? worn(b) : { hp: 1 });
    const amount = b.full - 1 - b.twin.readings.total;
    needs(amount > 0);
    await b.write(b.full - 1);
    b.twin.take({ type: "heal", amount });
    await b.expectChange();
  },

  async bar(b) {
    await b.start();
    await b.bar(b.full - 1, { signed: false });
    b.twin.take({ type: "lose", amount: 1 });
    await b.expectChange();
    const { stamina, hp } = b.twin.readings;
    const amount = (b.soaks ? stamina : 0) + Math.min(2, hp - 1);
    await b.bar(-amount, { signed: true });
    b.twin.take({ type: "damage", amount });
    await b.expectChange();
  },

  longRest: (b) => nightCase(b, false, () => b.rest("long")),
  badCamp: (b) =>
    nightCase(b, true, () => restOne(b.actor, { rest: { type: "sleep", poorly: true } })),

  async march(b) {
    await b.start();
    const { character, readings: before } = b.twin;
    const manner = { handledWell: true, speedLost: 0 };
    const stages = hardships(2);
    const marched = await march([{ actor: b.actor, ...manner }], { stages });
    const [rolls, saveBonus] = [b.rolls(), system().saveBonus(b.actor)];
    const twin = { character, ...manner, saveBonus, rollsFor: () => rolls.shift() };
    b.twin.character = playJourney([twin], stages).travellers[0]?.character ?? character;
    await b.expect(b.twin.readings, ["cards", 1, () => cardsOfLatest(b)]);
    await undoMarch(marched?.id ?? "");
    await b.expect(before);
  },

  async icon(b) {
    const half = Math.floor(b.max / 2);
    await b.start(b.soaks ? { stamina: 1 } : { hp: half });
    await b.hit(b.soaks ? 1 : half - 1);
    await b.expect({ icon: b.soaks ? "spent" : "weary" });
  },

  async undo(b) {
    await b.start();
    await b.hit(3);
    await b.expect({ total: b.full - 3 });
    await undo(b.actor);
    await b.expect({ total: b.full });
  },

  async knockout(b) {
    if (!isStatus(system().statuses.unconscious ?? "")) skip("system");
    await b.start(b.soaks && b.rested.maxStamina ? { stamina: 1, hp: 1 } : { hp: 2 });
    needs(b.twin.after({ type: "damage", amount: 2 }).condition !== "dead");
    await b.hit(1);
    await b.expect({ total: 1, maximum: b.full, status: "none" });
    await b.hit(1);
    await b.expect({ total: 0, status: "unconscious" });
    await undo(b.actor);
    await b.expect({ total: 1, status: "none" });
  },

  attached,
  bonuses,
  sheet: barOnSheet,
};

/**
 * The cases for `buffer` when `bodyPercent` splits the system's hit points into body and stamina.
 * They expect the system's own maximum, and do not use the twin.
 */
export const WITH_THE_SPLIT: Cases = {
  async ownMaximum(b) {
    await b.start();
    await b.expect({ maximum: b.max, total: b.max });
    await b.hit(b.max - 1);
    await b.expect({ maximum: b.max, total: 1 });
  },
};

/** The cases for each ruleset's own mechanics. */
export const BY_RULESET: Record<Ruleset, Cases> = {
  buffer: {
    async overflow(b) {
      const { maxStamina, maxHp } = b.rested;
      needs(maxStamina && maxHp > 1);
      await b.start();
      await b.hit(maxStamina + Math.min(3, maxHp - 1));
      await b.expectChange();
    },

    async cureDice(b) {
      if (!b.routes.cure) skip("system");
      await b.start({ ...worn(b, 4), stamina: 0 });
      const withoutDice = b.twin.after({ type: "heal", amount: 3 });
      await b.cure();
      needs(b.twin.status.hp !== withoutDice.hp);
      await b.expectChange();
    },

    async staminaBar(b) {
      await b.start();
      const stamina = Math.min(2, b.twin.readings.stamina - 1);
      needs(stamina >= 0);
      await b.actor.modifyTokenAttribute("staminaEngine", stamina, false, true);
      b.twin.take({ type: "set", stamina });
      await b.expectChange();
    },

    async shortRest(b) {
      await b.start(worn(b));
      await b.rest("short");
      b.twin.take({ type: "rest", hours: 1 });
      await b.expectChange();
    },

    async spend(b) {
      const spend = b.routes.spend ?? skip("system");
      await b.start();
      const { dice = [] } = (await spend(b.actor)) ?? {};
      const sides = b.houseRules.staminaDie ?? 6;
      const added = dice.filter(
        ({ faces, options }) => faces === sides && options.flavor === t("title"),
      );
      await b.expect({}, ["dice", 1, () => added.length]);
      b.twin.take({ type: "augment", roll: "skill" }, [added[0]?.total ?? 0]);
      await b.expectChange();
    },

    async cast(b) {
      const cast: Action = { type: "cast", level: 1 };
      const find = b.routes.spell ?? skip("system");
      await b.start();
      b.twin.allow(cast);
      const spell = find(b.actor) ?? skip("caster");
      const slots = spell.slots();
      await spell.cast();
      const faces = () => b.rolls().flat();
      await b.expect({}, ["dice", 1, () => faces().length], ["slots", slots, spell.slots]);
      b.twin.take(cast, faces());
      await b.expect({ ...b.twin.readings, levels: b.twin.status.paidLevelsLeft ?? "none" });
    },
  },

  pool: {
    async cap(b) {
      await b.start({ stamina: winded(b) + 1 });
      needs(b.twin.after(HARDSHIP).hpCap < b.max);
      await b.take(HARDSHIP);
      await b.expectChange();
    },

    async capHolds(b) {
      const cap = b.rested.hpBands?.threeQuarters ?? 0;
      needs(winded(b) > 0);
      await b.start({ stamina: winded(b), hp: cap - 1 });
      await b.cure();
      await b.expect({ total: b.twin.readings.total });
    },

    async surge(b) {
      if (!b.rested.maxSurges) skip(b.houseRules.surgePercent === 0 ? "rules" : "surges");
      needs(winded(b) > 0);
      await b.start({ stamina: winded(b) });
      const source = b.houseRules.surgesNeedRations ? "ration" : "beauty";
      await b.take({ type: "surge", source, description: t("check.title") });
      await b.expectChange();
    },
  },

  marks: {
    async marks(b) {
      // No roll can reach 99 marks, whatever its bonus, so the result does not depend on the dice.
      await b.start({ marks: 99 });
      await b.take(HARDSHIP);
      await b.expect({ ...b.twin.readings, icon: "winded" });
    },
  },
};

// What every adapter must do, in a world and in CI alike. Each expected value is worked out here, from
// the rules as they are written and with no house rules, and never by the engine.

import type { Ruleset } from "stamina-engine/slim";
import { system } from "../commands/adapter.js";
import { march, undoMarch } from "../commands/march.js";
import { cardFlags, recentMessages, rowKey } from "../commands/messages.js";
import { restOne } from "../commands/rest-together.js";
import { requireStanding } from "../commands/standing.js";
import { undo } from "../commands/undo.js";
import { update } from "../host/changes.js";
import { isStatus } from "../host/status-list.js";
import { t } from "../host/text.js";
import type { Bench } from "./bench.js";
import { attached, bonuses } from "./effects.js";
import { skip } from "./outcome.js";
import type { Readings } from "./readings.js";
import { barOnSheet } from "./sheet.js";

export type Cases = Record<string, (bench: Bench) => Promise<void>>;

const half = (max: number) => Math.floor(max / 2);
const step = (max: number) => half(half(max));
const topOfWinded = (max: number) => half(max) + step(max);
const poolOf = ({ sheet: { strength, constitution, wisdom } }: Bench) =>
  (strength ?? 0) + constitution + (wisdom ?? 0);

const HARDSHIP = { type: "exert", handledWell: true, speedLost: 0 } as const;

function cardsOfLatest(b: Bench): number {
  const key = rowKey(b.actor, b.latest()?.entry.id ?? "");
  return recentMessages().filter((message) => cardFlags(message).entries?.[key]).length;
}

/** Played under every ruleset. */
export const EVERYWHERE: Cases = {
  async hit(b) {
    await b.start();
    await b.hit(3);
    const pools = b.soaks ? { stamina: b.max - 3, hp: b.body } : { hp: b.max - 3 };
    await b.expect({ number: b.full - 3, maximum: b.full, ...pools });
  },
};

/** Played under the world's own ruleset. */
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
    await b.expect({ temp: 1, number: b.full });
    await b.hit(3);
    await b.expect({ temp: 0, number: b.full - 2 });
  },

  async healing(b) {
    await b.start(b.soaks ? { stamina: 1 } : { hp: 1 });
    await b.cure();
    await b.expect(b.soaks ? { number: b.body + 4, stamina: 4, hp: b.body } : { number: 4, hp: 4 });
  },

  async fall(b) {
    await b.start();
    await b.write(b.full - 2);
    await b.write(b.full - 2);
    await b.expect({ number: b.full - 2, [b.soaks ? "stamina" : "hp"]: b.max - 2 });
  },

  async rise(b) {
    await b.start(b.soaks ? { stamina: 1, hp: b.body - 3 } : { hp: 1 });
    await b.write(b.full - 1);
    const wounded = { number: b.full - 3, stamina: b.max, hp: b.body - 3 };
    await b.expect(b.soaks ? wounded : { number: b.max - 1, hp: b.max - 1 });
  },

  async bar(b) {
    await b.start();
    await b.bar(b.full - 1, { signed: false });
    await b.expect({ number: b.full - 1, [b.soaks ? "stamina" : "hp"]: b.max - 1 });
    const amount = b.soaks ? b.max + 1 : 2;
    await b.bar(-amount, { signed: true });
    const pools = b.soaks ? { stamina: 0, hp: b.body - 2 } : { hp: b.max - 3 };
    await b.expect({ number: b.full - 1 - amount, ...pools });
  },

  async longRest(b) {
    const [start, expected] = {
      buffer: [
        { stamina: 1, hp: b.body - 3 },
        { number: b.full - 3, stamina: b.max, hp: b.body - 3 },
      ],
      pool: [{ stamina: 1 }, { stamina: poolOf(b) }],
      marks: [{ marks: 5 }, { marks: 0 }],
    }[b.sheet.ruleset] as [object, object];
    await b.start(start);
    await b.rest("long");
    await b.expect(expected);
  },

  async badCamp(b) {
    const [start, expected] = {
      buffer: [{ stamina: 1 }, { stamina: 1 + half(b.max - 1) }],
      pool: [{ stamina: 1 }, { stamina: 1 + half(poolOf(b) - 1) }],
      marks: [{ marks: 6 }, { marks: 3 }],
    }[b.sheet.ruleset];
    await b.start(start);
    await restOne(b.actor, { type: "sleep", poorly: true });
    await b.expect(expected as Readings);
  },

  async march(b) {
    // Every roll reaches two marks.
    const after = (hours: number) =>
      ({
        buffer: { number: b.full - hours },
        pool: { stamina: poolOf(b) - hours },
        marks: { marks: hours },
      })[b.sheet.ruleset];
    await b.start();
    const walker = { actor: b.actor, handledWell: true, speedLost: 0 };
    const marched = await march([walker], { legs: 2, unit: "hour" });
    await b.expect(after(2), ["cards", 1, () => cardsOfLatest(b)]);
    await undoMarch(marched?.id ?? "");
    await b.expect(after(0));
  },

  async icon(b) {
    await b.start(b.soaks ? { stamina: 1 } : { hp: half(b.max) });
    await b.hit(b.soaks ? 1 : half(b.max) - 1);
    await b.expect({ icon: b.soaks ? "spent" : "weary" });
  },

  async undo(b) {
    await b.start();
    await b.hit(3);
    await b.expect({ number: b.full - 3 });
    await undo(b.actor);
    await b.expect({ number: b.full });
  },

  async knockout(b) {
    if (!isStatus(system().statuses.unconscious ?? "")) skip("system");
    await b.start(b.soaks ? { stamina: 1, hp: 1 } : { hp: 2 });
    await b.hit(1);
    await b.expect({ number: 1, maximum: b.full, status: "none" });
    await b.hit(1);
    await b.expect({ number: 0, status: "unconscious" });
    await undo(b.actor);
    await b.expect({ number: 1, status: "none" });
  },

  attached,
  bonuses: (b) => bonuses(b, { buffer: b.max, pool: poolOf(b), marks: 0 }[b.sheet.ruleset]),
  sheet: barOnSheet,
};

/** Played under the ruleset that has them. */
export const BY_RULESET: Record<Ruleset, Cases> = {
  buffer: {
    async overflow(b) {
      await b.start();
      await b.hit(b.max + 3);
      await b.expect({ number: b.body - 3, stamina: 0, hp: b.body - 3 });
    },

    async cureDice(b) {
      if (!b.routes.cure) skip("system");
      await b.start({ stamina: 0, hp: b.body - 4 });
      await b.cure();
      await b.expect({ number: b.body + 1, stamina: 3, hp: b.body - 2 });
    },

    async staminaBar(b) {
      await b.start();
      await b.actor.modifyTokenAttribute("staminaEngine", 2, false, true);
      await b.expect({ number: b.body + 2, stamina: 2 });
    },

    async shortRest(b) {
      await b.start({ stamina: 1, hp: b.body - 3 });
      await b.rest("short");
      const stamina = Math.min(b.max, 1 + b.sheet.constitution);
      await b.expect({ number: stamina + b.body - 3, stamina, hp: b.body - 3 });
    },

    async spend(b) {
      const spend = b.routes.spend ?? skip("system");
      await b.start();
      const { dice = [] } = (await spend(b.actor)) ?? {};
      const added = dice.filter(
        ({ faces, options }) => faces === 6 && options.flavor === t("title"),
      );
      const cost = added[0]?.total ?? 0;
      await b.expect({ number: b.full - cost }, ["dice", 1, () => added.length]);
    },

    async cast(b) {
      const spell = (b.routes.spell ?? skip("system"))(b.actor) ?? skip("caster");
      await b.start();
      const slots = spell.slots();
      await spell.cast();
      const faces = () => b.latest()?.workings[0]?.deed.rolls ?? [];
      await b.expect({}, ["dice", 1, () => faces().length], ["slots", slots, spell.slots]);
      await b.expect({ number: b.full - Number(faces()[0]) });
    },
  },

  pool: {
    async cap(b) {
      const stamina = topOfWinded(poolOf(b));
      await b.start({ stamina: stamina + 1 });
      await b.take(HARDSHIP);
      await b.expect({ number: topOfWinded(b.max), stamina });
    },

    async capHolds(b) {
      await b.start({ stamina: topOfWinded(poolOf(b)), hp: topOfWinded(b.max) - 1 });
      await b.cure();
      await b.expect({ number: topOfWinded(b.max) });
    },

    async surge(b) {
      if (!requireStanding(b.actor).status.maxSurges) skip("surges");
      const stamina = topOfWinded(poolOf(b));
      await b.start({ stamina });
      await b.take({ type: "surge", source: "beauty", description: t("check.title") });
      const healed = topOfWinded(b.max) + (b.sheet.surgeValue ?? step(b.max));
      await b.expect({ number: Math.min(b.max, healed), stamina: stamina + step(poolOf(b)) });
    },
  },

  marks: {
    async marks(b) {
      // No roll reaches this many.
      await b.start({ marks: 50 });
      await b.take(HARDSHIP);
      await b.expect({ number: topOfWinded(b.max), marks: 0, icon: "winded" });
    },
  },
};

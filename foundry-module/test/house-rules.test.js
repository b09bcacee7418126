// The house rules that need something of a game system, through that system's own buttons.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { cure, fireball } from "./systems/dnd5e/actors.js";
import {
  activityOf,
  applyHealing,
  longRest,
  noDialog,
  shortRest,
  shownHp,
  use,
  withHero,
} from "./systems/dnd5e/table.js";
import { oseFixture } from "./systems/mapped/fixture.js";
import * as pf1 from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { assertHas, cards, icons, setRules, textOf } from "./table.js";

const ruled = (houseRules, more) => ({ settings: { houseRules }, ...more });
const DYING = { baseGameDying: true };
const NO_REFUND = { paidCuresRestoreStamina: false };
const WOUNDED = { stamina: 10, hp: 10 };

test("dnd5e: a cure cast with stamina is known as paid on whichever page applies it", async (t) => {
  const data = { caster: true, items: [{ ...cure, system: { ...cure.system, level: 3 } }] };
  const { world, gm, ann, pc, status } = await withHero(
    t,
    ruled(NO_REFUND, { data, start: WOUNDED }),
  );
  const applyAsGm = async (roller, message) => {
    world.faces.push(4, 5);
    const [{ parent }] = await activityOf(pc(roller), "Cure Wounds").rollDamage(
      {},
      noDialog(),
      message,
    );
    await world.settle();
    await applyHealing(pc(gm), gm.game.messages.get(parent.id));
    await world.settle();
  };
  world.faces.push(1, 1, 1);
  const { message } = await use(pc(ann), "Cure Wounds", { castWithStamina: {} });
  await world.settle();
  await applyAsGm(ann);
  assertHas(status(), { stamina: 7, hp: 12 });
  assert.deepEqual(textOf(cards(world).at(-1)).match(/[^.]*paid[^.]*/g), [
    "Brannoc Healing No stamina restored: stamina paid for this cure",
  ]);

  await use(pc(ann), "Cure Wounds");
  await applyAsGm(ann);
  assertHas(status(), { stamina: 19, hp: 14 });

  await applyAsGm(gm, { data: { "flags.dnd5e.originatingMessage": message.id } });
  assertHas(status(), { stamina: 19, hp: 16 });
});

test("pf1: a cure cast with stamina is known as paid, and one from a slot is not", async (t) => {
  const data = { items: [pf1.spell("Cure", 1, { heals: "1d8 + 5" })] };
  const table = await seatHero(t, pf1.fixture, ruled(NO_REFUND, { data, start: WOUNDED }));
  const { world, gm, pc, status } = table;
  let rolled;
  gm.globals.Hooks.on("pf1PostActionUse", ({ shared }) => {
    rolled = gm.globals.Roll.fromJSON(JSON.stringify(shared.chatAttacks[0].damage.rolls[0]));
  });
  for (const [options, faces, expected] of [
    [{ castWithStamina: {} }, [3, 2], { stamina: 8, hp: 11 }],
    [{}, [3], { stamina: 16, hp: 12 }],
  ]) {
    world.faces.push(...faces);
    await pf1.use(pc(), "Cure", options);
    await world.settle();
    await pf1.applyFromCard(gm, [pc()], -rolled.total, { message: pf1.cardOf(rolled) });
    assertHas(status(), expected);
  }
});

test("dnd5e: a spell above the limit is not cast, and keeps its slot", async (t) => {
  const data = { caster: true, items: [fireball] };
  const { world, pc, ann } = await withHero(t, ruled({ highestPaidSpell: 2 }, { data }));
  assert.equal(await use(pc(ann), "Fireball", { castWithStamina: {} }), undefined);
  assert.deepEqual(world.writes, []);
  assert.match(ann.notifications[0].message, /level/);
});

test("dnd5e: hit dice mend wounds, and are spent until none is left to mend", async (t) => {
  const { world, pc, status } = await withHero(t, ruled({ hpPerHitDie: 2 }, { start: { hp: 12 } }));
  await pc().rollHitDie();
  assert.equal(status().hp, 14);
  await shortRest(pc(), { autoHD: true });
  await world.settle();
  assert.deepEqual([status().hp, pc().system.attributes.hd.value], [18, 2]);
});

test("dnd4e: a surge is the hit die", async (t) => {
  const { pc, status } = await seatHero(t, dnd4e, ruled({ hpPerHitDie: 3 }, { start: WOUNDED }));
  await pc().shortRest(null, { surge: 2, bonus: "" });
  assert.equal(status().hp, 16);
});

test("dnd5e: a week-long rest is seven days of bed rest", async (t) => {
  const { world, gm, pc, status } = await withHero(
    t,
    ruled({ minimumRecovery: 1 }, { start: WOUNDED }),
  );
  await longRest(pc(), { duration: 10_080 });
  await world.settle();
  assertHas(status(), { stamina: 40, hp: 17 });
  await gm.api.undo(pc());
  assertHas(status(), WOUNDED);
});

test("dnd5e: with the game's own dying, its death saves decide", async (t) => {
  const start = { stamina: 0, hp: 1 };
  const { world, gm, ann, pc, status } = await withHero(t, ruled(DYING, { start }));
  const save = async (face) => {
    world.faces.push(face);
    await pc(ann).rollDeathSave({}, noDialog());
    await world.settle();
  };
  await pc().applyDamage(50);
  await save(20);
  assertHas(status(), { hp: 1, condition: "steady" });
  assert.match(textOf(cards(world).at(-1)), /natural 20/);

  await pc().applyDamage(50);
  await save(5);
  assertHas(status(), { hp: 0, condition: "unconscious" });
  await save(1);
  assert.equal(status().condition, "dead");
  await assert.rejects(ann.api.apply(pc(ann), { type: "heal", amount: 5 }));
  await gm.api.apply(pc(), { type: "set", hp: 1 });
  assert.deepEqual([status().down, pc().system.attributes.death.failure], [false, 0]);
});

test("dnd5e: one who is dying stays down when the rules are switched on", async (t) => {
  const options = ruled(DYING, { ruleset: "off", data: { hp: 0 } });
  const { gm, pc, status } = await withHero(t, options);
  await setRules(gm, "ruleset", "buffer");
  assert.deepEqual([shownHp(pc()).value, status().condition], [0, "unconscious"]);
});

test("dnd4e: with the game's own dying, minus bloodied kills and healing starts from 0", async (t) => {
  const { world, pc, status } = await seatHero(t, dnd4e, ruled(DYING));
  await dnd4e.hit(pc(), 75);
  assert.deepEqual([shownHp(pc()).value, status().condition], [-15, "unconscious"]);
  await pc().applyDamage(4, -1);
  assertHas(status(), { hp: 1, stamina: 4 });
  await dnd4e.hit(pc(), 25);
  await world.settle();
  assert.deepEqual([shownHp(pc()).value, status().condition], [-20, "dead"]);
  assert.ok(icons(pc()).includes("dead"));
});

test("pf1: with the game's own dying, hit points go on down and healing climbs", async (t) => {
  const { pc, status } = await seatHero(t, pf1.fixture, ruled(DYING));
  await pc().applyDamage(75);
  await pc().applyDamage(-6);
  assert.deepEqual([shownHp(pc()).value, status().condition], [-9, "unconscious"]);
});

test("a cost stops at 0 in a system that counts no lower", async (t) => {
  const start = { stamina: 0, hp: 1 };
  const { gm, pc, status } = await seatHero(t, oseFixture, ruled(DYING, { start }));
  await gm.api.apply(pc(), { type: "exert", handledWell: false });
  assert.deepEqual([status().hp, pc()._source.system.hp.value], [0, 0]);
});

test("the token's bar of hit points gives what is typed, whatever a cure's die is worth", async (t) => {
  const { gm, ann, pc, status } = await withHero(t, ruled({ hpPerCureDie: 3 }, { start: WOUNDED }));
  const add = (client, value) =>
    pc(client).modifyTokenAttribute("staminaEngineHp", value, true, true);
  await Promise.all([add(gm, 2), add(ann, 3)]);
  await gm.world.settle();
  assertHas(status(), { stamina: 10, hp: 15 });
});

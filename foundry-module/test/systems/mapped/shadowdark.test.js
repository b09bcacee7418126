import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, icons } from "../../table.js";
import { seatHero } from "../seat.js";
import { shadowdarkFixture as fixture } from "./fixture.js";

const sit = (t, options) => seatHero(t, fixture, { ruleset: "pool", ...options });
const withMonster = (data) => ({
  settings: { monsters: "stamina" },
  actors: { goblin: [fixture.monster(data)] },
});

const WIZARD = "Compendium.shadowdark.classes.Item.wizard0000000000";

/** The host has no compendiums, so this one class stands for them. */
const withCompendium = {
  ...fixture.system,
  install(client) {
    fixture.system.install?.(client);
    const { fromUuid } = client.globals;
    client.globals.fromUuid = async (uuid) =>
      uuid === WIZARD ? { system: { hitPoints: "d4" } } : fromUuid(uuid);
  },
};

test("the hit die is the class's, and a d8 without one", async (t) => {
  const actors = {
    classless: [fixture.hero(), "ann"],
    lost: [fixture.hero({ classUuid: "Item.deleted000000000" }), "ann"],
  };
  const options = { system: withCompendium, data: { classUuid: WIZARD }, actors };
  const { pc, classless, lost, gm, ann, world, status } = await sit(t, options);
  const surges = [pc, classless, lost].map((actor) => status(actor()).maxSurges);
  assert.deepEqual(surges, [8, 12, 12]);
  assert.equal(ann.api.status(pc(ann)).maxSurges, 8);
  assert.deepEqual([world.writes, gm.notifications], [[], []]);
});

test("a monster plays by its modifiers, with nothing typed", async (t) => {
  const { goblin, gm, status } = await sit(t, withMonster({ con: 2 }));
  assert.equal(status(goblin()).maxStamina, 10 + 14 + 8);
  assert.deepEqual(gm.notifications, []);
});

test("the save is the Constitution modifier", async (t) => {
  const options = { ruleset: "buffer", data: { con: 14 }, start: { stamina: 0 } };
  const { pc, gm } = await sit(t, options);
  const { events } = await gm.api.apply(pc(), { type: "collapseSave" });
  assert.equal(events.find(({ type }) => type === "saved").bonus, 2);
});

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`under ${ruleset} the system marks as defeated those whom a hit drops`, async (t) => {
    const { pc, goblin, gm, world, status } = await sit(t, { ruleset, ...withMonster() });
    await world.startCombat([pc().uuid, goblin().uuid]);
    const defeated = () => gm.game.combat.combatants.map((one) => one.defeated);
    for (const actor of [pc, goblin])
      await actor().applyDamage(actor().system.attributes.hp.value - 1);
    await world.settle();
    assert.deepEqual(defeated(), [false, false]);
    for (const actor of [pc, goblin]) await actor().applyDamage(2);
    await world.settle();
    assert.deepEqual(defeated(), [true, true]);
    const fallen = () => icons(pc()).filter((id) => !id.startsWith("our"));
    assert.deepEqual([fallen(), status(goblin()).condition], [["prone", "unconscious"], "dead"]);
    await gm.api.undo(pc());
    await gm.api.undo(goblin());
    assert.deepEqual([fallen(), defeated(), status(goblin()).down], [[], [false, false], false]);
  });
}

test("a monster's rolled maximum is kept, even if it is the raised one", async (t) => {
  const options = { ruleset: "buffer", ...withMonster({ max: 4, level: 3 }) };
  const { goblin, world, status } = await sit(t, options);
  world.faces.push(8, 8, 8);
  await goblin().system.rollHP();
  await world.settle();
  assertHas(status(goblin()), { stamina: 24, maxStamina: 24 });
});

test("a level, which the system adds to the numbers that it shows, counts once", async (t) => {
  const { pc, world, status } = await sit(t, { ruleset: "buffer", start: { stamina: 10 } });
  const { value, max } = pc().system.attributes.hp;
  const hp = { value: value + 5, max: max + 5 };
  await pc().update({ "system.attributes.hp": hp, "system.level.value": 2 });
  await world.settle();
  assertHas(status(), { stamina: 15, maxStamina: 45, hp: 20 });
});

// Nothing changes uninvited, nothing leaks, and nothing is lost when the rules or the module go.

import { test } from "node:test";
import assert from "./assert.js";
import { hero, monster } from "./systems/dnd5e/actors.js";
import { shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { effect } from "./systems/shared.js";
import { assertHas, cards, ID, seat, setRules, textOf } from "./table.js";

test("until a ruleset is chosen, the system is on its own", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  assert.equal(gm.settings.get(`${ID}.ruleset`).default, "off");
  await setRules(gm, "ruleset", "off");
  await pc().applyDamage(9);
  await world.settle();
  assert.deepEqual([status(), storedHp(pc()).value, pc().flags, cards(world)], [null, 31, {}, []]);
});

test("loading 2,000 actors and switching rulesets writes to none of them", async (t) => {
  const actors = Object.fromEntries(
    Array.from({ length: 2000 }, (_, i) => [`actor${i}`, [hero({ hp: i % 41 })]]),
  );
  const { world, gm } = await seat(t, { users: ["gm"], actors });
  for (const ruleset of ["pool", "off"]) await setRules(gm, "ruleset", ruleset);
  assert.deepEqual(new Set(world.writes.map(({ type }) => type)), new Set(["setSetting"]));
});

test("an actor joins with its share of health, and has lost stamina first", async (t) => {
  const dead = { effects: [effect("dnd5edead", {}, { statuses: ["dead"] })] };
  for (const [data, expected] of [
    [{ hp: 22 }, { stamina: 13, hp: 20, condition: "steady" }],
    [{ hp: 10 }, { stamina: 0, hp: 15, condition: "spent" }],
    [{ hp: 0 }, { stamina: 0, hp: 0, condition: "unconscious" }],
    [
      { hp: 0, ...dead },
      { stamina: 0, hp: -10, condition: "dead" },
    ],
  ]) {
    assertHas((await withHero(t, { data })).status(), expected);
  }
});

test("vehicles, groups and actors without Constitution or hit points are left alone", async (t) => {
  const actors = {
    cart: [{ ...monster(), type: "vehicle" }],
    group: [{ name: "Party", type: "group", system: {} }],
    ghost: [monster({ con: 0 })],
    blank: [hero({ max: 0 })],
  };
  const table = await seat(t, { actors, settings: { monsters: "stamina" } });
  for (const key of Object.keys(actors)) assert.equal(table.gm.api.status(table[key]()), null);
  assert.deepEqual(table.gm.notifications, []);
});

test("monsters are left alone until the world or the actor opts them in", async (t) => {
  const chosen = monster({ flags: { [ID]: { version: 1, use: "stamina" } } });
  const actors = { goblin: [monster()], chief: [chosen] };
  const { gm, goblin, chief, status } = await withHero(t, { actors });
  assert.equal(status(goblin()), null);
  assertHas(status(chief()), { stamina: 7, hp: 20 });
  await setRules(gm, "monsters", "noStamina");
  await goblin().applyDamage(9);
  assertHas(status(goblin()), { maxStamina: 0, hp: 11, condition: "steady" });
  assert.equal(storedHp(goblin()).value, 11);
  assert.equal(status(chief()).stamina, 7);
});

test("no message holds a monster's totals, dice or name, and no player's client writes", async (t) => {
  const actors = { boss: [monster({ name: "Vexmoor the Hidden", max: 731, con: 19 })] };
  const options = { actors, settings: { monsters: "stamina" }, tokens: { token: ["boss"] } };
  const { world, pc, token, gm, ann } = await withHero(t, options);
  await Promise.all([pc().applyDamage(12), token().applyDamage(12)]);
  await world.settle();
  await gm.api.apply(token(), { type: "cast", level: 1 });
  await gm.api.apply(token(), { type: "set", stamina: 655 });
  await token().applyDamage(700);
  await gm.api.undo(token());
  await world.settle();

  const told = world.messages.map(({ content, rolls, flags }) => [
    content,
    rolls,
    Object.values(flags[ID].entries),
  ]);
  const withoutKeys = JSON.stringify(told).replace(/"undoes":"\w+"/g, "");
  assert.doesNotMatch(withoutKeys, /Vexmoor|731|719|655|38|700|faces|Spent|Steady/);
  assert.ok(!JSON.stringify(world.messages).includes(token().token.id));
  const seen = ann.game.messages.filter(({ visible }) => visible).map(textOf);
  assert.deepEqual(seen, ["Brannoc Damage Hit for 12. Stamina takes all of it. Stamina: 40 → 28"]);
  assert.deepEqual([ann.notifications, world.writes.filter((w) => w.userId === "ann")], [[], []]);
});

test("names and descriptions stay text", async (t) => {
  const data = { name: "<img src=x>", hp: 5 };
  const { world, pc, ann } = await withHero(t, { ruleset: "marks", data });
  const description = "<b>bold</b> [[/r 1d20]] @UUID[Actor.x] https://example.com";
  await ann.api.apply(pc(ann), { type: "surge", source: "social", description });
  await world.settle();
  const [card] = cards(world);
  assert.doesNotMatch(card.content, /<img|<b>|\[\[|UUID\[|https:/);
  assert.ok(textOf(card).replaceAll("\u2060", "").includes(description));
});

test("stamina keeps its maximum over a reload", async (t) => {
  const options = { users: ["gm"], data: { max: 18 }, start: { stamina: 3 } };
  const { world, pc } = await withHero(t, options);
  world.disconnect("gm");
  const gm = await world.connect("gm");
  assert.deepEqual(world.writes, []);
  const { status } = await gm.api.apply(pc(gm), { type: "sleep" });
  assertHas(status, { stamina: 18, maxStamina: 18 });
});

test("a change of house rules converts at once, and can be taken back", async (t) => {
  const { pc, gm, ann, status } = await withHero(t, { start: { hp: 12 } });
  await setRules(gm, "houseRules", { hpPerConstitution: 3 });
  assertHas(shownHp(pc(ann)), { value: 61, max: 70 });
  await setRules(gm, "houseRules", {});
  await pc().applyDamage(1);
  assertHas(status(), { stamina: 39, hp: 12, maxHp: 20 });
});

test("unreadable flags are reported to the game master and left as they are", async (t) => {
  const sound = (await withHero(t, { start: { stamina: 9 } })).pc().flags[ID];
  const { actor: log } = sound.logs;
  const withLog = (fields) => ({ ...sound, logs: { actor: { ...log, ...fields } } });
  const withCheckpoint = (from, to) =>
    withLog({ checkpoints: { 0: log.checkpoints[0].replace(from, to) } });
  for (const [flags, report] of [
    [{ ...sound, version: 4 }, /newer release/],
    [withCheckpoint('"version":3', '"version":99'), /newer release/],
    [withCheckpoint('"hpLost":0', '"hpLost":"many"'), /hpLost/],
    ["junk", /damaged/],
    [{ stamina: 3 }, /damaged/],
    [withLog({ checkpoints: {} }), /damaged/],
    [withLog({ entries: { "1_cut": '{"steps":[{"act' } }), /damaged/],
    [withLog({ entries: { "1_odd": '{"steps":[{}]}' } }), /damaged/],
    [{ version: 1, ledgers: [null] }, /damaged/],
  ]) {
    const { world, pc, gm, ann, status } = await withHero(t, { data: { flags: { [ID]: flags } } });
    await pc(ann).applyDamage(9);
    await world.settle();
    assert.deepEqual([status(), storedHp(pc()).value, pc().flags[ID]], [null, 31, flags]);
    assert.deepEqual([gm.notifications.length, ann.notifications.length], [1, 0]);
    assert.match(gm.notifications[0].message, report);
  }
});

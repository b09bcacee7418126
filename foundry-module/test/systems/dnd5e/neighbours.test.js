// What macros and other modules do to an actor. Those that have a name are in `test/neighbours`.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, icons, textOf } from "../../table.js";
import { HP, monster } from "./actors.js";
import { dnd5e } from "./index.js";
import { shownHp, storedHp, withHero } from "./table.js";

const VALUE = `${HP}.value`;
const write = (actor, value, options) => actor.update({ [VALUE]: value }, options);
const pools = ({ stamina, hp }) => `${stamina}/${hp}`;

/** From 40 stamina and 20 hit points: what is done, and the pools that it leaves. */
const WRITES = {
  "a clamped hit": [(a) => write(a, Math.max(0, shownHp(a).value - 45)), "0/15"],
  "a hit that is not clamped": [(a) => write(a, shownHp(a).value - 64), "0/-4"],
  "a clamped heal": [
    async (a) => {
      await a.applyDamage(45);
      await write(a, Math.min(shownHp(a).max, shownHp(a).value + 15));
    },
    "15/15",
  ],
  "the old number written back": [
    async (a) => {
      await a.applyDamage(35);
      await a.applyDamage(28);
      await write(a, 25);
    },
    "5/20",
  ],
  "the old number written over a death": [
    async (a) => {
      await a.applyDamage(99);
      await write(a, 60);
    },
    "0/-10",
  ],
  "a copy of the whole actor put back": [
    async (a) => {
      await a.applyDamage(35);
      const copy = a.toObject();
      await a.applyDamage(15);
      await a.update(copy);
    },
    "5/20",
  ],
  "the maximum": [
    async (a) => {
      await a.applyDamage(64);
      await write(a, shownHp(a).max);
    },
    "40/20",
  ],
  "a rise from 0": [
    async (a) => {
      await a.applyDamage(64);
      await write(a, 7);
    },
    "7/-4",
  ],
  "the whole object, less 5": [(a) => a.update({ [HP]: { ...shownHp(a), value: 55 } }), "35/20"],
  "the stored data, unchanged": [(a) => a.update(a.toObject()), "40/20"],
  "one number twice": [(a) => Promise.all([write(a, 55), write(a, 55)]), "35/20"],
  "two numbers, the first not awaited": [(a) => Promise.all([write(a, 50), write(a, 40)]), "20/20"],
  "a number as text": [(a) => write(a, "55"), "35/20"],
  "a write that is not diffed": [(a) => write(a, 55, { diff: false }), "35/20"],
  "a batch that skips the hooks": [
    (a) => a.constructor.updateDocuments([{ _id: a.id, [VALUE]: 55 }], { noHook: true }),
    "35/20",
  ],
  "a write that is not recursive": [
    async (a) => {
      await a.applyDamage(1);
      const { system } = a.toObject();
      Object.assign(system.attributes.hp, { value: 55, max: shownHp(a).max });
      await a.update({ system }, { recursive: false });
    },
    "35/20",
  ],
};

for (const generation of dnd5e.generations) {
  for (const [name, [work, expected]] of Object.entries(WRITES)) {
    // v14 raises a negative number to 0 before any module sees it.
    const left = generation >= 14 && name === "a hit that is not clamped" ? "0/0" : expected;
    test(`${name} leaves ${left} on v${generation}, and no maximum is stored`, async (t) => {
      const data = { flags: { other: { kept: true } } };
      const { world, pc, status } = await withHero(t, { generation, users: ["gm"], data });
      await work(pc());
      assert.equal(pools(status()), left);
      await world.settle();
      assert.deepEqual(
        [pools(status()), storedHp(pc()).max, pc().flags.other],
        [left, null, { kept: true }],
      );
      if (world.writes.length > 0) assert.equal(storedHp(pc()).value, shownHp(pc()).value);
    });
  }
}

test("a fall skips temporary hit points, and a cap corrects the update itself", async (t) => {
  const options = { ruleset: "pool", start: { stamina: 25, tempHp: 5 } };
  const { world, pc, status } = await withHero(t, options);
  await write(pc(), 20);
  assertHas(status(), { hp: 20, tempHp: 5 });
  await write(pc(), 38);
  await world.settle();
  assert.deepEqual([storedHp(pc()).value, actorWrites(world).length], [30, 2]);
});

test("a macro that adds to the hit points and to the stored maximum raises both by as much", async (t) => {
  const actors = { ogre: [monster({ max: 59, con: 16 })] };
  const { world, ogre } = await withHero(t, { actors, settings: { monsters: "stamina" } });
  await ogre().applyDamage(10);
  const [{ value }, { max }] = [shownHp(ogre()), storedHp(ogre())];
  await ogre().update({ [HP]: { value: value + 5, max: max + 5 } });
  await world.settle();
  assertHas(shownHp(ogre()), { value: 86, max: 96 });
  assertHas(storedHp(ogre()), { value: 86, max: 64 });
  await ogre().update({ [HP]: { value: 70, max: 70 } });
  assertHas(shownHp(ogre()), { value: 102, max: 102 });
});

test("a hook that holds the hit points at 1 wins, and the icons and the log agree", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  ann.globals.Hooks.on("preUpdateActor", (_actor, { system }) => {
    if (system?.attributes?.hp?.value === 0) system.attributes.hp.value = 1;
  });
  await pc(ann).applyDamage(200);
  await world.settle();
  assert.deepEqual(
    [pools(status()), storedHp(pc()).value, actorWrites(world).length],
    ["0/1", 1, 1],
  );
  assert.deepEqual(icons(pc()), ["bloodied", "our spent"]);
  assert.doesNotMatch(textOf(cards(world)[0]), /200|Dead/);
  await ann.api.undo(pc(ann));
  assert.equal(pools(status()), "40/20");
});

test("a number that a hook adds to another update is a hit, with its card and its undo", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  gm.globals.Hooks.once("preUpdateActor", (_actor, changes) => {
    gm.globals.foundry.utils.setProperty(changes, VALUE, 15);
  });
  await pc().update({ name: "Bran" });
  await world.settle();
  assert.deepEqual([pools(status()), cards(world).length], ["0/15", 1]);
  await gm.api.undo(pc());
  assert.equal(pools(status()), "40/20");
});

test("a copy that is put back is no full heal, though its total is the system's own maximum", async (t) => {
  const { pc, status } = await withHero(t);
  await pc().applyDamage(20);
  const copy = pc().toObject();
  await pc().applyDamage(5);
  await pc().update(copy);
  assert.equal(pools(status()), "20/20");
});

test("a hook that forbids a player's edits is obeyed", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  ann.globals.Hooks.on("preUpdateActor", () => false);
  await pc(ann).applyDamage(5);
  await write(pc(ann), 30);
  await world.settle();
  assert.deepEqual([pools(status()), world.writes], ["40/20", []]);
});

for (const ruleset of ["pool", "marks"]) {
  test(`under ${ruleset} one whom the base game kills stays dead until a game master revives`, async (t) => {
    const { world, pc, gm, ann, status } = await withHero(t, { ruleset });
    await pc().applyDamage(45);
    await pc().update({ "system.attributes.death.failure": 3 });
    await pc().toggleStatusEffect("dead", { active: true });
    await world.settle();
    assert.equal(status().condition, "dead");
    await assert.rejects(ann.api.apply(pc(ann), { type: "surge", source: "power" }), {
      code: "dead",
    });
    await assert.rejects(ann.api.undo(pc(ann)), { code: "only-gm-revives" });
    await pc(ann).modifyTokenAttribute("attributes.hp", 5, false, true);
    assert.match(ann.notifications.at(-1).message, /Only a game master/);

    await gm.api.apply(pc(), { type: "set", hp: 1 });
    await world.settle();
    assert.deepEqual([status().hp, pc().system.attributes.death.failure], [1, 0]);
    assert.deepEqual(
      icons(pc()).filter((id) => id !== "prone"),
      ["our weary"],
    );
  });
}

test("a game master's undo by another module reaches a monster that was marked dead at 0", async (t) => {
  const options = {
    ruleset: "pool",
    actors: { rat: [monster()] },
    settings: { monsters: "stamina" },
  };
  const { world, rat, status } = await withHero(t, options);
  await rat().applyDamage(9);
  await rat().toggleStatusEffect("dead", { active: true });
  await write(rat(), 7);
  await world.settle();
  assert.deepEqual([status(rat()).hp, icons(rat())], [7, []]);
});

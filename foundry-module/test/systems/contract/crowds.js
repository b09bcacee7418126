// Many clients, and many tokens.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, ID, textOf } from "../../table.js";

const SIX = ["gm", "gm2", "ann", "bob", "cy", "di"];

export function crowds({ sit, rulesIcons, shown, hit, cure, temp, floats, monster }) {
  const withGoblin = {
    settings: { monsters: "stamina" },
    actors: { goblin: [monster({ max: 73 })] },
  };

  test("six clients and one hit make one deduction and one card", async (t) => {
    const { pc, ann, di, world, status } = await sit(t, { users: SIX });
    await hit(pc(ann), 9);
    await world.settle();
    assert.deepEqual([status().stamina, di.api.status(pc(di)).stamina], [31, 31]);
    assert.deepEqual([actorWrites(world).length, cards(world).length], [1, 1]);
  });

  test("hits at the same moment all count", async (t) => {
    const { pc, ann, world, status } = await sit(t, { start: { stamina: 10 } });
    await Promise.all([hit(pc(), 7), hit(pc(ann), 6)]);
    await world.settle();
    assertHas(status(), { stamina: 0, hp: 17 });
  });

  test("two game masters and a rewound turn make one save prompt", async (t) => {
    const options = { ...withGoblin, users: SIX, start: { stamina: 0 } };
    const { pc, goblin, world, status } = await sit(t, options);
    const order = [goblin().uuid, pc().uuid];
    for (const turn of [1, 0, 1]) await world.turn(order, [1, 1 - turn], [1, turn]);
    assert.deepEqual([cards(world).length, status().saveDc], [1, 10]);
  });

  test("an unlinked token changes alone", async (t) => {
    const tokens = { a: ["goblin"], b: ["goblin"], c: ["goblin"] };
    const { goblin, a, b, c, status } = await sit(t, { ...withGoblin, tokens });
    await hit(b(), 5);
    assert.deepEqual(
      [goblin, a, b, c].map((actor) => status(actor()).stamina),
      [73, 73, 68, 73],
    );
  });

  test("dropping a monster leaks no total, name or condition, and no player's client writes", async (t) => {
    const { goblin, world, status } = await sit(t, withGoblin);
    for (const amount of [6, 68]) await hit(goblin(), amount);
    await world.settle();
    assert.deepEqual([status(goblin()).condition, rulesIcons(goblin())], ["spent", []]);
    await hit(goblin(), 23);
    await world.settle();
    assert.equal(status(goblin()).hp, -4);
    const said = cards(world).map(textOf).join(" ");
    assert.match(said, /A creature/);
    assert.doesNotMatch(said, /Goblin|\d/);
    assert.deepEqual(
      world.writes.filter(({ userId }) => userId !== "gm"),
      [],
    );
  });

  test("monsters are left to the system by default", async (t) => {
    const { goblin, world, status } = await sit(t, { actors: withGoblin.actors });
    await hit(goblin(), 6);
    await world.settle();
    assert.deepEqual([status(goblin()), cards(world), actorWrites(world).length], [null, [], 1]);
  });

  test("overlapping hits are stored as their sum, and each floats alone", async (t) => {
    const { pc, ann, world } = await sit(t, {
      users: ["ann"],
      online: ["ann", "ann#2"],
      start: { stamina: 10 },
    });
    await Promise.all([hit(pc(), 7), hit(pc(world.clients.get("ann#2")), 5)]);
    await world.settle();
    const without = await world.connect("ann#3", { enabled: false });
    assert.deepEqual([shown(pc()).value, shown(pc(without)).value], [18, 18]);
    if (floats)
      assert.deepEqual(
        ann.floated.map(Math.abs).sort((a, b) => a - b),
        [5, 7],
      );
  });

  test("a cure and a hit at the same moment both count", async (t) => {
    const { pc, gm, ann, world, status } = await sit(t, { start: { stamina: 10 }, latency: 50 });
    await Promise.all([cure(gm, pc()), hit(pc(ann), 6)]);
    await world.settle();
    assertHas(status(), { stamina: 16, hp: 20 });
  });

  if (temp) {
    test("overlapping hits do not spend the same temporary hit points", async (t) => {
      const { pc, ann, world, status } = await sit(t, { data: { temp: 10 } });
      await Promise.all([hit(pc(), 7), hit(pc(ann), 6)]);
      await world.settle();
      assert.deepEqual([temp(pc()), temp(pc(ann)), status().stamina], [0, 0, 37]);
    });
  }

  test("a player's hits land while the game master's page is frozen", async (t) => {
    const { pc, gm, ann, world, status } = await sit(t);
    gm.freeze();
    for (const amount of [3, 4]) await hit(pc(ann), amount);
    assert.equal(shown(pc(ann)).value, 53);
    gm.thaw();
    await world.settle();
    assert.equal(status().stamina, 33);
    const rows = cards(world).flatMap(({ flags }) => Object.keys(flags[ID].entries));
    assert.equal(rows.length, 2);
  });

  test("a token with numbers of its own shows none of its base actor's later wounds", async (t) => {
    const { goblin, a, world, status } = await sit(t, { ...withGoblin, tokens: { a: ["goblin"] } });
    await hit(goblin(), 2);
    await hit(a(), 5);
    await hit(goblin(), 80);
    await world.settle();
    assertHas(status(a()), { stamina: 66, hp: 20 });
    assertHas(shown(a()), { value: 86, max: 93 });
  });
}

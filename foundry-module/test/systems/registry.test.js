import { readFileSync } from "node:fs";
import { test } from "node:test";
import { examples } from "../../../tests/support/install.js";
import assert from "../assert.js";
import { builtModule, ID } from "../table.js";
import { fixture as dnd4e } from "./dnd4e/fixture.js";
import { imitation as dnd4eImitation } from "./dnd4e/index.js";
import { fixture as dnd5e } from "./dnd5e/fixture.js";
import { imitation as dnd5eImitation } from "./dnd5e/index.js";
import { homebrewAdapter, registeredFixture, withRegistration } from "./mapped/fixture.js";
import { plainSystem } from "./mapped/index.js";
import { fixture as pf1 } from "./pf1/fixture.js";
import { imitation as pf1Imitation } from "./pf1/index.js";
import { seatHero } from "./seat.js";

for (const id of ["pf2e", "sfrpg"]) {
  test(`on ${id} the game master is told once, and nothing changes`, async (t) => {
    const system = plainSystem(id);
    const { pc, gm, ann, world, status } = await seatHero(t, registeredFixture, { system });
    assert.deepEqual([gm.notifications.length, ann.notifications.length], [1, 0]);
    assert.match(gm.notifications[0].message, /stamina rules of its own/);
    assert.deepEqual([status(), world.writes, gm.menus.size], [null, [], 0]);
    await assert.rejects(gm.api.apply(pc(), { type: "sleep" }), { code: "left-alone" });
    assert.deepEqual(Object.keys(gm.globals.CONFIG.queries), []);
    assert.deepEqual((await world.connect("gm")).notifications, []);
  });
}

for (const [fixture, system, tooOld, served] of [
  [dnd5e, dnd5eImitation(), "5.1.10", ["5.2.0", "5.10.0"]],
  [dnd4e, dnd4eImitation, "0.7.5.1", ["0.7.6", "0.10"]],
  [pf1, pf1Imitation, "10.8", ["11.3", "11.11", "#{VERSION}#"]],
]) {
  test(`${fixture.name} ${tooOld} is left alone, and the game master is told once`, async (t) => {
    const table = await seatHero(t, fixture, { system, systemVersion: tooOld });
    const { pc, gm, ann, world, status } = table;
    assert.deepEqual([gm.notifications.length, ann.notifications, world.writes], [1, [], []]);
    assert.ok(gm.notifications[0].message.includes(`${served[0]} or later`));
    assert.ok(gm.notifications[0].message.includes(`has ${tooOld}`));
    await fixture.hit(pc(), 10);
    await world.settle();
    const { value, max } = pc().system.attributes.hp;
    assert.deepEqual([status(), value, max, pc().flags[ID]], [null, 30, 40, undefined]);
    assert.deepEqual((await world.connect("gm")).notifications, []);

    for (const version of served) {
      world.systemVersion = version;
      const updated = await world.connect("gm");
      assert.deepEqual([updated.api.status(pc(updated)).stamina, updated.notifications], [25, []]);
    }
  });
}

test("another module's adapter serves a version that the built-in one does not", async (t) => {
  const system = withRegistration(plainSystem("pf1"), (api) =>
    api.registerAdapter("pf1", homebrewAdapter()),
  );
  const { gm, status } = await seatHero(t, registeredFixture, { system, systemVersion: "10.8" });
  assert.deepEqual([status().stamina, gm.notifications], [40, []]);
});

test("the manifest names no system where Foundry would take it for the only ones allowed", () => {
  assert.equal(builtModule.manifest.relationships?.systems, undefined);
});

test("an adapter that lacks a part, or comes too late, is refused by name", async (t) => {
  const { read, paths } = homebrewAdapter();
  const system = withRegistration(plainSystem("homebrew"), (api) => {
    assert.throws(() => api.registerAdapter("homebrew", { read }), /paths\.hp/);
    assert.throws(() => api.registerAdapter("homebrew", { paths }), /read/);
    assert.throws(() => api.registerAdapter({ paths, read }), /id of a game system/);
    api.registerAdapter("homebrew", { paths, read });
  });
  const { gm, status } = await seatHero(t, registeredFixture, { system });
  assert.equal(status().stamina, 40);
  assert.throws(() => gm.api.registerAdapter("homebrew", { paths, read }), /registerAdapters/);
});

test("an adapter's own code can say what a clamped update stands for", async (t) => {
  const { pc, gm, status } = await seatHero(t, registeredFixture);
  const updates = { "system.life.value": 0 };
  gm.api.markUpdate(updates, { steps: [{ action: { type: "damage", amount: 65 } }] });
  await pc().update(updates);
  assert.deepEqual([status().stamina, status().hp], [0, -5]);
});

test("a number that another module writes into a marked update wins over the mark", async (t) => {
  const { pc, gm, status } = await seatHero(t, registeredFixture);
  const updates = { "system.life.value": 0 };
  gm.api.markUpdate(updates, { steps: [{ action: { type: "damage", amount: 65 } }] });
  await pc().update({ ...updates, "system.life.value": 1 });
  assert.deepEqual([status().stamina, status().hp], [0, 1]);
});

test("an adapter can be a function of the toolkit that the built-in ones get", async (t) => {
  const system = withRegistration(plainSystem("homebrew"), (api) =>
    api.registerAdapter("homebrew", (kit) => ({
      ...homebrewAdapter(),
      install() {
        kit.wrapActor("modifyTokenAttribute", function (_wrapped, _attribute, value) {
          const updates = {};
          kit.record(this, updates, { steps: [{ action: kit.changeBy(2 * value) }] });
          return this.update(updates);
        });
      },
    })),
  );
  const { pc, status } = await seatHero(t, registeredFixture, { system });
  await registeredFixture.hit(pc(), 5);
  assert.equal(status().stamina, 30);
});

test("the manual's adapter records its system's hit", async (t) => {
  const example = examples("docs/foundry-macros.md", "js").find((text) => text.includes("kit."));
  const plain = plainSystem("my-system");
  const system = { ...plain, script: `${plain.script};${example}` };
  const { pc, gm, status } = await seatHero(t, registeredFixture, { system });
  const updates = { "system.life.value": 0 };
  gm.globals.Hooks.callAll("my-system.preDamage", pc(gm), 7, updates);
  await pc(gm).update(updates);
  assert.equal(status().stamina, 33);
});

test("the toolkit has every member that the manual lets an adapter rely on", async (t) => {
  const manual = readFileSync(new URL("../../../docs/foundry-macros.md", import.meta.url), "utf8");
  const [table] = /^\| Members \|.*?\n\n/ms.exec(manual);
  const promised = table.match(/^\|.*?\|/gm).flatMap((cell) => cell.match(/\w+(?=`)/g) ?? []);
  let toolkit;
  const system = withRegistration(plainSystem("homebrew"), (api) =>
    api.registerAdapter("homebrew", (kit) => {
      toolkit = kit;
      return homebrewAdapter();
    }),
  );
  await seatHero(t, registeredFixture, { system });
  assert.ok(promised.includes("record"));
  assert.deepEqual(
    promised.filter((name) => !(name in toolkit)),
    [],
  );
});

test("an adapter that cannot read an actor leaves it to the system, and says so once", async (t) => {
  const read = ({ system }) => system.moved.elsewhere;
  const system = withRegistration(plainSystem("homebrew"), (api) =>
    api.registerAdapter("homebrew", { ...homebrewAdapter(), read }),
  );
  const { pc, gm, status } = await seatHero(t, registeredFixture, { system });
  await registeredFixture.hit(pc(), 5);
  assert.deepEqual([status(), pc().system.life.value, gm.notifications.length], [null, 35, 1]);
  assert.match(gm.notifications[0].message, /cannot read Brannoc.*elsewhere/);
});

import { test } from "node:test";
import assert from "../assert.js";
import { homebrewAdapter, registeredFixture, withRegistration } from "./mapped/fixture.js";
import { plainSystem } from "./mapped/index.js";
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

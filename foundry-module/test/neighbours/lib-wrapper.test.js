// What the module relies on in libWrapper. With `STAMINA_LIB_WRAPPER` these run on the real one.

import { test } from "node:test";
import assert from "../assert.js";
import { monster } from "../systems/dnd5e/actors.js";
import { shownHp, withHero } from "../systems/dnd5e/table.js";
import { ID } from "../table.js";
import { pools, VALUE } from "./shared.js";

const ACTOR = "CONFIG.Actor.documentClass.prototype";

async function withAnother(t) {
  const table = await withHero(t, {
    users: ["gm"],
    libWrapper: true,
    actors: { rat: [monster()] },
    tokens: { one: ["rat"] },
    settings: { monsters: "stamina" },
  });
  const { page, globals } = table.gm;
  page.addModule(JSON.stringify({ id: "another" }));
  // libWrapper takes only a function of the page's own realm.
  const native = new globals.Function("f", "return function (...a) { return f.apply(this, a); }");
  const register = (target, wrapper, type, module = "another") =>
    globals.libWrapper.register(module, target, native(wrapper), type);
  return { ...table, register };
}

for (const type of ["WRAPPER", "MIXED"]) {
  test(`every route to a number works beside another module's ${type}s`, async (t) => {
    const { world, pc, one, status, register } = await withAnother(t);
    const targets = [
      ...["prepareData", "_preUpdate", "_onUpdate", "modifyTokenAttribute", "getRollData"].map(
        (name) => `${ACTOR}.${name}`,
      ),
      "CONFIG.ActorDelta.documentClass.prototype._preUpdate",
      "CONFIG.Token.documentClass.prototype._preUpdate",
      "CONFIG.Token.documentClass.prototype.getBarAttribute",
    ];
    const called = new Set();
    for (const target of targets) {
      const wrapper = (wrapped, ...args) => called.add(target) && wrapped(...args);
      register(target, wrapper, type);
    }
    await pc().update({ [VALUE]: 55 });
    await pc().modifyTokenAttribute("staminaEngine", -5, true);
    const { token } = one();
    await token.delta.update({ [VALUE]: 25 });
    await token.update({ [`delta.${VALUE}`]: 18 });
    await world.settle();
    assert.deepEqual([pools(status()), pools(status(one()))], ["30/20", "0/18"]);
    assert.equal(token.getBarAttribute("bar1", { alternative: "staminaEngineHp" }).value, 18);
    assert.equal(pc().getRollData().attributes.hp.max, 60);
    assert.deepEqual([...called].sort(), targets.sort());
  });
}

test("a parent class's method that is wrapped later still runs", async (t) => {
  const { one, register } = await withAnother(t);
  let calls = 0;
  const wrapper = (wrapped, ...args) => ++calls && wrapped(...args);
  register("foundry.abstract.Document.prototype._preUpdate", wrapper, "WRAPPER");
  await one().token.delta.update({ [VALUE]: 25 });
  assert.equal(calls, 1);
});

test("a WRAPPER sees the one number, and the rules still apply around an OVERRIDE", async (t) => {
  const { pc, status, register } = await withAnother(t);
  const seen = [];
  function watch(wrapped) {
    wrapped();
    seen.push(shownHp(this).max);
  }
  register(`${ACTOR}.prepareData`, watch, "WRAPPER");
  register(`${ACTOR}._preUpdate`, async () => {}, "OVERRIDE");
  await pc().update({ [VALUE]: 15 });
  assert.deepEqual([pools(status()), seen[0]], ["0/15", 60]);
});

test("it refuses a second wrapper, an unknown module, and a call after the wrapper's end", async (t) => {
  const { pc, register } = await withAnother(t);
  let late;
  const keep = (wrapped) => {
    late = wrapped;
    return wrapped();
  };
  assert.throws(
    () => register(`${ACTOR}.prepareData`, keep, "MIXED", ID),
    /already been registered/,
  );
  assert.throws(
    () => register(`${ACTOR}.prepareData`, keep, "MIXED", "nobody"),
    /not a valid package/,
  );
  register(`${ACTOR}.getRollData`, keep, "MIXED");
  pc().getRollData();
  assert.throws(late, /no longer valid/);
});

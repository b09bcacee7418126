// The party view in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { hero } from "../systems/dnd5e/actors.js";
import { oseFixture } from "../systems/mapped/fixture.js";
import { assertHas } from "../table.js";
import { ACTORS, hit, set, sitAs } from "./company.js";

async function openParty(t, options) {
  const screen = await sitAs(t, "gm", options);
  await screen.click("Party stamina");
  return screen;
}

const clock = ({ world }) => world.store.data.time;

test("an exertion that would kill asks first, and names who would die", async (t) => {
  const { page, act, click, doubleClick, inspect, status } = await openParty(t);
  await act("knight", set({ stamina: 0, hp: -8 }));
  await doubleClick("Exert the party");
  assert.match(await page.getByRole("alert").innerText(), /^Brannoc: [^\n]*100%[^\n]*$/);
  await inspect("party-lethal", ".stamina-window");
  await click("Cancel");
  assert.equal((await status("mage")).stamina, 27);
  await click("Exert the party");
  await click("Take the risk");
  assert.equal((await status("knight")).condition, "dead");
  assert.equal((await status("mage")).stamina, 26);
});

test("a double click exerts once, and sleeps once", async (t) => {
  const { run, doubleClick, status } = await openParty(t, { settings: { advanceTime: true } });
  await doubleClick("Exert the party");
  assert.equal((await status("mage")).stamina, 26);
  await doubleClick("Make camp");
  assert.equal(await run(clock), 8 * 3600);
});

test("the healer's kit takes its ten minutes, though a hook cancels it for the first of the party", async (t) => {
  const { page, run, click } = await openParty(t, { settings: { advanceTime: true } });
  await run(({ me }) => {
    me.globals.Hooks.on("staminaEngine.preApply", ({ name }) => name !== "Brannoc");
  });
  await page.getByRole("textbox", { name: "Heal check total" }).fill("15");
  await click("Healer's kit");
  assert.equal(await run(clock), 600);
});

test("the rests are the game system's own, and the clock moves once", async (t) => {
  const options = { ruleset: "pool", settings: { advanceTime: true } };
  const { page, run, act, click, status } = await openParty(t, options);
  await run(async ({ me, actor }) => {
    await actor("mage").update({ "system.spells.spell3.value": 0 });
    me.rests = [];
    me.globals.Hooks.on("dnd5e.restCompleted", (_actor, _result, { type, duration }) => {
      me.rests.push(`${type} ${duration}`);
    });
  });
  await act("priest", set({ stamina: 3 }));
  await page.getByRole("checkbox", { name: "Brannoc" }).uncheck();
  await page.getByRole("textbox", { name: "Hours" }).fill("2");
  await click("Rest");
  await click("Make camp");
  const rests = await run(({ me }) => me.rests);
  assert.deepEqual(rests, ["short 120", "short 120", "long 480", "long 480"]);
  const priest = await status("priest");
  assertHas(priest, { hp: 33, stamina: priest.maxStamina });
  assert.equal((await status("knight")).hp, 35);
  assert.equal(await run(({ actor }) => actor("mage").system.spells.spell3.value), 2);
  assert.equal(await run(clock), 10 * 3600);
  assert.equal(await page.locator(".application").count(), 1);
});

test("where the game system has no rest, the view says what the rests do", async (t) => {
  const actors = { pc: [oseFixture.hero({ max: 22, con: 13 }), "ann"] };
  const { page, act, click, status } = await openParty(t, { system: "ose", actors });
  await page.getByText("restore only what the stamina rules give").waitFor();
  await act("pc", hit(25));
  await click("Make camp");
  assertHas(await status("pc"), { stamina: 22, hp: 23 });
});

test("a button that does nothing says why", async (t) => {
  const { page, run, click, told } = await openParty(t, { settings: { advanceTime: true } });
  await run(({ me }) => void me.globals.Hooks.on("dnd5e.preLongRest", () => false));
  await click("Make camp");
  assert.match((await told())[0], /Brannoc: .*prevented the rest/);
  assert.equal(await run(clock), 0);

  await run(({ world }) => void Object.assign(world, { failWrite: () => true }));
  await click("Exert the party");
  assert.match(await page.getByRole("alert").innerText(), /did not go through.*rejected/);
  assert.equal(await run(({ world }) => world.errors.splice(0).length), 1);

  for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
  await click("Exert the party");
  assert.match(await page.getByRole("alert").innerText(), /Nobody is ticked/);
});

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`under ${ruleset} the party view skips the dead, and revives them`, async (t) => {
    const { page, run, act, click, status, told } = await openParty(t, { ruleset });
    await act("priest", hit(ruleset === "buffer" ? 38 : 12));
    await run(({ actor }) => void actor("priest").toggleStatusEffect("dead", { active: true }));
    const dead = await status("priest");
    assert.equal(dead.condition, "dead");
    assert.equal(await page.getByRole("checkbox", { name: "Oswin" }).isChecked(), false);
    await click("Exert the party");
    await click("Make camp");
    assert.deepEqual([await status("priest"), await told()], [dead, []]);

    await click("Revive Oswin");
    assertHas(await status("priest"), { hp: 1, down: false });
    assert.equal(await run(({ actor }) => actor("priest").statuses.has("dead")), false);
    assert.match(await page.locator(".stamina-card").last().innerText(), /Oswin\s+Revived/);
  });
}

test("a name breaks between its words, in the party view and in the preview", async (t) => {
  const [word, endless] = ["Featherstonehaugh", "W".repeat(120)];
  const actors = {
    ...ACTORS,
    long: [hero({ name: `Bartholomew ${word}` }), "ann"],
    endless: [hero({ name: endless }), "ann"],
  };
  const { page, run, inspect } = await openParty(t, { actors });
  await run((table) => void table.openMenu("rules"));
  const lines = await page.getByText(word).evaluateAll(
    (names, wanted) =>
      names.map((name) => {
        const text = [...name.childNodes].find((node) => node.data?.includes(wanted));
        const range = new Range();
        range.setStart(text, text.data.indexOf(wanted));
        range.setEnd(text, text.length);
        return range.getClientRects().length;
      }),
    word,
  );
  assert.deepEqual(lines, [1, 1]);
  const overflows = await page
    .locator(".window-content")
    .evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
  assert.deepEqual(overflows, [false, false]);
  await inspect("names", "#windows");
});

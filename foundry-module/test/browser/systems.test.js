// The mapping form, typed values, pf1's dialogs and other systems' party rests in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { fixture as dnd4eFixture } from "../systems/dnd4e/fixture.js";
import { homebrewFixture, oseFixture, shadowdarkFixture } from "../systems/mapped/fixture.js";
import { fixture as pf1Fixture, spell } from "../systems/pf1/fixture.js";
import { item } from "../systems/shared.js";
import { assertHas, ID } from "../table.js";
import { openScreen } from "./screen.js";

const HOMEBREW = {
  system: "homebrew",
  ruleset: "off",
  actors: {
    foe: [homebrewFixture.monster({ name: "<b>Wight</b>" })],
    pc: [homebrewFixture.hero({ hp: 31, con: 14 }), "ann"],
  },
};
const OSE = {
  system: "ose",
  actors: {
    pc: [oseFixture.hero({ max: 22, con: 13, burden: 0.75 }), "ann"],
    goblin: [oseFixture.monster({ flags: {} })],
  },
};

/** Types an entry, and gives what the form then says that it finds. */
async function enter(page, label, text) {
  const input = page.getByLabel(label, { exact: true });
  if (text !== undefined) await input.fill(text);
  return page.locator(`#${await input.getAttribute("aria-describedby")}`).innerText();
}

test("the mapping form names what is wrong with a path, and saves none that cannot work", async (t) => {
  const { page, run, click, inspect } = await openScreen(t, "gm", HOMEBREW);
  for (const [label, text, expected] of [
    ["Hit points", "system.lfe.value", /system has no “lfe”\. It has: life, stats\./],
    ["Hit points", "system.life", /system\.life is not one number\. Add one of: value, max, ward/],
    ["Hit points", "system.life.value.now", /system\.life\.value has no “now”/],
    ["Hit points", "12", /must be a path/],
    ["Hit points", "system.life.value", /✓ 31/],
    ["Maximum hit points", "system.life.value", /used twice/],
    ["Constitution", "0", /the least is 1/],
    ["Constitution", "system.stats.vigour", /✓ 14/],
    ["Strength", "system.stats.<img src=x>", /has no “<img src=x>”/],
    ["Strength", "system.stats.strength", /It has: might, vigour, wits/],
    ["Hit die", "d7", /“d7” is not one of d4, d6/],
  ]) {
    assert.match(await enter(page, label, text), expected);
  }
  await click("Use this mapping");
  assert.match(await page.getByRole("alert").innerText(), /Maximum hit points, Hit die\./);
  assert.deepEqual(await run(({ world }) => world.writes), []);
  await inspect("mapping-faults", ".stamina-window");
});

test("a first run maps the system, with paths as people copy them, and then asks for rules", async (t) => {
  const screen = await openScreen(t, "gm", { ...HOMEBREW, colorScheme: "light" });
  const { page, run, click, inspect, status } = screen;
  for (const text of [
    "@life.value",
    "life.value",
    "\u200bsystem．life．value\u00a0",
    " actor.system.life?.value; ",
    "“system.life.value”",
    "data.data.life.value",
    "system.life.value",
  ]) {
    assert.equal(await enter(page, "Hit points", text), "✓ 31");
  }
  await enter(page, "Maximum hit points", "life.max");
  await enter(page, "Constitution", "@stats.vigour");
  await enter(page, "Strength", "system.stats.strength");
  assert.equal(await enter(page, "Wisdom", " 10 "), "✓ 10");
  assert.equal(await enter(page, "Hit die", "1D8"), "✓ d8");
  await page.getByText(/sees this system's healing only as a rise/).waitFor();
  await inspect("mapping", ".stamina-window");
  await page.getByRole("combobox", { name: "Try it on" }).selectOption("<b>Wight</b>");
  assert.equal(await enter(page, "Hit points"), "✓ 7");

  await click("Use this mapping");
  await inspect("first-run-mapped", ".stamina-window");
  await click("Use these rules");
  // Under the recommended preset, 31 of 40 stays as it is.
  assertHas(await status("pc"), { ruleset: "buffer", total: 31, maxTotal: 40 });
  assert.equal(await status("foe"), null);
  // The form shows the system's numbers, and not those that the rules have laid over them.
  await run((table) => table.openMenu("mapping"));
  assert.equal(await enter(page, "Maximum hit points"), "✓ 40");
});

test("a preset fills the form, and a path that is not stored is refused for hit points", async (t) => {
  const { page, run, inspect } = await openScreen(t, "gm", OSE);
  await run((table) => table.openMenu("mapping"));
  assert.equal(await enter(page, "Speed now, in feet"), "✓ 30");
  await inspect("mapping-preset", ".stamina-window");
  assert.match(await enter(page, "Hit points", "scores.con.mod"), /not stored/);
  assert.match(await enter(page, "Speed now, in feet", "movement.run"), /It has: base, encounter/);
  await page.getByRole("combobox", { name: "Start from" }).selectOption("Simple Worldbuilding");
  assert.match(await enter(page, "Hit points"), /no “health”/);
});

test("a Constitution that no actor has is not saved, and a missing Strength is named", async (t) => {
  const { page, run, click } = await openScreen(t, "gm", HOMEBREW);
  await enter(page, "Hit points", "life.value");
  await enter(page, "Maximum hit points", "life.max");
  assert.match(await enter(page, "Constitution", "stats.con"), /has no “con”/);
  await click("Use this mapping");
  assert.match(await page.getByRole("alert").innerText(), /first: Constitution\./);
  assert.deepEqual(await run(({ world }) => world.writes), []);
  await enter(page, "Constitution", "stats.vigour");
  await click("Use this mapping");
  await page.getByRole("radio", { name: /Pool/ }).check();
  await page.getByText(/Brannoc.*strength/i).waitFor();
});

test("with no Constitution mapped, every window says why nobody plays", async (t) => {
  const { page, run, click, inspect } = await openScreen(t, "gm", HOMEBREW);
  const lack = /Not playing: Brannoc\. No Constitution was found/;
  await enter(page, "Hit points", "life.value");
  await enter(page, "Maximum hit points", "life.max");
  assert.match(await enter(page, "Constitution"), /Nobody plays without one/);
  await inspect("mapping-blank", ".stamina-window");
  await click("Use this mapping");
  await page.getByText(lack).waitFor();
  await inspect("rules-nobody", ".stamina-window");
  await click("Use these rules");
  await run((table) => table.openMenu("party"));
  await page.getByText(lack).waitFor();
  await run(({ me, actor }) => me.api.openPanel(actor("pc")));
  await page.getByText(/leave this actor alone\. No Constitution/).waitFor();
  await inspect("party-nobody", "#windows");

  await page.getByLabel("Constitution").fill("14");
  await page.getByLabel("Constitution").blur();
  await run(() => {});
  assert.equal(await page.getByText(/No Constitution/).count(), 0);
  await run(({ me }) => void me.game.settings.set("stamina-engine", "ruleset", "pool"));
  await page.getByText(/No character plays/).waitFor();
  assert.equal(await page.getByText(/cannot be applied to Brannoc.*strength/i).count(), 2);
});

test("a maximum below somebody's hit points is questioned, and can still be saved", async (t) => {
  const { page, click, inspect } = await openScreen(t, "gm", HOMEBREW);
  await enter(page, "Hit points", "life.value");
  await enter(page, "Constitution", "stats.vigour");
  assert.equal(await enter(page, "Maximum hit points", "life.max"), "✓ 40");
  const doubt = await enter(page, "Maximum hit points", "stats.wits");
  assert.match(doubt, /Brannoc has 31 hit points, and this gives a maximum of 14/);
  await inspect("mapping-doubt", ".stamina-window");
  await click("Use this mapping");
  await page.getByRole("radio", { name: /Pool/ }).waitFor();
});

test("choosing one's own paths after a preset blanks nothing", async (t) => {
  const { page, run } = await openScreen(t, "gm", OSE);
  await run((table) => table.openMenu("mapping"));
  const preset = page.getByRole("combobox", { name: "Start from" });
  await preset.selectOption("My own paths");
  assert.deepEqual([await preset.inputValue(), await enter(page, "Hit points")], ["", "✓ 22"]);
  await enter(page, "Wisdom", "9");
  await preset.selectOption("Simple Worldbuilding");
  await preset.selectOption("My own paths");
  assert.deepEqual([await enter(page, "Hit points"), await enter(page, "Wisdom")], ["✓ 22", "✓ 9"]);
});

test("what a monster lacks is typed in its panel, which then plays", async (t) => {
  const settings = { monsters: "stamina" };
  const { page, run, click, inspect, status } = await openScreen(t, "gm", { ...OSE, settings });
  await run((table) => table.openSheet(table.actor("goblin"), { HP: "system.hp.value" }));
  await click("Stamina");
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.getByLabel(label).blur();
    await run(() => {});
  };
  await type("Constitution", "nine");
  assert.match(await page.locator(".stamina-error:not(:empty)").innerText(), /nine/);
  assert.deepEqual(await run((table) => table.actor("goblin").flags), {});
  await inspect("typed-values", ".stamina-window");
  await type("Constitution", " 9");
  assertHas(await status("goblin"), { maxHp: 18, stamina: 7 });
  await type("The system's maximum hit points", "18");
  assertHas(await status("goblin"), { maxHp: 18, maxStamina: 18 });
  await inspect("typed-panel", ".stamina-window");
  await type("Constitution", "");
  assert.equal(await status("goblin"), null);
  assert.deepEqual(await run((table, id) => table.actor("goblin").flags[id].typed, ID), {
    constitution: null,
  });
});

test("an older sheet has the bar, takes a signed number, and keeps the system's maximum", async (t) => {
  const { page, run, status } = await openScreen(t, "ann", OSE);
  const fields = { HP: "system.hp.value", Max: "system.hp.max", Burden: "system.burden" };
  await run((table, given) => table.openSheet(table.actor("pc"), given), fields);
  assert.equal(await page.locator("stamina-bar").count(), 1);
  for (const [label, text] of [
    ["HP", "-25"],
    ["HP", "+2"],
    ["Burden", "1"],
  ]) {
    await page.getByLabel(label, { exact: true }).selectText();
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
    await run(() => {});
  }
  assertHas(await status("pc"), { stamina: 2, maxStamina: 22, hp: 23 });
  assert.equal(await run((table) => table.actor("pc").system.burden), 1);
  // The form has sent the raised maximum back with the rest.
  assert.equal(await run((table) => table.actor("pc")._source.system.hp.max), 22);
  await page.getByLabel("Max").fill("56");
  await page.keyboard.press("Tab");
  await run(() => {});
  assertHas(await status("pc"), { stamina: 2, maxStamina: 30, maxHp: 26 });
});

test("pf1's dialogs offer stamina on a check, and a cast with the feats that the actor has", async (t) => {
  const items = [
    spell("Scorching Ray", 3, { attacks: 1, damage: "4d6" }),
    item("Empower Spell", "feat", {}),
    item("Zauber maximieren", "feat", { tag: "maximizeSpell" }),
    item("Quicken Spell-Like Ability", "feat", {}),
    item("Power Attack", "feat", {}),
  ];
  const actors = { pc: [pf1Fixture.hero({ items }), "ann"] };
  const { page, run, click, inspect, status } = await openScreen(t, "ann", {
    system: "pf1",
    actors,
  });
  await run(({ actor, checkDialog, world }) => {
    world.faces.push(10, 4);
    actor("pc").rollSkill("clm", { dialog: checkDialog });
  });
  await page.getByLabel(/Spend stamina/).check();
  await click("Roll");
  assert.equal((await status("pc")).stamina, 36);

  await run(({ actor, attackDialog, world }) => {
    world.faces.push(12, 5, ...Array(10).fill(2));
    actor("pc").items.getName("Scorching Ray").use({ dialog: attackDialog });
  });
  await page.getByLabel(/Cast with stamina/).check();
  const feats = page.locator("stamina-metamagic").getByRole("checkbox");
  assert.deepEqual(await feats.evaluateAll((all) => all.map(({ name }) => name)), [
    "empower",
    "maximize",
  ]);
  await page.getByText("Empower").click();
  await page.getByLabel(/first attack/).check();
  await inspect("pf1-dialog", ".older");
  // A cast that the rules refuse by now leaves the dialog open, with its choices.
  await run(({ gm, actor }) => gm.api.apply(actor("pc", gm), { type: "set", hp: 0 }));
  await click("Use");
  await run(({ gm, actor }) => gm.api.undo(actor("pc", gm)));
  await click("Use");
  assert.equal((await status("pc")).stamina, 19);
  const book = await run(({ actor }) => actor("pc").system.attributes.spells.spellbooks.primary);
  assert.equal(book.spells.spell3.value, 2);
});

for (const [system, fixture, slept] of [
  ["dnd4e", dnd4eFixture, 40],
  ["pf1", pf1Fixture, 15],
]) {
  test(`in ${system} the party's sleep heals as the system's own, and an hour's rest does not`, async (t) => {
    const actors = { pc: [fixture.hero({ hp: 10 }), "ann"] };
    const { run, click, status } = await openScreen(t, "gm", { system, actors, ruleset: "pool" });
    await run((table) => table.openMenu("party"));
    await click("Rest");
    assert.equal((await status("pc")).hp, 10);
    await click("Make camp");
    assert.equal((await status("pc")).hp, slept);
    assert.deepEqual(await run(({ me }) => me.notifications), []);
  });
}

test("a preset's form shows what the module works out where no path leads", async (t) => {
  const actors = { pc: [shadowdarkFixture.hero(), "ann"], goblin: [shadowdarkFixture.monster()] };
  const { page, run, inspect } = await openScreen(t, "gm", { system: "shadowdark", actors });
  await run((table) => table.openMenu("mapping"));
  assert.equal(await enter(page, "Hit die"), "The module works it out: d8");
  await page.getByRole("combobox", { name: "Try it on" }).selectOption("Goblin");
  assert.equal(await enter(page, "Wisdom"), "The module works it out: 8");
  assert.match(await enter(page, "Strength", "system.might"), /has no “might”/);
  await inspect("mapping-preset", ".stamina-window");
});

test("a system with a preset of its own goes straight to the rules, with actors or with none", async (t) => {
  for (const actors of [{}, { pc: [shadowdarkFixture.hero(), "ann"] }]) {
    const { page } = await openScreen(t, "gm", { system: "shadowdark", ruleset: "off", actors });
    await page.getByRole("radio", { name: /Pool/ }).waitFor();
    assert.equal(await page.locator(".stamina-mapping").count(), 0);
  }
});

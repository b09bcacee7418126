import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { catalog } from "stamina-engine";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { pressAction, unfoldFor } from "../../tests/support/panel.js";
import { BUFFER, MARKS, POOL } from "./sheets.js";
import { openStage } from "./stage.js";

let stage;
let page;
before(async () => {
  stage = await openStage();
  page = stage.page;
});
after(() => stage.close());

const button = (name) => page.getByRole("button", { name, exact: true });
const press = (name) => pressAction(page, name);
const box = (name) => page.getByRole("textbox", { name });
const tick = (name) => page.getByLabel(name).check();
const sees = (text) => page.getByText(text).first().waitFor();
const alert = () => page.getByRole("alert").innerText();
const actions = () => stage.heard("stamina-action");
const value = () => page.evaluate(() => host.element.value);
const set = (values) => [{ type: "set", ...values }];
const focused = (locator) => locator.and(page.locator(":focus")).waitFor();

/**
 * For each action: what to type, what to tick, and the fields that the emitted action must have.
 */
const FORMS = {
  damage: [{ Amount: " +5 " }, [], { amount: 5 }],
  heal: [{ Amount: "1,000" }, [], { amount: 1000 }],
  exert: [{ "Speed lost": "10" }, ["Poorly"], { handledWell: false, speedLost: 10 }],
  rest: [{}, [], { hours: 1 }],
  set: [{ "Hit points|Body": "7" }, [], { hp: 7 }],
  surge: [{ "What happens": " A view " }, ["Beauty"], { source: "beauty", description: "A view" }],
  healSpell: [{ "Caster level": "11", Usual: "110" }, [], { casterLevel: 11, amount: 110 }],
  healersKit: [{ "Heal check": "−2" }, [], { check: -2 }],
  medicalCare: [{ "Heal check": "15" }, [], { check: 15 }],
  bedRest: [{ Days: "3" }, [], { days: 3 }],
  augment: [{}, ["Skill"], { roll: "skill" }],
  cast: [{ level$: "2", Other: "1" }, ["Empower"], { level: 2, metamagic: ["empower", 1] }],
};

for (const { name, actions: kinds } of catalog().rulesets) {
  test(`the panel takes every action of ${name}`, async () => {
    const sheet = { buffer: BUFFER, pool: POOL, marks: MARKS }[name];
    for (const type of kinds.filter((kind) => !["collapseSave", "lose", "travel"].includes(kind))) {
      await stage.play(sheet, set({ hp: 20 }), { allowSet: true });
      await press((await page.locator(`[data-action=${type}]`).textContent()).trim());
      const [typed, ticked, fields] = FORMS[type] ?? [];
      if (fields) {
        for (const [label, text] of Object.entries(typed)) await box(new RegExp(label)).fill(text);
        for (const label of ticked) await tick(label);
        await page.locator("[type=submit]").click();
      }
      assert.deepEqual(await actions(), [
        { type, ...fields, ...(type === "heal" && name === "buffer" && { to: "both" }) },
      ]);
      assert.equal(await page.getByRole("alert").count(), 0, type);
    }
  });
}

test("a formula is an amount, and a bad camp is one click", async () => {
  await stage.play(BUFFER);
  await press("Damage");
  await box("Amount").fill("2d6+");
  await button("Take damage").click();
  assert.match(await alert(), /cannot be rolled/);
  await box("Amount").fill("2D6 + 3");
  await button("Take damage").click();
  await press("Bad camp");
  assert.deepEqual(await actions(), [
    { type: "damage", amount: "2d6+3" },
    { type: "sleep", poorly: true },
  ]);
});

test("a form asks for hit dice and paid cures only where a house rule reads them", async () => {
  const extras = () => page.getByLabel(/Hit dice spent|Paid for with stamina/).count();
  await stage.play(BUFFER);
  await press("Heal");
  await box("Amount").waitFor();
  assert.equal(await extras(), 0);
  await stage.play({ ...BUFFER, houseRules: { hpPerHitDie: 2, paidCuresRestoreStamina: false } });
  await press("Heal");
  await box("Amount").fill("9");
  await box("Hit dice spent").fill("2");
  await tick("Paid for with stamina");
  await button("Apply healing").click();
  assert.deepEqual(await actions(), [
    { type: "heal", amount: 9, to: "both", hitDice: 2, paid: true },
  ]);
});

test("with the split, the dice of a formula that are hit dice do not count as a cure's", async () => {
  await stage.play({ ...BUFFER, houseRules: { bodyPercent: 20 } });
  await press("Heal");
  await box("Amount").fill("2d10+6");
  await box("Hit dice spent").fill("2");
  await button("Apply healing").click();
  const [{ dice, hitDice }] = await actions();
  assert.deepEqual([dice, hitDice], [0, 2]);
});

test("the house rules start from a preset, and are grouped for the ruleset in use", async () => {
  await page.evaluate(() => host.mount("stamina-house-rules", { rulesets: ["marks"] }));
  await sees("surges can heal a character several times over");
  assert.deepEqual(await page.locator("legend").allTextContents(), [
    "Hardship",
    "Surges",
    "Rest and sleep",
  ]);
  const picker = page.getByLabel("Start from");
  await picker.selectOption("fifthEdition");
  assert.deepEqual(await value(), catalog().presets[1].houseRules);
  await box("Bonus against marks").fill("2");
  await sees("These differ from every preset");
  assert.equal(await picker.inputValue(), "");
  await picker.selectOption("asWritten");
  assert.deepEqual([await value(), await box("Bonus against marks").inputValue()], [{}, "0"]);
});

test("buffer asks for the dice of a cure, and can bypass stamina", async () => {
  await stage.play(BUFFER);
  await press("Damage");
  await tick("Bypass stamina");
  await box("Amount").fill("9");
  await button("Take damage").click();
  await press("Heal");
  await box("Amount").fill("12");
  await box("How many dice").fill("2d8+3");
  await button("Apply healing").click();
  assert.deepEqual(await actions(), [
    { type: "damage", amount: 9, bypassStamina: true },
    { type: "heal", amount: 12, dice: 2, to: "both" },
  ]);
});

test("a cure's formula is rolled if it has no amount, and refuses one that it cannot give", async () => {
  await stage.play(BUFFER);
  await press("Heal");
  await box("How many dice").fill("3d8+5");
  await box("Amount").fill("2");
  await button("Apply healing").click();
  await page.getByText("3d8+5 comes to between 8 and 29, never 2.").waitFor();
  await box("Amount").fill("");
  await button("Apply healing").click();
  assert.deepEqual(await actions(), [{ type: "heal", amount: "3d8+5", dice: 3, to: "both" }]);
});

test("Enter in the metamagic box casts the spell", async () => {
  await stage.play(BUFFER);
  await press("Cast");
  await box("Other metamagic levels").fill("2");
  await box("Other metamagic levels").press("Enter");
  assert.deepEqual(await actions(), [{ type: "cast", level: 1, metamagic: [2] }]);
});

test("the keyboard alone deals damage, keeps its place and runs no hotkeys", async () => {
  await stage.play(BUFFER);
  await button("Damage").press("Enter");
  await focused(box("Amount"));
  await page.keyboard.type("12\n");
  await focused(button("Damage"));
  assert.equal(await page.getByRole("meter").last().getAttribute("aria-valuetext"), "48 of 60");
  await page.keyboard.press("Enter");
  await box("Amount").press("Escape");
  await focused(button("Damage"));
  assert.equal(await box("Amount").count(), 0);
  assert.deepEqual(await stage.heard("keydown"), []);
});

test("a spent character is offered the save, with its odds", async () => {
  await stage.play(BUFFER, set({ stamina: 0 }), { saveBonus: 30 });
  await sees("One action fewer");
  await sees("This save cannot fail.");
  await button("Roll the save").click();
  await sees("Save DC 15");
  await box("Save bonus").fill("-30");
  await button("Roll the save").click();
  await sees("Unconscious");
  assert.equal(await page.getByText("One action fewer").count(), 0);
  await focused(page.getByRole("group", { name: "Stamina" }));
});

test("a spend that could kill asks first, and no repeated press answers", async () => {
  await stage.play(BUFFER);
  await press("Cast");
  await box("Spell level").fill("3");
  await tick("Maximize");
  await tick("Quicken");
  await sees("Rolls 21d6");
  await sees("0.09%");
  await box("Spell level").press("Enter");
  await focused(button("Cancel"));
  await page.keyboard.press("Enter");
  await button("Cast the spell").click();
  assert.match(await alert(), /can kill.*0\.09%/);
  await button("Take the risk").dispatchEvent("click", { detail: 2 });
  assert.deepEqual(await actions(), []);
  await button("Take the risk").click();
  assert.equal((await actions()).length, 1);
});

test("bad values and refusals are explained, and what was typed stays", async () => {
  await stage.play(BUFFER, [], { feats: ["quicken"] });
  await press("Cast");
  assert.equal(await page.getByRole("checkbox").count(), 1);
  await box("Spell level").fill("11");
  await button("Cast the spell").click();
  assert.equal(await alert(), "Spell level must be from 0 to 10, not 11.");
  await box("Spell level").fill("1");
  await box("Other").fill("big");
  await box("Other").press("Tab");
  await button("Cast the spell").click();
  assert.match(await alert(), /“big” is neither/);
  assert.deepEqual(await actions(), []);
  await box("Other").fill("10");
  await sees("more than the caster level");

  await stage.play(POOL);
  await press("Surge");
  await button("Spend a surge").click();
  assert.match(await alert(), /Describe it/);
  await box("What happens").fill("Soup");
  await button("Spend a surge").click();
  assert.match(await alert(), /would restore nothing/);
  assert.equal(await box("What happens").inputValue(), "Soup");
});

test("no odds or dice are shown while any box of the form is unreadable", async () => {
  await stage.play(BUFFER);
  await press("Cast");
  const odds = page.locator("stamina-odds div");
  for (const [label, bad, good] of [
    ["Other", "Maximize, quikened", "Maximize, quickened"],
    ["Spell level", "3x", "3"],
  ]) {
    await sees("Rolls");
    await box(label).fill(bad);
    assert.equal(await odds.innerText(), "");
    if (label === "Other") await sees("“quikened” is neither");
    await box(label).fill(good);
  }
  await sees("Rolls 21d6");
  await box("Spell level").fill("11");
  assert.equal(await odds.innerText(), "Spell level must be from 0 to 10, not 11.");
});

test("set refuses a number that looks like a change, but takes a negative total", async () => {
  for (const [sheet, label, text] of [
    [POOL, "Hit points", "-5"],
    [BUFFER, "Stamina", "−5"],
    [BUFFER, "Body", "+5"],
  ]) {
    await stage.play(sheet, [], { allowSet: true });
    await press("Set values");
    await box(label).fill(text);
    await button("Apply").click();
    assert.match(await alert(), /Enter the new total/);
    assert.deepEqual(await actions(), []);
  }
  await box("Body").fill("-5");
  await button("Apply").click();
  assert.deepEqual(await actions(), set({ hp: -5 }));
});

test("a slow host gets one request, and its failure is shown", async () => {
  await stage.play(POOL, [], { undoLabel: "Sleep" });
  await page.evaluate(() => {
    host.respond = () => new Promise((_, reject) => Object.assign(host, { reject }));
  });
  await button("Undo: Sleep").dblclick();
  await page.evaluate(() => host.reject(new Error("<b>No game master</b>")));
  assert.equal(await alert(), "<b>No game master</b>");
  await press("Rest");
  await button("Take the rest").dblclick();
  assert.equal((await stage.heard("stamina-undo")).length, 1);
  assert.equal((await actions()).length, 1);
});

test("a double click acts once, though the first click's work is done by the second", async () => {
  await stage.play(POOL, [], { undoLabel: "Sleep" });
  await press("Exert");
  for (const name of ["Endure it", "Sleep", "Undo: Sleep"]) {
    await unfoldFor(page, name);
    await button(name).dblclick({ delay: 30 });
  }
  const types = (await actions()).map(({ type }) => type);
  assert.deepEqual(types, ["exert", "sleep"]);
  assert.equal((await stage.heard("stamina-undo")).length, 1);
});

test("an element keeps its styles in another document, and back in its own", async () => {
  await stage.play(BUFFER);
  const paddings = await page.evaluate(async () => {
    const { element } = host;
    const frame = document.body.appendChild(document.createElement("iframe"));
    const padding = (node) => getComputedStyle(node).paddingTop;
    const seen = [padding(element)];
    frame.contentDocument.body.append(element);
    seen.push(padding(element));
    element.shadowRoot.querySelector("[data-action=damage]").click();
    await element.updateComplete;
    const form = element.shadowRoot.querySelector("stamina-action-form");
    seen.push(padding(form));
    document.getElementById("stage").append(element);
    frame.remove();
    return [...seen, padding(element), padding(form)];
  });
  const [panel, , form] = paddings;
  assert.deepEqual(paddings, [panel, panel, form, panel, form]);
  assert.ok(!paddings.includes("0px"));
});

test("exert itemises the speed lost and takes an override", async () => {
  const speedLost = [
    { label: "Plate", feet: 5 },
    { label: "Load", feet: 10 },
  ];
  await stage.play(POOL, [], { speedLost });
  await press("Exert");
  await sees("Plate: 5 ft · Load: 10 ft");
  await sees("Room for 2 more");
  await button("Endure it").click();
  await box("Speed lost").fill("0");
  await button("Endure it").click();
  await box("Speed lost").fill("");
  await box("Speed lost").blur();
  assert.deepEqual(
    (await actions()).map((action) => action.speedLost),
    [15, 0],
  );
  assert.deepEqual(await stage.heard("stamina-speed"), [0, null]);
});

test("only a host that allows it offers set and revive; read-only offers nothing", async () => {
  const killed = [{ type: "damage", amount: 200 }];
  for (const [start, properties] of [
    [killed, {}],
    [set({ stamina: 0 }), { readOnly: true, allowSet: true, undoLabel: "Damage" }],
  ]) {
    await stage.play(BUFFER, start, properties);
    await sees("Hit points");
    assert.equal(await page.getByRole("button").count(), 0);
  }
  await stage.play(BUFFER);
  await sees("Steady");
  assert.equal(await page.locator("[data-action=set]").count(), 0);
  await stage.play(BUFFER, killed, { allowSet: true });
  await button("Revive").click();
  await button("Apply").click();
  await sees("Spent");
});

test("the dead can be revived under pool, to hit points below 0 if the sheet counts them", async () => {
  const sheet = { ...POOL, lowestHp: -20 };
  await stage.play(sheet, set({ dead: true }), { allowSet: true });
  await sees("Dead");
  assert.equal(await page.getByText("Down from").count(), 0);
  assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Revive"]);
  await button("Revive").click();
  await box("Hit points").fill("-4");
  await button("Apply").click();
  await sees("Down from wounds");
  const meter = page.getByRole("meter", { name: "Hit points" });
  assert.equal(await meter.getAttribute("aria-valuetext"), "-4 of 40");
  await press("Surge");
  assert.deepEqual(await page.locator(".choice").allInnerTexts(), ["A power"]);
  assert.equal(await page.locator("[data-action=lose]").count(), 0);
});

test("Revive leaves standing one who died with no stamina, or collapsed", async () => {
  const collapse = { type: "collapseSave", bonus: -30 };
  for (const [sheet, start, condition] of [
    [POOL, set({ stamina: 0 }), "Weary"],
    [{ ...POOL, hitPoints: 2 }, set({ stamina: 0 }), /Weary|Bloodied|Winded/],
    [BUFFER, [...set({ stamina: 0 }), collapse], "Steady"],
  ]) {
    await stage.play(sheet, [...start, ...set({ dead: true })], { allowSet: true });
    await button("Revive").click();
    await button("Apply").click();
    await page.getByRole("status").getByText(condition).waitFor();
  }
});

test("under buffer the parts are Body and Stamina, and hit points are their total", async () => {
  const sheet = { ...BUFFER, houseRules: { bodyPercent: 25 } };
  const meters = () =>
    page.getByRole("meter").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await stage.play(sheet, [{ type: "damage", amount: 9 }]);
  await sees("Hit points 51 / 60");
  assert.deepEqual(await meters(), ["Body", "Stamina"]);
  await press("Heal");
  await sees("Wounds are mended first");
  assert.equal(await page.getByRole("radio", { name: "Body" }).count(), 1);
  await stage.play(sheet, [], {}, "stamina-bar");
  await sees("Body");
  assert.equal(await page.getByText("Hit points").count(), 0);
  await stage.play(POOL);
  await sees("Fresh");
  assert.deepEqual(await meters(), ["Hit points", "Stamina"]);
});

test("the panel counts the spell levels that are left today, and refuses a spell beyond them", async () => {
  const sheet = { ...BUFFER, houseRules: { paidLevelsPercent: 50 } };
  await stage.play(sheet, [{ type: "cast", level: 3 }]);
  await sees("Spell levels left today 2");
  await press("Cast");
  await box("Spell level").fill("3");
  await sees("Stamina can pay for 2 more spell levels today.");
  await sees("That spell has more levels than stamina can still pay for today.");
  await stage.play({ ...sheet, casterLevel: 0 });
  await press("Cast");
  await sees("Stamina can pay for no more spell levels today.");
  assert.equal(await page.getByText("Spell levels left today").count(), 0);
});

test("temporary hit points show only while there are any", async () => {
  await stage.play(POOL, set({ tempHp: 6 }));
  await sees("Temporary hit points 6");
  await stage.play(POOL, [], { allowSet: true });
  await press("Set values");
  assert.equal(await page.getByText("Temporary hit points").count(), 0);
  await box("Temporary HP").fill("3");
  await button("Apply").click();
  await sees("Temporary hit points 3");
});

test("the panel draws the cap as locked", async () => {
  await stage.play(POOL, set({ stamina: 15 }));
  const meter = page.getByRole("meter", { name: "Hit points" });
  assert.equal(await meter.getAttribute("aria-valuetext"), "20 of 40, capped at 20");
  assert.match(await meter.locator(".locked").getAttribute("style"), /left: ?50%/);
});

test("the bar shows the split, the cap or the marks, and no number that a sheet has", async () => {
  const wounded = set({ hp: 13, tempHp: 6 });
  for (const [sheet, actions, expected] of [
    [BUFFER, set({ hp: 13, stamina: 9, tempHp: 6 }), "Body 13 Stamina 9 Steady"],
    [POOL, [...wounded, ...set({ stamina: 15 })], "Stamina 15 Cap 20 Bloodied"],
    [MARKS, wounded, "Marks 0 Bloodied"],
  ]) {
    await stage.play(sheet, actions, {}, "stamina-bar");
    const text = await page.locator(".strip").innerText();
    assert.equal(text.replace(/\s+/g, " "), expected);
  }
});

test("the bar opens the panel from the keyboard, and describes what it has no room for", async () => {
  await stage.play(POOL, set({ stamina: 0 }), { openable: true }, "stamina-bar");
  const opener = button("Open the stamina panel");
  assert.match(await opener.getAttribute("aria-description"), /Surges \d+ of.*Down from hardship/);
  await opener.press("Enter");
  assert.equal((await stage.heard("stamina-open")).length, 1);
});

test("the bar stays one line with nothing cut off, in a narrow sidebar", async () => {
  await stage.play({ ...POOL, hitPoints: 444 }, set({ stamina: 25 }), {}, "stamina-bar");
  const sizes = await page.evaluate(() =>
    [310, 190].map((width) => {
      host.element.style.width = `${width}px`;
      const strip = host.element.shadowRoot.querySelector(".strip");
      return [strip.scrollWidth - strip.clientWidth, strip.scrollHeight <= 20];
    }),
  );
  assert.deepEqual(sizes, [
    [0, true],
    [0, true],
  ]);
});

test("the picker keeps metamagic that it has no chip for", async () => {
  await stage.mount("stamina-metamagic", { value: ["widen", "still", 2], feats: ["still"] });
  assert.equal(await box("Other").inputValue(), "Widen, +2");
  await box("Other").fill("Still, MAXIMIZE");
  assert.deepEqual(await value(), ["still", "maximize"]);
});

test("ticked chips hold their text at any width, in a wide typeface", async () => {
  await stage.mount("stamina-metamagic", { value: catalog().metamagic.map(({ name }) => name) });
  const spills = await page.evaluate(() => {
    const { style, shadowRoot } = host.element;
    style.fontFamily = "DejaVu Sans, Verdana";
    const chips = [...shadowRoot.querySelectorAll(".choice")];
    return Array.from({ length: 60 }, (_, index) => 200 + 5 * index).filter((width) => {
      style.width = `${width}px`;
      return chips.some((chip) => chip.scrollWidth > chip.clientWidth);
    });
  });
  assert.deepEqual(spills, []);
});

test("the house rules hold only valid changes, hidden ones included", async () => {
  await stage.mount("stamina-house-rules", {
    value: { sleepRestores: false, saveDc: 12 },
    rulesets: ["buffer"],
  });
  await sees("Try 1");
  assert.equal(await page.getByLabel("Sleep restores").count(), 0);
  await box("First save DC").fill("10");
  await box("Stamina die").fill("d8");
  await box("Death at").fill("5");
  assert.equal(await page.evaluate(() => host.element.reportValidity()), false);
  assert.equal(await alert(), "5 is too high: the most is 0.");
  assert.deepEqual(await value(), { sleepRestores: false, staminaDie: 8 });
  await button("Reset to the rules as written").click();
  assert.deepEqual(await value(), {});
  assert.equal(await box("Death at").inputValue(), "-10");
});

test("the theme attribute overrides the page's colour scheme", async () => {
  await stage.play(POOL);
  const ground = (theme) =>
    page.evaluate((name) => {
      host.element.setAttribute("theme", name);
      return getComputedStyle(host.element).backgroundColor;
    }, theme);
  const inherited = await ground("");
  assert.equal(await ground("light"), inherited);
  assert.notEqual(await ground("dark"), inherited);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in the ${colorScheme} theme`, async () => {
    await page.emulateMedia({ colorScheme });
    const check = async () => assert.deepEqual(await accessibilityFaults(page), []);
    await stage.play(BUFFER, set({ stamina: 0, hp: 2 }), { name: "Ilse", undoLabel: "Damage" });
    await press("Cast");
    await tick("Quicken");
    await button("Cast the spell").click();
    await check();
    await stage.play(POOL, set({ stamina: 9 }), { allowSet: true });
    await press("Surge");
    await button("Spend a surge").click();
    await check();
    await stage.play(MARKS, [], { openable: true }, "stamina-bar");
    await check();
    await stage.mount("stamina-house-rules", { sliders: true, value: { deathAt: -5 } });
    await check();
  });
}

test("every word comes through the host's translation", async () => {
  await page.evaluate(() => host.setTranslate(() => "§"));
  await stage.play(BUFFER, set({ stamina: 0 }), { allowSet: true, undoLabel: "1" });
  await page.locator("#more").click();
  await page.locator("[data-action=bedRest]").click();
  const folded = await page.locator("stamina-panel").ariaSnapshot();
  await page.locator("[data-action=cast]").click();
  const spoken = `${folded}\n${await page.locator("stamina-panel").ariaSnapshot()}`;
  const names = [...spoken.matchAll(/"(.*)"|: (.+)/g)].map((match) => match[1] ?? match[2]);
  assert.ok(names.length > 20);
  assert.doesNotMatch(names.join(" "), /[a-z]/i);
});

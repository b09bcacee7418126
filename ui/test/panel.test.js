// Which buttons the panel puts forward, and what stays still or in view while it is used.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import "stamina-engine";
import { pressAction } from "../../tests/support/panel.js";
import { presetRules } from "../src/text.ts";
import { BUFFER, MARKS, POOL } from "./sheets.js";
import { openStage } from "./stage.js";

let stage;
let page;
before(async () => {
  stage = await openStage();
  page = stage.page;
});
after(() => stage.close());

const CASTER = { ...BUFFER, houseRules: presetRules("fifthEdition") };
const FIGHTER = { ...CASTER, casterLevel: 0 };
const hit = (amount) => ({ type: "damage", amount });
const set = (values) => ({ type: "set", ...values });

const button = (name) => page.getByRole("button", { name, exact: true });
const box = (name) => page.getByRole("textbox", { name });
const press = (name) => pressAction(page, name);
const take = (action) => page.evaluate((one) => void host.take(one), action);
const row = async () => (await page.locator(".main [data-action]").allInnerTexts()).join(", ");
const result = () => page.locator(".result").innerText();

/** Moves the element into a modal dialog with the room that the Table has on a small phone. */
const intoDialog = () =>
  page.evaluate(() => {
    const dialog = document.createElement("dialog");
    dialog.style.cssText = "width: 342px; height: 400px; padding: 0; border: 0";
    host.element.replaceWith(dialog);
    dialog.append(host.element);
    dialog.showModal();
  });

test("the large buttons are those that the character can use now", async () => {
  for (const [sheet, start, expected] of [
    [CASTER, [], "Damage, Spend stamina, Cast, Exert"],
    [CASTER, [hit(5)], "Damage, Heal, Spend stamina, Cast"],
    [CASTER, [{ type: "cast", level: 4 }], "Damage, Heal, Spend stamina, Exert"],
    [CASTER, [hit(60)], "Damage, Heal, Rest"],
    [{ ...CASTER, houseRules: presetRules("fourthEdition") }, [], "Damage, Spend stamina, Exert"],
    [FIGHTER, [], "Damage, Spend stamina, Exert"],
    [{ ...BUFFER, casterLevel: 0 }, [], "Damage, Spend stamina, Exert"],
    [{ ...FIGHTER, maxStamina: 0 }, [], "Damage, Exert"],
    [POOL, [], "Damage, Exert"],
    [POOL, [set({ stamina: 15 })], "Damage, Exert, Surge"],
    [MARKS, [hit(5)], "Damage, Heal, Exert, Surge"],
    [MARKS, [hit(5), set({ surges: 0 })], "Damage, Heal, Exert"],
    [MARKS, [hit(50)], "Damage, Heal, Surge"],
  ]) {
    await stage.play(sheet, start);
    assert.equal(await row(), expected);
  }
});

test("no large button moves as the character's state changes", async () => {
  await stage.play(CASTER, [], { name: "Aldous Pemberton-Featherstonehaugh" });
  const places = () => Promise.all(["Damage", "Spend stamina"].map((n) => button(n).boundingBox()));
  const first = await places();
  await page.evaluate(() => Object.assign(host.element, { undoLabel: "Damage" }) && null);
  for (const [action, expected] of [
    [hit(50), "Damage, Spend stamina, Cast, Heal"],
    [hit(50), "Damage, Rest, Cast, Heal"],
    [{ type: "heal", amount: 20 }, "Damage, Spend stamina, Cast, Heal"],
  ]) {
    await take(action);
    assert.equal(await row(), expected);
    assert.deepEqual(await button("Damage").boundingBox(), first[0]);
  }
  assert.deepEqual(await places(), first);
  const undo = await button("Undo: Damage").boundingBox();
  assert.ok(undo.height < undo.width / 2, "Undo is on one line");
});

test("a button keeps its place while its form is open", async () => {
  await stage.play(CASTER);
  await press("Exert");
  await button("Endure it").click();
  assert.equal(await row(), "Damage, Spend stamina, Cast, Exert");
  await page.keyboard.press("Escape");
  assert.equal(await row(), "Damage, Spend stamina, Cast, Heal");
  await button("More").and(page.locator(":focus")).waitFor();
});

test("the fold closes once one of its actions is taken, and keeps the focus", async () => {
  await stage.play(FIGHTER, [hit(5)]);
  const closed = () => page.locator("#more[aria-expanded=false]:focus").waitFor();
  await press("Rest");
  await button("Take the rest").click();
  await closed();
  await press("Sleep");
  await closed();
  assert.match(await result(), /^Sleep/);
});

test("the odds tiles wrap in a narrow box, and none covers another or its own words", async () => {
  const action = { type: "cast", level: 3, metamagic: ["maximize", "quicken"] };
  await stage.play(BUFFER, [], { action }, "stamina-odds");
  const tiles = await page.locator(".risks li").evaluateAll((all) => {
    host.element.style.width = "180px";
    const edge = host.element.getBoundingClientRect().right;
    return all.map((tile, at) => {
      const [own, next] = [tile, all[at + 1]].map((one) => one?.getBoundingClientRect());
      const apart = !next || next.left >= own.right || next.top >= own.bottom;
      return apart && own.right <= edge && tile.scrollWidth <= tile.clientWidth;
    });
  });
  assert.deepEqual(tiles, [true, true, true, true]);
});

test("a result comes into view, and goes when something else changes the character", async () => {
  await stage.play(CASTER, [set({ stamina: 0 })], { saveBonus: 2 });
  await intoDialog();
  await page.getByText("An easy save is due").waitFor();
  await button("Roll the save").click();
  assert.match(await result(), /Rolled 1d20: \d+\. An easy save: \d+, where 0 is enough\. Stays/);
  await page.waitForFunction(() => {
    const { bottom } = host.element.shadowRoot.querySelector(".result").getBoundingClientRect();
    const dialog = document.querySelector("dialog");
    return dialog.scrollTop > 0 && bottom <= dialog.getBoundingClientRect().bottom;
  });
  await take(hit(1));
  assert.equal(await result(), "");
});

test("in a dialog the focus starts on Damage, and Escape closes the form first", async () => {
  await stage.play(FIGHTER, [], { autofocus: true, undoLabel: "Sleep" });
  await button("Damage").and(page.locator(":focus")).waitFor();
  await intoDialog();
  await press("Damage");
  await box("Amount").press("Escape");
  await box("Amount").waitFor({ state: "detached" });
  assert.equal(await page.locator("dialog[open]").count(), 1);
  await page.keyboard.press("Escape");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
});

test("Cast opens on a spell that stamina can pay for", async () => {
  for (const sheet of [FIGHTER, { ...CASTER, houseRules: presetRules("fourthEdition") }]) {
    await stage.play(sheet);
    await press("Cast");
    await page.getByText("No risk").waitFor();
    assert.equal(await box("Spell level").inputValue(), "0");
  }
});

test("a power gives a surge with no description, and may name its hit points", async () => {
  await stage.play(POOL, [hit(30)]);
  await press("Surge");
  await box("What happens").waitFor();
  assert.equal(await box("Hit points that it heals").count(), 0);
  await page.getByLabel("A power").check();
  await box("Hit points that it heals").fill("13");
  await button("Spend a surge").click();
  assert.deepEqual(await stage.heard("stamina-action"), [
    { type: "surge", source: "power", hp: 13 },
  ]);
  assert.match(await result(), /Restores 13 hit points/);
});

test("a box that takes a formula asks a phone for its whole keyboard", async () => {
  await stage.play(CASTER);
  await press("Heal");
  const modes = ["Amount", "How many dice", "Hit dice spent"].map((name) =>
    box(name).getAttribute("inputmode"),
  );
  assert.deepEqual(await Promise.all(modes), [null, null, "numeric"]);
});

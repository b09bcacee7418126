// What people see under the rules that dnd5e is offered, in Chromium. The manual's pictures are from here.

import { test } from "node:test";
import assert from "../assert.js";
import { presetRules } from "../systems/check.js";
import { fireball, hero } from "../systems/dnd5e/actors.js";
import { ACTORS, hit, set, sitAs, working } from "./company.js";
import { planDay } from "./party-buttons.js";

const houseRules = presetRules("fifthEdition");
const mage = hero({ name: "Ysolde", max: 37, con: 12, caster: true, levels: 7, items: [fireball] });

const sit = (t, as, { settings, ...options } = {}) =>
  sitAs(t, as, {
    actors: { ...ACTORS, mage: [mage, "ann"] },
    settings: { houseRules, ...settings },
    ...options,
  });

const meters = (within) =>
  within.getByRole("meter").evaluateAll((all) => all.map((one) => one.ariaLabel));

test("beside the sheet's hit points, the bar, the panel and the cards say Stamina and Body", async (t) => {
  const { page, run, act, click, inspect, status } = await sit(t, "ann");
  await act("knight", { type: "exert", handledWell: false });
  const { stamina, hp } = await status("knight");
  await act("knight", hit(stamina + 3));
  await run((table) => table.openSheet(table.actor("knight")));
  await click("Open the stamina panel");
  assert.deepEqual(await meters(page), ["Body", "Stamina", "Body", "Stamina"]);
  const onSheet = await run(({ actor }) => actor("knight").system.attributes.hp.value);
  await page.locator("stamina-panel").getByText(`Hit points ${onSheet} / 44`).waitFor();
  await page.setViewportSize({ width: 1080, height: 660 });
  await inspect("proposed-table", "body");

  await act("knight", { type: "heal", amount: 9, dice: 1 });
  const chat = await working(page.locator("#chat"));
  assert.match(chat, new RegExp(`the body takes the other 3.*Body: ${hp} → ${hp - 3}`, "s"));
  assert.match(chat, /Restores \d body/);
  assert.doesNotMatch(chat, /hit point/i);
});

test("the offer to cast counts the day's spell levels, and holds back a spell beyond them", async (t) => {
  const { page, run, act, click, inspect, status } = await sit(t, "ann");
  const cast = ({ world, actor }) => {
    world.faces = Array(9).fill(1);
    const [use] = actor("mage").items.getName("Fireball").system.activities.contents;
    void use.use({ subsequentActions: false });
  };
  const [box, note] = [
    page.getByRole("checkbox", { name: /Cast with stamina/ }),
    page.locator(".stamina-offer [role=status]"),
  ];
  const { paidLevelsLeft: levels } = await status("mage");
  await run(cast);
  assert.equal(await note.innerText(), `Stamina can pay for ${levels} more spell levels today.`);
  await box.check();
  await page.locator("summary", { hasText: "Metamagic" }).click();
  await page.getByRole("checkbox", { name: /Empower/ }).check();
  await inspect("proposed-cast", ".application");

  await act("mage", { type: "cast", level: levels - 1 });
  await click("Cast spell");
  assert.equal(await note.innerText(), "Stamina can pay for only 1 more spell level today.");
  await inspect("daily-limit", ".application");
  await act("mage", { type: "cast", level: 1 });
  await box.uncheck();
  assert.ok(await box.isDisabled());
  assert.equal(await note.innerText(), "Stamina can pay for no more spell levels today.");
});

test("a fireball's card, and the party view", async (t) => {
  const { page, run, click, inspect } = await sit(t, "gm", {
    settings: { monsters: "keepTotal" },
    tokens: { lurker: ["ogre", { name: "Grub" }] },
  });
  await run(async ({ gm, actor }) => {
    for (const key of ["knight", "mage", "lurker"])
      await actor(key, gm).applyDamage(28, { origin: { id: "fireball" } });
  });
  assert.doesNotMatch(await page.locator("#chat").innerText(), /hit point/i);
  await inspect("proposed-card", "#chat");
  await click("Party stamina");
  const party = page.locator(".stamina-window");
  assert.match(await party.innerText(), /8 hours of travel are left today/);
  assert.deepEqual((await meters(party)).slice(0, 2), ["Body", "Stamina"]);
  await inspect("proposed-party-buffer", ".stamina-window");
});

test("an hour of travel from a macro has its card, and a forced one says so", async (t) => {
  const { page, act } = await sit(t, "ann");
  const last = () => working(page.locator(".stamina-card").last());
  for (let hour = 0; hour < houseRules.marchHours; hour++) await act("mage", { type: "travel" });
  assert.match(await last(), /^Ysolde\s+An hour of travel\s+Takes 1 hour\.$/);
  await act("mage", { type: "travel" });
  assert.match(await last(), /A forced march.*Costs \d stamina.*Stamina: \d+ → \d+/s);
});

test("on the road: a march, its card and a halt", async (t) => {
  const { page, click, inspect } = await sit(t, "gm", { ruleset: "pool" });
  await click("Party stamina");
  await page.getByRole("combobox", { name: "How Ysolde handles it" }).selectOption("poorly");
  await planDay({ page, click }, [
    { length: 2, hoursPerHex: 2, halt: true },
    { length: 2, hoursPerHex: 3, hard: true },
  ]);
  await page.getByRole("checkbox", { name: "Each eats a ration" }).check();
  await inspect("proposed-party", ".stamina-window");
  assert.deepEqual((await meters(page)).slice(0, 2), ["Hit points", "Stamina"]);
  await click("March");
  await inspect("proposed-march-card", ".stamina-card");
  const text = await working(page.locator(".stamina-card"));
  assert.match(text, /Hit points: \d+ → \d+/);
  assert.doesNotMatch(text, /damage/i);

  const player = await sit(t, "ann", { ruleset: "pool" });
  await player.run(({ gm }) => gm.api.offerSurges(gm.api.party()));
  await player.inspect("proposed-halt", ".stamina-card");
});

test("Revive in the party view leaves standing one who died with no stamina", async (t) => {
  const { act, click, status } = await sit(t, "gm", { ruleset: "pool" });
  await act("priest", set({ stamina: 0, dead: true }));
  await click("Party stamina");
  await click("Revive Oswin");
  const { hp, stamina, down } = await status("priest");
  assert.deepEqual([hp, stamina, down], [1, 1, false]);
});

// A real dnd5e's own sheets, dialogs and chat cards in Chromium, under the rules that a first run
// proposes. Each test also fails on stray text in anything that was drawn: see `stray-text.js`.

import { test } from "node:test";
import assert from "../assert.js";
import { presetRules } from "../systems/check.js";
import { cure, fireball, HP, hero, monster, sword } from "../systems/dnd5e/actors.js";
import { assertHas } from "../table.js";
import { hit, set } from "./company.js";
import { needsCheckout, needsDnd5e, packedActor, sitAtDnd5e } from "./real-dnd5e.js";
import { meetWarBand } from "./war-band.js";

const WORLD = {
  settings: { houseRules: presetRules("fifthEdition"), monsters: "keepTotal" },
  actors: {
    knight: [
      hero({ max: 44, con: 14, items: [sword], traits: { dr: { value: ["fire"] } } }),
      "ann",
    ],
    mage: [
      hero({ name: "Ysolde", levels: 6, max: 32, con: 12, caster: true, items: [fireball, cure] }),
      "ann",
    ],
    ogre: [monster({ name: "Ogre", max: 59, con: 16, items: [sword] })],
  },
  tokens: { knightToken: ["knight", { actorLink: true }], brute: ["ogre"] },
};

async function sit(t, as, options) {
  const screen = await sitAtDnd5e(t, as, { ...WORLD, ...options });
  return {
    ...screen,
    setDice: (...faces) =>
      screen.run(({ world }, next) => void Object.assign(world, { faces: next }), faces),
    /** How much stamina and how much body an actor lacks. */
    async missing(key) {
      const { stamina, maxStamina, hp, maxHp } = await screen.status(key);
      return [maxStamina - stamina, maxHp - hp];
    },
  };
}

const lastRoll = ({ world }) => world.messages.findLast(({ rolls }) => rolls.length > 0).rolls[0];
const slots = ({ actor }) => actor("mage").system.spells.spell3.value;

for (const [as, key, max] of [
  ["ann", "knight", 44],
  ["gm", "brute", 59],
]) {
  test(`the ${key}'s hit point box takes a hit, a cure and a number`, needsDnd5e, async (t) => {
    const { sheet, openSheet, typeHp, meter, missing, status, screenshot } = await sit(t, as);
    const { maxStamina } = await status(key);
    await openSheet(key);
    assert.deepEqual(await meter(), [max, max]);
    for (const [typed, ending, lost, expected] of [
      ["-7", "Enter", 7, [7, 0]],
      ["+3", "Tab", 4, [4, 0]],
      [`${max - maxStamina - 2}`, "Enter", maxStamina + 2, [maxStamina, 2]],
      ["999", "Enter", 0, [0, 0]],
      [`-${maxStamina + 5}`, "Enter", maxStamina + 5, [maxStamina, 5]],
    ]) {
      await typeHp(typed, ending);
      assert.deepEqual([await meter(), await missing(key)], [[max - lost, max], expected], typed);
    }
    assert.equal(await sheet.locator("stamina-bar").filter({ visible: true }).count(), 1);
    await screenshot(`dnd5e-${key}`);
  });
}

// This hero's items hold their advancement as lists, which dnd5e migrates as it loads them.
test(
  "one of the system's own heroes is knocked out, and rolls a death save",
  needsCheckout,
  async (t) => {
    const actors = { hero: [packedActor("heroes/morthos-tiefling-sorcerer"), "ann"] };
    const screen = await sit(t, "ann", { actors, tokens: {}, colorScheme: "light" });
    const { openSheet, typeHp, meter, roll, setDice, status } = screen;
    await openSheet("hero");
    const [, max] = await meter();
    await typeHp(`-${max}`);
    assert.deepEqual([await meter(), (await status("hero")).down], [[0, max], true]);
    await screen.screenshot("dnd5e-down");

    await screen.sheet.locator(".death-save").press("Enter");
    await setDice(20);
    await roll();
    assert.deepEqual([await meter(), (await status("hero")).down], [[1, max], false]);
  },
);

// As written the sheet shows more than is stored, until something first happens to the actor.
for (const [rules, houseRules, max] of [
  ["the proposed rules", WORLD.settings.houseRules, 44],
  ["the rules as written", {}, 72],
]) {
  test(
    `the hit point dialog shows and sets the sheet's number under ${rules}`,
    needsDnd5e,
    async (t) => {
      const screen = await sit(t, "ann", { settings: { houseRules } });
      const { page, run, openSheet, press, meter, missing, status, screenshot } = screen;
      const box = (name) => page.locator(`.application.hit-points [name="${HP}.${name}"]`);
      const type = async (name, number) => {
        await box(name).fill(`${number}`);
        await box(name).press("Tab");
        await run(() => {});
      };
      await openSheet("knight", { editing: true });
      await press("[data-config=hitPoints]");
      assert.equal(await box("value").inputValue(), `${max}`);

      // The dialog sends all of its boxes at each change, and the others must not count as typed.
      await type("temp", 3);
      assertHas(await status("knight"), { tempHp: 3 });
      assert.deepEqual(await missing("knight"), [0, 0]);
      await type("value", max - 6);
      assert.deepEqual(await missing("knight"), [6, 0]);
      assert.equal(await box("value").inputValue(), `${max - 6}`);
      await screenshot("dnd5e-hit-points");
      await type("tempmax", 5);
      await openSheet("knight");
      assert.deepEqual(await meter(), [max - 6, max + 5]);
    },
  );
}

test("a roll's dialog adds a die, which stamina pays for once", needsDnd5e, async (t) => {
  const { page, run, openSheet, press, roll, setDice, missing, screenshot } = await sit(t, "ann");
  const offer = page.locator(".stamina-offer").getByRole("checkbox");
  await openSheet("knight");
  await press("[data-key=ath] [data-action=roll]");
  await offer.check();
  await press(".roll-configuration [data-action=close]");
  assert.deepEqual(await missing("knight"), [0, 0]);

  await press("[data-key=ath] [data-action=roll]");
  await offer.check();
  // The system builds its roll anew when one of its own boxes changes.
  await page.locator('[name="roll.0.situational"]').fill("2");
  await page.keyboard.press("Tab");
  await screenshot("dnd5e-roll");
  await setDice(11, 5);
  await roll();
  const strength = 3;
  assert.equal((await run(lastRoll)).total, 11 + strength + 2 + 5);
  assert.deepEqual(await missing("knight"), [5, 0]);
});

test("a spell's dialog takes stamina or a slot, and never both", needsDnd5e, async (t) => {
  const { page, run, openSheet, useItem, press, setDice, missing, screenshot } = await sit(
    t,
    "ann",
  );
  await openSheet("mage");
  await useItem("Fireball");
  await page.locator(".stamina-offer").getByRole("checkbox").first().check();
  await screenshot("dnd5e-spell");
  await setDice(1, 2, 3);
  await press(".activity-usage [data-action=use]");
  assert.deepEqual([await missing("mage"), await run(slots)], [[6, 0], 2]);

  await useItem("Fireball");
  await press(".activity-usage [data-action=use]");
  assert.deepEqual([await missing("mage"), await run(slots)], [[6, 0], 1]);
});

test(
  "a short rest's hit die heals by its roll, and a long rest heals all",
  needsDnd5e,
  async (t) => {
    const { act, openSheet, press, meter, setDice, missing, screenshot } = await sit(t, "ann");
    await act("knight", hit(30));
    await openSheet("knight");
    await press("[data-action=rest][data-type=short]");
    await setDice(6);
    await press("[data-action=rollHitDie]");
    const constitution = 2;
    assert.deepEqual(await meter(), [14 + 6 + constitution, 44]);
    await screenshot("dnd5e-short-rest");
    await press(".application.rest .form-footer button");
    // The hour itself restores 13% of his Constitution score, rounded down.
    const hour = 1;
    assert.deepEqual(await meter(), [14 + 6 + constitution + hour, 44]);

    await press("[data-action=rest][data-type=long]");
    await press(".application.rest .form-footer button");
    assert.deepEqual(
      [await meter(), await missing("knight")],
      [
        [44, 44],
        [0, 0],
      ],
    );
    await screenshot("dnd5e-long-rest");
  },
);

test("a damage card hits each selected token, after its resistances", needsDnd5e, async (t) => {
  const screen = await sit(t, "gm");
  const { page, openSheet, useItem, press, roll, apply, setDice, status, missing } = screen;
  const { maxStamina } = await status("brute");
  await screen.act("brute", hit(maxStamina - 30));
  await openSheet("mage");
  await useItem("Fireball");
  await press(".activity-usage [data-action=use]");
  await press(".chat-message [data-action=rollDamage]");
  await setDice(...Array(8).fill(4));
  await roll();
  await apply(["knight", "brute"]);
  assert.deepEqual(await missing("knight"), [16, 0]);
  assert.deepEqual(await missing("brute"), [maxStamina, 2]);
  assert.deepEqual(await missing("ogre"), [0, 0]);
  await screen.screenshot("dnd5e-damage");

  // The card's context menu takes another path through the system.
  await screen.run(({ select }) => select("knight"));
  await page
    .locator(".chat-message:has(damage-application) header")
    .first()
    .click({ button: "right" });
  await page.locator("#context-menu").getByText("Apply As Healing").click();
  await screen.run(() => {});
  assert.deepEqual(await missing("knight"), [0, 0]);
});

test("the check of a world passes, with the bar on the system's sheet", needsDnd5e, async (t) => {
  const { page, run, click, screenshot } = await sit(t, "gm");
  const stored = ({ world }) => JSON.stringify({ ...world.store.data, users: undefined });
  const before = await run(stored);
  await run((table) => void table.openMenu("check"));
  await click("Run the check");
  const rows = page.locator(".stamina-check tr[data-state]");
  await page
    .locator("[data-state=waiting], [data-state=running]")
    .first()
    .waitFor({ state: "detached" });
  await screenshot("dnd5e-check");
  assert.ok((await rows.count()) > 25);
  assert.deepEqual(await rows.and(page.locator(":not([data-state=passed])")).allInnerTexts(), []);
  assert.equal(await run(stored), before);
});

test("stray text in the system's windows is found", needsDnd5e, async (t) => {
  const { run, act, openSheet, press } = await sit(t, "ann");
  await act("knight", set({ stamina: 1 }));
  await openSheet("knight");
  await run(({ actor }) => {
    const effects = ["STAMINA.Module.title", `Winded for ${undefined} rounds`];
    actor("knight").createEmbeddedDocuments(
      "ActiveEffect",
      effects.map((name) => ({ name })),
    );
    // A rest's card lists every number that its update changes, whoever put it there.
    Hooks.on("dnd5e.preRestCompleted", (_actor, { updateData }) => {
      updateData["flags.world.naps"] = 2;
    });
    return actor("knight")
      .setFlag("world", "naps", 1)
      .then(() => {});
  });
  await press("[data-action=rest][data-type=long]");
  await press(".application.rest .form-footer button");
  const found = await run(({ strayText }) => [[...strayText], strayText.clear()][0].join("\n"));
  for (const stray of [/STAMINA\.Module\.title/, /for undefined rounds/, /flags\.world\.naps/]) {
    assert.match(found, stray);
  }
});

for (const colorScheme of ["dark", "light"]) {
  test(
    `the system's own heroes are weighed in the ${colorScheme} theme`,
    needsCheckout,
    async (t) => {
      const screen = await meetWarBand(t, { colorScheme });
      await screen.click("Weigh the fight");
      const { headline, wins, text } = await screen.read();
      assert.match(headline, /^Tiredness costs them about \d+ wins in 100/);
      assert.ok(wins["With a short rest"] > wins["As they are now"], text);
      assert.match(text, /12 × Goblin Warrior, 4 × Hobgoblin Warrior, 3 × Ogre/);
      await screen.inspect(`weigh-${colorScheme}`, ".stamina-window");
    },
  );
}

// The window in which the rules are chosen, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { ID } from "../table.js";
import { hit, sitAs } from "./company.js";

async function openRules(t, options) {
  const screen = await sitAs(t, "gm", options);
  await screen.run((table) => void table.openMenu("rules"));
  return screen;
}

const perConstitution = (page) => page.getByRole("textbox", { name: "Body per Constitution" });

test("the preview is what the sheets show after each switch", async (t) => {
  const { page, run, act, click, inspect } = await openRules(t);
  const onSheet = () =>
    run(({ actor }) => {
      const { value, max } = actor("knight").system.attributes.hp;
      return `${value} of ${max}`;
    });
  await act("knight", hit(20));
  for (const name of ["Pool", "Buffer", "Off", "Marks", "Off", "Buffer"]) {
    await page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
    const row = page.getByRole("row", { name: "Brannoc" });
    const [now, then] = await row.getByRole("cell").allInnerTexts();
    assert.equal(now, await onSheet(), name);
    if (name === "Pool") await inspect("switch", ".stamina-window");
    await click("Use these rules");
    assert.equal(then, await onSheet(), name);
    await run((table) => void table.openMenu("rules"));
  }
});

test("only what was edited in the window is saved", async (t) => {
  const { page, run, click } = await openRules(t, { settings: { houseRules: { staminaDie: 8 } } });
  await page.getByText("House rules", { exact: true }).click();
  await perConstitution(page).fill("3");
  await page.getByRole("textbox", { name: "Stamina die" }).fill("6");
  await run(async ({ gm }, scope) => {
    await gm.game.settings.set(scope, "monsters", "stamina");
    await gm.game.settings.set(scope, "houseRules", { staminaDie: 8, deathAt: -5 });
  }, ID);
  assert.equal(await page.getByRole("combobox", { name: "Monsters" }).inputValue(), "stamina");
  await click("Use these rules");
  const saved = await run(
    ({ gm }, scope) => ["monsters", "houseRules"].map((key) => gm.game.settings.get(scope, key)),
    ID,
  );
  assert.deepEqual(saved, ["stamina", { deathAt: -5, hpPerConstitution: 3 }]);
});

test("a bad house rule is shown though its section is closed, and so is a rejected write", async (t) => {
  const { page, run, click, told } = await openRules(t);
  const section = page.getByText("House rules", { exact: true });
  await section.click();
  await perConstitution(page).fill("lots");
  await section.click();
  await click("Use these rules");
  assert.match(await page.getByRole("alert").innerText(), /not a whole number/);
  await perConstitution(page).and(page.locator(":focus")).waitFor();

  await perConstitution(page).fill("3");
  await run(({ world }) => void Object.assign(world, { failWrite: () => true }));
  await click("Use these rules");
  assert.match((await told())[0], /did not go through.*rejected/);
  assert.equal(await run(({ world }) => world.errors.splice(0).length), 1);
  assert.equal(await perConstitution(page).inputValue(), "3");
});

test("a choice that another module vetoes is put back, and the user is told", async (t) => {
  const { page, run, click, told } = await sitAs(t, "gm");
  await run(({ me, showHud }) => {
    me.globals.Hooks.on("preUpdateActor", () => false);
    showHud("knight");
  });
  await click("Open the stamina panel");
  const use = page.getByRole("combobox", { name: "This actor plays" });
  await use.selectOption("off");
  await run(() => {});
  assert.match((await told())[0], /could not be saved/);
  assert.equal(await use.inputValue(), "");
});

test("saving Foundry's settings form keeps what was chosen in a window over it", async (t) => {
  const { page, run, click } = await sitAs(t, "gm");
  await run(({ openSettings }) => openSettings());
  await click("Choose the rules");
  await page.getByRole("radio", { name: /^Pool/ }).check();
  await page.getByRole("combobox", { name: "Monsters" }).selectOption("By the rules");
  await page.getByRole("combobox", { name: "Only from challenge rating" }).selectOption("2");
  await click("Use these rules");
  await page.getByRole("checkbox", { name: "Timed actions advance the clock" }).check();
  await click("Save Changes");
  const keys = ["ruleset", "monsters", "monstersFrom", "advanceTime"];
  const saved = await run(({ world }) => world.store.data.settings);
  assert.deepEqual(
    keys.map((key) => saved[`${ID}.${key}`]),
    ["pool", "keepTotal", 2, true],
  );
});

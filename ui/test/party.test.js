import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { apply, createCharacter, status } from "stamina-engine";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { BUFFER, MARKS, POOL } from "./sheets.js";
import { openStage } from "./stage.js";

const stage = await openStage();
const { page } = stage;
after(() => stage.close());

const members = [
  ["Brannoc", POOL, { stamina: 15 }],
  ["Ysolde <i>the Red</i>", POOL, { tempHp: 5 }],
  ["Oswin Featherstonehaugh", POOL, { stamina: 0 }],
  ["Merric", MARKS, { hp: 22, marks: 7 }],
  ["Zanna", BUFFER, { stamina: 0 }],
].map(([name, sheet, values], index) => {
  const { character } = apply(createCharacter(sheet), { type: "set", ...values });
  return { id: `m${index}`, name, status: status(character), selected: index < 2 };
});

const mount = () => stage.mount("stamina-party", { members, selectable: true, openable: true });

test("the party asks its host to select and to open, and names stay text", async () => {
  await mount();
  await page.getByRole("checkbox", { name: "Ysolde <i>the Red</i>" }).click();
  await page.getByText("Merric").click();
  const asked = [
    { id: "m1", selected: false },
    { id: "m3", selected: true },
  ];
  assert.deepEqual(await stage.heard("stamina-select"), asked);
  assert.equal(await page.getByRole("checkbox", { name: "Merric" }).isChecked(), false);
  await page.getByRole("button", { name: "Open the panel of Zanna" }).dblclick();
  assert.deepEqual(await stage.heard("stamina-open-member"), [{ id: "m4" }]);
});

test("a cap is named, so that it does not run into the hit points beside it", async () => {
  await mount();
  const reading = await page.locator(".reading").first().innerText();
  assert.equal(reading.replace(/\s+/g, " "), "Hit points (cap 20) 20 / 40");
});

for (const [width, colorScheme] of [
  [358, "light"],
  [700, "dark"],
]) {
  test(`five members with a control each fit a phone's height at ${width} pixels`, async () => {
    await page.emulateMedia({ colorScheme });
    await mount();
    await page.locator("stamina-party").evaluate((party, pixels) => {
      party.style.width = `${pixels}px`;
      party.innerHTML = party.members
        .map(({ id }) => `<button slot="${id}">Saved</button>`)
        .join("");
    }, width);
    const party = page.locator("stamina-party");
    const path = new URL(`../../build/screenshots/party-${width}.png`, import.meta.url);
    await party.screenshot({ path: fileURLToPath(path) });
    assert.ok((await party.boundingBox()).height <= 560);
    assert.equal(await party.evaluate((all) => all.scrollWidth - all.clientWidth), 0);
    assert.equal(await page.getByRole("button", { name: "Saved" }).count(), 5);
    assert.deepEqual(await accessibilityFaults(page, "stamina-party"), []);
  });
}

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { box, button, DESKTOP, openSite, PHONE, sees } from "./site.js";

const SUBJECT = "name=Odo&strength=10&constitution=14&wisdom=10&hitDie=d8&casterLevel=9";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const card = (page, name) => page.getByRole("region", { name, exact: true });
const rulesets = (page) => page.locator(".finding h2").allInnerTexts();
const ending = (page, name) => card(page, name).getByRole("img").first().getAttribute("aria-label");
const pixels = (page, name) =>
  card(page, name)
    .locator("canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

// The figures in the next two tests were worked out independently, with icepool.
test("a march under marks ends as it should", () =>
  site.visit(
    `#lab?${SUBJECT}&hitPoints=40&plan=march&steps=24&speedLost=5&poorlyEvery=0&haltEvery=0`,
    async (page) => {
      assert.match(await ending(page, "Marks"), /Bloodied 3\.5%, Weary 47%, Exhausted 50%/);
      assert.deepEqual(await rulesets(page), ["Buffer", "Pool", "Marks"]);
      await button(page, "Show numbers").click();
      const last = card(page, "Marks").getByRole("row").last();
      assert.match(await last.innerText(), /^24\s.*\s3\.5%\s47%\s50%/);
    },
  ));

test("casting is charted for buffer alone, and an impossible spell is explained", () =>
  site.visit(`#lab?${SUBJECT}&hitPoints=60&plan=casting&steps=1`, async (page) => {
    await page.getByLabel("Quicken").check();
    await box(page, "Other metamagic levels").fill(" Maximize");
    assert.match(
      await ending(page, "Buffer"),
      /Steady 3\.7%, Spent 93%, Unconscious 3\.6%, Dead 0\.09%/,
    );
    assert.deepEqual(await rulesets(page), ["Buffer"]);
    await page.getByLabel("Widen").check();
    await sees(card(page, "Buffer"), "more than the caster level");
  }));

test("a house rule redraws the rulesets that it touches, beside the rules as written", () =>
  site.visit("#lab", async (page) => {
    await page.evaluate(() => document.fonts.ready);
    const drawn = async () => [await pixels(page, "Buffer"), await ending(page, "Marks")];
    const written = await card(page, "Buffer").locator("dd b").first().innerText();
    const [buffer, marks] = await drawn();
    await page.getByRole("slider", { name: "Stamina die" }).press("ArrowLeft");
    await sees(card(page, "Buffer"), `${written} as written`);
    const [bufferNow, marksNow] = await drawn();
    assert.equal(bufferNow.filter((picture) => !buffer.includes(picture)).length, 3);
    assert.equal(marksNow, marks);
  }));

test("a link restores the view in a browser that has never seen the character", async () => {
  const view = (page) =>
    Promise.all([".findings", ".knobs", ".rules"].map((part) => page.locator(part).ariaSnapshot()));
  let link;
  let sent;
  await site.visit(
    "",
    async (page) => {
      await button(page, "Edit Wren").click();
      await box(page, "Name").fill("Zoë & co?#");
      await box(page, "Surge value").fill("3");
      await button(page, "Save").click();
      await page.getByRole("link", { name: "Lab" }).click();
      await page.getByLabel("Character", { exact: true }).selectOption("Zoë & co?#");
      await page.getByLabel("March").check();
      await box(page, "Sleep every").fill("12");
      await page.getByLabel("Sleep restores").uncheck();
      await box(page, "Death at").fill("-4");
      await button(page, "Copy link").click();
      await sees(page, "Link copied");
      link = await page.evaluate(() => navigator.clipboard.readText());
      sent = await view(page);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  await site.visit(link.replace(site.url, ""), async (page) => {
    await sees(page, "Zoë & co?# on the march");
    assert.deepEqual(await view(page), sent);
  });
});

test("bad links and values name their cause and leave a working Lab", () =>
  site.visit("#lab?plan=fight&saveDc=lots", async (page) => {
    await sees(page.getByRole("alert"), "saveDc: “lots” is not a whole number");
    const before = await ending(page, "Buffer");
    await box(page, "Rounds").fill("500");
    await sees(page, "Rounds: 500 is too high");
    assert.equal(await ending(page, "Buffer"), before);
    await page.goto(`${site.url}#lab?plan=fight&savedc=3`);
    await sees(page.getByRole("alert"), "“savedc” is not a setting");
    await page.goto(`${site.url}#lab?plan=fight&constitution=12&hitPoints=30&hitDie=8`);
    await sees(card(page, "Pool"), "strength is missing");
    assert.match(await ending(page, "Marks"), /Exhausted/);
  }));

test("the Lab's rules can be taken to the Table", () =>
  site.visit("#lab", async (page) => {
    await box(page, "Hit points per Constitution").fill("3");
    await button(page, "Use at the table").click();
    await page.getByRole("link", { name: "Table" }).click();
    await page.locator('[aria-valuetext="39 of 39"]').waitFor();
  }));

for (const [viewport, colorScheme] of [
  [DESKTOP, "dark"],
  [PHONE, "light"],
]) {
  test(`the Lab fits ${viewport.width} pixels and passes axe in the ${colorScheme} theme`, () =>
    site.visit(
      "#lab",
      async (page) => {
        const check = async () => {
          assert.deepEqual(await accessibilityFaults(page), []);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            viewport.width,
          );
        };
        await check();
        await page.getByLabel("Casting").check();
        await button(page, "Show numbers").click();
        await check();
      },
      { viewport, colorScheme },
    ));
}

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { box, button, DESKTOP, openSite, PHONE, sees, settled } from "./site.js";

const SUBJECT = "name=Odo&strength=10&constitution=14&wisdom=10&hitDie=d8&casterLevel=9";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const card = (page, name) => page.getByRole("region", { name, exact: true });
const rulesets = (page) => page.locator(".finding h2").allInnerTexts();
async function ending(page, name) {
  await settled(page);
  return card(page, name).getByRole("img").first().getAttribute("aria-label");
}
const pixels = (page, name) =>
  card(page, name)
    .locator("canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

// The figures in the next two tests were worked out independently, with icepool.
test("a march under marks ends as it should", () =>
  site.visit(
    `#lab?${SUBJECT}&hitPoints=40&plan=march&steps=24&speedLost=5&poorlyEvery=0&haltEvery=0&v=1`,
    async (page) => {
      assert.match(await ending(page, "Marks"), /Bloodied 3\.5%, Weary 47%, Exhausted 50%/);
      assert.deepEqual(await rulesets(page), ["Buffer", "Pool", "Marks"]);
      await button(page, "Show numbers").click();
      const last = card(page, "Marks").getByRole("row").last();
      assert.match(await last.innerText(), /^24\s.*\s3\.5%\s47%\s50%/);
    },
  ));

test("casting is charted for buffer alone, and an impossible spell is explained", () =>
  site.visit(`#lab?${SUBJECT}&hitPoints=60&plan=casting&steps=1&v=1`, async (page) => {
    await page.getByLabel("Quicken").check();
    await box(page, "Other metamagic levels").fill(" Maximize");
    assert.match(
      await ending(page, "Buffer"),
      /Steady 3\.7%, Spent 93%, Unconscious 3\.6%, Dead 0\.09%/,
    );
    assert.deepEqual(await rulesets(page), ["Buffer"]);
    await box(page, "Other metamagic levels").fill("Maximize, enlrge");
    await sees(page, "“enlrge” is neither");
    assert.match(await ending(page, "Buffer"), /Dead 0\.09%/);
    await box(page, "Other metamagic levels").fill("Maximize");
    await page.getByLabel("Widen").check();
    await sees(card(page, "Buffer"), "more than the caster level");
  }));

test("a house rule redraws the rulesets that it touches, beside the rules as written", () =>
  site.visit("#lab", async (page) => {
    await settled(page);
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
    settled(page).then(() =>
      Promise.all(
        [".findings", ".knobs", ".rules"].map((part) => page.locator(part).ariaSnapshot()),
      ),
    );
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
  site.visit("#lab?plan=fight&saveDc=lots&v=1", async (page) => {
    await sees(page.getByRole("alert"), "saveDc: “lots” is not a whole number");
    const before = await ending(page, "Buffer");
    await box(page, "Rounds").fill("500");
    await sees(page, "Rounds: 500 is too high");
    assert.equal(await ending(page, "Buffer"), before);
    await page.goto(`${site.url}#lab?plan=fight&savedc=3&v=1`);
    await sees(page.getByRole("alert"), "“savedc” is not a setting");
    await page.goto(`${site.url}#lab?plan=fight&constitution=12&hitPoints=30&hitDie=8&v=1`);
    await sees(card(page, "Pool"), /^\s*Strength is missing/);
    assert.match(await ending(page, "Marks"), /Exhausted/);
    for (const cut of ["plan=fight&steps=1", ""]) {
      await page.goto(`${site.url}#table`);
      await page.goto(`${site.url}#lab?${cut}`);
      await sees(page.getByRole("alert"), "cut short");
    }
  }));

test("the Lab's rules can be taken to the Table", () =>
  site.visit("#lab", async (page) => {
    await box(page, "Hit points per Constitution").fill("3");
    await button(page, "Use at the table").click();
    await page.getByRole("link", { name: "Table" }).click();
    await page.locator('[aria-valuetext="39 of 39"]').waitFor();
  }));

async function ruleAtTable(page, rule, value) {
  await page.getByRole("link", { name: "Table" }).click();
  await button(page, "House rules").click();
  await box(page, rule).fill(value);
  await button(page, "Apply to everyone").click();
}
const tableRules = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage["stamina.party"]).members[0].character.sheet.houseRules,
  );

test("the Lab follows the table's rules, and keeps those that are being tried", () =>
  site.visit("#lab", async (page) => {
    await box(page, "Stamina die").fill("8");
    await ruleAtTable(page, "Death at", "-5");
    await page.getByRole("link", { name: "Lab" }).click();
    await button(page, "Use at the table").click();
    await sees(page, "The table now plays");
    assert.deepEqual(await tableRules(page), { deathAt: -5, staminaDie: 8 });
  }));

test("an older link asks before it replaces a rule of the table", () =>
  site.visit("", async (page) => {
    await ruleAtTable(page, "Death at", "-5");
    await page.goto(`${site.url}#lab?${SUBJECT}&hitPoints=40&plan=fight&saveDc=12&v=1`);
    await button(page, "Use at the table").click();
    await sees(page.getByRole("dialog"), "Death at: -5 → as written");
    assert.deepEqual(await tableRules(page), { deathAt: -5 });
    await button(page, "Replace").click();
    assert.deepEqual(await tableRules(page), { saveDc: 12 });
  }));

test("a fall that the last cure reverses shows in the headline", () =>
  site.visit(
    `#lab?${SUBJECT}&hitPoints=20&plan=fight&steps=2&damage=10&cureEvery=2&v=1`,
    async (page) => {
      const headline = await card(page, "Pool").locator("dl").innerText();
      assert.match(headline, /Down at worst\s+100%.*Down at end\s+0%/s);
    },
  ));

test("a slider moves on while a forecast is out, and only its last value is worked out next", () =>
  site.visit("#lab", async (page) => {
    await settled(page);
    const slider = page.getByRole("slider", { name: "Stamina die" });
    // Requests are held back, as if each took for ever.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      globalThis.asked = [];
      globalThis.release = () => {
        globalThis.release = null;
        for (const send of held) send();
      };
      Worker.prototype.postMessage = function (inputs) {
        globalThis.asked.push(inputs[0].houseRules.staminaDie);
        const send = () => postMessage.call(this, inputs);
        if (globalThis.release) held.push(send);
        else send();
      };
    });
    for (let move = 0; move < 4; move++) await slider.press("ArrowRight");
    assert.equal(await box(page, "Stamina die").inputValue(), "10");
    assert.equal(await page.locator(".findings").getAttribute("aria-busy"), "true");
    await page.evaluate(() => globalThis.release());
    await settled(page);
    assert.deepEqual(await page.evaluate(() => globalThis.asked), [7, 10]);
  }));

test("a worker that does not load is reported, and tried again at the next change", () =>
  site.visit("", async (page) => {
    const broken = { contentType: "text/javascript", body: "throw new Error('broken')" };
    await page.route("**/worker.js", (route) => route.fulfill(broken), { times: 1 });
    await page.getByRole("link", { name: "Lab" }).click();
    await sees(card(page, "Marks"), "could not be worked out");
    await box(page, "Rounds").fill("5");
    assert.match(await ending(page, "Marks"), /Exhausted/);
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
          await settled(page);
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

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { fightWith, linkTo, RECRUITS, SAMPLES, stored, trudge } from "./setups.js";
import { box, button, DESKTOP, openSite, PHONE, sees, settled } from "./site.js";
import {
  closeDialog,
  dialogsClosed,
  five,
  fromMenu,
  hit,
  mixedParty,
  openPanel,
  seat,
} from "./table.js";

const V1 = await stored("lab-links-v1");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const SKIRMISH = linkTo(RECRUITS, { fights: [fightWith("Goblin", 6)] });

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const go = (page, name) => page.getByRole("link", { name, exact: true }).click();
const pick = (page, name) => page.getByRole("radio", { name }).check();
const unfold = (page, name) => page.getByRole("heading", { name, exact: true }).click();
const group = (page, name) => page.getByRole("group", { name, exact: true });
const read = (page, selector) => settled(page).then(() => page.locator(selector).innerText());
const headline = (page) => read(page, ".headline");
const tableRules = (page) =>
  page.evaluate(
    () =>
      JSON.parse(localStorage["stamina.party"] ?? "null")?.members[0].character.sheet.houseRules,
  );
async function startFrom(page, preset) {
  await unfold(page, "House rules");
  await page.getByLabel("Start from").selectOption(preset);
}
async function ruleAtTable(page, rule, value) {
  await go(page, "Table");
  await fromMenu(page, "House rules");
  await box(page, rule).fill(value);
  await button(page, "Apply to everyone").click();
  await dialogsClosed(page);
}
const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is used up.", "QuotaExceededError");
    };
  });

test("a fight shows the plain game, its margins, who dies and how to even it", () =>
  site.visit(SKIRMISH, async (page) => {
    assert.equal(
      await headline(page),
      "Under Buffer the fight is easier: 7 goblins are now what 6 goblins were.",
    );
    const answer = await read(page, ".answer");
    assert.match(answer, /Plain game\s+5[234]%\s+±0\.7 points\s+Buffer\s+(79|80|81)%/);
    assert.match(answer, /Sampled from 20,000 runs/);
    assert.doesNotMatch(answer, /exact/);
    assert.match(
      await read(page, ".detail"),
      /Down\s+Dead\s+Stamina\s+Body\s+Plain hit points\s+Ada\s+\d+%\s+plain \d+%/,
    );
    await sees(page, "Creative Commons Attribution 4.0");

    await pick(page, /^Pool/);
    assert.match(await headline(page), /^Under Pool the fight is about as hard.*keep 6 goblins/);
    await sees(page, "a rested party fights the plain game");
    await box(page, "Hours of hard going").fill("12");
    assert.equal(
      await headline(page),
      "Under Pool the fight is harder: 5 goblins are the nearest to what 6 goblins were.",
    );
    await sees(page, "The search found nothing closer");
  }));

test("a day of fights is built and taken apart by keyboard, and names stay text", () =>
  site.visit(SKIRMISH, async (page) => {
    const focused = (id) => page.locator(`#${id}:focus`).waitFor();
    await button(page, "Add a later fight").press("Enter");
    await focused("fight1-foe0-count");
    const second = group(page, "Fight 2");
    await second.getByLabel("Foe", { exact: true }).selectOption("My own foe…");
    await box(second, "Name").fill("");
    await box(second, "Name").pressSequentially("Orc <b>x");
    await box(second, "How many").fill("1");
    assert.match(await read(page, ".answer"), /then 1 × Orc <b>x|for each Orc <b>x/);
    assert.match(await read(page, ".detail"), /each fight and all before it.*fight 1.*fight 2/s);
    await button(second, "Add other foes").press("Enter");
    await focused("fight1-foe1-kind");
    await button(second, "Remove Goblin").press("Enter");
    await focused("fight1-foe0-count");
    await button(group(page, "Fight 1"), "Remove this fight").press("Enter");
    await focused("fight0-foe0-count");
    assert.equal(await box(page, "Name").inputValue(), "Orc <b>x");
  }));

test("a laden character falls at the same hardship in the Lab as on the Table's panel", () =>
  site.visit("", async (page) => {
    await button(page, "Add a character").click();
    const sheet = {
      Name: "Hild",
      "Base hit points": "52",
      Strength: "16",
      Constitution: "14",
      Wisdom: "11",
      "Hit die": "8",
      "Speed lost (feet)": "20",
    };
    await page.getByRole("dialog").locator("summary").click();
    await pick(page.getByRole("dialog"), "Pool");
    for (const [label, text] of Object.entries(sheet)) await box(page, label).fill(text);
    await button(page, "Add").click();
    await dialogsClosed(page);

    await go(page, "Lab");
    await startFrom(page, "asWritten");
    await pick(page, "A journey");
    await pick(page, /^Pool/);
    await button(page, "Remove day 3").click();
    await box(page, "Days like this").fill("1");
    await box(page, "Length of leg 1").fill("12");
    assert.match(await headline(page), /the whole 1 day: nobody can fall/);
    await page.getByLabel("Going of leg 1").selectOption("Hard going");
    assert.equal(await headline(page), "Under Pool, stop after 8 hours: Hild falls in hour 9.");
    assert.match(await read(page, ".answer"), /exact.*plain game has no stamina to lose/s);

    await go(page, "Table");
    const panel = await openPanel(page, "Hild");
    for (let hour = 1; hour <= 9; hour++) {
      assert.equal(await panel.getByText("Exhausted").count(), 0);
      if ((await panel.locator("[type=submit]").count()) === 0)
        await button(panel, "Exert").click();
      await panel.locator("[type=submit]").click();
      await panel.locator(`[aria-valuetext="${Math.max(0, 41 - 5 * hour)} of 41"]`).waitFor();
    }
    await sees(panel, "Exhausted");
  }));

test("older links open on the nearest question, and say what was carried over", () =>
  site.visit(`#lab?${V1.march}`, async (page) => {
    await sees(page.getByRole("note"), "Its 60 turns are now 72 hours");
    await pick(page, /^Pool/);
    assert.match(await headline(page), /Brannoc falls in hour 9 of day 2/);

    await page.goto(`${site.url}#lab?${V1.marchUnderMarks}`);
    await sees(page.getByRole("note"), "Odo’s scores");
    // The 50% was worked out independently, with the Python dice library icepool.
    assert.match(await read(page, ".tile:last-child"), /Marks.*Whole trip: 50% risk/s);

    await page.goto(`${site.url}#lab?${V1.fight}`);
    await sees(page.getByRole("note"), "Not carried over: stamina spent on a roll every round");
    assert.match(await headline(page), /Attacker/);
  }));

test("a caster's headline is the chance of death, and follows the rule for it", () =>
  site.visit(`#lab?${V1.casting}`, async (page) => {
    assert.match(await headline(page), /1 spell of level 3, the chance of death is 10%/);
    assert.match(await read(page, ".detail"), /\n3\s+21d6\s+0\s/);
    await unfold(page, "House rules");
    await box(page, "Death at").fill("-2");
    assert.match(await headline(page), /the chance of death is 40%/);
    await page.getByLabel("Widen").check();
    assert.match(
      await read(page, ".answer"),
      /cannot pay for this level 3 spell.*more than the caster level/s,
    );
    await box(page, "Highest paid spell").fill("0");
    assert.match(await headline(page), /allow no paid spells/);
    await page.getByLabel("Widen").uncheck();
    await button(page, "As written").click();
    assert.match(await headline(page), /the chance of death is 10%/);
  }));

test("typed work outlasts a change of question, and a reload on the Table", () =>
  site.visit("#lab", async (page) => {
    await box(page, "How many").fill("9");
    await unfold(page, "The party");
    await box(group(page, "Wren"), "Attacks").fill("3x +9 2d6");
    await box(page, "Hours of hard going").fill("lots");
    await pick(page, "A journey");
    await box(page, "Days like this").first().fill("7");
    await pick(page, "A fight");
    assert.equal(await box(page, "Hours of hard going").inputValue(), "lots");
    const answer = await read(page, ".answer");
    await go(page, "Table");
    await page.reload();
    await go(page, "Lab");
    assert.equal(await read(page, ".answer"), answer);
    await unfold(page, "The party");
    assert.equal(await box(group(page, "Wren"), "Attacks").inputValue(), "3x +9 2d6");
    await pick(page, "A journey");
    assert.equal(await box(page, "Days like this").first().inputValue(), "7");
  }));

test("going back to the Lab shows the Table's new sheet and rules", () =>
  site.visit("#lab", async (page) => {
    await seat(page, mixedParty());
    await box(page, "How many").fill("9");
    await ruleAtTable(page, "Body per Constitution", "3");
    await button(await openPanel(page, "Ilse"), "Edit").click();
    await box(page, "Base hit points").fill("99");
    await button(page, "Save").click();
    await closeDialog(page);
    await page.goBack();
    assert.match(await read(page, ".detail"), /Ilse[^B]* of 39\s+\d+ of 99/);
  }));

test("a link shows the same answer in a browser that has never seen the party", async () => {
  const view = async (page) => [await read(page, ".answer"), await read(page, ".detail")];
  let [link, sent] = [];
  await site.visit(
    "",
    async (page) => {
      await button(await openPanel(page, "Wren"), "Edit").click();
      await box(page, "Name").fill("Zoë & co?#");
      await button(page, "Save").click();
      await closeDialog(page);
      await go(page, "Lab");
      await box(group(page, /^Zoë & co/), "Armour class").fill("19");
      await button(page, "They are right as shown").click();
      await box(page, "Hours of hard going").fill("4");
      await pick(page, /^Marks/);
      sent = await view(page);
      const top = async () => (await page.locator(".answer").boundingBox()).y;
      const before = await top();
      await button(page, "Copy link").click();
      await sees(page, "Link copied");
      assert.equal(await top(), before);
      link = await page.evaluate(() => navigator.clipboard.readText());
    },
    CLIPBOARD,
  );
  assert.match(link, /&v=4$/);
  await site.visit(link.replace(site.url, ""), async (page) => {
    assert.deepEqual(await view(page), sent);
  });
});

test("a link keeps its changes in the address, apart from the reader's own work", () =>
  site.visit(SKIRMISH, async (page) => {
    await box(page, "How many").fill("5");
    await page.waitForURL(/foe1=5_/);
    await page.reload();
    assert.equal(await box(page, "How many").inputValue(), "5");
    await go(page, "Go to your own Lab");
    await sees(page.locator(".detail"), "Brannoc");
    assert.notEqual(await box(page, "How many").inputValue(), "5");
    await page.goBack();
    await button(page, "Ask this of my party").click();
    await page.getByRole("note").waitFor({ state: "detached" });
    assert.match(await read(page, ".detail"), /Brannoc/);
    assert.equal(await box(page, "How many").inputValue(), "5");
  }));

test("damaged links, saved work and boxes name their cause, and leave a working Lab", () =>
  site.visit(SKIRMISH.replaceAll("&", "&amp;"), async (page) => {
    await sees(page.getByRole("alert"), "turned each “&” into “&amp;”");
    const before = await headline(page);
    assert.match(before, /goblins/);
    await page.goto(site.url + SKIRMISH.replace(/&hero=[^&]*/, ""));
    await sees(page.getByRole("alert"), "middle is missing");
    await box(page, "How many").fill("500");
    await sees(page, "How many: 500 is too high");
    assert.equal(await headline(page), before);

    await page.evaluate(() => localStorage.setItem("stamina.lab", "{"));
    await go(page, "Lab");
    await page.reload();
    await sees(page.getByRole("alert"), "saved work cannot be opened");
    assert.equal(await headline(page), before);
  }));

test("nothing is copied or adopted while a box cannot be read", () =>
  site.visit(
    `#lab?${V1.casting}`,
    async (page) => {
      await page.evaluate(() => navigator.clipboard.writeText("untouched"));
      await unfold(page, "House rules");
      for (const [label, good] of [
        ["Spells", "1"],
        ["Other metamagic levels", ""],
        ["Death at", "-3"],
      ]) {
        await box(page, label).fill("many");
        if (label === "Death at") await unfold(page, "House rules");
        await button(page, "Use at the table").click();
        await sees(page.getByRole("status"), "Nothing was changed: a box cannot be read");
        await button(page, "Copy link").click();
        await sees(page.getByRole("status"), "No link was copied");
        await box(page, label).and(page.locator(":focus")).fill(good);
      }
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "untouched");
    },
    CLIPBOARD,
  ));

test("a link that the browser will not copy is shown instead", () =>
  site.visit(SKIRMISH, async (page) => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
    });
    await button(page, "Copy link").click();
    assert.equal(await box(page, "Link").inputValue(), site.url + SKIRMISH);
    assert.equal(await page.getByText("Link copied").count(), 0);
  }));

test("Use at the table previews hidden rules and who keeps what, and waits for a yes", () =>
  site.visit("", async (page) => {
    await seat(page, mixedParty());
    await hit(page, "Ilse", "52");
    await ruleAtTable(page, "Death at", "-5");
    await page.goto(
      site.url + linkTo(SAMPLES, { ruleset: "marks", houseRules: { hpPerConstitution: 1 } }),
    );
    await button(page, "Use at the table").click();
    const dialog = page.getByRole("dialog");
    await sees(
      dialog,
      "Ilse: hit points 11 of 74 → 9 of 61, stamina 0 of 48 → 3 of 48, body 11 of 26 → 6 of 13",
    );
    await sees(dialog, "Body per Constitution: 2 → 1");
    await sees(dialog, "Death at: -5 → -10");
    assert.deepEqual(await accessibilityFaults(page), []);
    await button(page, "Cancel").click();
    assert.deepEqual(await tableRules(page), { deathAt: -5 });
    await button(page, "Use at the table").click();
    await button(page, "Use them").click();
    await page.getByRole("radio", { name: "Marks", exact: true, checked: true }).waitFor();
    await button(page, "Cancel").click();
    await sees(page, "The table has these house rules, and plays Buffer, Pool and Marks.");
    assert.deepEqual(await tableRules(page), { hpPerConstitution: 1 });
    await button(page, "Use at the table").click();
    await button(page, "Apply to everyone").click();
    await sees(page, "The table now plays");
    await button(page, "Use at the table").click();
    await sees(page, "already plays by these rules");
  }));

test("full storage is a warning, for the table's rules and for the Lab's own work", () =>
  site.visit("#lab", async (page) => {
    await seat(page, mixedParty());
    await startFrom(page, "pathfinder");
    await fillStorage(page);
    await button(page, "Use at the table").click();
    await button(page, "Use them").click();
    await button(page, "Apply to everyone").click();
    await sees(page.getByRole("status"), "were not saved");
    await box(page, "How many").fill("3");
    await sees(page.getByRole("alert"), "not saving the Lab’s work");
    assert.equal(await box(page, "How many").inputValue(), "3");
  }));

test("the worker answers roughly first, and drops a question that a newer one replaces", () =>
  site.visit(SKIRMISH, async (page) => {
    await settled(page);
    const setup = { ...(await stored("lab-link-v3")).setup, ruleset: "buffer" };
    const replies = await page.evaluate((asked) => {
      const [worker, heard] = [new Worker("worker.js", { type: "module" }), []];
      const ask = (id) =>
        worker.postMessage({ id, setup: { ...asked, houseRules: { hpPerConstitution: id } } });
      ask(1);
      return new Promise((done) => {
        worker.onmessage = ({ data: { id, final, answer } }) => {
          if (heard.push({ id, final, runs: answer.days.plain.runs }) === 1) [2, 3, 4].forEach(ask);
          if (id === 4 && final) done(heard);
        };
      });
    }, setup);
    assert.deepEqual(
      replies.filter(({ final }) => final).map(({ id }) => id),
      [4],
    );
    assert.ok(replies[0].runs * 10 < replies.at(-1).runs);
  }));

const BROKEN = { contentType: "text/javascript", body: "throw new Error('broken')" };

test("the Lab's code is fetched only when it is opened, and a failure to is reported", () =>
  site.visit("", async (page) => {
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.doesNotMatch(fetched.join(" "), /lab-view|worker/);
    await page.route("**/lab-view-*.js", (route) => route.fulfill(BROKEN), { times: 1 });
    await go(page, "Lab");
    await sees(page.getByRole("alert"), "The Lab could not be loaded");
    await page.reload();
    assert.match(await headline(page), /goblins/);
  }));

test("an engine that does not load is reported", () =>
  site.visit("", async (page, errors) => {
    const damaged = { contentType: "application/wasm", body: "damaged" };
    await page.route("**/stamina.wasm", (route) => route.fulfill(damaged));
    await page.reload();
    await sees(page.getByRole("alert"), "The rules could not be loaded");
    assert.match(errors.splice(0).join(), /WebAssembly/);
  }));

test("a worker that does not load is reported, and tried again at the next change", () =>
  site.visit("", async (page) => {
    await page.route("**/worker.js", (route) => route.fulfill(BROKEN), { times: 1 });
    await go(page, "Lab");
    assert.match(await headline(page), /could not be worked out/);
    await box(page, "How many").fill("5");
    assert.match(await headline(page), /goblins/);
  }));

const CROWDED = linkTo([...SAMPLES, { ...RECRUITS[0], name: "W".repeat(80) }], {
  fights: [fightWith("Orc", 6), fightWith("X".repeat(80), 3, { halts: 1 })],
  journey: trudge({
    days: 30,
    hours: 8,
    hardships: 2,
    poorlyEvery: 4,
    haltEvery: 4,
    camp: "bad",
    nightHeals: "all",
  }),
});

for (const [viewport, colorScheme] of [
  [DESKTOP, "dark"],
  [PHONE, "light"],
]) {
  test(`each question fits ${viewport.width} pixels and passes axe in the ${colorScheme} theme`, () =>
    site.visit(
      CROWDED,
      async (page) => {
        await unfold(page, "The party");
        for (const question of ["A fight", "A journey", "A caster’s day"]) {
          await pick(page, question);
          if (question !== "A fight") await unfold(page, "House rules");
          await settled(page);
          assert.deepEqual(await accessibilityFaults(page), []);
          const overflowing = await page
            .locator("html, .card, .controls")
            .evaluateAll((all) =>
              all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
            );
          assert.deepEqual(overflowing, [], question);
        }
      },
      { viewport, colorScheme },
    ));
}

test("on a phone, the headline that follows the rules never covers the focus", () =>
  site.visit(
    SKIRMISH,
    async (page) => {
      await unfold(page, "House rules");
      for (let press = 0; press < 24; press++) {
        await page.keyboard.press("Tab");
        const gap = await page.evaluate(() => {
          const focus = document.activeElement.shadowRoot.activeElement.getBoundingClientRect();
          return document.querySelector(".echo").getBoundingClientRect().top - focus.bottom;
        });
        assert.ok(gap >= 0, `after ${press + 1} presses`);
      }
    },
    { viewport: PHONE },
  ));

test("on a phone, the headline stays in view while foes are edited", () =>
  site.visit(
    SKIRMISH,
    async (page) => {
      await settled(page);
      await box(page, "Hours of hard going").click();
      await box(page, "Hours of hard going").fill("3");
      const echo = page.locator(".echo");
      assert.equal(await read(page, ".echo"), await headline(page));
      const { y, height } = await echo.boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.height);
    },
    { viewport: PHONE },
  ));

test("a party of one's own is asked how it fights and what buffer needs, before any odds", () =>
  site.visit("#lab", async (page) => {
    await seat(page, five());
    assert.equal(await headline(page), "How do these 5 characters fight?");
    assert.doesNotMatch(await read(page, ".lab"), /\d%/);
    assert.deepEqual(await accessibilityFaults(page), []);
    await box(group(page, /^Ilse/), "Attacks").fill("3x +9 2d6+5");
    assert.equal(await headline(page), "How do Brannoc, Wren, Osk and Tamsin fight?");
    await button(page, "They are right as shown").click();
    assert.match(await headline(page), /^Under Pool/);

    await pick(page, "A caster’s day");
    assert.match(await headline(page), /Nobody in the party has a caster level/);
    await button(page, "Give the figures").click();
    const wren = group(page.getByRole("dialog"), "Wren");
    await box(wren, "Caster level").fill("7");
    await box(wren, "Save bonus").fill("+4");
    await button(page, "Save").click();
    await dialogsClosed(page);
    assert.match(await headline(page), /^If Wren pays/);
    assert.deepEqual(await page.locator("#caster option").allTextContents(), ["Wren"]);
    await sees(group(page, "Wren"), "save +4");
  }));

test("a link that is asked of one's own party leaves one's other questions alone", () =>
  site.visit("#lab", async (page) => {
    await box(page, "How many").fill("9");
    await page.goto(`${site.url}#lab${encodeURIComponent(`?${V1.casting}`)}`);
    await button(page, "Ask this of my party").click();
    await page.getByRole("note").waitFor({ state: "detached" });
    assert.match(await headline(page), /spell of level 3/);
    await pick(page, "A fight");
    assert.equal(await box(page, "How many").inputValue(), "9");
  }));

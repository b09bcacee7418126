// Times the Lab from a slider's input event to the end of the frame that shows its first answer,
// and to the end of the one that shows its last.

import { median, table, time } from "../../tests/bench/measure.js";
import { heroOf } from "../src/lab/setup/defaults.ts";
import { fightWith, LADEN, linkTo, RECRUITS, SAMPLES, trudge } from "./setups.js";
import { openSite, settled } from "./site.js";

const FIVE = [...SAMPLES, ...RECRUITS.slice(0, 2)];
const EIGHT = [...SAMPLES, ...RECRUITS, heroOf(LADEN)];
const FIFTY = Array.from({ length: 10 }, () => FIVE).flat();
const MOVES = 20;

const day = ["Goblin", "Wolf", "Orc", "Skeleton"].map((foe) =>
  fightWith(foe, 8, { halts: 1, hardships: 2 }),
);
const hexes = (length, hard, halt) => ({ length, hoursPerHex: 2, hard, halt });
const crawl = [hexes(2, false, true), hexes(2, true, true), hexes(1, false, false)];
const month = {
  ...trudge({ nightHeals: "all" }),
  days: [
    { times: 20, legs: crawl, camp: "good" },
    { times: 10, legs: crawl, camp: "bad" },
  ],
};

/** Each case is a name, a party, and what differs from the Lab's default setup. */
const CASES = [
  ["A fight with 20 goblins", FIVE, { fights: [fightWith("Goblin", 20)] }],
  ["A day of four fights", FIVE, { fights: day }],
  ["A journey of 3 days", FIVE, { question: "journey" }],
  [
    "A journey of 30 days for eight, under `marks`",
    EIGHT,
    { question: "journey", ruleset: "marks", journey: month },
  ],
  ["A caster's day", FIVE, { question: "caster" }],
  ["A party of 50 against 200 goblins", FIFTY, { fights: [fightWith("Goblin", 200)] }],
];

async function moveAndTime(slider, moves) {
  const lab = document.querySelector(".lab");
  const frameEnd = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const drawn = async (isDone) => {
    while (!isDone(lab.dataset.progress)) {
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(lab, { attributes: true });
      });
    }
    await frameEnd();
    return performance.now();
  };
  const [first, last] = [[], []];
  slider.max = moves;
  for (let move = 1; move <= moves; move++) {
    await frameEnd();
    const start = performance.now();
    // This rule affects every ruleset and no value comes twice, so only the plain game's results
    // come from the worker's cache.
    slider.value = move;
    slider.dispatchEvent(new Event("input"));
    await lab.parentElement.updateComplete;
    const ends = await Promise.all([
      drawn((now) => now !== "waiting"),
      drawn((now) => now === "final"),
    ]);
    first.push(Math.round(ends[0] - start));
    last.push(Math.round(ends[1] - start));
  }
  return [first, last];
}

const site = await openSite();
const rows = [];
for (const [name, party, changes] of CASES) {
  await site.visit(linkTo(party, changes), async (page) => {
    await page.getByRole("heading", { name: "House rules" }).click();
    await settled(page);
    const [first, last] = await page
      .getByRole("slider", { name: "Minimum recovery" })
      .evaluate(moveAndTime, MOVES);
    rows.push([name, ...[median(first), Math.max(...first), median(last)].map(time)]);
  });
}
await site.close();
table("The Lab", ["Question", "First answer", "Slowest first answer", "Full answer"], rows);

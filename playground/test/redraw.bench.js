// Times the Lab from a slider's input event to the end of the frame that shows the new charts.

import { openSite } from "./site.js";

const ILSE = "name=Ilse&hitPoints=48&hitDie=d6&casterLevel=9&strength=9&constitution=13&wisdom=14";
const VETERAN =
  "name=Odo&hitPoints=200&hitDie=d10&casterLevel=20&strength=18&constitution=18&wisdom=14";
const MOVES = 40;

/** A name, a link and the rule to move. Minimum recovery redraws all three rulesets. */
const CASES = [
  ["Fight, as it opens", `${ILSE}&plan=fight`, "Minimum recovery"],
  ["March, as it opens", `${ILSE}&plan=march`, "Minimum recovery"],
  ["Casting, as it opens", `${ILSE}&plan=casting`, "Stamina die"],
  ["200 hit points, 30 rounds", `${VETERAN}&plan=fight&steps=30`, "Minimum recovery"],
  ["200 hit points, 100 turns", `${VETERAN}&plan=march&steps=100`, "Minimum recovery"],
  [
    "200 hit points, 20 spells of 9 dice",
    `${VETERAN}&plan=casting&steps=20&metamagic=maximize`,
    "Stamina die",
  ],
];

async function moveAndTime(slider, moves) {
  const frameEnd = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let move = 0; move < moves; move++) {
    await frameEnd();
    const start = performance.now();
    // None of these is a default or the last value, so no forecast is reused.
    slider.value = [3, 4, 5, 7, 8, 9, 10][move % 7];
    slider.dispatchEvent(new Event("input"));
    await frameEnd();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

const site = await openSite();
const rows = {};
for (const [name, link, rule] of CASES) {
  await site.visit(`#lab?${link}`, async (page) => {
    await page.locator("canvas").first().waitFor();
    const times = await page.getByRole("slider", { name: rule }).evaluate(moveAndTime, MOVES);
    rows[name] = {
      "median ms": Math.round(times[MOVES / 2]),
      "slowest ms": Math.round(times.at(-1)),
    };
  });
}
await site.close();
console.table(rows);

// Times the Lab from a slider's input event to the end of the frame that shows the new charts,
// and to the end of the first frame, which is how long the slider itself is held up.

import { table, time } from "../../tests/bench/measure.js";
import { openSite } from "./site.js";

const ILSE = "name=Ilse&hitPoints=48&hitDie=d6&casterLevel=9&strength=9&constitution=13&wisdom=14";
const VETERAN =
  "name=Odo&hitPoints=200&hitDie=d10&casterLevel=20&strength=18&constitution=18&wisdom=14";
const MOVES = 20;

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
  [
    "Near the limit on work",
    `${ILSE}&plan=fight&steps=100&damage=0&saveDcStep=0&staminaDie=20&hpPerConstitution=100&deathAt=-1000`,
    "First save DC",
  ],
];

async function moveAndTime(slider, moves) {
  const frameEnd = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const busy = () => document.querySelector(".findings").ariaBusy === "true";
  const [held, drawn] = [[], []];
  for (let move = 0; move < moves; move++) {
    await frameEnd();
    const start = performance.now();
    // None of these is a default or the last value, so no forecast is reused.
    slider.value = [3, 4, 5, 7, 8, 9, 10][move % 7];
    slider.dispatchEvent(new Event("input"));
    const shown = await new Promise((done) =>
      requestAnimationFrame(() => setTimeout(done, 0, !busy())),
    );
    held.push(performance.now() - start);
    // The charts may have come after the frame's drawing, and then need one more.
    while (busy()) await new Promise((done) => setTimeout(done));
    if (!shown) await frameEnd();
    drawn.push(performance.now() - start);
  }
  return [held, drawn].map((times) => times.sort((a, b) => a - b).map(Math.round));
}

const site = await openSite();
const rows = [];
for (const [name, link, rule] of CASES) {
  await site.visit(`#lab?${link}&v=1`, async (page) => {
    await page.locator("canvas").first().waitFor();
    const [held, drawn] = await page
      .getByRole("slider", { name: rule })
      .evaluate(moveAndTime, MOVES);
    rows.push([name, ...[drawn[MOVES / 2], drawn.at(-1), held[MOVES / 2]].map(time)]);
  });
}
await site.close();
table("The Lab", ["Plan", "Redraw", "Slowest redraw", "Slider held up"], rows);

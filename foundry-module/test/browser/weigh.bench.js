// Times the window that weighs six heroes against twenty monsters, in Chromium on a real dnd5e.

import { test } from "node:test";
import { median, table, time } from "../../../tests/bench/measure.js";
import { needsCheckout } from "./real-dnd5e.js";
import { meetWarBand } from "./war-band.js";

const ROUNDS = 7;

/** Runs in the page. It clicks a control, and times the answers and the longest wait for a task. */
async function timed(selector) {
  const shown = () => document.querySelector(".stamina-headline")?.textContent;
  const isBusy = () => document.querySelector(".stamina-weighing")?.ariaBusy !== "false";
  const [before, start] = [shown(), performance.now()];
  let [first, held, last] = [undefined, 0, start];
  document.querySelector(selector).click();
  while (first === undefined || isBusy()) {
    await scheduler.postTask(() => {});
    const now = performance.now();
    [held, last] = [Math.max(held, now - last), now];
    if (shown() !== before) first ??= now - start;
  }
  return { first, whole: last - start, held };
}

test("weighing a fight", needsCheckout, async (t) => {
  const { page, run } = await meetWarBand(t);
  await run(({ me }) =>
    me.game.settings.set("stamina-engine", "partyChoices", {
      legs: [{ length: 10, hard: true, halt: false }],
    }),
  );
  // Foundry builds each token's actor as it draws the scene, which the stand-in does not.
  await run(({ me }) => me.game.combat.combatants.map(({ actor }) => actor.name));
  const [opened, marched] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    opened.push(await page.evaluate(timed, ".stamina-open-weighing"));
    marched.push(await page.evaluate(timed, "#stamina-engine-weigh [type=checkbox]"));
    await page.locator("#stamina-engine-weigh [data-action=close]").click();
    await run(() => {});
  }
  const row = (name, runs) => [
    name,
    ...["first", "whole"].map((key) => time(median(runs.map((one) => one[key])))),
    time(Math.max(...runs.map(({ held }) => held))),
  ];
  table(
    "Weighing 6 against 20",
    ["From", "First answer", "Whole answer", "Longest hold"],
    [
      row("The first click after loading", opened.slice(0, 1)),
      row("A later click", opened.slice(1)),
      row("Ticking a march of 10 hard hours", marched),
    ],
  );
});

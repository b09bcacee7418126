// Where the bar goes on dnd5e's sheets, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { hit, set, sitAs } from "./company.js";
import { needsDnd5e, sitAtDnd5e } from "./real-dnd5e.js";

const SIDEBAR = '<div class="sidebar"><div class="pills-group"></div></div>';
const LAYOUTS = {
  character: `<header class="sheet-header"></header>
    <div class="meter-group"><div class="meter hit-points" id="meter"></div></div>${SIDEBAR}`,
  monster: `<header class="sheet-header"><div class="vitals"><div class="meter hit-points"></div>
    <div class="meter split" id="meter"></div></div></header>${SIDEBAR}`,
};

function drawBars({ me, actor }, layouts) {
  return layouts.map((innerHTML) => {
    const root = Object.assign(document.createElement("form"), { innerHTML });
    me.globals.Hooks.callAll("renderActorSheetV2", { document: actor("knight") }, root);
    const bar = root.querySelector("stamina-bar");
    return [bar.previousElementSibling.id, bar.dataset.tooltipText];
  });
}

test("the bar follows the hit point meter, and its tooltip has the rest", async (t) => {
  const { run, act } = await sitAs(t, "ann");
  await act("knight", set({ stamina: 0, hp: 20 }));
  const tooltip =
    "Spent · Body 20 of 28 · Stamina 0 of 44 · Save DC 10 · One action fewer each turn";
  assert.deepEqual(await run(drawBars, Object.values(LAYOUTS)), [
    ["meter", tooltip],
    ["meter", tooltip],
  ]);
});

/** How far the bar is from being a row of the meter above it, and how much of its text is cut off. */
function misfit(bar) {
  const [own, meter] = [bar, bar.previousElementSibling].map((one) => one.getBoundingClientRect());
  const { scrollWidth, clientWidth } = bar.shadowRoot.querySelector(".strip");
  const gaps = [own.left - meter.left, own.right - meter.right, own.top - meter.bottom];
  return Math.max(...gaps.map(Math.abs), own.height - 18, scrollWidth - clientWidth);
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`under ${ruleset} the bar is a row of the real sheets' meters`, needsDnd5e, async (t) => {
    const options = { ruleset, settings: { monsters: "stamina" } };
    const { page, run, act } = await sitAtDnd5e(t, "gm", options);
    for (const key of ["knight", "ogre"]) {
      await act(key, ruleset === "pool" ? set({ stamina: 15 }) : hit(30));
      await run(({ actor, openSheet }, name) => openSheet(actor(name)), key);
    }
    const bars = await page.locator("stamina-bar").all();
    assert.equal(bars.length, 2);
    for (const bar of bars) assert.ok((await bar.evaluate(misfit)) < 2);
  });
}

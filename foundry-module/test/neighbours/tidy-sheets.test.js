// Where the bar goes on Tidy 5e's sheets, in Chromium. Its boxes are tested with the other sheets'.

import { test } from "node:test";
import assert from "../assert.js";
import { openScreen } from "../browser/screen.js";
import { hero } from "../systems/dnd5e/actors.js";

const SIDEBAR = '<div class="sidebar" hidden><div></div></div>';
const LAYOUTS = {
  quadrone: `<header class="sheet-header"><div class="sheet-header-content" id="above"></div>
    <div class="tabs-row"></div></header>${SIDEBAR}`,
  "classic character": '<header class="tidy5e-sheet-header" id="above"></header><nav></nav>',
  "classic NPC": '<header id="above"></header><nav></nav>',
};

/** Tidy 5e keeps its elements from one render to the next. */
function renderTwice({ me, actor }, layouts) {
  return layouts.map((content) => {
    const root = Object.assign(document.createElement("form"), { className: "tidy5e-sheet" });
    root.innerHTML = `<header class="window-header"></header><div class="window-content">${content}</div>`;
    for (const _ of [1, 2]) {
      me.globals.Hooks.callAll("renderActorSheetV2", { document: actor("knight") }, root);
    }
    return [...root.querySelectorAll("stamina-bar")].map((bar) => bar.previousElementSibling.id);
  });
}

test("each layout gets one bar, under its header and never in a sidebar that folds away", async (t) => {
  const { run } = await openScreen(t, "ann", { actors: { knight: [hero(), "ann"] } });
  const places = await run(renderTwice, Object.values(LAYOUTS));
  assert.deepEqual(places, [["above"], ["above"], ["above"]]);
});

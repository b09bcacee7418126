// The panel's link to the rules, and the macros that open windows.

import { test } from "node:test";
import assert from "../assert.js";
import { macroText, readPack } from "../packs.js";
import { sitAs } from "./company.js";

const [journal] = await readPack("rules");

const runMacro = ({ run }, name) =>
  run(({ me, actor }, command) => {
    me.globals.canvas.tokens.controlled = [{ document: { actor: actor("knight") } }];
    return me.globals.eval(`(async () => {${command}\n})()`);
  }, macroText(name));

/** The host has no compendiums. This one notes the page that its journal is opened at. */
function addPack({ me }, { pages }) {
  const render = (_force, { pageId }) => Object.assign(globalThis, { pageId });
  const entry = {
    pages: pages.map((page) => ({ ...page, id: page._id })),
    testUserPermission: () => true,
    sheet: { render },
  };
  me.game.packs.set("stamina-engine.rules", { getDocuments: async () => [entry] });
}

test("a player opens the panel by macro, and from it the rules in use", async (t) => {
  const screen = await sitAs(t, "ann", { ruleset: "marks" });
  await runMacro(screen, "Stamina panel");
  await screen.inspect("panel-rules", ".stamina-window");
  await screen.click("Read the rules");
  assert.match((await screen.told())[0], /missing or hidden/);

  await screen.run(addPack, journal);
  await screen.click("Read the rules");
  const opened = await screen.run(() => globalThis.pageId);
  assert.match(journal.pages.find(({ _id }) => _id === opened).name, /marks/i);
});

test("a game master opens the party view by macro", async (t) => {
  const screen = await sitAs(t, "gm");
  await runMacro(screen, "Party stamina");
  assert.equal(await screen.page.locator("stamina-party .member").count(), 3);
});

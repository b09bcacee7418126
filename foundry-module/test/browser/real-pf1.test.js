// The dialogs of a real pf1 that the host can draw. Its sheet and its attack dialog are of Foundry's
// older kind, which the host does not model.

import { test } from "node:test";
import assert from "../assert.js";
import { fixture } from "../systems/pf1/fixture.js";
import { openScreen } from "./screen.js";

const needsPf1 = { skip: !process.env.STAMINA_PF1 && "STAMINA_PF1 names no real pf1" };

test("pf1's own dialogs spend stamina on a save, and restore it by a rest", needsPf1, async (t) => {
  const { page, run, click, status, screenshot } = await openScreen(t, "ann", {
    system: "real pf1",
    actors: { pc: [fixture.hero(), "ann"] },
    tokens: { placed: ["pc", { actorLink: true }] },
  });
  await run(({ world, actor }) => {
    world.faces = [11, 5];
    actor("pc").rollSavingThrow("fort");
  });
  await page.locator(".stamina-offer").getByRole("checkbox").check();
  await screenshot("pf1-save");
  await click("Normal");
  const fortitude = 4;
  assert.equal(await run(({ world }) => world.messages[0].rolls[0].total), 11 + fortitude + 5);
  assert.equal((await status("pc")).stamina, 35);

  await run(({ actor }) => {
    new pf1.applications.actor.ActorRestDialog({ document: actor("pc") }).render(true);
  });
  await click("Rest");
  assert.equal((await status("pc")).stamina, 40);
});

// The offer of a new preset to a world that has an earlier release's, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { presetRules } from "../systems/check.js";
import { ID } from "../table.js";
import { hit, sitAs } from "./company.js";

/** As the catalog of the last release before the split gave them. */
const EARLIER = {
  fifthEdition: {
    minimumRecovery: 2,
    hpPerConstitution: 1,
    hardshipWounds: false,
    highestPaidSpell: 0,
    paidCuresRestoreStamina: false,
    hpPerCureDie: 2,
    hpPerHitDie: 2,
    restPercent: 25,
    sleepHealsPercent: 50,
    baseGameDying: true,
    surgePercent: 30,
    surgesNeedRations: true,
    exertionWellSpends: false,
  },
  pathfinder: {
    minimumRecovery: 1,
    hpPerConstitution: 1,
    hardshipWounds: false,
    highestPaidSpell: 2,
    paidCuresRestoreStamina: false,
    restPercent: 25,
    sleepHealsPercent: 10,
    surgePercent: 30,
    surgesNeedRations: true,
    exertionWellSpends: false,
  },
  fourthEdition: {
    minimumRecovery: 1,
    hpPerConstitution: 1,
    hardshipWounds: false,
    highestPaidSpell: 0,
    paidCuresRestoreStamina: false,
    restPercent: 25,
    sleepHealsPercent: 100,
    baseGameDying: true,
    surgePercent: 60,
    exertionWellSpends: false,
  },
  oldSchool: {
    minimumRecovery: 1,
    hpPerConstitution: 1,
    hardshipWounds: false,
    highestPaidSpell: 1,
    paidCuresRestoreStamina: false,
    restPercent: 25,
    surgePercent: 20,
    surgesNeedRations: true,
    exertionWellSpends: false,
  },
};

const sit = (t, houseRules, { as = "gm", ...options } = {}) =>
  sitAs(t, as, { settings: { houseRules }, ...options });
const stored = (run) => run(({ gm }, scope) => gm.game.settings.get(scope, "houseRules"), ID);
const offers = (page) => page.getByText("preset of an earlier release").count();

for (const [name, houseRules] of Object.entries(EARLIER)) {
  test(`a world on the earlier ${name} preset can take the new one, as previewed`, async (t) => {
    const { page, run, act, click, inspect, reload } = await sit(t, houseRules);
    await act("knight", hit(20));
    const onSheet = () =>
      run(({ actor }) => {
        const { value, max } = actor("knight").system.attributes.hp;
        return `${value} of ${max}`;
      });
    if (name === "fifthEdition") await inspect("new-preset", ".stamina-window");
    const row = page.getByRole("row", { name: "Brannoc" });
    const [now, then] = await row.getByRole("cell").allInnerTexts();
    assert.deepEqual([now, await stored(run)], [await onSheet(), houseRules]);
    await click("Use these rules");
    assert.deepEqual([await onSheet(), await stored(run)], [then, presetRules(name)]);
    const [[was, wasMax], [is, max]] = [now, then].map((text) => text.split(" of ").map(Number));
    assert.deepEqual([is, max], [Math.round((was * 44) / wasMax), 44]);
    await reload();
    assert.equal(await offers(page), 0);
  });
}

for (const answer of ["Keep our rules", "Close"]) {
  test(`"${answer}" keeps everything, and is remembered`, async (t) => {
    const { page, run, click, reload } = await sit(t, EARLIER.fifthEdition);
    const actors = () => run(({ world }) => JSON.stringify(world.store.data.actors));
    const before = await actors();
    await reload();
    assert.equal(await offers(page), 1, "An offer that had no answer is made again.");
    await click(answer);
    await reload();
    assert.deepEqual([await offers(page), await stored(run)], [0, EARLIER.fifthEdition]);
    assert.equal(await actors(), before);
  });
}

test("nobody is asked but the active game master of a world on exactly such a preset", async (t) => {
  const users = ["gm", "gm2", "ann", "bob"];
  for (const [houseRules, options] of [
    [{ ...EARLIER.fifthEdition, saveDc: 12 }],
    [{}],
    [EARLIER.fifthEdition, { as: "ann" }],
    [EARLIER.fifthEdition, { as: "gm2", users }],
  ]) {
    const { page } = await sit(t, houseRules, options);
    assert.equal(await page.locator(".stamina-window").count(), 0);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createCharacter, forecast } from "stamina-engine";
import { initialKnobs, PLANS } from "../src/lab/plans.ts";
import { readLink, writeLink } from "../src/lab/setup.ts";

const SETUP = {
  subject: { name: "Odo&v=1", scores: { hitPoints: 40, constitution: 14, casterLevel: 12 } },
  plan: "casting",
  knobs: initialKnobs("casting"),
  metamagic: ["maximize", "quicken"],
  houseRules: { saveDc: 15 },
};

test("a link that is cut short anywhere is refused", () => {
  const link = writeLink(SETUP);
  assert.deepEqual(readLink(link), SETUP);
  for (let length = 0; length < link.length; length++) {
    assert.throws(() => readLink(link.slice(0, length)), /cut short/, `at ${length}`);
  }
  assert.throws(() => readLink(link.replace(/1$/, "2")), /newer release/);
});

test("the engine takes both ends of every box of every plan", () => {
  const character = createCharacter({ ruleset: "buffer", ...SETUP.subject.scores });
  for (const [name, plan] of Object.entries(PLANS)) {
    for (const end of ["min", "max"]) {
      const knobs = Object.entries(plan.knobs).map(([knob, limits]) => [knob, limits[end]]);
      const actions = plan.actions(100, Object.fromEntries(knobs), []);
      const own = actions.filter((action) => action && action.type !== "surge");
      assert.equal(forecast(character, own).steps.length, own.length, `${name} at ${end}`);
    }
  }
});

// The cases that a game master runs with "Check this world".

import { test } from "node:test";
import assert from "../../assert.js";
import { assertPassed, check, presetRules } from "../check.js";

export function selfCheck({ sit, temp, sleep, curesWithoutDice, spends, caster }) {
  // What the fixture says that its system has must be played, so a lost route cannot pass as absent.
  const lacking = [
    "sheet",
    ...(temp ? [] : ["temp"]),
    ...(sleep ? [] : ["shortRest", "longRest"]),
    ...(curesWithoutDice ? ["cureDice"] : []),
    ...(spends ? [] : ["spend", "cast"]),
  ];
  for (const ruleset of ["off", "buffer", "pool", "marks"]) {
    test(`the check of a world passes with the ruleset ${ruleset}`, async (t) => {
      const data = { hp: 9, temp: 5, resists: true, ...caster };
      const result = await check(await sit(t, { ruleset, data, latency: 130 }));
      assertPassed(result, lacking);
      assert.ok(result.ms < 30_000, `${result.ms} ms at a round trip of 260`);
      t.diagnostic(`${result.ms} ms`);
    });
  }

  for (const ruleset of ["buffer", "pool", "marks"]) {
    test(`the check of a world passes with the split and the ruleset ${ruleset}`, async (t) => {
      const houseRules = presetRules("fifthEdition");
      const table = await sit(t, { ruleset, data: { hp: 9, ...caster } });
      assertPassed(await check(table, { houseRules }), lacking);
    });
  }
}

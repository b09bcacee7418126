import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, createCharacter, Dice, status } from "stamina-engine";
import { describeOutlook, MOST_LEGS, marchOutlook, playMarch } from "../src/text.ts";
import { BUFFER, MARKS, POOL } from "./sheets.js";

function marcher(sheet, values, more) {
  const { character } = apply(createCharacter(sheet), { type: "set", tempHp: 0, ...values });
  return { character, handledWell: true, ...more };
}

test("a march ends with the leg in which somebody falls, and the down are carried", () => {
  const party = [
    marcher(POOL),
    marcher(POOL, { stamina: 10 }, { handledWell: false, speedLost: 5 }),
    marcher(POOL, { hp: 0 }),
  ];
  const { legs, marchers } = playMarch(party, 8);
  const ends = marchers.map(({ character, fell }) => [status(character).stamina, fell]);
  assert.deepEqual([legs, ...ends], [3, [37, false], [0, true], [40, false]]);
  const outlook = marchOutlook(party, 8);
  assert.deepEqual(outlook.standing, [1, 1, 0, 0, 0, 0, 0, 0]);
  const arrivals = [
    { hp: status(party[0].character).hp, stamina: 37 },
    { hp: 0, stamina: 0 },
    undefined,
  ];
  assert.deepEqual(outlook.arrivals, arrivals);
  assert.match(describeOutlook(outlook, "hex"), /^Somebody will fall in hex 3,/);
  assert.equal(describeOutlook(marchOutlook(party, 1), "hour"), "Nobody can fall in 1 hour.");
});

test("the spent save before each leg, at a rising DC", () => {
  const outlook = marchOutlook([marcher(BUFFER, { stamina: 1 }, { saveBonus: 3 })], 3);
  // The first leg takes the last stamina. The saves of the next two need 7 and 12 on the d20.
  const chances = outlook.standing.map((chance) => chance.toFixed(3));
  assert.deepEqual(chances, ["1.000", "0.700", "0.315"]);
  assert.match(describeOutlook(outlook, "hour"), /^3[12]% chance .* 3 hours\. .* by hour 3\.$/);
});

test("nobody is at risk in a leg that the party cannot reach", () => {
  const frail = marcher(BUFFER, { stamina: 3, hp: 1 }, { handledWell: false, speedLost: 200 });
  assert.equal(marchOutlook([frail], 2).marchers[0].dies, 1);
  const party = [marcher(POOL, { stamina: 2 }), marcher(POOL, { stamina: 3 })];
  const falls = marchOutlook(party, MOST_LEGS).marchers.map(({ falls }) => falls);
  assert.deepEqual(falls, [1, 0]);
});

for (const [sheet, values] of [
  [BUFFER, { stamina: 7 }],
  [MARKS, { hp: 15, marks: 6 }],
]) {
  test(`under ${sheet.ruleset} played marches come out as the outlook says`, () => {
    const [runs, legs, dice] = [600, 8, new Dice(3)];
    const party = [
      marcher(sheet, values, { dice, saveBonus: 2 }),
      marcher(sheet, values, { dice, speedLost: 5, saveBonus: 9 }),
    ];
    const played = Array.from({ length: runs }, () => playMarch(party, legs));
    const near = (chance, happened) => {
      const seen = played.filter(happened).length / runs;
      const spread = 4 * Math.sqrt((chance * (1 - chance)) / runs) + 1e-9;
      assert.ok(Math.abs(seen - chance) <= spread, `${seen} against ${chance}`);
    };
    const { standing, marchers } = marchOutlook(party, legs);
    assert.ok(standing.some((chance) => chance > 0.1 && chance < 0.9));
    for (const [leg, chance] of standing.entries()) {
      near(chance, (one) => one.legs > leg + 1 || !one.marchers.some(({ fell }) => fell));
    }
    for (const [at, { falls }] of marchers.entries()) near(falls, (one) => one.marchers[at].fell);

    const [{ steps, character }] = played[0].marchers;
    const again = (now, { action, rolls }) => apply(now, action, { rolls }).character;
    assert.deepEqual(steps.reduce(again, party[0].character), character);
  });
}

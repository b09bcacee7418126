import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, catalog, createCharacter, Dice, status } from "stamina-engine";
import {
  describeExtent,
  describeHoursLeft,
  describeJourney,
  EASY_DAY,
  extentOf,
  hardships,
  journeyOutlook,
  LONGEST_MARCH,
  playJourney,
  readLegs,
  stagesOf,
} from "../src/text.ts";
import { BUFFER, MARKS, POOL } from "./sheets.js";

function traveller(name, sheet, values, more) {
  const { character } = apply(createCharacter(sheet), { type: "set", tempHp: 0, ...values });
  return { name, character, handledWell: true, ...more };
}

const withDay = (sheet) => ({ ...sheet, houseRules: { marchHours: 8 } });
const easy = (length, more) => ({ length, hard: false, halt: false, ...more });
const hard = (length, more) => easy(length, { hard: true, ...more });
const said = (party, stages) => describeJourney(party, stages, journeyOutlook(party, stages));

test("under each preset a day on a road costs nothing, and a hundred hours more are too many", () => {
  for (const { name, houseRules } of catalog().presets.filter((one) => one.name !== "asWritten")) {
    for (const sheet of [BUFFER, POOL, MARKS]) {
      const party = [traveller("Ash", { ...sheet, hitPoints: 12, houseRules })];
      const day = stagesOf(EASY_DAY);
      assert.equal(said(party, day), "Nobody can fall. They arrive as they set out.", name);
      const [{ character }] = playJourney(party, day).travellers;
      const { anyDown } = journeyOutlook([{ ...party[0], character }], stagesOf([easy(100)]));
      assert.ok(anyDown.at(-1) > 0.99, `${name}, ${sheet.ruleset}`);
    }
  }
});

test("the sentence says where the march is forced, for whom, and how each ends it", () => {
  const [ash, bo] = ["Ash", "Bo"].map((name) => traveller(name, withDay(POOL)));
  const day = stagesOf([easy(3, { hoursPerHex: 2 }), hard(1, { hoursPerHex: 4 })]);
  assert.equal(describeExtent(extentOf(day)), "4 hexes (10 hours)");
  assert.equal(
    said([ash, bo], day),
    "The march is forced from hex 4 (hour 9). Nobody can fall. Likely at the end: Ash and Bo fresh with 32 stamina.",
  );
  const early = { ...bo, ...playJourney([bo], stagesOf([easy(5)])).travellers[0] };
  assert.match(said([ash, early], day), /^The march is forced from hex 2 \(hour 4\) for Bo\./);
  assert.equal(describeHoursLeft([ash, early]), "3 hours of travel are left today.");
  assert.equal(describeHoursLeft([traveller("Cy", POOL)]), "");
});

test("the sentence counts the surges that the halts will take, which are only those that one has", () => {
  const stages = stagesOf(Array(3).fill(easy(1, { halt: true })));
  const party = [
    traveller("Ash", POOL),
    traveller("Bo", POOL, { stamina: 12 }),
    traveller("Cy", POOL, { stamina: 12, surges: 1 }),
  ];
  const spent = playJourney(party, stages).travellers.map(
    ({ character }, at) => status(party[at].character).surges - status(character).surges,
  );
  assert.deepEqual(spent, [0, 2, 1]);
  assert.match(
    said(party, stages),
    /stamina; Bo [^;]*, after 2 surges; Cy [^;]*, after a surge\.$/,
  );
});

test("a march ends with the stage in which somebody falls, and the down are carried", () => {
  const party = [
    traveller("Ash", POOL),
    traveller("Bo", POOL, { stamina: 10 }, { handledWell: false, speedLost: 5 }),
    traveller("Cy", POOL, { hp: 0 }),
  ];
  const stages = stagesOf([hard(3, { halt: true }), hard(5)]);
  const { begun, travellers } = playJourney(party, stages);
  const ends = travellers.map(({ character, fell }) => [status(character).stamina, fell]);
  assert.deepEqual([begun.length, ...ends], [3, [37, false], [0, true], [40, false]]);
  assert.deepEqual(journeyOutlook(party, stages).anyDown, [0, 0, 1, 1, 1, 1, 1, 1, 1]);
  assert.equal(
    said(party, stages),
    "Bo will fall in hour 3, and the march stops there. Likely at the end: Ash fresh with 37 stamina; Bo exhausted. Cy is down, and is carried.",
  );
  assert.equal(said([party[2]], stages), "Nobody is able to walk.");
});

test("the spent save before each hardship or hard hour, at a rising DC", () => {
  const party = [traveller("Ash", BUFFER, { stamina: 1 }, { saveBonus: 3 })];
  for (const stages of [hardships(3), stagesOf([hard(3)])]) {
    // The first takes the last stamina. The saves before the next two need 7 and 12 on the d20.
    const chances = journeyOutlook(party, stages).anyDown.map((chance) => chance.toFixed(3));
    assert.deepEqual(chances, ["0.000", "0.300", "0.685"]);
    assert.match(
      said(party, stages),
      /^6[89]% chance that somebody falls\. .* by (hardship|hour) 3\./,
    );
  }
});

test("a halt is an hour's rest, or a surge for whoever is no longer fresh and has one", () => {
  const party = [
    traveller("Ash", BUFFER, { stamina: 1 }),
    traveller("Bo", MARKS, { hp: MARKS.hitPoints - 1 }),
    traveller("Cy", MARKS, { hp: 5 }),
    traveller("Di", MARKS, { hp: 5, surges: 0 }),
  ];
  const { travellers } = playJourney(party, [{ type: "halt" }]);
  const taken = travellers.map(({ steps }) => steps.map(({ action }) => action.type));
  assert.deepEqual(taken, [["rest"], [], ["surge"], []]);
});

test("nobody is at risk in a stage that the party cannot reach", () => {
  const manner = { handledWell: false, speedLost: 200 };
  const frail = traveller("Ash", BUFFER, { stamina: 3, hp: 1 }, manner);
  assert.equal(journeyOutlook([frail], hardships(2)).travellers[0].dies, 1);
  const party = [2, 3].map((stamina) => traveller("Bo", POOL, { stamina }));
  const { travellers } = journeyOutlook(party, hardships(LONGEST_MARCH));
  assert.deepEqual(
    travellers.map(({ falls }) => falls),
    [1, 0],
  );
});

test("stored legs are checked, and a day that is too long says how long it is", () => {
  assert.deepEqual(readLegs([hard(2, { hoursPerHex: 4 })]), [hard(2, { hoursPerHex: 4 })]);
  const unreadable = [
    null,
    [],
    [null],
    [easy(0)],
    [easy(1.5)],
    [easy(1, { miles: 3 })],
    [{ length: 1 }],
  ];
  for (const legs of unreadable) assert.throws(() => readLegs(legs), /from 1 to 24 legs/);
  assert.throws(() => readLegs([easy(26, { hoursPerHex: 4 })]), /104 hours.*at most 100/);
});

for (const [sheet, values] of [
  [BUFFER, { stamina: 7 }],
  [MARKS, { hp: 15, marks: 6 }],
]) {
  test(`under ${sheet.ruleset} played journeys come out as the outlook says`, () => {
    const [runs, dice] = [600, new Dice(3)];
    const stages = [...hardships(1), ...stagesOf([hard(3, { halt: true }), easy(5), hard(10)])];
    const party = [
      traveller("Ash", withDay(sheet), values, { dice, saveBonus: 2 }),
      traveller("Bo", withDay(sheet), values, { dice, speedLost: 5, saveBonus: 9 }),
    ];
    const played = Array.from({ length: runs }, () => playJourney(party, stages));
    const near = (chance, happened) => {
      const seen = played.filter(happened).length / runs;
      const spread = 4 * Math.sqrt((chance * (1 - chance)) / runs) + 1e-9;
      assert.ok(Math.abs(seen - chance) <= spread, `${seen} against ${chance}`);
    };
    const { anyDown, travellers } = journeyOutlook(party, stages);
    assert.ok(anyDown.some((chance) => chance > 0.1 && chance < 0.9));
    for (const [at, chance] of anyDown.entries())
      near(chance, (one) => one.begun.length <= at + 1 && one.travellers.some(({ fell }) => fell));
    for (const [at, { falls }] of travellers.entries())
      near(falls, (one) => one.travellers[at].fell);

    const [{ steps, character }] = played[0].travellers;
    const again = (now, { action, rolls }) => apply(now, action, { rolls }).character;
    assert.deepEqual(steps.reduce(again, party[0].character), character);
  });
}

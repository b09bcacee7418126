import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, catalog, createCharacter } from "stamina-engine";
import { describe, describeError, describePreset, gistOf } from "../src/text.ts";
import { BUFFER, MARKS, POOL } from "./sheets.js";

function told(sheet, start, action, { rolls = [], hideTotals } = {}) {
  const { character } = apply(createCharacter(sheet), { type: "set", ...start });
  const { title, lines } = describe(action, apply(character, action, { rolls }).events, {
    hideTotals,
    ruleset: sheet.ruleset,
  });
  return [title, ...lines];
}

test("a hit shows how the pools shared it", () => {
  assert.deepEqual(told(BUFFER, { stamina: 6 }, { type: "damage", amount: 9 }), [
    "Damage",
    "Hit for 9.",
    "Stamina takes 6; the body takes the other 3.",
    "Stamina: 6 → 0",
    "Body: 28 → 25",
    "Condition: Steady → Spent",
  ]);
});

test("a spell shows its dice and cost", () => {
  const cast = { type: "cast", level: 1, metamagic: ["silent", 2] };
  assert.deepEqual(told(BUFFER, {}, cast, { rolls: [1, 2, 6] }), [
    "Level 1 spell (Silent, +2)",
    "Rolled 3d6: 9 (1, 2, 6).",
    "Costs 9 stamina.",
    "Stamina: 60 → 51",
  ]);
});

test("a poor exertion under marks shows the lower d20, even beside a d20 hit die", () => {
  const exert = { type: "exert", handledWell: false, speedLost: 10 };
  assert.deepEqual(told({ ...MARKS, hitDie: 20 }, { marks: 9 }, exert, { rolls: [17, 2, 4] }), [
    "Hardship, handled poorly",
    "Rolled 2d20 and kept the lower: 2 (17, 2).",
    "Rolled 1d20: 4.",
    "Adds 3 marks.",
    "That is 1 for the hardship and 2 for speed lost.",
    "A total of 6 against 12 in marks: drops a band.",
    "Hit points: 40 → 30",
    "Marks: 9 → 0",
    "Condition: Fresh → Winded",
  ]);
});

test("healing that restores no hit points says why", () => {
  const hurt = { hp: 5 };
  for (const [sheet, start, action, why] of [
    [BUFFER, {}, { type: "heal", amount: 9, dice: 2 }, /there are none/],
    [POOL, { stamina: 25 }, { type: "heal", amount: 9 }, /at the cap/],
    [BUFFER, hurt, { type: "heal", amount: 9 }, /by its dice, and this had none/],
    [BUFFER, hurt, { type: "sleep" }, /stamina only/],
    [BUFFER, hurt, { type: "healersKit", check: 9 }, /fell short/],
    [{ ...BUFFER, constitution: 10 }, hurt, { type: "bedRest" }, /too little/],
  ]) {
    assert.match(told(sheet, start, action).join("\n"), why);
  }
});

test("under buffer no sentence calls the body hit points", () => {
  const split = { ...BUFFER, houseRules: { bodyPercent: 25 } };
  assert.deepEqual(told(split, { hp: 9, stamina: 4 }, { type: "heal", amount: 10 }), [
    "Healing",
    "Restores 8 stamina.",
    "Restores 2 body.",
    "Stamina: 4 → 12",
    "Body: 9 → 11",
  ]);
  const actions = [
    { type: "exert", handledWell: false },
    { type: "heal", amount: 1 },
    { type: "heal", amount: 1, dice: 1 },
    { type: "healersKit", check: 1 },
    { type: "sleep" },
  ];
  for (const sheet of [BUFFER, split])
    for (const start of [{}, { hp: 5, stamina: 0 }])
      for (const action of actions)
        assert.doesNotMatch(told(sheet, start, action).join(" "), /hit point/i);
});

test("an hour of travel says what kind it was, and when it was forced", () => {
  const sheet = { ...POOL, houseRules: { marchHours: 1 } };
  assert.deepEqual(told(sheet, {}, { type: "travel" }), ["An hour of travel", "Takes 1 hour."]);
  assert.equal(told(sheet, {}, { type: "travel", hard: true })[0], "An hour of hard going");
  const { character } = apply(createCharacter(sheet), { type: "travel" });
  const { lines } = describe({ type: "travel" }, apply(character, { type: "travel" }).events);
  assert.match(lines.join(" "), /^A forced march.* Costs 3 stamina/);
});

test("what house rules do is read from their values", () => {
  for (const [houseRules, ruleset, words] of [
    [{}, "buffer", /on top of.* heal the party without limit/],
    [{ paidCuresRestoreStamina: false }, "buffer", /no daily limit/],
    [{ bodyPercent: 20, highestPaidSpell: 0 }, "buffer", /share the game.* no spell above/],
    [{ paidLevelsPercent: 50, highestPaidSpell: 5 }, "buffer", /each day, of up to level 5/],
    [{ paidLevelsPercent: 50 }, "buffer", /some spells each day\.$/],
    [{ surgePercent: 30 }, "pool", /30% as many surges.* beauty or company/],
    [{ surgesNeedRations: true }, "marks", /several times over.* needs food/],
  ]) {
    assert.match(gistOf(houseRules, ruleset).join(" "), words);
  }
  for (const { name } of catalog().presets) {
    assert.doesNotMatch(describePreset(name, ["pool"]), /body|spell/i);
    assert.equal(/do not keep/.test(describePreset(name)), name === "asWritten");
  }
});

test("a surge quotes its description as it was written", () => {
  const surge = { type: "surge", source: "social", description: "<b>{text}</b> $& " };
  assert.deepEqual(told(POOL, { hp: 5 }, surge).slice(0, 2), [
    "Surge: Company",
    "“<b>{text}</b> $&”",
  ]);
});

test("an action without effect says so", () => {
  assert.deepEqual(told(BUFFER, {}, { type: "collapseSave", bonus: 0 }), [
    "Save against collapse",
    "Nothing changes.",
  ]);
});

test("with totals hidden, no number but the size of the hit appears", () => {
  for (const [sheet, start, action, rolls, numbers] of [
    [BUFFER, { stamina: 6 }, { type: "damage", amount: 77 }, [], ["77"]],
    [BUFFER, { stamina: 57, hp: 27 }, { type: "heal", amount: 9, dice: 2 }, [], null],
    [BUFFER, { stamina: 0 }, { type: "collapseSave", bonus: 3 }, [4], null],
    [BUFFER, {}, { type: "set", hp: 3 }, [], null],
    [POOL, { stamina: 31 }, { type: "exert", handledWell: true }, [], null],
    [POOL, { hp: 3 }, { type: "surge", source: "ration", description: "Bread" }, [], ["1"]],
    [MARKS, { marks: 9 }, { type: "exert", handledWell: true }, [1, 1], null],
  ]) {
    const text = told(sheet, start, action, { rolls, hideTotals: true }).join("\n");
    assert.deepEqual(text.match(/\d+/g), numbers, text);
  }
});

test("a hit shows what temporary hit points took, and a loss passes them by", () => {
  const hit = { type: "damage", amount: 9 };
  assert.deepEqual(told(BUFFER, { tempHp: 5 }, hit), [
    "Damage",
    "Hit for 9.",
    "Temporary hit points take 5.",
    "Stamina takes the other 4.",
    "Stamina: 60 → 56",
    "Temporary hit points: 5 → 0",
  ]);
  assert.deepEqual(told(POOL, { tempHp: 9 }, hit).slice(1), [
    "Hit for 9.",
    "Temporary hit points take all of it.",
    "Temporary hit points: 9 → 0",
  ]);
  assert.deepEqual(told(POOL, { tempHp: 5 }, hit, { hideTotals: true }), ["Damage", "Hit for 9."]);
  assert.deepEqual(told(POOL, { tempHp: 5 }, { type: "lose", amount: 3 }), [
    "Loss",
    "Loses 3.",
    "Hit points: 40 → 37",
  ]);
});

test("a power's surge quotes nothing, takes no time, and may start from 0", () => {
  const sheet = { ...MARKS, lowestHp: -20, healsFromZero: true };
  assert.deepEqual(told(sheet, { hp: -7 }, { type: "surge", source: "power", hp: 4 }), [
    "Healing surge",
    "Healing starts from 0.",
    "Restores 11 hit points.",
    "Hit points: -7 → 4",
    "Surges: 14 → 13",
    "Condition: Exhausted → Weary",
  ]);
});

test("a set is titled by what it does to the dead", () => {
  for (const [sheet, start, values, title] of [
    [POOL, {}, { dead: true }, "Killed"],
    [BUFFER, {}, { hp: -10 }, "Killed"],
    [POOL, { dead: true }, { dead: false }, "Revived"],
    [BUFFER, { dead: true }, { hp: 1 }, "Revived"],
    [BUFFER, { dead: true }, { stamina: 1 }, "Set values"],
  ]) {
    assert.equal(told(sheet, start, { type: "set", ...values })[0], title);
  }
});

test("an error names its field as people know it", () => {
  const hero = createCharacter(POOL);
  const act = (action) => () => apply(hero, action);
  const make = (changes) => () => createCharacter({ ...POOL, ...changes });
  const fallen = apply(hero, { type: "set", hp: 0 }).character;
  for (const [fail, words] of [
    [act({ type: "set", hp: 41 }), "Hit points must be from 0 to 40, not 41."],
    [act({ type: "rest", hours: 1e12 }), "Hours must be from 0 to 1000000."],
    [act({ type: "lose", amount: 0.5 }), "Amount must be a whole number."],
    [act({ type: "set", marks: 1 }), "Marks cannot have that value here."],
    [make({ hitDie: null }), "Hit die is missing."],
    [make({ houseRules: { deathAt: 1 } }), "Death at must be from -1000 to 0, not 1."],
    [
      () => apply(fallen, { type: "surge", source: "ration", description: "Tea" }),
      "A character who is unconscious or down from wounds cannot do that.",
    ],
  ]) {
    assert.throws(fail, (error) => assert.equal(describeError(error), words) ?? true);
  }
});

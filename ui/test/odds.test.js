import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, createCharacter, forecast, status } from "stamina-engine";
import { formatChance, oddsOf } from "../src/text.ts";
import { BUFFER, FIREBALL, MARKS, POOL } from "./sheets.js";

const WELL = { type: "exert", handledWell: true };

function odds(sheet, start, action) {
  const { character } = apply(createCharacter(sheet), { type: "set", ...start });
  return oddsOf(status(character), action, (actions) => forecast(character, actions));
}

test("only the impossible shows as 0%, and only the certain as 100%", () => {
  const chances = [0, 1e-300, 0.0001, 0.000894, 0.0358, 0.5, 0.994, 0.999, 1 - 1e-15, 1];
  assert.deepEqual(
    chances.map(formatChance).join(" "),
    "0% <0.01% 0.01% 0.09% 3.6% 50% 99.4% 99.9% >99.9% 100%",
  );
});

test("a great spell lists its risks and warns of death", () => {
  const { text, risks, wounds, lethal, warning } = odds(BUFFER, {}, FIREBALL);
  assert.equal(text, "Steady 3.7% · Spent 93% · Knocked out 3.6% · Killed 0.09%");
  assert.equal(risks.reduce((sum, { chance }) => sum + chance, 0).toFixed(9), "1.000000000");
  assert.equal(formatChance(wounds), "95%");
  assert.equal(lethal, true);
  assert.match(warning, /0\.09%/);
});

test("certainty survives rounding, in both directions", () => {
  assert.equal(odds(BUFFER, { stamina: 20 }, FIREBALL).wounds, 1);
  // Only thirty 1s stay within stamina. That chance is so small that 1 minus it rounds to 1.
  const thirtyDice = { type: "cast", level: 10, metamagic: [3] };
  assert.equal(formatChance(odds(BUFFER, { stamina: 30 }, thirtyDice).wounds), ">99.9%");
});

test("a small spend is safe, and the unconscious are refused", () => {
  const augment = { type: "augment", roll: "attack" };
  assert.match(odds(BUFFER, {}, augment).text, /No risk/);
  assert.equal(odds(BUFFER, {}, augment).lethal, false);
  assert.equal(odds(BUFFER, { stamina: 3 }, augment).text, "Steady 33% · Spent 67%");
  assert.equal(formatChance(odds(BUFFER, { stamina: 3 }, augment).wounds), "50%");
  assert.equal(odds(BUFFER, { hp: 0 }, augment).refused, true);
});

test("the next save", () => {
  const save = { type: "collapseSave", bonus: 2 };
  assert.equal(odds(BUFFER, { stamina: 0 }, save).text, "65% chance to stay conscious.");
  assert.equal(odds(BUFFER, {}, save), null);
});

test("a save says so if nothing, or only a natural 1, can fail it", () => {
  const text = (houseRules, bonus) =>
    odds({ ...BUFFER, houseRules }, { stamina: 0 }, { type: "collapseSave", bonus }).text;
  assert.equal(text({ saveDc: 0 }, -1), "This save cannot fail.");
  assert.equal(text({ saveDc: 0 }, -2), "95% chance to stay conscious.");
  assert.match(text({ saveDc: 0, naturalSaves: true }, 2), /^Only a natural 1 fails\. 95%/);
  assert.equal(text({ naturalSaves: true }, 7), "90% chance to stay conscious.");
});

test("the next exertion under marks", () => {
  // A d20 and a d8 come to less than 10 in 36 ways of 160.
  assert.match(odds(MARKS, { marks: 9 }, WELL).text, /^2[23]% chance to drop a band/);
  assert.match(odds(MARKS, {}, WELL).text, /^0% chance/);
  assert.equal(odds(MARKS, { hp: 0 }, WELL), null);
});

test("exertions left before the cap falls", () => {
  assert.match(odds(POOL, {}, WELL).text, /^Room for 9 more .* to 30\.$/);
  assert.match(odds(POOL, { stamina: 32 }, WELL).text, /^Room for 1 more/);
  assert.equal(odds(POOL, { stamina: 31 }, WELL).text, "This lowers the hit point cap to 30.");
  const giant = { ...POOL, strength: 200, constitution: 200, wisdom: 200 };
  assert.match(odds(giant, {}, WELL).text, /^Room for 149 more/);
  assert.match(odds({ ...POOL, houseRules: { exertionWell: 0 } }, {}, WELL).text, /will not lower/);
});

test("temporary hit points make no gamble safer", () => {
  for (const action of [FIREBALL, WELL]) {
    const bare = odds(BUFFER, { stamina: 0 }, action);
    assert.equal(bare.wounds, 1);
    assert.deepEqual(odds(BUFFER, { stamina: 0, tempHp: 500 }, action), bare);
  }
});

test("the dead are refused under every ruleset", () => {
  for (const sheet of [BUFFER, POOL, MARKS]) {
    assert.equal(odds(sheet, { dead: true }, WELL).refused, true);
  }
});

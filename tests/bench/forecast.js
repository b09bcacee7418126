// Forecasts through the npm package, beside icepool. The argument is a Python that has it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createCharacter, diceFor, forecast, status } from "stamina-engine";
import { beside, race, table, time } from "./measure.js";

const caster = (hitPoints) =>
  createCharacter({ ruleset: "buffer", constitution: 14, hitPoints, casterLevel: 100 });
const walker = (hitPoints, hitDie) =>
  createCharacter({ ruleset: "marks", constitution: 14, hitPoints, hitDie });
const cast = (level, metamagic = 0) => ({ type: "cast", level, metamagic: [metamagic] });
const exert = (handledWell, speedLost) => ({ type: "exert", handledWell, speedLost });
const attack = (bonus, armorClass, damage) => ({ type: "attack", bonus, armorClass, damage });
const times = (length, action) => Array.from({ length }, (_, turn) => action(turn));

const plans = [
  ["One 21d6 cast", caster(60), [cast(3, 7)]],
  ["24 exertions under `marks`", walker(40, 8), times(24, () => exert(true, 5))],
  ["Ten 9d6 casts", caster(200), times(10, () => cast(3, 3))],
  ["One 3d6 cast", caster(12), [cast(3)]],
  ["One 300d6 cast", caster(1000), [cast(10, 30)]],
  ["Twenty mixed casts from 800 stamina", caster(800), times(20, (n) => cast(2 + (n % 5), n % 7))],
  ["200 mixed exertions", walker(95, 20), times(200, (n) => exert(n % 7 > 0, n % 9 ? 0 : 10))],
  ["One attack for 2d8+4", caster(12), [attack(6, 15, "2d8+4")]],
  ["Twenty attacks for 1d6+2", caster(30), times(20, () => attack(4, 15, "1d6+2"))],
  [
    "A dragon's 30 mixed attacks",
    caster(250),
    times(30, (n) => attack(14, 19, n % 3 ? "2d6+8" : "6d10+8")),
  ],
];

/** Gives the peer its plan as bare numbers, so that it is timed on the odds alone. */
function peer(character, plan) {
  const steps = plan.map((step) => {
    const action = step.damage ? { type: "damage", amount: step.damage } : step;
    return {
      ...step,
      dice: diceFor(character, action),
      plus: Number(step.damage?.split("+")[1] ?? 0),
    };
  });
  const input = JSON.stringify({ status: status(character), steps });
  const script = fileURLToPath(new URL("peer.py", import.meta.url));
  return JSON.parse(execFileSync(process.argv[2], [script], { input }));
}

table(
  "Forecasts",
  ["Plan", "Stamina, through npm", "icepool", "Lead"],
  plans.map(([name, character, plan]) => {
    const { meanHp, ms } = peer(character, plan);
    const ours = () => forecast(character, plan);
    assert.ok(Math.abs(ours().steps.at(-1).meanHp - meanHp) < 1e-9, `icepool differs on ${name}`);
    return [name, ...beside(race(ours)[0], ms)];
  }),
);

const giant = caster(1_000_000);
const refused = (plan) => () => assert.throws(() => forecast(giant, plan), { code: "too-large" });
const answered = (character, plan) => () => forecast(character, plan);
const trek = (length) =>
  times(length, (n) => (n % 6 ? exert(true, 5) : { type: "heal", amount: 9 }));
const marcher = createCharacter({ ...walker(40, 8).sheet, houseRules: { marchHours: 8 } });
const longDay = [...times(10, () => ({ type: "travel", speedLost: 5 })), { type: "sleep", hp: 4 }];
const large = {
  "30 days of ten hours' `travel` under `marks`": answered(
    marcher,
    times(30, () => longDay).flat(),
  ),
  "1,000 steps under `marks`, with healing": answered(walker(40, 8), trek(1000)),
  "10,000 of them": answered(walker(40, 8), trek(10_000)),
  "One 1,000d6 cast": answered(caster(3500), [cast(10, 100)]),
  "Refusing ten such casts from 1,000,000 stamina": refused(times(10, () => cast(10, 100))),
};
table(
  "Forecasts at their limits",
  ["Plan", "Time"],
  Object.entries(large).map(([name, work]) => [name, time(race(work)[0])]),
);

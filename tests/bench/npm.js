// The npm package, beside a dice library that does a part of its job.

import { execFileSync } from "node:child_process";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { apply, createCharacter, Dice, diceFor, status, updateSheet } from "stamina-engine";
import { beside, median, race, table, time } from "./measure.js";

const sheet = { ruleset: "buffer", constitution: 14, hitPoints: 60, casterLevel: 100 };
const caster = createCharacter(sheet);
const houseRules = { deathAt: -14, saveDc: 12, naturalSaves: true };
const scores = { strength: 15, wisdom: 9, hitDie: 10 };
const tuned = createCharacter({ ...sheet, ...scores, hitPoints: 20, houseRules });
const walker = createCharacter({ ...sheet, ...scores, ruleset: "marks" });
const dice = new Dice(1);

const cast = (level, ...metamagic) => ({ type: "cast", level, metamagic });
const fireball = cast(3, "maximize");
const stumble = { type: "exert", handledWell: false };

function startUp(script) {
  const timed = `const start = performance.now(); ${script}; console.log(performance.now() - start)`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", timed]));
}

const starts = Array.from({ length: 9 }, () => [
  startUp(`const { apply, createCharacter } = await import("stamina-engine");
    apply(createCharacter(${JSON.stringify(sheet)}), ${JSON.stringify(fireball)})`),
  startUp(`const { DiceRoll } = await import("@dice-roller/rpg-dice-roller"); new DiceRoll("9d6")`),
]);

const rolls = [
  ["A 9d6 cast", "9d6", caster, fireball],
  ["A 9d6 cast with seeded dice", "9d6", caster, fireball, { dice }],
  ["A 9d6 cast that overflows, with a full sheet and house rules", "9d6", tuned, fireball],
  ["A 1d6 augment", "1d6", caster, { type: "augment", roll: "attack" }],
  ["A hardship under `marks`, handled poorly", "2d20kl1+1d10", walker, stumble],
  ["A 990d6 cast", "990d6", caster, cast(10, 99)],
];
table(
  "The npm package",
  ["Work", "Stamina, the whole action", "rpg-dice-roller, the dice alone", "Lead"],
  [
    ...rolls.map(([work, notation, character, action, options]) => {
      const ours = () => apply(character, action, options);
      return [work, ...beside(...race(ours, () => new DiceRoll(notation).total))];
    }),
    ["Import and first call", ...beside(...[0, 1].map((at) => median(starts.map((s) => s[at]))))],
  ],
);

const hurt = apply(walker, { type: "damage", amount: 30 }).character;
const speech = { type: "surge", source: "social", description: "é".repeat(2000) };
const calls = {
  "`createCharacter`": () => createCharacter(sheet),
  "`updateSheet`": () => updateSheet(caster, sheet),
  "`status`": () => status(caster),
  "`diceFor`": () => diceFor(caster, fireball),
  "`apply`, damage": () => apply(caster, { type: "damage", amount: 9 }),
  "`apply`, a surge with the longest description": () => apply(hurt, speech),
};
const times = race(...Object.values(calls));
table(
  "The npm package, where there is no peer",
  ["Call", "Time"],
  Object.keys(calls).map((name, at) => [name, time(times[at])]),
);

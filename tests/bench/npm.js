// The npm package, beside a dice library that does a part of its job.

import { execFileSync } from "node:child_process";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import {
  apply,
  convert,
  createCharacter,
  Dice,
  describeEvent,
  describeEvents,
  diceFor,
  parseAction,
  parseCharacter,
  parseSheet,
  status,
  Tracker,
  updateSheet,
} from "stamina-engine";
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

/** Work for a tracker with stamina to spare, which sleeps before that runs out. */
function tracked(act, ownDice) {
  const hero = new Tracker(createCharacter({ ...sheet, hitPoints: 1_000_000 }), ownDice);
  let turns = 0;
  return () => {
    if (++turns % 10_000 === 0) hero.sleep();
    act(hero);
  };
}

const plainly = (hero) => hero.cast(9);
const maximized = (hero) => hero.cast(3, ["maximize"]);
const casts = [
  ["A 9d6 cast", tracked(plainly)],
  ["A 9d6 cast with seeded dice", tracked(plainly, dice)],
  ["A 9d6 cast by metamagic", tracked(maximized)],
  ["A 9d6 cast by metamagic, with seeded dice", tracked(maximized, dice)],
];
const HEAD = ["Work", "Stamina, the whole action", "rpg-dice-roller, the dice alone", "Lead"];
table(
  "A `Tracker`",
  HEAD,
  casts.map(([work, ours]) => [work, ...beside(...race(ours, () => new DiceRoll("9d6").total))]),
);

const rolls = [
  ["A 9d6 cast", "9d6", caster, fireball],
  ["A 9d6 cast with seeded dice", "9d6", caster, fireball, { dice }],
  ["A 9d6 cast that overflows, with a full sheet and house rules", "9d6", tuned, fireball],
  ["A 1d6 augment", "1d6", caster, { type: "augment", roll: "attack" }],
  ["A hardship under `marks`, handled poorly", "2d20kl1+1d10", walker, stumble],
  ["A 990d6 cast", "990d6", caster, cast(10, 99)],
];
table("Plain objects", HEAD, [
  ...rolls.map(([work, notation, character, action, options]) => {
    const ours = () => apply(character, action, options);
    return [work, ...beside(...race(ours, () => new DiceRoll(notation).total))];
  }),
  ["Import and first call", ...beside(...[0, 1].map((at) => median(starts.map((s) => s[at]))))],
]);

const hurt = apply(walker, { type: "damage", amount: 30 }).character;
const speech = { type: "surge", source: "social", description: "é".repeat(2000) };
const hero = new Tracker(caster, dice);
hero.apply(fireball);
const events = hero.events();
const spare = new Tracker(caster);
const calls = {
  "`createCharacter`": () => createCharacter(sheet),
  "`updateSheet`": () => updateSheet(caster, sheet),
  "`convert`, to another ruleset": () => convert(hurt, sheet),
  "`status`": () => status(caster),
  "`diceFor`": () => diceFor(caster, fireball),
  "`apply`, damage": () => apply(caster, { type: "damage", amount: 9 }),
  "`apply`, a surge with the longest description": () => apply(hurt, speech),
  "`parseSheet`": () => parseSheet(sheet),
  "`parseCharacter`": () => parseCharacter(caster),
  "`parseAction`": () => parseAction(fireball),
  "`describeEvent`, a roll": () => describeEvent(events[0]),
  "`describeEvents`, a cast": () => describeEvents(events, { action: "cast" }),
  "A tracker's `reset`": () => spare.reset(caster),
  "A tracker's `damage`": tracked((target) => target.damage(9)),
  "A tracker's `hp`": () => hero.hp,
  "A tracker's `condition`": () => hero.condition,
  "A tracker's `status`": () => hero.status(),
  "A tracker's `events`, after a cast": () => hero.events(),
  "A tracker's `toJSON`": () => hero.toJSON(),
};
const times = race(...Object.values(calls));
table(
  "The npm package, where there is no peer",
  ["Call", "Time"],
  Object.keys(calls).map((name, at) => [name, time(times[at])]),
);

// A short fight and a hard march, played through the built WebAssembly with seeded dice,
// under the 5th edition preset.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  Dice,
  forecast,
  type Sheet,
  status,
} from "stamina-engine";
import { describe, oddsOf, presetRules } from "stamina-ui/text";
import manifest from "../package.json" with { type: "json" };

type Scene = [happening: string, action: Action];

const dice = new Dice(11);

function summary(character: Character): string {
  const { ruleset, total, maxTotal, hp, maxHp, stamina, maxStamina, marks, condition } =
    status(character);
  const body = ruleset === "buffer" ? `, body ${hp}/${maxHp}` : "";
  const other = marks === null ? `stamina ${stamina}/${maxStamina}` : `marks ${marks}`;
  return `[hit points ${total}/${maxTotal}, ${other}${body}, ${condition}]`;
}

function play(title: string, sheet: Sheet, scenes: Scene[]): void {
  let character = createCharacter({ ...sheet, houseRules: presetRules("fifthEdition") });
  console.log(`\n== ${title} (${sheet.ruleset}) ${summary(character)}`);
  for (const [happening, action] of scenes) {
    const odds = oddsOf(status(character), action, (plan) => forecast(character, plan));
    const outcome = apply(character, action, { dice });
    character = outcome.character;
    console.log(`\n${happening}`);
    if (odds) console.log(`    Odds: ${odds.text}`);
    const { lines } = describe(action, outcome.events, { ruleset: sheet.ruleset });
    for (const line of lines) console.log(`    ${line}`);
  }
  console.log(`\n${summary(character)}`);
}

play(
  "A sorcerer meets an ogre",
  { ruleset: "buffer", constitution: 14, hitPoints: 42, casterLevel: 7 },
  [
    ["The ogre's club lands.", { type: "damage", amount: 13 }],
    ["Out of slots, she pays for a fireball with stamina.", { type: "cast", level: 3 }],
    ["The burning ogre swings once more.", { type: "damage", amount: 17 }],
    ["Out of stamina, she fights to stay on her feet.", { type: "collapseSave", bonus: 2 }],
    ["A round later it is harder.", { type: "collapseSave", bonus: 2 }],
    ["The cleric's cure rolls 14 on 2d8+5.", { type: "heal", amount: 14, dice: 2 }],
  ],
);

const fighter = { constitution: 14, strength: 14, wisdom: 12, hitPoints: 40, hitDie: 8 } as const;
const march: Scene[] = [
  ["A careful climb in armour, under a load.", { type: "exert", handledWell: true, speedLost: 15 }],
  ["A river, forded in haste.", { type: "exert", handledWell: false, speedLost: 15 }],
  ["Sleet, and a comrade to carry.", { type: "exert", handledWell: false, speedLost: 25 }],
  ["A halt.", { type: "surge", source: "social", description: "A song behind a cairn" }],
];
play("A fighter crosses the pass", { ...fighter, ruleset: "pool" }, march);
play("The same march", { ...fighter, ruleset: "marks" }, march);

console.log(`
== Built

Foundry VTT   dist/stamina-engine.zip
              Unzip it into Data/modules/stamina-engine in Foundry's user data folder, restart
              Foundry, and enable the module in a world.
npm           dist/stamina-engine-${manifest.version}.tgz
              npm install ${process.cwd()}/dist/stamina-engine-${manifest.version}.tgz`);

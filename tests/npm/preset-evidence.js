// The measurements behind the presets, as the rows of the manual's table.

import { apply, catalog, createCharacter, forecast, simulate, status } from "stamina-engine";

const kind = (count, hitPoints, armorClass, bonus, damage, attacks = 1) => ({
  count,
  hitPoints,
  armorClass,
  attacks: Array(attacks).fill({ bonus, damage }),
});

/** Round figures of our own for each game. The plain game is a hard day, so that a change shows. */
const PARTIES = [
  ["fifthEdition", 1, 8, kind(4, 11, 15, 5, "1d8+3"), kind(5, 7, 15, 4, "1d6+2"), "1d8+2", 1],
  ["fifthEdition", 5, 8, kind(4, 38, 17, 7, "1d8+4", 2), kind(4, 52, 11, 6, "2d8+3"), "2d8+4", 2],
  ["pathfinder", 1, 8, kind(4, 11, 16, 4, "1d8+3"), kind(7, 6, 16, 2, "1d4+1"), "1d8+1"],
  ["pathfinder", 5, 8, kind(4, 42, 20, 9, "2d6+6"), kind(4, 30, 17, 7, "2d8+7"), "3d8+5"],
  ["fourthEdition", 1, 8, kind(4, 27, 17, 7, "1d10+4"), kind(4, 26, 15, 5, "1d8+3"), 12],
  ["fourthEdition", 5, 8, kind(4, 47, 20, 11, "2d8+5"), kind(3, 63, 19, 10, "2d6+6"), 22],
  ["oldSchool", 1, 6, kind(4, 5, 15, 1, "1d8"), kind(3, 4, 13, 0, "1d6"), 0],
  ["oldSchool", 5, 6, kind(4, 22, 17, 3, "1d8+1"), kind(3, 19, 14, 4, "1d10"), "1d6+1"],
];

const percent = (chance) => `${Math.round(100 * chance)}%`;

function row([preset, level, hitDie, heroes, foes, amount, hitDice]) {
  const { hitPoints, ...hero } = heroes;
  const { houseRules } = catalog().presets.find(({ name }) => name === preset);
  const scores = { strength: 12, constitution: hitDie + 6, wisdom: 10, hitPoints, hitDie };
  const both = (ruleset, measure) =>
    [{}, houseRules]
      .map((rules) => measure(createCharacter({ ruleset, ...scores, houseRules: rules })))
      .join(" → ");

  function daysWon(body) {
    const cure = { type: "heal", amount, ...(hitDice && { dice: 0, hitDice }) };
    const encounters = Array(3).fill({ foes: [foes], after: [{ type: "rest", hours: 1 }, cure] });
    const party = [{ ...hero, ...body, saveBonus: 3 }];
    return percent(simulate({ party, encounters, runs: 40_000, seed: 1 }).encounters[2].wins);
  }

  function nightsToHeal(rested) {
    const fallen = apply(rested, { type: "set", hp: 1 }).character;
    const { steps } = forecast(fallen, Array(30).fill({ type: "sleep" }));
    return steps.findIndex(({ meanHp }) => meanHp === status(rested).maxHp) + 1 || "never";
  }

  function surgesWorth(rested) {
    const hurt = apply(rested, { type: "set", hp: 1 }).character;
    const each = status(apply(hurt, { type: "surge", source: "power" }).character).hp - 1;
    return ((each * status(rested).surges) / hitPoints).toFixed(1);
  }

  function hoursOnFoot(rested) {
    const hour = { type: "exert", handledWell: true, speedLost: 5 };
    return forecast(rested, Array(200).fill(hour)).steps.findIndex((it) => it.everDown > 0.05);
  }

  const cells = [
    `\`${preset}\`, ${level}`,
    daysWon({ hitPoints }),
    both("buffer", (character) => daysWon({ character })),
    both("buffer", nightsToHeal),
    both("marks", surgesWorth),
    ["pool", "marks"]
      .map((ruleset) => hoursOnFoot(createCharacter({ ruleset, ...scores, houseRules })))
      .join(" and "),
  ];
  return `| ${cells.join(" | ")} |`;
}

export const evidence = () => PARTIES.map(row).join("\n");

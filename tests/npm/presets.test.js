import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalog } from "stamina-engine";
import { evidence } from "./preset-evidence.js";

const manual = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
const shown = (setting) => ({ true: "On", false: "Off" })[setting] ?? `${setting}`;

function cellsOf(firstCell, from = 0) {
  const rows = manual.slice(from).split("\n");
  return rows.find((row) => row.startsWith(`| \`${firstCell}\` |`))?.split(/ ?\| ?/);
}

test("the manual gives each house rule's default", () => {
  for (const rule of catalog().houseRules) {
    assert.equal(cellsOf(rule.name)[4], shown(rule.default), rule.name);
  }
});

test("the manual gives each range", () => {
  const { sheet, houseRules } = catalog();
  const rows = manual.slice(manual.indexOf("## The sheet")).split("\n");
  for (const { name, min, max } of [...sheet, ...houseRules].filter((it) => it.min !== null)) {
    const row = rows.find((text) => text.split("|")[1]?.includes(`\`${name}\``));
    assert.ok(
      row?.includes(`| ${min.toLocaleString("en")} to ${max.toLocaleString("en")} |`),
      name,
    );
  }
});

test("the manual gives what each preset changes", () => {
  const { houseRules, presets } = catalog();
  for (const { name } of houseRules) {
    const due = presets.slice(1).map((preset) => shown(preset.houseRules[name] ?? ""));
    const cells = cellsOf(name, manual.indexOf("## Presets"))?.slice(2, -1);
    assert.deepEqual(cells ?? ["", "", "", ""], due, name);
  }
});

const measured = evidence();
const percent = (chance) => `${Math.round(100 * chance)}%`;
const points = (change) => `${change > 0 ? "+" : ""}${Math.round(change)}`;
const averageAndWorst = ({ average, worst }) => `${Math.round(average)}, ${points(worst)}`;

const EVIDENCE = {
  Levels: ({ levels }) => `${levels[0]} to ${levels.at(-1)}`,
  "One fight": ({ fight }) => averageAndWorst(fight),
  "A day of three fights": ({ day }) => averageAndWorst(day),
  "Fights in which somebody is spent": ({ spent }) => percent(spent),
  "A spent hero with a save of +2 collapses within three rounds": (it) => percent(it.collapses),
  "Wounds of a level 5 warrior, the morning after being dropped": ({ morning: [warrior] }) =>
    `${warrior.wounds} of ${warrior.body}`,
  "One fight, with four warriors": ({ fightOfWarriors }) => averageAndWorst(fightOfWarriors),
  "One fight, with spells": ({ fightWithSpells }) => averageAndWorst(fightWithSpells.safe),
  "One fight, with spells and bold casters": (it) => averageAndWorst(it.fightWithSpells.bold),
  "A day, with spells": ({ dayWithSpells }) => averageAndWorst(dayWithSpells.safe),
  "A day, with spells and bold casters": (it) => averageAndWorst(it.dayWithSpells.bold),
  "One fight, As written": ({ fightAsWritten }) => averageAndWorst(fightAsWritten),
};

test("the manual's evidence for the presets is what the engine measures", () => {
  const rows = Object.entries(EVIDENCE)
    .map(([name, cell]) => `| ${name} | ${Object.values(measured).map(cell).join(" | ")} |`)
    .join("\n");
  assert.ok(manual.includes(rows), `The table should hold:\n${rows}`);
});

test("the plain party wins about 65% of each fight and day that is measured", () => {
  for (const [preset, { plainWins }] of Object.entries(measured)) {
    assert.ok(
      plainWins.every((wins) => wins > 0.58 && wins < 0.72),
      `${preset}: ${plainWins}`,
    );
  }
});

function assertNearAtEachRisk(changes) {
  for (const [risk, { average, worst }] of Object.entries(changes)) {
    assert.ok(average <= 8, `${risk}, on average: ${average}`);
    assert.ok(Math.abs(worst) <= 12, `${risk}, at worst: ${worst}`);
  }
}

test("fifthEdition keeps a day with spells near the plain game's, but for the manual's miss", () => {
  for (const { average, worst } of Object.values(measured.fifthEdition.dayWithSpells))
    assert.ok(average <= 8 && Math.abs(worst) < 14, `${average}, ${worst}`);
});

for (const preset of ["pathfinder", "fourthEdition"]) {
  test(`${preset} keeps a day with spells near the plain game's`, () => {
    assertNearAtEachRisk(measured[preset].dayWithSpells);
  });
}

for (const preset of ["fifthEdition", "pathfinder", "fourthEdition"]) {
  const { fight, day, fightWithSpells, spent, collapses, morning } = measured[preset];

  test(`${preset} keeps a mixed party's chance to win near the plain game's`, () => {
    assert.ok(fight.average <= 8, `on average: ${fight.average}`);
    assert.ok(Math.abs(fight.worst) <= 12, `in one fight: ${fight.worst}`);
    assert.ok(Math.abs(day.worst) <= 12, `in a day: ${day.worst}`);
  });

  test(`${preset} keeps a fight with spells near the plain game's`, () => {
    assertNearAtEachRisk(fightWithSpells);
  });

  test(`under ${preset}, running out and wounds both matter`, () => {
    assert.ok(spent >= 0.5, `somebody is spent: ${spent}`);
    assert.ok(collapses >= 0.5, `the spent collapse: ${collapses}`);
    for (const { wounds } of morning) assert.ok(wounds > 0);
  });
}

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

test("the manual's evidence for the presets is what the engine measures", () => {
  const rows = evidence();
  assert.ok(manual.includes(rows), `The table should hold:\n${rows}`);
});

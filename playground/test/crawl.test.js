// A week's hex crawl for four, played on a phone by the Table's buttons. Nothing is typed but the
// rations bought, the hexes walked and the dice rolled. The bare engine plays the same week, and
// must agree each day.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { apply, diceFor, status } from "stamina-engine";
import { presetRules } from "stamina-ui/text";
import { emptyParty } from "../src/party/model.ts";
import { join } from "../src/party/party.ts";
import { SAMPLE_PROFILES } from "../src/party/sample.ts";
import { box, button, openSite, sees } from "./site.js";
import {
  dialog,
  dialogsClosed,
  dock,
  finger,
  fromMenu,
  rosterRow,
  saved,
  seat,
  TOUCH,
} from "./table.js";

const SCREENSHOTS = fileURLToPath(new URL("../../build/screenshots", import.meta.url));
const PROFILES = [...SAMPLE_PROFILES, { ...SAMPLE_PROFILES[1], name: "Osk", speedLost: 0 }];
const RATIONS = { Ilse: 7, Brannoc: 5, Wren: 5, Osk: 8 };
const HUNGRY = ["Brannoc", "Wren"];

const ROAD = { hexes: 4, hoursPerHex: 2, says: "Nobody can fall. They arrive as they set out." };
const SWAMP = { hexes: 1, hoursPerHex: 4, hard: true, poorly: "Wren", says: "Likely at the end" };
/** A day that is the same object as the day before is left to the Table to remember. */
const WEEK = [
  ROAD,
  ROAD,
  { hexes: 5, hoursPerHex: 2, says: "The march is forced from hex 5 (hour 9)." },
  ROAD,
  ROAD,
  SWAMP,
  SWAMP,
];

/** Each one's hit points, stamina, marks and condition on the last evening, before the camp. */
const LAST_EVENING = {
  buffer: ["44 35 steady", "47 33 steady", "16 8 steady", "67 53 steady"],
  pool: ["48 32 fresh", "35 18 bloodied", "20 15 bloodied", "71 38 fresh"],
  marks: ["48 4 fresh", "52 0 winded", "40 12 fresh", "71 4 fresh"],
};

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** What the players' dice show, all week. */
const faceOf = (sides) => (sides === 20 ? 9 : 3);
const rolls = (character, action) =>
  diceFor(character, action).flatMap(({ count, sides }) => Array(count).fill(faceOf(sides)));

/** Types each roll that the Table asks for, until it has them all. */
async function rollDice(page, hand) {
  const asking = page.getByRole("dialog", { name: "Roll the dice" });
  while (await asking.isVisible()) {
    for (const die of await asking.locator(".box").all()) {
      const [, sides] = (await die.innerText()).match(/d(\d+)/);
      await die.locator("input").fill(`${faceOf(Number(sides))}`);
    }
    await hand.tap(button(asking, "Use them"));
  }
}

function walked({ name, speedLost, saveBonus, character }, day) {
  const { hexes, hoursPerHex, hard = false, poorly } = day;
  const hour = { type: "travel", hard, handledWell: name !== poorly, speedLost, saveBonus };
  return Array(hexes * hoursPerHex)
    .fill(hour)
    .reduce(
      (now, action) => apply(now, action, { rolls: rolls(now, action) }).character,
      character,
    );
}

function slept({ name, character }, night) {
  const sleep = { type: "sleep", poorly: night > RATIONS[name], hp: character.sheet.hitPoints };
  return apply(character, sleep).character;
}

async function plan(page, hand, { hexes, hoursPerHex, hard, poorly }) {
  await box(page, "Length of leg 1").fill(`${hexes}`);
  await page.getByLabel("Measure of leg 1").selectOption(`hexes of ${hoursPerHex} hours`);
  if (hard) await page.getByLabel("Going of leg 1").selectOption("Hard going");
  if (poorly) await hand.tap(rosterRow(page, poorly).getByLabel("Poorly"));
}

function figures({ character }) {
  const { total, stamina, marks, condition } = status(character);
  return [total, stamina, marks, condition].filter((figure) => figure !== null).join(" ");
}

async function playWeek(page, ruleset) {
  const add = (party, one) => join(party, { ...one, sheet: { ...one.sheet, ruleset } });
  const party = PROFILES.reduce(add, emptyParty(ruleset, presetRules("fifthEdition")));
  await seat(page, { ...party, ownDice: true });
  const hand = await finger(page);
  const members = async () => JSON.parse(await saved(page)).members;
  const photograph = (name) =>
    page.screenshot({ path: `${SCREENSHOTS}/table-${ruleset}-${name}.png` });
  const expected = party.members;
  async function commit(label, play) {
    await hand.tap(button(dialog(page), label));
    await rollDice(page, hand);
    await dialogsClosed(page);
    for (const member of expected) member.character = play(member);
    const characters = (all) => all.map(({ character }) => character);
    assert.deepEqual(characters(await members()), characters(expected));
  }

  await fromMenu(page, "Rations");
  for (const [name, count] of Object.entries(RATIONS)) await box(page, name).fill(`${count}`);
  await hand.tap(button(page, "Save"));
  await dialogsClosed(page);

  for (const [at, day] of WEEK.entries()) {
    const [night, isLast] = [at + 1, at === WEEK.length - 1];
    await hand.tap(button(dock(page), "Travel"));
    await sees(dialog(page), "8 hours of travel are left today.");
    if (day !== WEEK[at - 1]) await plan(page, hand, day);
    await sees(dialog(page).locator(".outlook"), day.says);
    if (isLast) await photograph("travel");
    await commit("Set out", (member) => walked(member, day));
    if (isLast) assert.deepEqual(expected.map(figures), LAST_EVENING[ruleset]);

    await hand.tap(button(dock(page), "Camp"));
    const hungry = `${HUNGRY.join(" and ")} have no rations, and will have a bad night.`;
    await sees(dialog(page), night > 5 ? hungry : "Nobody goes hungry.");
    if (isLast) await photograph("camp");
    await commit("Sleep", (member) => slept(member, night));
  }

  await sees(dock(page), "Brannoc and Wren go hungry.");
  assert.deepEqual(
    (await members()).map(({ rations }) => rations),
    [0, 0, 0, 1],
  );
  const rows = await page.locator("stamina-party").boundingBox();
  assert.ok(rows.y + rows.height <= (await dock(page).boundingBox()).y, "all four are in view");
  await photograph("morning");
}

for (const [ruleset, colorScheme] of [
  ["buffer", "light"],
  ["pool", "dark"],
  ["marks", "light"],
]) {
  test(`a week with a forced march, a swamp and two hungry nights is played under ${ruleset}`, () =>
    site.visit("", (page) => playWeek(page, ruleset), { ...TOUCH, colorScheme }));
}

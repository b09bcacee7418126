// The Table's journeys, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diceFor, status } from "stamina-engine";
import { EASY_DAY, presetRules } from "stamina-ui/text";
import { readParty, writeParty } from "../src/party/file.ts";
import { undo } from "../src/party/history.ts";
import { endure, travel } from "../src/party/journey.ts";
import { adoptRules } from "../src/party/party.ts";
import { act } from "../src/party/play.ts";
import { entrySummary, tell } from "../src/party/words.ts";
import { five } from "./table.js";

const ALL_WELL = { absent: [], poorly: [] };
const fifthEdition = (ruleset) => adoptRules(five(ruleset), presetRules("fifthEdition"));
const states = ({ members }) => members.map(({ character }) => status(character));
const hours = (length, hard = false) => ({ length, hard, halt: false });
const highest = (_who, character, action) => {
  const faces = diceFor(character, action).flatMap(({ count, sides }) => Array(count).fill(sides));
  return faces.length > 0 ? { faces, exact: true } : undefined;
};

test("a day on the road tires nobody under any ruleset, and a hundred hours more fell somebody", () => {
  for (const ruleset of ["buffer", "pool", "marks"]) {
    const start = fifthEdition(ruleset);
    const evening = travel(start, { ...ALL_WELL, legs: EASY_DAY });
    assert.deepEqual(
      states(evening),
      states(start).map((now) => ({ ...now, marchHoursLeft: 0 })),
    );
    assert.deepEqual(tell(evening.log.at(-1)).parts[0].lines, ["No change."]);
    const forced = travel(evening, { ...ALL_WELL, legs: [hours(100)] });
    assert.ok(
      states(forced).some(({ down }) => down),
      ruleset,
    );
  }
});

test("a day stops where somebody falls, and is one entry that says how far it went", () => {
  const start = five("pool");
  const swamp = { length: 4, hoursPerHex: 3, hard: true, halt: false };
  const party = travel(start, { absent: [3], poorly: [2], legs: [hours(2), swamp] });
  // Hard going costs Brannoc 6 of his 42 stamina an hour, and the others 4.
  assert.deepEqual(
    states(party).map(({ stamina }) => stamina),
    [14, 0, 42, 14, 14],
  );
  const [entry, ...others] = party.log;
  const { title, lines, parts } = tell(entry);
  assert.deepEqual(
    [title, lines, parts.map(({ who }) => who), others],
    [
      "Travel: 3 hexes (9 hours)",
      ["Brannoc falls in hex 3 (hour 9).", "It was to be 4 hexes (14 hours)."],
      ["Ilse", "Brannoc", "Osk", "Tamsin"],
      [],
    ],
  );
  assert.equal(entrySummary(entry), lines[0]);
  assert.deepEqual(undo(party, entry).members, start.members);
  const alone = { absent: [1, 3, 4, 5], poorly: [], legs: EASY_DAY };
  assert.throws(() => travel(party, alone), /would take part is down/);
});

test("hardships in a row take none of the marching day, and carry whoever is down", () => {
  const start = act(fifthEdition("pool"), 1, { type: "set", stamina: 0 });
  const party = endure(start, { ...ALL_WELL, count: 3 });
  assert.equal(states(party)[1].marchHoursLeft, 8);
  const { title, parts } = tell(party.log.at(-1));
  assert.deepEqual([title, parts[0].lines], ["3 hardships", ["Is down, and is carried."]]);
});

test("the log has each roll that a person gave, even on the longest day", () => {
  const legs = Array(20).fill({ length: 5, hard: true, halt: true });
  const start = adoptRules(five("marks"), { marksBonus: 20 });
  const party = readParty(writeParty(travel(start, { ...ALL_WELL, legs }, highest)));
  const { lines } = tell(party.log.at(-1)).parts[0];
  assert.match(lines[1], /^In hour 2: .*Rolled 1d20: 20/);
});

test("a stored day with impossible legs is refused with its cause", () => {
  const file = writeParty(travel(five(), { ...ALL_WELL, legs: EASY_DAY }));
  assert.throws(
    () => readParty(file.replace('"length":8', '"length":800')),
    /deed.legs.*800 hours/,
  );
});

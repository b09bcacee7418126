// Rations and camps, with no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { status } from "stamina-engine";
import { readParty, writeParty } from "../src/party/file.ts";
import { undo } from "../src/party/history.ts";
import { endure } from "../src/party/journey.ts";
import { restock } from "../src/party/party.ts";
import { act, hungryIn, makeCamp } from "../src/party/play.ts";
import { entrySummary, tell } from "../src/party/words.ts";
import { five } from "./table.js";

const NIGHT = { absent: [], poorly: false, heals: false, eats: true };
const rations = ({ members }) => members.map((member) => member.rations);
const stamina = ({ members }) => members.map(({ character }) => status(character).stamina);

/** Five at 22 of 42 stamina. Ilse has two rations, Brannoc one, Wren none, and the others keep no count. */
const evening = () =>
  restock(
    endure(five(), { absent: [], poorly: [], count: 5 }),
    [2, 1, 0].map((count, at) => ({ id: at + 1, rations: count })),
  );

test("a camp uses up a ration each, is bad for whoever has none, and undo gives them back", () => {
  const start = evening();
  const first = makeCamp(start, NIGHT);
  assert.deepEqual(rations(first), [1, 0, 0, undefined, undefined]);
  assert.deepEqual(stamina(first), [42, 42, 32, 42, 42]);
  const entry = first.log.at(-1);
  assert.equal(entrySummary(entry), "Wren goes hungry.");
  assert.deepEqual(
    tell(entry).parts.map(({ lines }) => lines.find((line) => /ration/i.test(line))),
    ["Rations: 2 → 1", "Rations: 1 → 0", "No ration, so a bad night.", undefined, undefined],
  );
  assert.deepEqual(
    hungryIn(first, NIGHT).map(({ name }) => name),
    ["Brannoc", "Wren"],
  );
  assert.deepEqual(undo(first, entry).members, start.members);
});

test("a surge on food uses up a ration, and is allowed with none", () => {
  const surge = { type: "surge", source: "ration", description: "Hard bread" };
  const fed = [1, 3, 4].reduce((party, id) => act(party, id, surge), evening());
  assert.deepEqual(rations(fed), [1, 1, 0, undefined, undefined]);
  assert.deepEqual(stamina(fed), [32, 22, 32, 32, 22]);
});

test("the line for a run of hardships has each condition that changed in it", () => {
  const once = (party) => endure(party, { absent: [2, 3, 4, 5], poorly: [], count: 1 });
  const { log } = once(once(once(once(five()))));
  assert.equal(entrySummary(log.at(-1)), "Nobody’s condition changes.");
  assert.equal(entrySummary(log.at(-1), log.slice(-4, -1)), "Ilse: Winded");
});

test("without the tick nobody eats or goes hungry, and nor does one who is left out", () => {
  const fasting = makeCamp(evening(), { ...NIGHT, eats: false });
  assert.deepEqual([rations(fasting), stamina(fasting)], [rations(evening()), Array(5).fill(42)]);
  const watching = makeCamp(evening(), { ...NIGHT, absent: [1, 3] });
  assert.deepEqual(rations(watching).slice(0, 3), [2, 0, 0]);
  assert.deepEqual(tell(watching.log.at(-1)).lines, []);
});

test("a bad camp still takes a ration, and hunger makes it no worse", () => {
  const party = makeCamp(evening(), { ...NIGHT, poorly: true });
  assert.deepEqual([rations(party)[0], stamina(party)], [1, Array(5).fill(32)]);
});

test("a member who stops counting rations is saved as if they never had", () => {
  const party = restock(evening(), [{ id: 1, rations: undefined }]);
  assert.equal("rations" in party.members[0], false);
  assert.deepEqual(tell(party.log.at(-1)).parts[0].lines, ["Rations: 2 → blank"]);
  assert.deepEqual(readParty(writeParty(party)).members, party.members);
});

test("rations are read from a file of format 1, as Foundry writes it, if they are a whole number", () => {
  const file = (count) =>
    JSON.stringify({
      format: "stamina-party",
      version: 1,
      members: [{ ...five().members[0], rations: count }],
    });
  assert.deepEqual(
    [0, 7, undefined].flatMap((count) => rations(readParty(file(count)))),
    [0, 7, undefined],
  );
  for (const bad of [-1, 1.5, "3"])
    assert.throws(() => readParty(file(bad)), /members\[0\].rations must be a whole number/);
});

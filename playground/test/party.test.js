import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { status } from "stamina-engine";
import { readParty, readPartyFile, writeParty } from "../src/party/file.ts";
import {
  act,
  adoptRules,
  edit,
  houseRulesOf,
  join,
  leave,
  undo,
  undoable,
} from "../src/party/party.ts";
import { SAMPLE_PROFILES, sampleParty } from "../src/party/sample.ts";
import { PartyStore } from "../src/party/store.ts";

const STORED = readFileSync(new URL("../../tests/stored/party-v1.json", import.meta.url), "utf8");
const HIT = { type: "damage", amount: 5 };
const [ILSE] = SAMPLE_PROFILES;

const summary = ({ members }) =>
  members.map(({ name, character }) => {
    const { hp, stamina, condition } = status(character);
    return [name, hp, stamina, condition];
  });

function altered(change) {
  const party = JSON.parse(STORED);
  change(party);
  return JSON.stringify(party);
}

test("a party exported as format version 1 opens whole, and its log can be undone", () => {
  let party = readParty(STORED);
  assert.deepEqual(summary(party), [
    ["Ilse", 18, 0, "spent"],
    ["Brannoc", 69, 40, "fresh"],
    ["Wren", 33, null, "fresh"],
    ["Zoë", 26, 48, "steady"],
  ]);
  assert.deepEqual(houseRulesOf(party), { minimumRecovery: 1 });
  assert.deepEqual(readParty(writeParty(party)), party);
  assert.equal(party.members[0].saveBonus, 3);
  assert.equal(party.log.length, 9);
  while (party.log.length > 0) party = undo(party, party.log.at(-1));
  assert.deepEqual(summary(party), [
    ["Ilse", 26, 48, "steady"],
    ["Brannoc", 71, 42, "fresh"],
    ["Wren", 40, null, "fresh"],
  ]);
});

test("a file saved by a Windows editor reads the same", async () => {
  const file = new Blob([`\ufeff${STORED.replaceAll("\n", "\r\n")}`]);
  assert.deepEqual(await readPartyFile(file), readParty(STORED));
});

test("a bad file is refused with its cause", async () => {
  for (const [content, message] of [
    ["", /is empty/],
    [STORED.slice(0, 300), /not valid JSON/],
    ["null", /not a party/],
    [Buffer.from(STORED, "latin1"), /not UTF-8/],
    [new Uint8Array(20_000_001), /larger than 20 MB/],
    [altered((p) => Object.assign(p, { version: 2, more: 1 })), /newer release .*version 2/],
    [altered((p) => Object.assign(p, { notes: "" })), /unknown field "notes"/],
    [altered((p) => Object.assign(p.members[1], { id: 1 })), /id 1 twice/],
    [altered((p) => Object.assign(p.members[1].character, { version: 9 })), /Brannoc.*newer/],
    [altered((p) => delete p.members[2].character.sheet.hitDie), /Wren.*hitDie is missing/],
    [altered((p) => Object.assign(p.members[1], { speedLost: 9999999 })), /speedLost .* 0 to 1000/],
    [altered((p) => Object.assign(p.members[0], { saveBonus: -101 })), /saveBonus .* -100 to 100/],
    [altered((p) => Object.assign(p.log[0], { lines: [4] })), /log\[0\]\.lines\[0\] must be text/],
    [altered((p) => Object.assign(p, { members: Array(51).fill({}) })), /limit is 50/],
  ]) {
    await assert.rejects(readPartyFile(new Blob([content])), { name: "InputError", message });
  }
});

test("the largest party with the longest log can be exported and imported", async () => {
  let party = sampleParty();
  while (party.members.length < 50) party = join(party, { ...ILSE, name: "語".repeat(80) });
  assert.throws(() => join(party, ILSE), /at most 50/);
  const rules = {
    exertionWell: 2,
    exertionPoorly: 4,
    sleepRestores: false,
    minimumRecovery: 1,
    hpPerConstitution: 3,
    deathAt: -9,
    saveDc: 9,
    saveDcStep: 9,
    naturalSaves: true,
    staminaDie: 8,
    metamagicAddsBase: true,
  };
  for (let n = 0; n < 205; n++) party = adoptRules(party, rules);
  assert.equal(party.log.length, 200);
  assert.deepEqual(await readPartyFile(new Blob([writeParty(party, 2)])), party);
});

test("one character's action is undone without touching another's later one", () => {
  const party = act(act(sampleParty(), 1, HIT), 3, HIT);
  assert.deepEqual(undo(party, party.log.at(-2)), act(sampleParty(), 3, HIT));
  assert.throws(() => undo(party, party.log.at(-3)), /cannot be undone/);
});

test("undo never leaves two sets of house rules at one table", () => {
  const ruled = adoptRules(leave(sampleParty(), 3), { deathAt: -5 });
  assert.deepEqual(undoable(ruled), [ruled.log.at(-1)]);
  const joined = join(ruled, ILSE);
  assert.deepEqual(undoable(joined), [joined.log.at(-1)]);
});

test("house rules outlast the whole party being replaced", () => {
  const empty = [1, 2, 3].reduce(leave, adoptRules(sampleParty(), { deathAt: -5 }));
  assert.deepEqual(join(empty, ILSE).members[0].character.sheet.houseRules, { deathAt: -5 });
});

test("an edit keeps what was lost, unless it changes the ruleset", () => {
  const edited = (sheet) =>
    summary(
      edit(sampleParty(), sampleParty().members[0], {
        ...ILSE,
        sheet: { ...ILSE.sheet, ...sheet },
      }),
    )[0];
  assert.deepEqual(edited({ hitPoints: 58 }), ["Ilse", 26, 47, "steady"]);
  assert.deepEqual(edited({ ruleset: "marks" }), ["Ilse", 48, null, "fresh"]);
});

test("an edit changes only what was changed in its form", () => {
  const [opened] = sampleParty().members;
  const theirs = {
    ...ILSE,
    name: "Ilsa",
    sheet: { ...ILSE.sheet, ruleset: "pool", hitPoints: 58 },
  };
  const mine = { ...ILSE, saveBonus: 5, sheet: { ...ILSE.sheet, casterLevel: undefined } };
  const party = act(edit(sampleParty(), opened, theirs), 1, HIT);
  const [{ name, saveBonus, character }] = edit(party, opened, mine).members;
  const { ruleset, hp } = status(character);
  assert.deepEqual([name, saveBonus, ruleset, hp], ["Ilsa", 5, "pool", 53]);
  assert.equal(character.sheet.casterLevel, undefined);
});

test("a party with the highest id still opens after others join", () => {
  const file = altered((p) => Object.assign(p.members[1], { id: Number.MAX_SAFE_INTEGER }));
  const party = join(join(readParty(file), ILSE), ILSE);
  assert.equal(readParty(writeParty(party)).members.length, 6);
});

function storageHolding(text) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem: (_, saved) => Object.assign(storage, { text: saved }),
  };
  return storage;
}

test("a tab that missed another's change builds on it", () => {
  const storage = storageHolding(null);
  const tabs = [new PartyStore(() => storage), new PartyStore(() => storage)];
  for (const tab of tabs) tab.update((party) => act(party, 3, HIT));
  assert.equal(summary(readParty(storage.text))[2][1], 23);
});

test("a party that a newer release saves while the page is open is left alone", () => {
  const storage = storageHolding(STORED);
  const store = new PartyStore(() => storage);
  const newer = altered((party) => Object.assign(party, { version: 2 }));
  storage.text = newer;
  store.update((party) => act(party, 3, HIT));
  assert.equal(storage.text, newer);
  assert.match(store.unreadable.cause, /newer release/);
});

test("without storage the party still plays, and the failure is reported", () => {
  const store = new PartyStore(() => {
    throw new Error("Access is denied");
  });
  for (const _ of [1, 2]) store.update((party) => act(party, 3, HIT));
  assert.equal(summary(store.party)[2][1], 23);
  assert.equal(store.unsaved, "Access is denied");
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalog, diceFor, status } from "stamina-engine";
import { readParty, writeParty } from "../src/party/file.ts";
import { redo, replace, undo, undoable } from "../src/party/history.ts";
import { readImport } from "../src/party/import.ts";
import { endure, travel } from "../src/party/journey.ts";
import { emptyParty } from "../src/party/model.ts";
import { adoptRules, adoptRuleset, edit, join, leave } from "../src/party/party.ts";
import { act, halt, heal, hit, makeCamp } from "../src/party/play.ts";
import { sampleParty } from "../src/party/sample.ts";
import { PartyStore } from "../src/party/store.ts";
import { rulesName, tell } from "../src/party/words.ts";
import { SPLIT } from "./setups.js";
import { MIXED_PROFILES, mixedParty } from "./table.js";

const stored = (version) =>
  readFileSync(new URL(`../../tests/stored/party-v${version}.json`, import.meta.url), "utf8");
const STORED = stored(1);
const readPartyFile = async (file) => (await readImport(file)).party;
const linesOf = (party) => tell(party.log.at(-1)).lines;
const HIT = { type: "damage", amount: 5 };
const [ILSE] = MIXED_PROFILES;

const summary = ({ members }) =>
  members.map(({ name, character }) => {
    const { hp, stamina, condition } = status(character);
    return [name, hp, stamina, condition];
  });

const asFormat3 = (text) => ({ ...JSON.parse(text), version: 3 });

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
  assert.deepEqual(party.houseRules, { minimumRecovery: 1 });
  assert.deepEqual(readParty(writeParty(party)), party);
  assert.equal(party.members[0].saveBonus, 3);
  assert.deepEqual(
    party.log.map(tell).map(({ who, title, lines }) => [who, title, lines]),
    JSON.parse(STORED).log.map(({ who, title, lines }) => [who, title, lines]),
  );
  while (party.log.length > 0) party = undo(party, party.log.at(-1));
  assert.deepEqual(summary(party), [
    ["Ilse", 26, 48, "steady"],
    ["Brannoc", 71, 42, "fresh"],
    ["Wren", 40, null, "fresh"],
  ]);
  assert.deepEqual(party.houseRules, {});
});

test("a party saved as format version 2 opens whole, with every kind of entry", () => {
  let party = readParty(stored(2));
  assert.deepEqual(JSON.parse(writeParty(party)), asFormat3(stored(2)));
  assert.deepEqual(
    party.log.map((entry) => tell(entry).title),
    [
      ...["House rules", "Import of old.json", "Joins the party", "Sheet changed", "Level 3 spell"],
      ...["Hardship", "A march of 3 hexes", "A hit for 11", "Halt", "House rules", "Bad camp"],
    ],
  );
  assert.equal(redo(party, party.undone.at(-1)).members.length, party.members.length - 1);
  while (undoable(party).length > 0) party = undo(party, undoable(party)[0]);
  assert.deepEqual([party.ruleset, party.members, party.log.length], ["marks", [], 1]);
});

test("a party under an earlier release's preset keeps its values, and not the preset's name", () => {
  let party = readParty(stored("2-preset"));
  assert.deepEqual(JSON.parse(writeParty(party)), asFormat3(stored("2-preset")));
  assert.equal(rulesName(party.houseRules), "Our own rules");
  const end = party;
  const seen = [];
  while (party.log.length > 2) {
    seen.push(summary(party).map(([, hp, stamina]) => `${hp} ${stamina}`));
    party = undo(party, party.log.at(-1));
  }
  assert.deepEqual(seen, [
    ["12 27", "66 null"],
    ["11 6", "62 null"],
    ["11 6", "71 null"],
    ["11 6", "50 42"],
    ["9 0", "50 42"],
    ["9 0", "71 42"],
    ["13 48", "71 42"],
  ]);
  while (party.undone.length > 0) party = redo(party, party.undone.at(-1));
  assert.deepEqual(party, end);
  const night = { absent: [], poorly: true, heals: true };
  const rewritten = (member) => ({ ...member, character: { ...member.character, version: 3 } });
  assert.deepEqual(makeCamp(undo(end, end.log.at(-1)), night).members, end.members.map(rewritten));
  assert.deepEqual(tell(end.log[2]).parts[0].lines, ["Maximum body: 26 → 13", "Body: 26 → 13"]);
  assert.match(`${tell(end.log[6]).lines}`, /Starts afresh/);
});

test("a party saved as format version 3 opens whole, with the split and its spell levels", () => {
  let party = readParty(stored(3));
  assert.deepEqual(JSON.parse(writeParty(party)), JSON.parse(stored(3)));
  const { total, maxTotal, paidLevelsLeft } = status(party.members[0].character);
  assert.deepEqual([total, maxTotal, paidLevelsLeft], [27, 48, 3]);
  while (party.log.length > 0) party = undo(party, party.log.at(-1));
  assert.deepEqual([party.members, party.houseRules], [[], {}]);
});

test("a stored party opens whole with its days on the road and its rations", () => {
  let party = readParty(stored("3-road"));
  assert.deepEqual(JSON.parse(writeParty(party)), JSON.parse(stored("3-road")));
  assert.deepEqual(
    party.log.map((entry) => tell(entry).title),
    [
      "The party plays by Marks",
      "Travel: 2 hexes (4 hours)",
      "2 hardships",
      "Healing for 5",
      "Camp",
    ],
  );
  const rations = () => party.members.map((member) => member.rations);
  assert.deepEqual(rations(), [2, 0, undefined]);
  while (party.log.length > 0) party = undo(party, party.log.at(-1));
  assert.deepEqual(rations(), [3, 0, undefined]);
});

test("a change of house rules or of ruleset drops nobody, and raises nobody", () => {
  const rules = [...catalog().presets.map(({ houseRules }) => houseRules), SPLIT];
  rules.push({ staminaPercent: 50 }, { deathAt: 0 }, { deathAt: -2, hpPerConstitution: 1 });
  const fates = ({ members }) =>
    members
      .map(({ character }) => status(character))
      .map((now) => [now.down, now.condition === "dead"]);
  const worn = act(mixedParty(), 2, { type: "set", stamina: 1 });
  for (const from of rules) {
    for (const amount of [0, 30, 40, 44, 62, 63, 66, 99]) {
      const party = hit(adoptRules(worn, from), { amount, absent: [], saved: [] });
      const context = (to) => JSON.stringify({ from, to, amount });
      for (const to of rules)
        assert.deepEqual(fates(adoptRules(party, to)), fates(party), context(to));
      for (const ruleset of ["pool", "marks"]) {
        const changed = edit(party, party.members[0], {
          ...ILSE,
          sheet: { ...ILSE.sheet, ruleset },
        });
        assert.deepEqual(fates(changed), fates(party), context(ruleset));
      }
    }
  }
});

test("under buffer the log calls the parts stamina and body, and their total hit points", () => {
  const party = adoptRules(mixedParty(), SPLIT);
  assert.deepEqual(tell(party.log.at(-1)).parts[0].lines, [
    ...["Maximum hit points: 74 → 48", "Hit points: 63 → 41"],
    ...["Maximum stamina: 48 → 36", "Stamina: 37 → 29", "Maximum body: 26 → 12", "Body: 26 → 12"],
  ]);
  const [ilse, brannoc] = tell(hit(party, { amount: 31, absent: [], saved: [] }).log.at(-1)).parts;
  assert.match(`${ilse.lines}`, /the body takes the other 2.*Body: 12 → 10/);
  assert.match(`${brannoc.lines}`, /Hit points: 52 → 21/);
});

test("a file saved by a Windows editor reads the same", async () => {
  const file = new Blob([`\ufeff${STORED.replaceAll("\n", "\r\n")}`]);
  assert.deepEqual(await readPartyFile(file), readParty(STORED));
});

test("a bad file is refused with its cause", async () => {
  for (const [content, message] of [
    ["", /is empty/],
    [STORED.slice(0, 300), /stops in the middle/],
    [STORED.replace('"log"', "log"), /mistake in its JSON/],
    ["Name,HP", /not a JSON file/],
    ["null", /neither a party nor an actor/],
    [Buffer.from(STORED, "latin1"), /not UTF-8/],
    [new Uint8Array(20_000_001), /larger than 20 MB/],
    [altered((p) => Object.assign(p, { version: 4, more: 1 })), /newer release .*version 4/],
    [altered((p) => Object.assign(p, { notes: "" })), /unknown field, notes/],
    [altered((p) => Object.assign(p.members[1], { id: 1 })), /id 1 twice/],
    [altered((p) => Object.assign(p.members[1].character, { version: 9 })), /Brannoc.*newer/],
    [altered((p) => delete p.members[2].character.sheet.hitDie), /Wren.*hitDie is missing/],
    [altered((p) => Object.assign(p.members[1], { speedLost: 9999999 })), /speedLost .* 0 to 1000/],
    [altered((p) => Object.assign(p.members[0], { saveBonus: -101 })), /saveBonus .* -100 to 100/],
    [altered((p) => Object.assign(p.log[0], { lines: [4] })), /log\[0\]\.lines\[0\] must be text/],
    [altered((p) => Object.assign(p, { members: Array(51).fill({}) })), /limit is 50/],
    [stored(2).replace('"rolled"', '"rollt"'), /in log\[\d+\].parts\[0\].steps\[0\].events, type/],
    [stored(2).replace('"hex"', '"mile"'), /deed.unit must be one of hour, hex, stretch/],
  ]) {
    await assert.rejects(readPartyFile(new Blob([content])), { name: "InputError", message });
  }
});

test("the largest party with the longest log can be exported and imported", async () => {
  let party = mixedParty();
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
  party = adoptRules(party, rules);
  for (let n = 0; n < 40; n++) party = hit(party, { amount: 1, absent: [], saved: [] });
  assert.equal(party.log.length, 30);
  assert.ok(writeParty(party).length < 2_500_000, "it fits in any browser's storage");
  assert.deepEqual(await readPartyFile(new Blob([writeParty(party, 2)])), party);
});

test("one character's action is undone without touching another's later one", () => {
  const party = act(act(mixedParty(), 1, HIT), 3, HIT);
  const undone = undo(party, party.log.at(-2));
  assert.deepEqual({ ...undone, undone: [] }, act(mixedParty(), 3, HIT));
  assert.deepEqual(redo(undone, undone.undone[0]).members, party.members);
  assert.throws(() => undo(party, party.log.at(-3)), /has changed since/);
});

test("undo never leaves two sets of house rules at one table", () => {
  const ruled = adoptRules(leave(mixedParty(), 3), { deathAt: -5 });
  assert.deepEqual(undoable(ruled), [ruled.log.at(-1)]);
  const joined = join(ruled, ILSE);
  assert.deepEqual(undoable(joined), [joined.log.at(-1)]);
});

test("house rules outlast the whole party being replaced", () => {
  const empty = [1, 2, 3].reduce(leave, adoptRules(mixedParty(), { deathAt: -5 }));
  assert.deepEqual(join(empty, ILSE).members[0].character.sheet.houseRules, { deathAt: -5 });
});

test("an edit keeps what was lost, and a change of ruleset keeps the share", () => {
  const edited = (sheet) =>
    summary(
      edit(mixedParty(), mixedParty().members[0], {
        ...ILSE,
        sheet: { ...ILSE.sheet, ...sheet },
      }),
    )[0];
  assert.deepEqual(edited({ hitPoints: 58 }), ["Ilse", 26, 47, "steady"]);
  assert.deepEqual(edited({ ruleset: "marks" }), ["Ilse", 41, null, "fresh"]);
});

test("an edit changes only what was changed in its form", () => {
  const [opened] = mixedParty().members;
  const theirs = {
    ...ILSE,
    name: "Ilsa",
    sheet: { ...ILSE.sheet, ruleset: "pool", hitPoints: 58 },
  };
  const mine = { ...ILSE, saveBonus: 5, sheet: { ...ILSE.sheet, casterLevel: undefined } };
  const party = act(edit(mixedParty(), opened, theirs), 1, HIT);
  const [{ name, saveBonus, character }] = edit(party, opened, mine).members;
  const { ruleset, hp } = status(character);
  assert.deepEqual([name, saveBonus, ruleset, hp], ["Ilsa", 5, "pool", 44]);
  assert.equal(character.sheet.casterLevel, undefined);
});

test("a party with the highest id still opens after others join", () => {
  const file = altered((p) => Object.assign(p.members[1], { id: Number.MAX_SAFE_INTEGER }));
  const party = join(join(readParty(file), ILSE), ILSE);
  assert.equal(readParty(writeParty(party)).members.length, 6);
});

test("an import is undone and redone, with both logs, however the party is saved between", () => {
  const saved = (party) => readParty(writeParty(party));
  const imported = (party) =>
    saved(replace(party, { type: "import", file: "a" }, readParty(STORED)));
  let party = mixedParty();
  for (let n = 0; n < 3; n++) party = act(imported(party), 3, HIT);
  const end = party;
  for (let n = 0; n < 6; n++) party = saved(undo(party, undoable(party)[0]));
  assert.deepEqual({ ...party, undone: [] }, mixedParty());
  while (party.undone.length > 0) party = saved(redo(party, party.undone.at(-1)));
  assert.deepEqual(party, end);
  for (let n = 0; n < 9; n++) party = imported(party);
  assert.equal(writeParty(party).match(/"replaced"/g).length, 3);
});

test("a form that changes nothing makes no entry", () => {
  const party = mixedParty();
  assert.equal(edit(party, party.members[0], ILSE), party);
  assert.equal(adoptRules(party, { deathAt: -10 }), party);
});

test("the log gives the numbers of a level, and says why an override fell short", () => {
  const party = mixedParty();
  const levelled = edit(party, party.members[0], {
    ...ILSE,
    sheet: { ...ILSE.sheet, hitPoints: 54 },
  });
  assert.deepEqual(linesOf(levelled), [
    "Base hit points: 48 → 54",
    "Maximum hit points: 74 → 80",
    "Hit points: 63 → 69",
    "Maximum stamina: 48 → 54",
    "Stamina: 37 → 43",
  ]);
  assert.match(
    `${linesOf(act(party, 2, { type: "set", hp: 70 }))}`,
    /^Low stamina holds hit points/,
  );
  const dead = act(party, 1, { type: "set", stamina: 0 });
  const collapsed = act(dead, 1, { type: "collapseSave", bonus: -50 });
  const revived = act(act(collapsed, 1, { type: "damage", amount: 99 }), 1, { type: "set", hp: 5 });
  assert.match(linesOf(revived).at(-1), /^Still unconscious: a collapse ends only with/);
});

test("no two characters share a name, whatever a file or an undo brings", () => {
  const names = ({ members }) => members.map(({ name }) => name);
  const twins = altered((p) => Object.assign(p.members[3], { name: "ilse" }));
  assert.deepEqual(names(readParty(twins)), ["Ilse", "Brannoc", "Wren", "ilse (2)"]);
  const party = join(leave(mixedParty(), 1), ILSE);
  assert.deepEqual(names(undo(party, party.log.at(-2))), ["Ilse (2)", "Brannoc", "Wren", "Ilse"]);
});

test("a formula is rolled once for everyone, and those who saved take half", () => {
  const dice = () => ({ faces: [6, 6, 3], exact: true });
  const party = hit(mixedParty(), { amount: "3d6+2", absent: [1], saved: [3] }, dice);
  assert.deepEqual(summary(party), [
    ["Ilse", 26, 37, "steady"],
    ["Brannoc", 35, 30, "bloodied"],
    ["Wren", 25, null, "winded"],
  ]);
  assert.deepEqual(linesOf(party), ["Rolled 3d6: 15 (6, 6, 3)."]);
});

test("a cure for several is rolled once, and does for each what it would do alone", () => {
  const dice = () => ({ faces: [4, 2], exact: true });
  const hurt = hit(mixedParty(), { amount: 20, absent: [], saved: [] });
  const start = act(hurt, 1, { type: "set", hp: 5 });
  const party = heal(start, { amount: "2d8+3", absent: [2] }, dice);
  const cure = (so, id) => act(so, id, { type: "heal", amount: "2d8+3" }, dice);
  assert.deepEqual(party.members, [1, 3].reduce(cure, start).members);
  assert.deepEqual(summary(party)[0], ["Ilse", 7, 26, "steady"]);
  const { title, lines } = tell(party.log.at(-1));
  assert.deepEqual([title, lines], ["Healing for 9", ["Rolled 2d8: 6 (4, 2)."]]);
});

test("the samples play by one ruleset, and by the preset that a new party is offered", () => {
  const { members, houseRules } = sampleParty();
  assert.deepEqual(
    members.map(({ character }) => character.sheet.ruleset),
    ["buffer", "buffer", "buffer"],
  );
  assert.equal(rulesName(houseRules), "5th edition");
});

test("a whole party changes its ruleset in one entry, as each would by an edit", () => {
  const start = adoptRules(mixedParty(), SPLIT);
  const party = readParty(writeParty(adoptRuleset(start, "marks")));
  const edited = start.members.reduce((so, member, at) => {
    const profile = MIXED_PROFILES[at];
    return edit(so, member, { ...profile, sheet: { ...profile.sheet, ruleset: "marks" } });
  }, start);
  assert.deepEqual(party.members, edited.members);
  assert.deepEqual(
    tell(party.log.at(-1)).parts.map(({ who, lines }) => `${who} ${lines[0]}`),
    ["Ilse Ruleset: Buffer → Marks", "Brannoc Ruleset: Pool → Marks"],
  );
  assert.deepEqual(undo(party, party.log.at(-1)).members, start.members);
  assert.equal(adoptRuleset(party, "marks"), party);
});

test("a party that rolls its own dice still does after an export and an import", async () => {
  const file = new Blob([writeParty({ ...mixedParty(), ownDice: true })]);
  const incoming = await readPartyFile(file);
  assert.equal(replace(sampleParty(), { type: "import", file: "a" }, incoming).ownDice, true);
});

test("a surge that the rules refuse holds up nobody else's halt, and the log says why", () => {
  const plan = {
    absent: [],
    hours: 1,
    surges: { 2: 1, 3: 3 },
    source: "ration",
    description: "Tea",
  };
  const party = halt(mixedParty(), plan);
  assert.deepEqual(summary(party), [
    ["Ilse", 26, 48, "steady"],
    ["Brannoc", 69, 40, "fresh"],
    ["Wren", 40, null, "fresh"],
  ]);
  assert.match(tell(party.log.at(-1)).parts[2].lines.at(-1), /would restore nothing/);
});

test("a halt at which nobody can do anything says why, and makes no entry", () => {
  const plan = { absent: [1, 2], hours: 1, surges: { 3: 1 }, source: "ration", description: "Tea" };
  assert.throws(
    () => halt(halt(mixedParty(), plan), plan),
    /^InputError: Nobody .* restore nothing/,
  );
});

test("a bad camp heals half of what the base game's night would", () => {
  const night = { absent: [], poorly: true, heals: true };
  const hp = (party) => summary(makeCamp(party, night)).map((row) => row[1]);
  assert.deepEqual(hp(mixedParty()), [26, 52 + 9, 33 + 3]);
  // Brannoc's cap stays at 52 if sleep gives no stamina, so a good night would heal only 10.
  const capped = adoptRules(mixedParty(), { sleepRestores: false });
  assert.equal(hp(act(capped, 2, { type: "damage", amount: 10 }))[1], 42 + 5);
});

test("a camp leaves out the dead, and heals by the base game only when told to", () => {
  const party = act(mixedParty(), 1, { type: "set", dead: true });
  const hp = (heals) =>
    summary(makeCamp(party, { absent: [], poorly: false, heals })).map((row) => row[1]);
  assert.deepEqual(
    [hp(false), hp(true)],
    [
      [-10, 52, 33],
      [-10, 71, 40],
    ],
  );
});

test("a table keeps its rules before anybody has joined", () => {
  const party = readParty(writeParty(emptyParty("pool", { hpPerConstitution: 1 })));
  assert.deepEqual(summary(join(party, ILSE)), [["Ilse", 13, 48, "steady"]]);
});

test("whatever is done, undone and redone, the party can be saved, opened and told", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (items) => items[below(items.length)];
  const dice = (_who, character, action) => ({
    faces: diceFor(character, action).flatMap(({ count, sides }) =>
      Array(count).fill(1 + below(sides)),
    ),
    exact: below(2) === 0,
  });
  const ids = (party) => party.members.map(({ id }) => id).filter(() => below(3) === 0);
  const scoresFor = ({ members }) =>
    Object.fromEntries(members.map(({ id }) => [id, { strength: 9, wisdom: 9, hitDie: 8 }]));
  const deeds = [
    (party) => join(party, { ...pick(MIXED_PROFILES), rations: pick([undefined, 0, 2]) }),
    (party) => adoptRuleset(party, pick(["buffer", "pool", "marks"]), scoresFor(party)),
    (party) => heal(party, { amount: pick([7, "2d8+3"]), absent: ids(party) }, dice),
    (party, one) => leave(party, one.id),
    (party, one) => edit(party, one, { ...pick(MIXED_PROFILES), name: one.name }),
    (party, one) => act(party, one.id, { type: "set", hp: below(20) }, dice),
    (party) => adoptRules(party, pick(catalog().presets).houseRules),
    (party) => endure(party, { absent: ids(party), poorly: ids(party), count: pick([1, 9]) }, dice),
    (party) => {
      const swamp = { length: 1 + below(4), hoursPerHex: 3, hard: true, halt: below(2) === 0 };
      const legs = [swamp, { length: 2, hard: false, halt: false }];
      return travel(party, { absent: ids(party), poorly: ids(party), legs }, dice);
    },
    (party) =>
      hit(party, { amount: pick([7, "4d8"]), absent: ids(party), saved: ids(party) }, dice),
    (party, one) =>
      halt(party, {
        absent: [],
        hours: 1,
        surges: { [one.id]: 2 },
        source: "social",
        description: "A song",
      }),
    (party) =>
      makeCamp(party, { absent: ids(party), poorly: below(2) === 0, heals: true, eats: true }),
    (party) => replace(party, { type: "import", file: "a" }, readParty(stored(1 + below(3)))),
    (party) => undo(party, pick(undoable(party))),
    (party) => undo(party, undoable(party)[0]),
    (party) => redo(party, party.undone.at(-1)),
  ];
  let [party, done] = [mixedParty(), 0];
  for (let round = 0; round < 250; round++) {
    if (party.members.length === 0) party = join(party, ILSE);
    const deed = pick(deeds.slice(0, party.undone.length > 0 ? undefined : -1));
    try {
      party = deed(party, pick(party.members));
      done++;
    } catch (error) {
      if (error.name !== "InputError" && error.code !== "invalid-input") throw error;
    }
    const text = writeParty(party);
    party = readParty(text);
    assert.deepEqual(JSON.parse(writeParty(party)), JSON.parse(text));
    assert.doesNotMatch(
      JSON.stringify(party.log.slice(-1).map(tell)),
      /STAMINA\.|undefined|object/,
    );
  }
  assert.ok(done > 200, `${done} deeds were done`);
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
  const storage = storageHolding(writeParty(mixedParty()));
  const tabs = [new PartyStore(() => storage), new PartyStore(() => storage)];
  for (const tab of tabs) tab.update((party) => act(party, 3, HIT));
  assert.equal(summary(readParty(storage.text))[2][1], 23);
});

test("a party that a newer release saves while the page is open is left alone", () => {
  const storage = storageHolding(STORED);
  const store = new PartyStore(() => storage);
  const newer = altered((party) => Object.assign(party, { version: 4 }));
  storage.text = newer;
  store.update((party) => act(party, 3, HIT));
  assert.equal(storage.text, newer);
  assert.match(store.unreadable.cause, /newer release/);
});

test("without storage the party still plays, and the failure is reported", () => {
  const store = new PartyStore(() => {
    throw new Error("Access is denied");
  });
  const total = () => status(store.party.members[2].character).total;
  const before = total();
  for (const _ of [1, 2]) store.update((party) => act(party, 3, HIT));
  assert.equal(total(), before - 10);
  assert.deepEqual([store.unsaved, store.atRisk], ["it allows this page no storage", true]);
});

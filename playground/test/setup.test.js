import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "stamina-engine";
import { APPROACH, RISK } from "../src/lab/setup/fields.ts";
import { readLink, writeLink } from "../src/lab/setup/link.ts";
import { OwnSetup } from "../src/lab/setup/own-setup.ts";
import { parseAttacks } from "../src/party/attacks.ts";
import { readParty, writeParty } from "../src/party/file.ts";
import { replace, undo } from "../src/party/history.ts";
import { emptyParty } from "../src/party/model.ts";
import { adoptRules, edit, join, leave } from "../src/party/party.ts";
import { sampleParty } from "../src/party/sample.ts";
import { rulesName } from "../src/party/words.ts";
import { LADEN, SAMPLES, setupOf, stored, trudge } from "./setups.js";

const [V1, V2, V3, V4, WORK] = await Promise.all(
  ["lab-links-v1", "lab-link-v2", "lab-link-v3", "lab-link-v4", "lab-work-v2"].map(stored),
);
const hard = (length, halt) => ({ length, hard: true, halt });
/** The journey of the stored links: three days of eight hours, with a halt after every four. */
const STORED_JOURNEY = {
  days: [{ times: 3, legs: [hard(4, true), hard(4, true)], camp: "bad" }],
  poorly: [],
  hardships: 2,
  poorlyEvery: 4,
  nightHeals: "all",
};
const V2_SETUP = {
  ...V2.setup,
  fights: V2.setup.fights.map((fight) => ({ ...fight, hitDice: "" })),
  journey: STORED_JOURNEY,
};

test("attacks are read as people type them, or refused with the cause", () => {
  const bite = { bonus: 7, damage: "2d6+4" };
  assert.deepEqual(parseAttacks(" +7 to hit for 2D6 + 4; 2 × 7 2d6+4,"), [bite, bite, bite]);
  assert.deepEqual(parseAttacks("−1 d4"), [{ bonus: -1, damage: "1d4" }]);
  assert.deepEqual(parseAttacks(" "), []);
  assert.throws(() => parseAttacks("1d8+3"), /the bonus, a space and the damage/);
  assert.deepEqual(parseAttacks("+5 7"), [{ bonus: 5, damage: 7 }]);
  assert.throws(() => parseAttacks("+5 1d8 slashing"), /1d8 slashing/);
  assert.throws(() => parseAttacks("6x +5 1d8, 5x +5 1d8"), /at most 10 attacks/);
});

test("a stored link opens as it was made, and any name or sheet survives one", () => {
  assert.deepEqual(readLink(V2.link), { setup: V2_SETUP, carried: [] });
  assert.deepEqual(readLink(V3.link), {
    setup: { ...V3.setup, journey: STORED_JOURNEY },
    carried: [],
  });
  assert.deepEqual(readLink(V4.link), { setup: V4.setup, carried: [] });
  const [hero] = SAMPLES;
  const scores = { ...hero.scores, maxStamina: 0, lowestHp: -20, healsFromZero: true };
  const setup = setupOf([{ ...hero, name: "_Zoë_ &amp;v=2 #?%", scores }]);
  assert.deepEqual(readLink(writeLink(setup)).setup, setup);
});

test("a link that is cut short anywhere is refused", () => {
  for (const link of [V4.link, V2.link, V1.casting]) {
    for (let length = 0; length < link.length; length++) {
      assert.throws(() => readLink(link.slice(0, length)), /cut short/, `at ${length}`);
    }
  }
});

const without = (link, at) => link.split("&").toSpliced(at, 1).join("&");

test("other damage to a link is named", () => {
  for (let at = 0; at < V2.link.split("&").length - 1; at++) {
    assert.throws(() => readLink(without(V2.link, at)), /middle is missing/, `without ${at}`);
  }
  assert.throws(() => readLink(V2.link.replace("deathAt=-4", "deathAt=-5")), /was changed/);
  assert.throws(() => readLink(V2.link.replace(/2$/, "5")), /newer release/);
  assert.throws(() => readLink(`${V2.link}).`), /added to its end/);
  for (const link of [V2.link, V1.fight])
    assert.throws(() => readLink(link.replaceAll("&", "&amp;")), /into “&amp;”/);
  assert.throws(
    () => readLink(V1.march.replace("&haltEvery=3", "")),
    /middle: it has no “haltEvery”/,
  );
  assert.throws(
    () => readLink(V1.march.replace("&constitution=15", "")),
    /it has no “constitution”/,
  );
  assert.throws(
    () => readLink(V1.fight.replace("saveDc=12", "saveDc=lots")),
    /saveDc: “lots” is not a whole number/,
  );
  assert.throws(() => readLink(V1.fight.replace("saveDc", "savedc")), /“savedc” is not a setting/);
});

test("a link whose letters were escaped differently still opens", () => {
  assert.deepEqual(readLink(V2.link.replaceAll("+", "%20").replaceAll("_", "%5F")).setup, V2_SETUP);
});

test("first-format links keep their character, rules and plan, and can be shared again", () => {
  const opened = Object.fromEntries(
    Object.entries(V1).map(([name, link]) => [name, readLink(link)]),
  );
  for (const { setup } of Object.values(opened))
    assert.deepEqual(readLink(writeLink(setup)).setup, setup);
  const { fight, marchWithSleep: march, casting } = opened;

  assert.deepEqual(fight.setup.houseRules, { saveDc: 12, naturalSaves: true });
  assert.deepEqual(fight.setup.party[0].scores, SAMPLES[0].scores);
  assert.equal(fight.setup.fights[0].hardships, 10);
  assert.match(
    fight.carried.join(" "),
    /hit of 6.*Not carried over: stamina spent on a roll.*a cure of 12/,
  );

  const [{ name, speedLost, saveBonus, scores }] = march.setup.party;
  assert.deepEqual([name, speedLost, saveBonus, scores.surgeValue], ["Zoë & co?#", 5, 3, 3]);
  assert.deepEqual(march.setup.journey, {
    days: [{ times: 2, legs: [hard(10, true), hard(2, false)], camp: "good" }],
    poorly: [],
    hardships: 1,
    poorlyEvery: 6,
    nightHeals: "none",
  });

  assert.deepEqual(casting.setup.casting, { caster: 0, level: 3, spells: 1, restEvery: 3 });
  assert.deepEqual(casting.setup.metamagic, ["maximize", "quicken"]);
});

test("an earlier journey with no camps keeps its halts where they fell across the days", () => {
  const { days } = trudge({ days: 4, hours: 4, haltEvery: 6 });
  const legs = [
    [hard(4, false)],
    [hard(2, true), hard(2, false)],
    [hard(4, true)],
    [hard(4, false)],
  ];
  assert.deepEqual(
    days,
    legs.map((legs) => ({ times: 1, legs, camp: "none" })),
  );
});

function bench(saved) {
  const items = new Map(saved && [["stamina.lab", JSON.stringify(saved)]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  const table = { party: sampleParty() };
  return {
    table,
    open: () =>
      new OwnSetup(
        () => storage,
        () => table.party,
        (fight) => {
          table.party = { ...table.party, fight };
        },
      ),
  };
}

test("the Lab starts from a preset until the table has rules, and keeps those being tried", () => {
  const { table, open } = bench();
  open().change({ risk: 10 });
  const preset = catalog().presets.find(({ name }) => name === "fifthEdition");
  assert.deepEqual(open().setup.houseRules, preset.houseRules);
  table.party = adoptRules(table.party, { saveDc: 12 });
  assert.deepEqual(open().setup.houseRules, { saveDc: 12 });
  open().change({ houseRules: { saveDc: 12, staminaDie: 8 } });
  table.party = adoptRules(table.party, { deathAt: -5 });
  assert.deepEqual(open().setup.houseRules, { staminaDie: 8, deathAt: -5 });
});

test("work that was saved under an earlier release's preset keeps that preset's values", () => {
  const { open } = bench(WORK);
  // Opening the work saves it in today's format, so the second `open` reads that format.
  for (const { setup } of [open(), open()]) {
    assert.deepEqual(setup.houseRules, readLink(WORK.link).setup.houseRules);
    assert.deepEqual([setup.houseRules.highestPaidSpell, setup.risk], [0, 10]);
    assert.equal(rulesName(setup.houseRules), "Our own rules");
  }
});

test("hit dice are read as a roll, since a total does not say how many they were", () => {
  assert.deepEqual([" 2D8 + 4", " "].map(APPROACH.hitDice.read), ["2d8+4", ""]);
  for (const text of ["13", "0"])
    assert.throws(() => APPROACH.hitDice.read(text), /such as 2d8\+4/);
});

test("typed arms and the chosen caster stay with their character, and guesses follow the sheet", () => {
  const { table, open } = bench();
  const change = (details, scores) => {
    const wren = table.party.members.at(-1);
    const { id: _id, character, ...rest } = wren;
    table.party = edit(table.party, wren, {
      ...rest,
      ...details,
      sheet: { ...character.sheet, ...scores },
    });
  };
  change({}, { casterLevel: 1 });
  const { party, casting, journey } = open().setup;
  open().change({
    party: party.with(2, { ...party[2], arms: { ...party[2].arms, armorClass: 21 } }),
    casting: { ...casting, caster: 2 },
    journey: { ...journey, poorly: [1, 2] },
  });
  table.party = leave(table.party, 2);
  change({ name: "Wren the Bold" });
  const lab = open();
  assert.deepEqual([lab.setup.party[1].arms.armorClass, lab.setup.casting.caster], [21, 1]);
  assert.deepEqual(lab.setup.journey.poorly, [1]);
  change({}, { hitPoints: 8 });
  lab.refresh();
  for (const { setup } of [lab, open()]) {
    assert.deepEqual(
      [setup.party[1].arms.armorClass, setup.party[1].arms.attacks],
      [21, "+5 1d8+3"],
    );
  }
});

test("a risk is read as people type it", () => {
  assert.deepEqual(["5", " 5% ", "2.5", "2,5 %", "0"].map(RISK.read), [5, 5, 2.5, 2.5, 0]);
  for (const text of ["", "100", "-1", "five"]) assert.throws(() => RISK.read(text), /percentage/);
});

const POWERS = {
  options: [
    { damage: "8d6", dc: 15, save: "wisdom", half: true, targets: 4, level: 3 },
    { damage: 7, bonus: 0, times: 3, uses: 0, recharge: 5 },
  ],
  slots: [4, 0, 2],
  saves: { dexterity: -1, wisdom: 0 },
  unread: ["Rage_&=", "Hex"],
};

test("a link carries powers, guesses and every number of a sheet, however it was escaped", () => {
  const [hero] = SAMPLES;
  const scores = { ...hero.scores, staminaBonus: -3, hardshipExtra: 2 };
  const start = setupOf([{ ...hero, name: "A&b=c%", scores, powers: POWERS, guessed: true }, hero]);
  const [fight] = start.fights;
  const foes = [...fight.foes, { ...fight.foes[0], powers: POWERS }];
  const setup = { ...start, fights: [fight, { ...fight, foes }] };
  const link = writeLink(setup);
  for (const sent of [link, link.replaceAll("&", "%26"), encodeURIComponent(link)])
    assert.deepEqual(readLink(sent).setup, setup);
});

const undone = (party) => undo(party, party.log.at(-1));
const attacksOf = ({ setup }) => setup.party.map(({ arms }) => arms.attacks);

test("typed attacks come back with a character or a party, and are in an export", () => {
  const { table, open } = bench();
  const lab = open();
  const typed = (hero, at) => ({ ...hero, arms: { ...hero.arms, attacks: `+${at} 9d9` } });
  lab.change({ party: lab.setup.party.map(typed) });
  const all = ["+0 9d9", "+1 9d9", "+2 9d9"];
  for (const lose of [
    (party) => leave(party, 2),
    (party) => replace(party, { type: "start" }, emptyParty()),
  ]) {
    table.party = lose(table.party);
    lab.refresh();
    table.party = undone(table.party);
    assert.deepEqual(attacksOf(open()), all);
  }
  const elsewhere = bench();
  elsewhere.table.party = readParty(writeParty(table.party));
  assert.deepEqual(attacksOf(elsewhere.open()), all);
});

test("a character's attacks are guesses until they are given, and its table's rules are kept", () => {
  const { table, open } = bench();
  table.party = join(emptyParty("pool"), LADEN);
  const lab = open();
  assert.deepEqual(lab.setup.houseRules, {});
  const [hero] = lab.setup.party;
  lab.change({ party: [{ ...hero, arms: { ...hero.arms, armorClass: 20 } }] });
  const [kept] = open().setup.party;
  assert.deepEqual([kept.guessed, kept.arms.armorClass], [true, 20]);
  lab.change({ party: [{ ...kept, guessed: undefined }] });
  assert.equal(open().setup.party[0].guessed, undefined);
});

test("a party's own foes stand in the first fight, and the user's return when it goes", () => {
  const { table, open } = bench();
  const lab = open();
  const withCount = (count) => {
    const [fight] = lab.setup.fights;
    lab.change({ fights: [{ ...fight, foes: [{ ...fight.foes[0], count }] }] });
  };
  const foes = () => open().setup.fights[0].foes.map(({ count, name }) => `${count} ${name}`);
  withCount(9);
  const hag = { ...lab.setup.fights[0].foes[0], name: "Hag", count: 1, powers: POWERS };
  const incoming = { ...sampleParty(), fight: { arms: [], foes: [hag] } };
  table.party = replace(
    table.party,
    { type: "import", file: "f" },
    readParty(writeParty(incoming)),
  );
  lab.refresh();
  assert.deepEqual(foes(), ["1 Hag"]);
  withCount(3);
  assert.deepEqual([foes(), table.party.fight.foes], [["3 Hag"], [{ ...hag, count: 3 }]]);
  table.party = undone(table.party);
  assert.deepEqual(foes(), ["9 Goblin"]);
});

test("a file whose fighters cannot be played is refused, with the place", () => {
  const arms = { id: 1, armorClass: 10, initiative: 0, cures: 0, cure: "0" };
  const read = (changes) => () =>
    readParty(writeParty({ ...sampleParty(), fight: { arms: [{ ...arms, ...changes }] } }));
  assert.throws(read({ attacks: "sword" }), /fight\.arms\[0\]\.attacks.*the bonus, a space/);
  assert.throws(read({ powers: { options: [{ damage: "many" }] } }), /arms\[0\]\.powers.*damage/);
  assert.throws(read({ armorClass: "high" }), /arms\[0\]\.armorClass/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createAtShare, status } from "stamina-engine";
import { readImport } from "../src/party/import.ts";
import { emptyParty } from "../src/party/model.ts";
import { join } from "../src/party/party.ts";
import { charmedHero, hero, inDnd5e1, inDnd5e2, monster } from "./actors.js";
import { SPLIT } from "./setups.js";

const read = async (json) => (await readImport(new Blob([JSON.stringify(json)]))).actor;

async function doubted(actor, change = () => {}) {
  change(actor);
  const { fields } = await read(actor);
  return Object.keys(fields).filter((field) => typeof fields[field] !== "number");
}

test("a character's maximum is added up from its classes", async () => {
  assert.deepEqual(await read(hero()), {
    name: "Maren",
    ...{ tempHp: 4, passingHp: 0, dead: false },
    fields: {
      ...{ hitPoints: 41, hpNow: 30, hitDie: 10, strength: 16, constitution: 14, wisdom: 11 },
      ...{ casterLevel: 2, saveBonus: 5, speedLost: 5 },
    },
  });
});

test("a monster has its stored maximum, its formula's die and its challenge's proficiency", async () => {
  const { hitPoints, hitDie, saveBonus, casterLevel } = (await read(monster())).fields;
  assert.deepEqual([hitPoints, hitDie, saveBonus, casterLevel], [26, 10, 4, 0]);
});

test("older and newer releases of dnd5e, and a maximum that was typed in, read as they should", async () => {
  const other = hero();
  for (const { system } of other.items.slice(0, 2)) {
    Object.assign(system, { hitDice: system.hd.denomination, hd: undefined });
    system.advancement = { abc: system.advancement[0] };
  }
  assert.deepEqual(await read(other), await read(hero()));
  Object.assign(other.system.attributes.hp, { max: 50, tempmax: 5 });
  const { fields, passingHp } = await read(other);
  assert.deepEqual([fields.hitPoints, passingHp], [55, 5]);
});

test("an export of dnd5e 1 or 2 gives the same armour, classes, doubts and death", async () => {
  const slain = { ...monster(), effects: [{ statuses: ["dead"] }] };
  for (const actor of [hero(), charmedHero(), slain]) {
    for (const older of [inDnd5e2, inDnd5e1]) {
      assert.deepEqual(await read(older(actor)), await read(actor), older.name);
    }
  }
});

test("one actor is found inside a wrapper, and several are refused by their number", async () => {
  for (const wrapped of [
    [hero()],
    { version: 1, actor: hero() },
    { type: "Actor", data: hero() },
    { type: "Actor", system: "dnd5e", items: [hero()] },
  ]) {
    assert.deepEqual(await read(wrapped), await read(hero()));
  }
  await assert.rejects(read({ actors: [hero(), monster()] }), /it holds 2 actors/);
  await assert.rejects(read({ item: hero().items[0] }), /neither a party nor an actor/);
});

test("whatever an effect could move is asked for, with all that follows from it", async () => {
  const moved = ["hitPoints", "constitution", "saveBonus"];
  assert.deepEqual(await doubted(charmedHero()), moved);
  assert.match((await read(charmedHero())).fields.hitPoints.doubt, /^Hale charm may change it/);
  const system = { changes: [{ key: "system.abilities.con.value" }] };
  assert.deepEqual(await doubted(charmedHero(undefined, { changes: undefined, system })), moved);
  assert.deepEqual(await doubted(charmedHero({ equipped: false })), []);
  assert.deepEqual(await doubted(charmedHero(undefined, { disabled: true })), []);
});

test("a formula, a missing value, deep exhaustion and the module's own state are asked for", async () => {
  for (const [change, fields] of [
    [
      ({ system }) => Object.assign(system.attributes.hp.bonuses, { level: "@prof" }),
      ["hitPoints"],
    ],
    [({ system }) => Object.assign(system.abilities.con.bonuses, { save: "1d4" }), ["saveBonus"]],
    [({ system }) => Object.assign(system.attributes, { exhaustion: 4 }), ["hitPoints"]],
    [({ items }) => items.splice(0), ["hitPoints", "hitDie"]],
    [({ items }) => items[0].system.advancement.pop(), ["hitPoints"]],
    [(actor) => Object.assign(actor, { flags: { "stamina-engine": { version: 2 } } }), ["hpNow"]],
  ]) {
    assert.deepEqual(await doubted(hero(), change), fields, `${change}`);
  }
});

test("death is read from the status, the death saves or exhaustion, and a monster's is not assumed", async () => {
  const fallen = { hp: { value: 0, max: 26 } };
  for (const [actor, attributes, effects, dead] of [
    [hero(), { ...fallen, death: { failure: 2 } }, [{ statuses: ["unconscious"] }], false],
    [hero(), { ...fallen, death: { failure: 3 } }, [], true],
    [hero(), { death: { failure: 3 } }, [{ statuses: ["dead"], disabled: true }], false],
    [hero(), { exhaustion: 6 }, [], true],
    [monster(), fallen, [{ statuses: ["dead"] }], true],
    [monster(), fallen, [], undefined],
  ]) {
    Object.assign(actor.system.attributes, attributes);
    assert.equal((await read({ ...actor, effects })).dead, dead, JSON.stringify(attributes));
  }
});

const SCORES = { hitPoints: 40, hitDie: 10, strength: 16, constitution: 14, wisdom: 11 };

function arrived({ ruleset, houseRules }, health) {
  const profile = { name: "Maren", speedLost: 0, saveBonus: 0, sheet: { ...SCORES, ruleset } };
  const party = join(emptyParty(ruleset, houseRules), profile, {
    tempHp: 0,
    dead: false,
    ...health,
  });
  return party.members[0].character;
}

test("a wounded hero arrives at its share of health, as the engine makes it for Foundry", () => {
  for (const [rules, parts] of [
    [{ ruleset: "buffer" }, [22, 0, 22]],
    [{ ruleset: "buffer", houseRules: SPLIT }, [13, 3, 10]],
    [{ ruleset: "pool" }, [13, 41, 13]],
  ]) {
    const character = arrived(rules, { hp: 13 });
    const { total, stamina, hp } = status(character);
    assert.deepEqual([total, stamina, hp], parts);
    assert.deepEqual(character, createAtShare({ ...SCORES, ...rules }, 13, 40));
  }
});

test("the fallen arrive down and the dead arrive dead, under every ruleset", () => {
  for (const [rules, conditions] of [
    [{ ruleset: "buffer" }, ["spent", "unconscious"]],
    [{ ruleset: "buffer", houseRules: SPLIT }, ["spent", "unconscious"]],
    [{ ruleset: "pool" }, ["weary", "exhausted"]],
    [{ ruleset: "marks" }, ["weary", "exhausted"]],
  ]) {
    const arrival = ([hp, dead]) => arrived(rules, { hp, dead });
    const arrivals = [
      [1, false],
      [0, false],
      [0, true],
      [40, true],
    ].map(arrival);
    assert.deepEqual(
      arrivals.map((character) => status(character).condition),
      [...conditions, "dead", "dead"],
    );
  }
});

test("a vehicle, and another system's actor, are refused by name", async () => {
  await assert.rejects(read({ ...hero(), type: "vehicle" }), /its type is “vehicle”/);
  await assert.rejects(read({ ...hero(), _stats: { systemId: "pf1" } }), /an actor of pf1/);
});

// What `api.fighter` reads of a dnd5e actor's attacks, spells, breaths and cures.

import { test } from "node:test";
import assert from "../../assert.js";
import { idOf } from "../shared.js";
import { doing, hero, item, monster, spell } from "./actors.js";
import { withHero } from "./table.js";

const RESTED = { rested: true };

const part = (formula, type = "slashing") => ({
  custom: { enabled: true, formula },
  types: [type],
  scaling: { mode: "whole", number: 1 },
});
const action = { activation: { type: "action" } };
const dealing = (formula, more) => ({ includeBase: false, parts: [part(formula)], ...more });
const attack = (bonus, formula) => ({
  ...action,
  attack: { flat: true, bonus: `${bonus}` },
  damage: dealing(formula),
});
const save = (dc, formula, template) => ({
  ...action,
  save: { ability: ["con"], dc: { calculation: "", formula: `${dc}` } },
  damage: dealing(formula, { onSave: "half" }),
  ...(template && { target: { override: true, template: { ...template, units: "ft" } } }),
});
const spendsUse = { consumption: { targets: [{ type: "itemUses", value: "1" }] } };
const weapon = (name, bonus, formula, system) =>
  item(name, "weapon", doing("attack", attack(bonus, formula), { equipped: true, ...system }));
const feature = (name, system) => item(name, "feat", system);
const prepared = (name, level, type, data) =>
  spell(name, level, doing(type, data, { prepared: 1, ...action }));

const [bite, claw, bow] = [
  weapon("Bite", 6, "2d8 + 4"),
  weapon("Claws (Hybrid Form Only)", 5, "1d6 + 4"),
  weapon("Longbow", 4, "1d8"),
];

/** Seats the actors, and gives a function that reads one of them by its key. */
async function reader(t, actors, options) {
  const table = await withHero(t, { online: ["gm"], actors, ...options });
  const read = (key, when) => ({
    ...structuredClone(table.gm.api.fighter(table[key](), when)),
    unread: [...table.gm.api.unread(table[key](), when)],
  });
  return { ...table, read };
}

const blows = ({ attacks }) => attacks.map(({ bonus, damage }) => `${bonus} ${damage}`);
const [BITE, CLAW, BOW] = ["6 2d8+4", "5 1d6+4", "4 1d8"];

test("a Multiattack is read from its prose, with or without links", async (t) => {
  const cases = [
    [`It makes three attacks: one with its bite and two with its claws.`, [BITE, CLAW, CLAW]],
    [
      `It makes 2 [[/item .${bite._id}]]{nips} attacks. It can replace one with a claw.`,
      [BITE, BITE],
    ],
    ["It can use its Glare. It then makes four [[/item Longbow]] attacks.", Array(4).fill(BOW)],
    ["It makes three attacks, using Longbow or Claws in any combination.", [CLAW, CLAW, CLAW]],
    ["It makes two claw attacks, or it makes five longbow attacks.", Array(5).fill(BOW)],
    ["It makes two attacks, only one of which can be a bite.", [BITE, CLAW]],
    ["It makes two claw attacks. If it can, it also makes a longbow attack.", [CLAW, CLAW, BOW]],
    ["It makes as many bite attacks as it has heads.", [BITE, BITE, BITE]],
    ["It makes one Bite attack and uses Constrict.", [BITE, "5 3d4"]],
    ["It makes one longbow attack.", [BITE]],
  ];
  const others = [
    feature("Heads", { description: { value: "<p>It has three heads.</p>" } }),
    feature("Constrict", doing("save", save(13, "3d4"))),
  ];
  const beast = (text) => {
    const multiattack = feature("Multiattack", { description: { value: `<p>${text}</p>` } });
    return [monster({ items: [multiattack, bite, claw, bow, ...others] })];
  };
  const texts = [...cases.map(([text]) => text), "Er greift dreimal an."];
  const { read } = await reader(t, Object.fromEntries(texts.map((text, at) => [at, beast(text)])));
  for (const [at, [text, expected]] of cases.entries())
    assert.deepEqual([blows(read(at)), read(at).unread], [expected, []], text);
  const foreign = read(cases.length);
  assert.deepEqual([blows(foreign), foreign.unread], [[BITE, BITE], ["Multiattack"]]);
});

test("a poison's save adds to its blow, and what is not played is named", async (t) => {
  const sting = weapon("Sting", 4, "1d4");
  const _id = idOf("poison");
  sting.system.activities[_id] = { _id, type: "save", ...save(11, "4d6 + 2") };
  const aura = feature(
    "Fire Aura",
    doing("save", { ...save(10, "1d6"), activation: { type: "" } }),
  );
  const data = monster({ items: [sting, aura] });
  Object.assign(data.system, {
    resources: { legact: { max: 3 } },
    traits: { dr: { value: ["fire"] } },
  });
  const { read } = await reader(t, { wasp: [data] });
  const { options, unread, ...wasp } = read("wasp");
  assert.deepEqual([blows(wasp), options], [["4 1d4+12"], []]);
  assert.deepEqual(unread, ["Fire Aura", "Legendary actions", "Resistances"]);
});

test("a breath has its area's targets and its recharge, and is spent until it recharges", async (t) => {
  const uses = { max: "1", spent: 1, recovery: [{ period: "recharge", formula: "5" }] };
  const cone = { ...save(14, "7d6", { type: "cone", size: 30 }), ...spendsUse };
  const breath = feature("Fire Breath", doing("save", cone, { uses }));
  const { read } = await reader(t, { drake: [monster({ items: [bite, breath] })] });
  const expected = { damage: "7d6", dc: 14, save: "constitution", half: true, targets: 3 };
  assert.deepEqual(read("drake").options, [{ ...expected, uses: 0, recharge: 5 }]);
  assert.deepEqual(read("drake", RESTED).options, [{ ...expected, uses: 1, recharge: 5 }]);
});

test("a hero attacks as often as its class allows, with what is in hand and one Sneak Attack", async (t) => {
  const rapier = weapon("Rapier", 7, "1d8 + 4", { properties: ["fin"] });
  const packed = weapon("Maul", 9, "4d6", { equipped: false });
  const sneak = feature("Sneak Attack", doing("damage", { damage: dealing("3d6") }));
  const uses = { max: "1", spent: 0, recovery: [{ period: "sr" }] };
  const surge = feature("Action Surge", doing("utility", spendsUse, { uses }));
  const { read } = await reader(t, {
    novice: [hero({ levels: 4, items: [rapier, packed] })],
    rogue: [hero({ items: [rapier, sneak, feature("Extra Attack")] })],
    veteran: [hero({ levels: 11, items: [rapier, surge] })],
  });
  assert.deepEqual(blows(read("novice")), ["7 1d8+4"]);
  assert.deepEqual([blows(read("rogue")), read("rogue").unread], [["7 1d8+3d6+4", "7 1d8+4"], []]);
  assert.deepEqual(blows(read("veteran")), Array(3).fill("7 1d8+4"));
  assert.deepEqual(read("veteran").options, [{ bonus: 7, damage: "1d8+4", times: 6, uses: 1 }]);
});

test("a caster has its prepared spells at each level of slot, and sets slots aside for cures", async (t) => {
  const healing = { ...action, healing: part("2d8 + 3", "healing") };
  const sphere = { type: "sphere", size: 20 };
  const potion = item(
    "Potion of Healing",
    "consumable",
    doing(
      "heal",
      { ...action, ...spendsUse, healing: part("2d4 + 2", "healing") },
      { quantity: 3, uses: { max: "1", spent: 0, autoDestroy: true } },
    ),
  );
  const mage = hero({
    caster: true,
    items: [
      prepared("Fire Bolt", 0, "attack", attack(7, "1d10")),
      prepared("Magic Missile", 1, "damage", { ...action, damage: dealing("1d4 + 1") }),
      prepared("Shatter", 2, "save", save(15, "3d8", sphere)),
      spell("Fireball", 3, doing("save", save(15, "8d6", sphere), { prepared: 0, ...action })),
      prepared("Cure Wounds", 1, "heal", healing),
      potion,
    ],
  });
  mage.system.spells.spell1.value = 3;
  const { read } = await reader(t, { mage: [mage] });
  const { options, slots, cures, unread } = read("mage");
  assert.deepEqual(
    options
      .map(({ level = 0, damage, times, targets }) => [level, damage, times ?? targets])
      .sort(),
    [
      [0, "2d10", 1],
      [1, "1d4+1", 3],
      [2, "1d4+1", 4],
      [2, "3d8", 4],
      [3, "1d4+1", 5],
      [3, "4d8", 4],
    ],
  );
  assert.deepEqual([slots, cures, unread], [[1, 0, 2], { amount: "2d4+2", uses: 3 + 2 }, []]);
});

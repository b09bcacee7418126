import { describe, test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, ID, icons, setRules, textOf } from "../../table.js";
import { concentration, cure, doing, HP, heals, item, monster, spell } from "./actors.js";
import { dnd5e } from "./index.js";
import {
  applyHealing,
  concentrationDcs,
  noDialog,
  rollCard,
  shownHp,
  storedHp,
  use,
  withHero,
} from "./table.js";

const concentrating = { effects: [concentration] };

for (const generation of dnd5e.generations) {
  const host = { generation, libWrapper: generation === 14 };
  describe(`damage and healing on v${host.generation}`, () => {
    test("9 damage on 6 stamina leaves 0 and costs 3 hit points, in one write", async (t) => {
      const { world, pc, ann } = await withHero(t, { ...host, start: { stamina: 6 } });
      assert.equal(world.writes.length, 0);
      await pc(ann).applyDamage(9);
      assertHas(ann.api.status(pc(ann)), { stamina: 0, hp: 17, condition: "spent" });
      assertHas(shownHp(pc(ann)), { value: 17, max: 60, effectiveMax: 60 });
      assertHas(storedHp(pc(ann)), { value: 17, max: null });
      await world.settle();
      assert.equal(actorWrites(world).length, 1);
    });

    for (const ruleset of ["pool", "marks"]) {
      test(`under ${ruleset} a hit comes off the system's own hit points`, async (t) => {
        const { world, pc, status } = await withHero(t, { ...host, ruleset, data: { hp: 33 } });
        await pc().applyDamage(9);
        assertHas(status(), { hp: 24, maxHp: 40, condition: "winded" });
        assert.equal(storedHp(pc()).value, 24);
        await pc().applyDamage([{ type: "healing", value: 50 }]);
        assert.equal(storedHp(pc()).value, 40);
        assert.equal(actorWrites(world).length, 2);
      });
    }

    test("a caller that fires the hook and writes the updates itself is charged once", async (t) => {
      const { world, pc, ann } = await withHero(t, { ...host, start: { stamina: 6 } });
      const updates = { [`${HP}.temp`]: 0, [`${HP}.value`]: shownHp(pc(ann)).value - 9 };
      assert.ok(ann.globals.Hooks.call("dnd5e.preApplyDamage", pc(ann), 9, updates, {}));
      await pc(ann).update({ ...updates });
      await pc(ann).update(updates);
      assertHas(ann.api.status(pc(ann)), { stamina: 0, hp: 17 });
      assert.equal(actorWrites(world).length, 1);
    });

    test("a direct update is damage or healing, alone or in a batch", async (t) => {
      const { world, pc, status } = await withHero(t, host);
      await pc().update({ [`${HP}.value`]: 55, name: "Renamed" });
      assertHas(status(), { stamina: 35, hp: 20 });
      assert.equal(pc().name, "Renamed");
      await pc().constructor.updateDocuments([{ _id: pc().id, [`${HP}.value`]: 52 }]);
      await world.settle();
      assertHas(status(), { stamina: 32, hp: 20 });
      await pc().update({ system: { attributes: { hp: { value: 54 } } } }, { noHook: true });
      assertHas(status(), { stamina: 34, hp: 20 });
    });

    test("a sheet that sends back what it showed changes nothing", async (t) => {
      const { pc, status } = await withHero(t, { ...host, start: { stamina: 0, hp: -5 } });
      await pc().update({ [`${HP}.value`]: shownHp(pc()).value, name: "Renamed" });
      assertHas(status(), { stamina: 0, hp: -5 });
    });
  });
}

test("overkill is not lost to the system's clamp", async (t) => {
  const { world, pc, status } = await withHero(t, { start: { stamina: 0, hp: 7 } });
  await pc().applyDamage(12);
  assertHas(status(), { hp: -5, condition: "unconscious" });
  assert.deepEqual([shownHp(pc()).value, storedHp(pc()).value], [0, 0]);
  await world.settle();
  assert.ok(icons(pc()).includes("unconscious"));
  await pc().applyDamage(5);
  await world.settle();
  assert.deepEqual(icons(pc()), ["bloodied", "dead", "prone"]);
});

test("reduced damage goes to stamina", async (t) => {
  const data = { traits: { dr: { value: ["fire"] } } };
  const { pc, status } = await withHero(t, { data, start: { stamina: 8 } });
  await pc().applyDamage([{ type: "fire", value: 10 }]);
  assertHas(status(), { stamina: 3, hp: 20 });
});

test("temporary hit points go first, and are not wiped", async (t) => {
  const { world, pc, status } = await withHero(t, { start: { stamina: 6, tempHp: 10 } });
  await pc().applyDamage(4);
  assert.deepEqual([shownHp(pc()).temp, status().stamina], [6, 6]);
  await Promise.all([pc().applyDamage(4), pc().applyDamage(4)]);
  assert.deepEqual([shownHp(pc()).temp, status().stamina], [0, 4]);
  assert.equal(actorWrites(world).length, 3);
});

test("temporary hit points can be granted, alone or with a hit", async (t) => {
  const { pc, status } = await withHero(t);
  await pc().applyDamage([{ type: "temphp", value: 5 }]);
  assert.deepEqual([shownHp(pc()).temp, status().stamina], [5, 40]);
  await pc().applyDamage([{ value: 7 }, { type: "temphp", value: 3 }]);
  assert.deepEqual([shownHp(pc()).temp, status().stamina], [3, 38]);
});

test("a direct update that splits a hit with temporary hit points is one hit", async (t) => {
  const { world, pc, status } = await withHero(t, { data: { temp: 20, ...concentrating } });
  await pc().update({ [`${HP}.value`]: 56, [`${HP}.temp`]: 0 });
  await world.settle();
  assert.deepEqual([shownHp(pc()).temp, status().stamina], [0, 36]);
  assert.deepEqual(concentrationDcs(world), [12]);
});

test("a later listener can still cancel a hit or change it", async (t) => {
  const { pc, gm, status } = await withHero(t);
  gm.globals.Hooks.on("dnd5e.preApplyDamage", (_actor, amount, updates) => {
    updates[`${HP}.value`] += 2;
    return amount !== 13;
  });
  await pc().applyDamage(13);
  assert.equal(status().stamina, 40);
  await pc().applyDamage(5);
  assert.equal(status().stamina, 37);
});

test("healing at full hit points restores stamina", async (t) => {
  const { world, pc, status } = await withHero(t, {
    data: { items: [cure] },
    start: { stamina: 5 },
  });
  world.faces.push(4, 5);
  await applyHealing(pc(), await rollCard(pc(), "Cure Wounds"));
  assertHas(status(), { stamina: 17, hp: 20 });
});

test("a cure restores a hit point for each die, and the card says why other healing does not", async (t) => {
  const start = { stamina: 0, hp: 10 };
  const { world, pc, status } = await withHero(t, { start, data: { items: [cure] } });
  world.faces.push(4, 5);
  await applyHealing(pc(), await rollCard(pc(), "Cure Wounds"));
  assertHas(status(), { stamina: 12, hp: 12 });
  await world.settle();
  await pc().applyDamage([{ type: "healing", value: 5 }]);
  await world.settle();
  assertHas(status(), { stamina: 17, hp: 12 });
  assert.match(textOf(cards(world).at(-1)), /No wounds mended.*its dice, and this had none/);
});

test("the Heal spell, a potion of vigor and marked items are recognised", async (t) => {
  const items = [
    spell("Heal", 6, heals("25")),
    item("Potion of Vigor", "consumable", doing("utility")),
    item("Troll tea", "consumable", heals("2d4"), { [ID]: { healing: "vigor" } }),
  ];
  const start = { stamina: 0, hp: 2 };
  const data = { items, caster: true, levels: 11 };
  const { world, pc, status } = await withHero(t, { start, data });
  await applyHealing(pc(), await rollCard(pc(), "Heal"));
  assertHas(status(), { stamina: 25, hp: 13 });
  await use(pc(), "Potion of Vigor");
  await world.settle();
  assertHas(status(), { stamina: 40, hp: 13 });
  await pc().applyDamage(30);
  await applyHealing(pc(), await rollCard(pc(), "Troll tea"));
  assertHas(status(), { stamina: 40, hp: 13 });
});

test("healing stops at the cap", async (t) => {
  const { pc } = await withHero(t, { ruleset: "pool", start: { stamina: 25, hp: 25 } });
  await pc().applyDamage([{ type: "healing", value: 20 }]);
  assert.equal(shownHp(pc()).value, 30);
});

test("healing the dead is refused with a word, and throws nothing", async (t) => {
  const { pc, ann, status } = await withHero(t, { start: { stamina: 0, hp: -10 } });
  await pc(ann).applyDamage([{ type: "healing", value: 20 }]);
  assert.equal(status().condition, "dead");
  assert.match(ann.notifications[0].message, /Brannoc: .*dead/);
});

test("an absorbed hit shows on the card and over the token", async (t) => {
  const { world, pc, gm, ann } = await withHero(t, { start: { stamina: 10 } });
  // The last two leave the stored hit points at 1.
  for (const amount of [4, 5, 1, 3]) {
    await pc(ann).applyDamage(amount);
    await world.settle();
  }
  assert.match(textOf(cards(world)[0]), /Brannoc Damage Hit for 4\. Stamina takes all of it/);
  for (const client of [gm, ann]) assert.deepEqual(client.floated, [-4, -5, -1, -3]);
});

test("an absorbed hit asks for one concentration check, on the whole of it", async (t) => {
  const { world, pc, ann } = await withHero(t, { data: concentrating });
  await pc(ann).applyDamage(22);
  await pc(ann).applyDamage(26);
  await world.settle();
  assert.deepEqual(concentrationDcs(world), [11, 13]);
});

test("a falling cap is not a hit, and nor is a hit where concentration is not tracked", async (t) => {
  const options = { ruleset: "pool", data: concentrating, start: { stamina: 31 } };
  const { world, pc, gm } = await withHero(t, options);
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assert.equal(shownHp(pc()).value, 30);
  await pc().update({ [`${HP}.value`]: 28 }, { dnd5e: { concentrationCheck: false } });
  await gm.game.settings.set("dnd5e", "disableConcentration", true);
  await pc().applyDamage(5);
  await world.settle();
  assert.deepEqual(concentrationDcs(world), []);
});

test("in the token bar a plain number is set and a signed one is damage", async (t) => {
  const { pc, status } = await withHero(t);
  await pc().modifyTokenAttribute("attributes.hp", 12, false, true);
  assertHas(status(), { stamina: 0, hp: 12 });
  await pc().modifyTokenAttribute("attributes.hp", 55, false, true);
  assertHas(status(), { stamina: 40, hp: 15 });
  await pc().modifyTokenAttribute("attributes.hp", -12, true, true);
  assertHas(status(), { stamina: 28, hp: 15 });
});

test("the module's bars are offered to tokens, and not to the combat tracker", async (t) => {
  const { gm } = await withHero(t);
  const { documentClass } = gm.globals.CONFIG.Token;
  const offered = (...path) =>
    documentClass
      .getTrackedAttributeChoices({ bar: [path], value: [] })
      .filter(({ group }) => group === "Stamina").length;
  assert.deepEqual([offered("attributes", "hp"), offered("attributes", "hp", "value")], [2, 0]);
});

test("stamina can be chosen as a bar, follows hits and can be edited", async (t) => {
  const tokens = { placed: ["pc", { actorLink: true, bar1: { attribute: "staminaEngine" } }] };
  const { pc, ann } = await withHero(t, { tokens });
  const choices = ann.globals.CONFIG.Token.documentClass.getTrackedAttributeChoices();
  const { value: attribute } = choices.find(({ label }) => label === "Stamina");
  const [{ document: token }] = pc(ann).getActiveTokens();
  await pc(ann).applyDamage(7);
  assertHas(token.getBarAttribute("bar1"), { attribute, value: 33, max: 40, editable: true });
  assert.ok(token.object.barRefreshes > 0);
  for (const [typed, signed, left] of [
    [-3, true, 30],
    [5, true, 35],
    [12, false, 12],
    [99, false, 40],
  ]) {
    await pc(ann).modifyTokenAttribute(attribute, typed, signed, true);
    assert.equal(token.getBarAttribute("bar1").value, left);
  }
  assert.equal(token.getBarAttribute("bar1", { alternative: "attributes.hp" }).value, 60);

  const { value: wounds } = choices.find(({ label }) => /^Body/.test(label));
  for (const [typed, signed, left] of [
    [-3, true, 17],
    [2, true, 19],
    [5, false, 5],
  ]) {
    await pc(ann).modifyTokenAttribute(wounds, typed, signed, true);
    assertHas(token.getBarAttribute("bar1", { alternative: wounds }), { value: left, max: 20 });
  }
  assert.equal(token.getBarAttribute("bar1").value, 40);
});

test("only the icon of the new condition is left", async (t) => {
  const { world, pc } = await withHero(t, { ruleset: "marks" });
  for (const [amount, expected] of [
    [35, ["our weary"]],
    [-20, ["our winded"]],
    [30, ["incapacitated", "our exhausted", "prone", "unconscious"]],
    [-40, ["prone"]],
  ]) {
    await pc().applyDamage(amount);
    await world.settle();
    assert.deepEqual(icons(pc()), expected);
  }
});

test("a hit on the unconscious does not take their status off and put it on again", async (t) => {
  const { world, pc } = await withHero(t, { start: { stamina: 0, hp: -1 } });
  await pc().applyDamage(2);
  await world.settle();
  assert.ok(pc().statuses.has("unconscious"));
  assert.deepEqual(
    world.writes.filter(({ type }) => type.endsWith("ActiveEffect")),
    [],
  );
});

test("a sleeping character is not woken by healing", async (t) => {
  const { pc } = await withHero(t, { data: { hp: 10 } });
  await pc().toggleStatusEffect("unconscious", { active: true });
  await pc().applyDamage(-5);
  assert.deepEqual(icons(pc()), ["incapacitated", "prone", "unconscious"]);
});

test("death saves are rolled only by those down from wounds, and never under buffer", async (t) => {
  const buffer = await withHero(t, { start: { stamina: 0, hp: -2 } });
  assert.equal(await buffer.pc().rollDeathSave({}, noDialog()), null);
  const { pc, gm } = await withHero(t, { ruleset: "pool", start: { stamina: 1 } });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assert.equal(await pc().rollDeathSave({}, noDialog()), null);
  await pc().applyDamage(1);
  assert.ok(await pc().rollDeathSave({}, noDialog()));
});

test("a raised maximum is counted once, and a drained one after its hit", async (t) => {
  const buffer = await withHero(t, { start: { stamina: 30 } });
  await buffer.pc().applyDamage([{ type: "maximum", value: -5 }]);
  await buffer.world.settle();
  assertHas(buffer.status(), { stamina: 35, maxStamina: 45, maxHp: 20 });
  assert.equal(storedHp(buffer.pc()).value, 55);

  const { pc, status } = await withHero(t, { ruleset: "pool" });
  await pc().applyDamage([{ value: 10 }, { type: "maximum", value: 10 }]);
  assertHas(status(), { hp: 30, maxHp: 30 });
});

test("an unlinked token changes alone", async (t) => {
  const tokens = { first: ["goblin"], second: ["goblin"], third: ["goblin"] };
  const options = { settings: { monsters: "stamina" }, actors: { goblin: [monster()] }, tokens };
  const { goblin, first, second, third, status } = await withHero(t, options);
  await second().applyDamage(9);
  const pools = [goblin, first, second, third].map((actor) => status(actor()));
  assert.deepEqual(
    pools.map(({ stamina, hp }) => `${stamina}/${hp}`),
    ["7/20", "7/20", "0/18", "7/20"],
  );
  assert.deepEqual(goblin().flags, {});
});

test("the system's bloodied and its hooks go by the one number", async (t) => {
  const { world, pc, gm, ann } = await withHero(t, { start: { stamina: 15 } });
  const heard = [];
  for (const hook of ["damageActor", "healActor"]) {
    ann.globals.Hooks.on(`dnd5e.${hook}`, (_actor, { total }) => heard.push([hook, total]));
  }
  await pc().applyDamage(17);
  await world.settle();
  assert.deepEqual(icons(pc()), ["bloodied", "our spent"]);
  await gm.api.undo(pc());
  await world.settle();
  assert.deepEqual(icons(pc()), []);
  assert.deepEqual(heard, [
    ["damageActor", -17],
    ["healActor", 17],
  ]);
});

test("a monster keeps the system's own bloodied, and what a cap takes does not float", async (t) => {
  const options = { ruleset: "pool", settings: { monsters: "stamina" } };
  const { world, ogre, gm, ann } = await withHero(t, {
    ...options,
    actors: { ogre: [monster({ max: 60 })] },
    tokens: { brute: ["ogre", { actorLink: true }] },
  });
  await ogre().applyDamage(4);
  await gm.api.apply(ogre(), { type: "exert", handledWell: false, speedLost: 60 });
  await world.settle();
  assert.deepEqual([shownHp(ogre()).value, icons(ogre()), ann.floated], [30, ["bloodied"], [-4]]);
});

test("one who died while the rules were off is dead until revived", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  await pc().applyDamage(62);
  await setRules(gm, "ruleset", "off");
  await pc().update({ "system.attributes.death.failure": 3 });
  await setRules(gm, "ruleset", "buffer");
  assert.equal(status().condition, "dead");
  await gm.api.apply(pc(), { type: "set", hp: -1 });
  await world.settle();
  assertHas(status(), { hp: -1, condition: "unconscious" });
});

test("the dead status by itself takes no hit points, whatever else is written meanwhile", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await pc().applyDamage(10);
  await pc().toggleStatusEffect("dead", { active: true });
  await pc().applyTempHP(5);
  await pc().applyDamage(8);
  await pc(ann).applyDamage(-4);
  await world.settle();
  assert.match(ann.notifications.at(-1).message, /Only a game master/);
  assert.deepEqual([status().condition, shownHp(pc()).value], ["dead", 47]);
  await pc().toggleStatusEffect("dead", { active: false });
  await world.settle();
  assertHas(status(), { stamina: 27, hp: 20 });
});

test("a player can still hurt one who has the dead status, or give temporary hit points", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await pc().toggleStatusEffect("dead", { active: true });
  await pc(ann).applyDamage(8);
  await pc(ann).applyTempHP(5);
  await world.settle();
  assertHas(shownHp(pc()), { value: 52, temp: 5 });
  assert.deepEqual([status().condition, ann.notifications], ["dead", []]);
});

test("a game master's higher number takes off the dead status if typed, and not from a macro", async (t) => {
  const { world, pc } = await withHero(t);
  await pc().applyDamage(20);
  await pc().toggleStatusEffect("dead", { active: true });
  await pc().update({ [`${HP}.value`]: 45 });
  await world.settle();
  assert.deepEqual([shownHp(pc()).value, pc().statuses.has("dead")], [45, true]);
  await pc().modifyTokenAttribute("attributes.hp", 50, false, true);
  await world.settle();
  assert.deepEqual([shownHp(pc()).value, pc().statuses.has("dead")], [50, false]);
});

test("a game master's healing reaches one who failed three death saves, and nothing less does", async (t) => {
  const { world, pc, status } = await withHero(t, { ruleset: "pool" });
  await pc().applyDamage(45);
  await pc().update({ "system.attributes.death.failure": 3 });
  await pc()
    .applyTempHP(5)
    .then(() => world.settle());
  assert.equal(status().condition, "dead");
  await pc()
    .applyDamage(-1)
    .then(() => world.settle());
  assertHas(status(), { hp: 1, down: false });
});

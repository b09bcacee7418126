import { test } from "node:test";
import assert from "../assert.js";
import { concentration, cure, heals, monster, spell } from "../systems/dnd5e/actors.js";
import {
  activityOf,
  applyHealing,
  concentrationDcs,
  noDialog,
  rollCard,
  shownHp,
  withHero,
} from "../systems/dnd5e/table.js";
import { rolled } from "../systems/shared.js";
import { assertHas, icons } from "../table.js";
import { midiCard, midiStatuses } from "./midi-qol.js";
import { pools, VALUE } from "./shared.js";

const users = ["gm"];
const dying = { start: { stamina: 0, hp: -1 }, data: { items: [cure] } };
const hit = (gm, actor, amount, more) => midiCard(gm, actor, amount, { workflow: {}, ...more });

test("midi-qol asks for one concentration check on a hit, and none on an exertion", async (t) => {
  const { world, pc, gm } = await withHero(t, {
    start: { stamina: 5 },
    data: { effects: [concentration] },
  });
  const checks = [];
  gm.globals.Hooks.on("preUpdateActor", (actor, { system }, options) => {
    const damage =
      shownHp(actor).value - (system?.attributes?.hp?.value ?? Number.POSITIVE_INFINITY);
    if (damage > 0 && !options.noConcentrationCheck) checks.push(damage);
    gm.globals.foundry.utils.setProperty(options, "dnd5e.concentrationCheck", false);
  });
  await hit(gm, pc(), 4).apply();
  await gm.api.apply(pc(), { type: "exert", handledWell: false });
  await world.settle();
  assert.deepEqual([checks, concentrationDcs(world)], [[4], []]);
});

for (const posted of [true, false]) {
  test(`a bare total counts the dice of its roll, once, when that is ${posted ? "" : "not "}posted`, async (t) => {
    const { world, pc, gm, ann, status } = await withHero(t, dying);
    world.faces.push(4, 5);
    if (posted) await rollCard(pc(ann), "Cure Wounds");
    else await activityOf(pc(), "Cure Wounds").rollDamage({}, noDialog(), { create: false });
    await midiCard(gm, pc(), -12).apply();
    assertHas(status(), { stamina: 12, hp: 1, condition: "steady" });
    await midiCard(gm, pc(), -12).apply();
    assertHas(status(), { stamina: 24, hp: 1 });
  });
}

test("a cure counts its dice when the card that it names holds no rolls", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { ...dying, users });
  const origin = await gm.globals.ChatMessage.create({ content: "Cure Wounds" });
  world.faces.push(4, 5);
  await rollCard(pc(), "Cure Wounds");
  await pc().applyDamage([{ type: "healing", value: 12 }], { origin });
  assert.equal(pools(status()), "12/1");
});

for (const button of ["apply", "again"]) {
  test(`a player's cure with a bonus counts its dice though no roll is posted, by ${button}`, async (t) => {
    const { pc, gm, ann, status } = await withHero(t, dying);
    const roll = await rolled(ann, "2d8 + 3", 4, 5);
    roll.options.type = "healing";
    const workflow = { item: pc(ann).items.getName("Cure Wounds"), damageRolls: [roll] };
    await midiCard(gm, pc(), -15, { workflow, roller: ann })[button]();
    assert.equal(pools(status()), "15/1");
  });
}

test("the Heal spell is the same through midi-qol as from the system's card", async (t) => {
  const data = { caster: true, items: [spell("Heal", 6, heals("70"))] };
  const { pc, gm, status } = await withHero(t, { ...dying, data, users });
  const card = await rollCard(pc(), "Heal");
  await applyHealing(pc(), card);
  const expected = pools(status());
  await gm.api.undo(pc());
  const workflow = { item: pc().items.getName("Heal"), damageRolls: card.rolls };
  await midiCard(gm, pc(), -70, { workflow }).apply();
  assert.equal(pools(status()), expected);
  assert.ok(status().hp > 0);
});

for (const [ruleset, amount, drain] of [
  ["buffer", 30, 0],
  ["buffer", 12, 12],
  ["pool", 30, 0],
]) {
  test(`under ${ruleset} the card reverses a hit of ${amount} that drains ${drain}, and applies it again`, async (t) => {
    const start = { stamina: 10, tempHp: 5 };
    const { pc, gm, status } = await withHero(t, { ruleset, start, users });
    const [before, card] = [status(), hit(gm, pc(), amount, { drain })];
    await card.apply();
    const after = status();
    assert.notDeepEqual(after, before);
    await card.reverse();
    assert.deepEqual(status(), before);
    await card.again();
    assert.deepEqual(status(), after);
  });
}

test("reversing a cure ends on the old number, and spares temporary hit points", async (t) => {
  const { pc, gm, status } = await withHero(t, { start: { stamina: 10, tempHp: 5 }, users });
  const card = hit(gm, pc(), -12);
  await card.apply();
  await card.reverse();
  assertHas(status(), { stamina: 10, hp: 20, tempHp: 5 });
});

test("the button that applies a hit does not heal, whatever the options say", async (t) => {
  const { pc, gm, status } = await withHero(t, { users });
  await midiCard(gm, pc(), 45).again();
  assert.equal(pools(status()), "0/15");
});

test("a macro that holds the number at 1 before the rules see the hit wins", async (t) => {
  const { pc, gm, status } = await withHero(t, { users });
  const updates = { [VALUE]: 1 };
  gm.globals.Hooks.call("dnd5e.preApplyDamage", pc(), 200, updates, {});
  await pc().update(updates);
  assert.equal(pools(status()), "0/1");
});

test("the fallen are unconscious once, and get up when the hit is reversed", async (t) => {
  const { pc, gm, status } = await withHero(t, { users });
  midiStatuses(gm);
  const card = hit(gm, pc(), 64);
  await card.apply();
  assert.equal(pools(status()), "0/-4");
  assert.equal(pc().effects.filter(({ name }) => /unconscious/i.test(name)).length, 1);
  await card.reverse();
  assert.deepEqual([pools(status()), icons(pc())], ["40/20", []]);
});

test("a monster that midi-qol marks dead at 0 is dead until the hit is reversed", async (t) => {
  const options = { actors: { rat: [monster()] }, settings: { monsters: "stamina" }, users };
  const { rat, gm, status } = await withHero(t, options);
  midiStatuses(gm);
  const card = hit(gm, rat(), 28);
  await card.apply();
  assert.equal(status(rat()).condition, "dead");
  await card.reverse();
  assert.deepEqual([pools(status(rat())), icons(rat())], ["7/20", []]);
});

test("one who has collapsed stays unconscious when hit, unless a person lifts that", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { start: { stamina: 0 }, users });
  midiStatuses(gm);
  world.faces.push(1);
  await gm.api.apply(pc(), { type: "collapseSave" });
  await hit(gm, pc(), 3).apply();
  assert.deepEqual([status().condition, pc().statuses.has("unconscious")], ["unconscious", true]);
  await world.clock.wait(2000);
  await pc().toggleStatusEffect("unconscious", { active: false });
  await world.settle();
  assert.equal(pc().statuses.has("unconscious"), false);
});

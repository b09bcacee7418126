import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, textOf } from "../../table.js";
import { cure, fireball, sword } from "./actors.js";
import { activityOf, cancelled, noDialog, rollCard, use, withHero } from "./table.js";

const spend = { spendStamina: true };
const slots = (actor) => actor.system.spells.spell3.value;

test("the die in a skill, tool, attack or save roll is what it costs", async (t) => {
  const { world, pc, ann, status } = await withHero(t, { data: { items: [sword] } });
  const rolls = [
    () => pc(ann).rollSkill({ skill: "ath", ...spend }, noDialog()),
    () => pc(ann).rollToolCheck({ tool: "thief", ability: "dex", ...spend }, noDialog()),
    () => activityOf(pc(ann), "Longsword").rollAttack({ ...spend }, noDialog()),
    () => pc(ann).rollSavingThrow({ ability: "dex", ...spend }, noDialog()),
  ];
  for (const [index, roll] of rolls.entries()) {
    world.faces.push(10, 4);
    const [{ formula }] = await roll();
    await world.settle();
    assert.match(formula, /^1d20 \+ \d( \+ 0)? \+ 1d6\[Stamina\]$/);
    assert.equal(status().stamina, 36 - 4 * index);
  }
  assert.deepEqual(
    cards(world).map((card) => /Spend stamina: (\w+)/.exec(textOf(card))[1]),
    ["Skill", "Skill", "Attack", "Save"],
  );
});

test("a critical hit does not double the die, whose size is a house rule", async (t) => {
  const options = { data: { items: [sword] }, settings: { houseRules: { staminaDie: 8 } } };
  const { world, pc, status } = await withHero(t, options);
  world.faces.push(1, 2, 7);
  const { rolls } = await rollCard(pc(), "Longsword", { isCritical: true, ...spend });
  await world.settle();
  assertHas(rolls[0], { formula: "2d8 + 3 + 1d8[Stamina]", total: 13 });
  assert.equal(status().stamina, 33);
});

test("a cancelled roll, a mental skill, healing and an unconscious roller spend nothing", async (t) => {
  const { world, pc, status } = await withHero(t, { data: { items: [cure] } });
  await pc().rollSkill({ skill: "arc", ...spend }, noDialog());
  await rollCard(pc(), "Cure Wounds", { ...spend });
  await pc().rollSkill({ skill: "ath" }, noDialog());
  await pc().rollSkill({ skill: "ath", ...spend }, cancelled());
  await world.settle();
  assert.deepEqual([status().stamina, actorWrites(world), cards(world)], [40, [], []]);

  await pc().applyDamage(60);
  const [{ formula }] = await pc().rollSavingThrow({ ability: "dex", ...spend }, noDialog());
  assert.match(formula, /^1d20 \+ 2( \+ 0)?$/);
});

test("a spell cast with stamina keeps its slot, and its dice are on the card", async (t) => {
  const data = { caster: true, items: [fireball] };
  const { world, pc, ann, status } = await withHero(t, { data });
  world.faces.push(...Array(9).fill(2));
  await use(pc(ann), "Fireball", { castWithStamina: { metamagic: ["maximize"] } });
  await world.settle();
  assert.deepEqual([status().stamina, slots(pc())], [22, 2]);
  const [card] = cards(world);
  assert.equal(card.rolls[0].formula, "9d6");
  assert.match(textOf(card), /Level 3 spell \(Maximize\) Fireball Rolled 9d6: 18/);

  world.faces.push(1, 1, 1, 1);
  await use(pc(ann), "Fireball", { castWithStamina: {}, spell: { slot: "spell4" } });
  await use(pc(ann), "Fireball");
  await world.settle();
  assert.deepEqual([status().stamina, slots(pc())], [18, 1]);
});

test("a spell with too much metamagic is not cast", async (t) => {
  const { world, pc, ann } = await withHero(t, { data: { caster: true, items: [fireball] } });
  const castWithStamina = { metamagic: ["maximize", "quicken"] };
  assert.equal(await use(pc(ann), "Fireball", { castWithStamina }), undefined);
  assert.deepEqual(world.writes, []);
  assert.match(ann.notifications[0].message, /more than the caster level/);
});

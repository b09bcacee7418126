import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, cards, textOf } from "../../table.js";
import { cure, fireball, sword } from "./actors.js";
import { withHero } from "./table.js";

const spend = { spendStamina: true };
const slots = (actor) => actor.system.spells.spell3.value;

test("the die in a skill, tool, attack or save roll is what it costs", async (t) => {
  const { world, pc, ann, status } = await withHero(t, { data: { items: [sword] } });
  const rolls = [
    () => pc(ann).rollSkill({ ability: "str", ...spend }),
    () => pc(ann).rollToolCheck({ ability: "dex", ...spend }),
    () => pc(ann).activity("Longsword").rollAttack(spend),
    () => pc(ann).rollSavingThrow({ ability: "dex", ...spend }),
  ];
  for (const [index, roll] of rolls.entries()) {
    world.faces.push(10, 4);
    const [{ formula }] = await roll();
    await world.settle();
    assert.match(formula, /^1d20 \+ \d \+ 1d6$/);
    assert.equal(status().stamina, 36 - 4 * index);
  }
  assert.deepEqual(
    cards(world).map((card) => /Augment: (\w+)/.exec(textOf(card))[1]),
    ["Skill", "Skill", "Attack", "Save"],
  );
});

test("a critical hit does not double the die, whose size is a house rule", async (t) => {
  const options = { data: { items: [sword] }, settings: { houseRules: { staminaDie: 8 } } };
  const { world, pc, status } = await withHero(t, options);
  world.faces.push(1, 2, 7);
  const { rolls } = await pc()
    .activity("Longsword")
    .rollDamage({ isCritical: true, ...spend });
  await world.settle();
  assertHas(rolls[0], { formula: "2d8 + 3 + 1d8", total: 13 });
  assert.equal(status().stamina, 33);
});

test("a cancelled roll, a mental skill, healing and an unconscious roller spend nothing", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { data: { items: [cure] } });
  await pc().rollSkill({ ability: "int", ...spend });
  await pc().activity("Cure Wounds").rollDamage(spend);
  await pc().rollSkill({ ability: "str" });
  gm.dialog = async () => false;
  await pc().rollSkill({ ability: "str", ...spend });
  await world.settle();
  assert.deepEqual([status().stamina, world.writes], [40, []]);

  gm.dialog = async () => true;
  await pc().applyDamage(60);
  const [{ formula }] = await pc().rollSavingThrow({ ability: "con", ...spend });
  assert.equal(formula, "1d20 + 2");
});

test("a spell cast with stamina keeps its slot, and its dice are on the card", async (t) => {
  const data = { caster: true, items: [fireball] };
  const { world, pc, ann, status } = await withHero(t, { data });
  world.faces.push(...Array(9).fill(2));
  await pc(ann)
    .activity("Fireball")
    .use({ castWithStamina: { metamagic: ["maximize"] } });
  await world.settle();
  assert.deepEqual([status().stamina, slots(pc())], [22, 2]);
  const [card] = cards(world);
  assert.equal(card.rolls[0].formula, "9d6");
  assert.match(textOf(card), /Level 3 spell \(Maximize\) Fireball Rolled 9d6: 18/);

  world.faces.push(1, 1, 1, 1);
  await pc(ann).activity("Fireball").use({ castWithStamina: {}, scaling: 1 });
  await pc(ann).activity("Fireball").use();
  await world.settle();
  assert.deepEqual([status().stamina, slots(pc())], [18, 1]);
});

test("a spell with too much metamagic is not cast", async (t) => {
  const { world, pc, ann } = await withHero(t, { data: { caster: true, items: [fireball] } });
  const castWithStamina = { metamagic: ["maximize", "quicken"] };
  assert.equal(await pc(ann).activity("Fireball").use({ castWithStamina }), undefined);
  assert.deepEqual(world.writes, []);
  assert.match(ann.notifications[0].message, /more than the caster level/);
});

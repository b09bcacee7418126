// Plays the same seeded steps at two tables, one with the rules off, and compares their hit points.

import { catalog } from "stamina-engine";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { addEffect, effect, removeEffect } from "./systems/shared.js";
import { seat } from "./table.js";

const SCENES = Number(process.env.STAMINA_SCENES ?? 80);

export const presetRules = (preset) =>
  catalog().presets.find(({ name }) => name === preset).houseRules;

/** A step that puts an effect on an actor, or takes it off again. */
export function toggled(name, changes) {
  const data = effect(name, changes, { transfer: false, system: {} });
  return (actor) => (actor.effects.has(data._id) ? removeEffect : addEffect)(actor, data);
}

/**
 * `world` is what both tables are seated with, and has the actor `pc`. `rules` is added for one of them.
 * `steps` and `cures` are functions of an actor, a size from 1 to 20 and the table, in which a step may
 * name another actor as `playing`. `read` gives the `value`, `max` and `temp` on an actor's sheet.
 */
export async function playTwins(t, { seed, world, rules, steps, cures, read }) {
  const settings = { ...world.settings, ...rules.settings };
  const plain = await seat(t, { ...world, ruleset: "off" });
  const ruled = await seat(t, { ...world, ...rules, settings });
  const actorAt = (table, page = table.gm) =>
    table.playing ? page.actor(table.playing) : table.pc(page);
  const numbers = (actor) => {
    const { value, max, temp } = read(actor);
    return { value, max, temp: temp || 0 };
  };
  const random = seeded(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const all = Object.entries({ ...steps, ...cures });
  const story = [];

  for (let scene = 0; scene < SCENES; scene++) {
    const [[name, step], size] = [all[upTo(all.length) - 1], upTo(20)];
    story.push(`${name} ${size} at ${JSON.stringify(numbers(actorAt(plain)))}`);
    const told = `scene ${scene}:\n${story.slice(-6).join("\n")}`;
    for (const table of [plain, ruled]) {
      await step(actorAt(table), size, table);
      await table.world.settle();
    }
    const [expected, status] = [numbers(actorAt(plain)), ruled.gm.api.status(actorAt(ruled))];
    if (name in cures && numbers(actorAt(ruled)).value < expected.value) {
      // Only a cure that has filled stamina, and has met wounds that it cannot mend, may fall short.
      assert.ok(status.stamina === status.maxStamina && status.hp < status.maxHp, told);
      await ruled.gm.api.apply(actorAt(ruled), {
        type: "set",
        hp: expected.value - status.stamina,
      });
      await ruled.world.settle();
    }
    assert.deepEqual(numbers(actorAt(ruled)), expected, told);
    assert.deepEqual(numbers(actorAt(ruled, ruled.ann)), expected, told);
  }

  const without = await ruled.world.connect("ann", { enabled: false });
  assert.deepEqual(numbers(actorAt(ruled, without)), numbers(actorAt(plain)), "without the module");
}

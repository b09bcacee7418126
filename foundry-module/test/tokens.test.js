// A log belongs to one actor, though an unlinked token inherits its base actor's flags.

import { test } from "node:test";
import assert from "./assert.js";
import { HP, monster } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import { longRest, shownHp } from "./systems/dnd5e/table.js";
import { cards, ID, seat } from "./table.js";

const own = { delta: { system: { attributes: { hp: { value: 11, max: 11 } } } } };

for (const generation of dnd5e.generations) {
  const withGoblins = (t) =>
    seat(t, {
      generation,
      users: ["gm"],
      settings: { monsters: "stamina" },
      actors: { base: [monster()] },
      tokens: { plain: ["base"], rolled: ["base", own] },
    });
  const shown = (...actors) => actors.map((actor) => shownHp(actor()).value);

  test(`a token follows its base actor only until it has numbers of its own (v${generation})`, async (t) => {
    const { world, gm, base, plain, rolled } = await withGoblins(t);
    await base().applyDamage(12);
    await world.settle();
    assert.deepEqual(shown(base, plain, rolled), [15, 15, 31]);
    await plain().applyDamage(2);
    await base().applyDamage(5);
    await world.settle();
    assert.deepEqual(shown(base, plain, rolled), [10, 13, 31]);
    await gm.api.undo(plain());
    await assert.rejects(gm.api.undo(plain()), { code: "nothing-to-undo" });
    await base().applyDamage(1);
    const later = await world.connect("gm");
    assert.deepEqual(
      shown(
        () => base(later),
        () => plain(later),
      ),
      [9, 15],
    );
  });

  test(`so too when its first action leaves its number as it was (v${generation})`, async (t) => {
    const { world, gm, base, plain } = await withGoblins(t);
    await base().applyDamage(1);
    await gm.api.apply(plain(), { type: "set", tempHp: 3 });
    await base().applyDamage(20);
    await world.settle();
    assert.deepEqual(shown(base, plain), [6, 26]);
  });

  test(`a token is written through its delta or its document, and rests (v${generation})`, async (t) => {
    const { world, gm, base, plain } = await withGoblins(t);
    await plain().token.delta.update({ [`${HP}.value`]: 22 });
    await plain().token.update({ [`delta.${HP}.value`]: 18 });
    await world.settle();
    assert.deepEqual(shown(base, plain), [27, 18]);
    assert.equal(cards(world).flatMap(({ flags }) => Object.keys(flags[ID].entries)).length, 2);
    await longRest(plain());
    await world.settle();
    const { stamina, hp } = gm.api.status(plain());
    assert.deepEqual([stamina, hp, gm.notifications], [7, 18, []]);
  });

  test(`a token's log is trimmed like any other (v${generation})`, async (t) => {
    const { world, plain } = await withGoblins(t);
    for (let turn = 0; turn < 61; turn++) await plain().applyDamage(turn % 2 ? -3 : 3);
    const later = await world.connect("gm");
    assert.deepEqual(
      shown(() => plain(later)),
      [24],
    );
    assert.ok(Object.keys(plain(later).flags[ID].logs.token.entries).length < 45);
  });
}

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

  /** A token of a new ogre that has been hit for 60 of its 120. */
  async function withWoundedOgre(t, ruleset = "buffer") {
    const table = await seat(t, {
      generation,
      ruleset,
      users: ["gm"],
      settings: { monsters: "stamina" },
      actors: { base: [monster({ max: 100 })] },
      tokens: { wounded: ["base"], other: ["base"] },
    });
    await table.wounded().applyDamage(60);
    await table.world.settle();
    return table;
  }

  /** Heals an actor in full, places a token of it and hits that for 5. */
  async function hitNewToken(client, actor) {
    await actor.update({ [`${HP}.value`]: shownHp(actor).max });
    const data = { name: "Copy", actorId: actor.id, actorLink: false };
    const [token] = await client.game.scenes.contents[0].createEmbeddedDocuments("Token", [data]);
    await token.actor.applyDamage(5);
    await client.world.settle();
    return token.actor;
  }

  const copy = (client, actor) =>
    client.globals.CONFIG.Actor.documentClass.create(actor.toObject());

  for (const ruleset of ["buffer", "marks"]) {
    test(`under ${ruleset} an actor made from a token stands as it did, and its own tokens start afresh (v${generation})`, async (t) => {
      const { gm, wounded } = await withWoundedOgre(t, ruleset);
      const actor = await copy(gm, wounded());
      assert.deepEqual(gm.api.status(actor), gm.api.status(wounded()));
      const { value, max } = shownHp(await hitNewToken(gm, actor));
      assert.equal(value, max - 5);
    });
  }

  test(`so do the tokens of a copy that was made without the module (v${generation})`, async (t) => {
    const { world, wounded } = await withWoundedOgre(t);
    const without = await world.connect("gm", { enabled: false });
    const { uuid } = await copy(without, wounded(without));
    const gm = await world.connect("gm");
    const token = await hitNewToken(gm, gm.actor(uuid));
    assert.equal(shownHp(token).value, 115);
    assert.equal(shownHp((await world.connect("gm")).actor(token.uuid)).value, 115);
  });

  test(`a token that is imported over its base actor leaves the other tokens alone (v${generation})`, async (t) => {
    const { world, base, wounded, other } = await withWoundedOgre(t);
    await other().applyDamage(5);
    const { system, flags } = wounded().toObject();
    await base().update({ system, flags }, { diff: false, recursive: false, noHook: true });
    await world.settle();
    assert.deepEqual(shown(base, other), [60, 115]);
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

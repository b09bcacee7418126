// The party view's export, read by the playground's own reader.

import { test } from "node:test";
import { status } from "stamina-engine";
import { register } from "tsx/esm/api";
import assert from "../assert.js";
import { hero, monster, rations, sword } from "../systems/dnd5e/actors.js";
import { fixture as pf1 } from "../systems/pf1/fixture.js";
import { ACTORS, hit, set, sitAs } from "./company.js";
import { scalesOf } from "./scales.js";

register();
const { readParty } = await import("../../../playground/src/party/file.ts");

const saved = ({ run }) => run(({ me }) => me.saved);

async function exported(screen) {
  await screen.click("Party stamina");
  await screen.doubleClick("Export");
  const [file, ...more] = await saved(screen);
  assert.deepEqual([file.name, more], ["stamina-party-world.json", []]);
  return readParty(file.data).members;
}

test("the playground reads the party as it stands, the dead and the house rules included", async (t) => {
  const actors = { ...ACTORS, long: [hero({ name: `${"x".repeat(79)}🐉 the Long` }), "bob"] };
  const screen = await sitAs(t, "gm", { actors, settings: { houseRules: { deathAt: -20 } } });
  await screen.act("knight", hit(40));
  await screen.act("mage", set({ tempHp: 5 }));
  await screen.act("priest", set({ dead: true }));
  const members = await exported(screen);
  assert.deepEqual(
    members.map(({ name }) => name),
    ["Brannoc", "Ysolde", "Oswin", "x".repeat(79)],
  );
  for (const [index, key] of ["knight", "mage", "priest"].entries()) {
    assert.deepEqual(status(members[index].character), await screen.status(key));
  }
  const { speedLost, saveBonus, character } = members[0];
  assert.ok(speedLost >= 5, "plate slows him");
  assert.deepEqual([saveBonus, character.sheet.houseRules.deathAt], [2, -20]);
});

test("rations are counted for those who carry an item for them, even an empty one", async (t) => {
  const actors = { ...ACTORS, priest: [hero({ name: "Oswin", items: [rations(0)] }), "bob"] };
  const screen = await sitAs(t, "gm", { actors });
  const members = await exported(screen);
  assert.deepEqual(
    members.map((member) => member.rations),
    [3, undefined, 0],
  );
});

test("hit points below 0 are kept", async (t) => {
  const actors = { pc: [pf1.hero({ hp: -3 }), "ann"] };
  const screen = await sitAs(t, "gm", { system: "pf1", ruleset: "pool", actors });
  assert.equal(status((await exported(screen))[0].character).hp, -3);
});

test("a party that the playground would refuse is not saved", async (t) => {
  const crowd = Array.from({ length: 51 }, (_, n) => [n, [hero({ name: `Hero ${n}` }), "ann"]]);
  const screen = await sitAs(t, "gm", { actors: Object.fromEntries(crowd) });
  await screen.click("Party stamina");
  await screen.click("Export");
  assert.match((await screen.told())[0], /at most 50/);
  await screen.page.getByRole("checkbox", { name: "Hero 0" }).uncheck();
  await screen.click("Export");
  assert.deepEqual(
    (await saved(screen)).map(({ data }) => readParty(data).members.length),
    [50],
  );
});

test("the Lab is given each hero's arms, and the combat's monsters by kind", async (t) => {
  const actors = { ...ACTORS, goblin: [monster({ items: [sword] })] };
  const tokens = { first: ["goblin"], second: ["goblin"], brute: ["ogre"] };
  const screen = await sitAs(t, "gm", { actors, tokens });
  await screen.run(({ actor }) =>
    actor("first")
      .applyDamage(3)
      .then(() => {}),
  );
  await scalesOf(screen).fight("knight", "first", "second", "brute");
  await exported(screen);
  const { fight } = readParty((await saved(screen))[0].data);
  const foes = fight.foes.map(({ count, name, hitPoints }) => `${count} ${name} ${hitPoints}`);
  assert.deepEqual(foes, ["2 Goblin 7", "1 Ogre 59"]);
  const mage = await screen.run(({ me, actor }) => me.api.fighter(actor("mage"), { rested: true }));
  const { id, armorClass, powers } = fight.arms[1];
  assert.deepEqual([id, armorClass, powers.slots], [2, mage.armorClass, mage.slots]);
  assert.equal(fight.spentLoses, "move");
});

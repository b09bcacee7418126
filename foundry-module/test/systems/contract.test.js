// What every adapter must do, each through its own system's buttons. A fixture gives a system's
// stand-in and actors: by default 40 hit points, and scores that give 20 under `buffer` and 40
// stamina under `pool`. A case that needs what a system lacks is left out for it.

import { describe, test } from "node:test";
import assert from "../assert.js";
import { getProperty } from "../host/utils.js";
import { actorWrites, assertHas, cards, icons, setRules, textOf } from "../table.js";
import { fixture as dnd4e } from "./dnd4e/fixture.js";
import { fixture as dnd5e } from "./dnd5e/fixture.js";
import {
  homebrewFixture,
  oseFixture,
  registeredFixture,
  worldbuildingFixture,
} from "./mapped/fixture.js";
import { fixture as pf1 } from "./pf1/fixture.js";
import { seatHero } from "./seat.js";

const FIXTURES = [
  dnd5e,
  dnd4e,
  pf1,
  worldbuildingFixture,
  oseFixture,
  homebrewFixture,
  registeredFixture,
];
const SIX = ["gm", "gm2", "ann", "bob", "cy", "di"];

/** A system's own icon for half hit points is its own business, and so is what it adds to ours. */
const SYSTEMS_OWN = ["bloodied", "incapacitated", "prone"];
const rulesIcons = (actor) => icons(actor).filter((id) => !SYSTEMS_OWN.includes(id));

for (const fixture of FIXTURES) {
  for (const generation of fixture.system.generations) {
    // The two generations also stand for a world without libWrapper and one with it.
    const libWrapper = generation === 14;
    const sit = (t, options) => seatHero(t, fixture, { generation, libWrapper, ...options });
    const shown = (actor) => getProperty(actor.system, fixture.bar);
    describe(`${fixture.name} on v${generation}`, () => {
      for (const cases of [hits, healing, undoing, crowds, lifetime])
        cases({ ...fixture, sit, shown });
    });
  }
}

function hits({ sit, shown, hit, burn, temp, floats, bar }) {
  test("overkill is not lost to a clamp", async (t) => {
    const { pc, status } = await sit(t, { start: { stamina: 0, hp: 7 } });
    await hit(pc(), 12);
    assertHas(status(), { hp: -5, condition: "unconscious" });
    assertHas(shown(pc()), { value: -5, max: 20 });
    assert.deepEqual(rulesIcons(pc()), ["unconscious"]);
  });

  test("a hit larger than the hit points goes to stamina whole", async (t) => {
    const { pc, status } = await sit(t);
    await hit(pc(), 45);
    assertHas(status(), { stamina: 0, hp: 15 });
  });

  if (burn) {
    test("reduced damage goes to stamina", async (t) => {
      const { pc, world, status } = await sit(t, {
        start: { stamina: 8 },
        data: { resists: true },
      });
      await burn(pc(), 10);
      await world.settle();
      assertHas(status(), { stamina: 3, hp: 20 });
    });
  }

  if (temp) {
    test("temporary hit points go first, and are not wiped", async (t) => {
      const { pc, status } = await sit(t, { start: { stamina: 6 }, data: { temp: 10 } });
      await hit(pc(), 4);
      assert.deepEqual([temp(pc()), status().stamina], [6, 6]);
      await hit(pc(), 8);
      assert.deepEqual([temp(pc()), status().stamina], [0, 4]);
    });
  }

  test("an absorbed hit is shown", async (t) => {
    const { pc, ann, world } = await sit(t, { start: { stamina: 10 } });
    await hit(pc(), 4);
    await world.settle();
    assert.match(textOf(cards(world)[0]), /Hit for 4\./);
    if (floats) assert.deepEqual(ann.floated, [-4]);
  });

  test("a direct update is a hit, alone or in a batch", async (t) => {
    const { pc, world, status } = await sit(t);
    await pc().update({ [`system.${bar}.value`]: 15 });
    await pc().constructor.updateDocuments([{ _id: pc().id, [`system.${bar}.value`]: 17 }]);
    await world.settle();
    assertHas(status(), { stamina: 32, hp: 20 });
  });

  test("in the hit point bar a plain number is set and a signed one is damage", async (t) => {
    const { pc, status } = await sit(t);
    await pc().modifyTokenAttribute(bar, 12, false);
    assertHas(status(), { stamina: 40, hp: 12 });
    await pc().modifyTokenAttribute(bar, -30, true);
    assertHas(status(), { stamina: 10, hp: 12 });
  });

  test("stamina can be chosen as a bar, follows hits and can be edited", async (t) => {
    const tokens = { placed: ["pc", { actorLink: true, bar1: { attribute: "staminaEngine" } }] };
    const { pc, gm } = await sit(t, { tokens });
    const [token] = gm.game.scenes.get("scene").tokens;
    assert.ok(
      token.constructor.getTrackedAttributeChoices().some((c) => c.value === "staminaEngine"),
    );
    await hit(pc(), 9);
    assertHas(token.getBarAttribute("bar1"), { value: 31, max: 40, editable: true });
    await pc().modifyTokenAttribute("staminaEngine", 25, false);
    assert.equal(token.getBarAttribute("bar1").value, 25);
  });

  test("only the icon of the new condition is left", async (t) => {
    const { pc, world } = await sit(t, { ruleset: "marks", start: { hp: 29 } });
    await hit(pc(), 24);
    await world.settle();
    assert.deepEqual(icons(pc()), ["our weary"]);
  });
}

function healing({ sit, shown, cure, curesWithoutDice, sleep }) {
  test("healing at full hit points restores stamina", async (t) => {
    const { pc, gm, status } = await sit(t, { start: { stamina: 5 } });
    await cure(gm, pc());
    assertHas(status(), { stamina: 17, hp: 20 });
  });

  test("a cure restores a hit point for each die that is known of", async (t) => {
    const { pc, gm, status } = await sit(t, { start: { stamina: 0, hp: 15 } });
    await cure(gm, pc());
    assertHas(status(), { stamina: 12, hp: curesWithoutDice ? 15 : 17 });
  });

  test("healing stops at the cap", async (t) => {
    const { pc, gm } = await sit(t, { ruleset: "pool", start: { stamina: 25, hp: 25 } });
    await cure(gm, pc());
    assertHas(shown(pc()), { value: 30, max: 40 });
  });

  test("a surge lifts the cap before it heals", async (t) => {
    const { pc, ann } = await sit(t, { ruleset: "pool", start: { stamina: 25 } });
    await ann.api.apply(pc(ann), { type: "surge", source: "beauty", description: "Dawn" });
    assert.equal(shown(pc(ann)).value, 40);
  });

  if (!sleep) return;
  test("the game master sees a mistaken rest, which refills only stamina, and undoes it", async (t) => {
    const { pc, gm, ann, world, status } = await sit(t, { start: { stamina: 3, hp: 9 } });
    await sleep(pc(ann));
    await world.settle();
    assertHas(status(), { stamina: 40, hp: 9 });
    assert.deepEqual(
      cards(world).map(({ whisper }) => whisper),
      [[]],
    );
    await gm.api.undo(pc());
    assertHas(status(), { stamina: 3, hp: 9 });
  });
}

function undoing({ sit, shown, hit }) {
  for (const ruleset of ["pool", "marks"]) {
    test(`undo does not refund overkill under ${ruleset}`, async (t) => {
      const { pc, gm, status } = await sit(t, { ruleset, data: { hp: 30 } });
      await hit(pc(), 50);
      assertHas(status(), { hp: 0, downBy: "wounds" });
      await gm.api.undo(pc());
      assert.equal(shown(pc()).value, 30);
    });
  }

  test("undoing a knockout brings back both pools, the icons and the save DC", async (t) => {
    const { pc, gm, world, status } = await sit(t, { start: { stamina: 0, hp: 6 } });
    await gm.api.apply(pc(), { type: "collapseSave", bonus: 30 });
    await hit(pc(), 9);
    await gm.api.undo(pc());
    await world.settle();
    assertHas(status(), { stamina: 0, hp: 6, saveDc: 15 });
    assert.deepEqual(rulesIcons(pc()), ["our spent"]);
  });

  test("the dead status counts while it stands, and a revival lifts it", async (t) => {
    const { pc, gm, world, status } = await sit(t, { start: { stamina: 9 } });
    const mark = (active) =>
      pc()
        .toggleStatusEffect("dead", { active })
        .then(() => world.settle());
    await mark(true);
    assert.equal(status().condition, "dead");
    await mark(false);
    assertHas(status(), { stamina: 9, hp: 20 });
    await mark(true);
    await gm.api.apply(pc(), { type: "set", hp: 1 });
    await world.settle();
    assert.deepEqual([status().hp, rulesIcons(pc())], [1, ["our spent"]]);
  });
}

function crowds({ sit, hit, monster }) {
  const withGoblin = {
    settings: { monsters: "stamina" },
    actors: { goblin: [monster({ max: 73 })] },
  };

  test("six clients and one hit make one deduction and one card", async (t) => {
    const { pc, ann, di, world, status } = await sit(t, { users: SIX });
    await hit(pc(ann), 9);
    await world.settle();
    assert.deepEqual([status().stamina, di.api.status(pc(di)).stamina], [31, 31]);
    assert.deepEqual([actorWrites(world).length, cards(world).length], [1, 1]);
  });

  test("hits at the same moment all count", async (t) => {
    const { pc, ann, world, status } = await sit(t, { start: { stamina: 10 } });
    await Promise.all([hit(pc(), 7), hit(pc(ann), 6)]);
    await world.settle();
    assertHas(status(), { stamina: 0, hp: 17 });
  });

  test("two game masters and a rewound turn make one save prompt", async (t) => {
    const options = { ...withGoblin, users: SIX, start: { stamina: 0 } };
    const { pc, goblin, world, status } = await sit(t, options);
    const order = [goblin().uuid, pc().uuid];
    for (const turn of [1, 0, 1]) await world.turn(order, [1, 1 - turn], [1, turn]);
    assert.deepEqual([cards(world).length, status().saveDc], [1, 10]);
  });

  test("an unlinked token changes alone", async (t) => {
    const tokens = { a: ["goblin"], b: ["goblin"], c: ["goblin"] };
    const { goblin, a, b, c, status } = await sit(t, { ...withGoblin, tokens });
    await hit(b(), 5);
    assert.deepEqual(
      [goblin, a, b, c].map((actor) => status(actor()).stamina),
      [73, 73, 68, 73],
    );
  });

  test("dropping a monster leaks no total, name or condition, and no player's client writes", async (t) => {
    const { goblin, world, status } = await sit(t, withGoblin);
    for (const amount of [6, 68]) await hit(goblin(), amount);
    await world.settle();
    assert.deepEqual([status(goblin()).condition, rulesIcons(goblin())], ["spent", []]);
    await hit(goblin(), 23);
    await world.settle();
    assert.equal(status(goblin()).hp, -4);
    const said = cards(world).map(textOf).join(" ");
    assert.match(said, /Hit for 6/);
    assert.doesNotMatch(said, /Goblin|73|67|20|4/);
    assert.deepEqual(
      world.writes.filter(({ userId }) => userId !== "gm"),
      [],
    );
  });

  test("monsters are left to the system by default", async (t) => {
    const { goblin, world, status } = await sit(t, { actors: withGoblin.actors });
    await hit(goblin(), 6);
    await world.settle();
    assert.deepEqual([status(goblin()), cards(world), actorWrites(world).length], [null, [], 1]);
  });
}

function lifetime({ sit, shown, hit, setMax }) {
  test("loading writes nothing, and a wounded actor joins as it stands", async (t) => {
    const { world, status } = await sit(t, { data: { hp: 25 } });
    assertHas(status(), { stamina: 25, maxStamina: 40, hp: 20 });
    assert.deepEqual(world.writes, []);
  });

  test("the system's numbers return when the rules are off, or the module is gone", async (t) => {
    const { pc, gm, world, status } = await sit(t);
    await hit(pc(), 15);
    const without = await world.connect("ann", { enabled: false });
    assertHas(shown(pc(without)), { value: 25, max: 40 });
    await setRules(gm, "ruleset", "off");
    assertHas(shown(pc()), { value: 25, max: 40 });
    await setRules(gm, "ruleset", "buffer");
    assertHas(status(), { stamina: 25, hp: 20 });
  });

  test("stamina keeps its maximum over a reload", async (t) => {
    const { pc, world } = await sit(t, { data: { max: 18 }, start: { stamina: 3 } });
    const ann = await world.connect("ann");
    const { status } = await ann.api.apply(pc(ann), { type: "sleep" });
    assertHas(status, { stamina: 18, maxStamina: 18 });
  });

  test("a maximum that comes and goes neither heals nor wakes, and leaves no trace", async (t) => {
    const { pc, gm, world, status } = await sit(t);
    await hit(pc(), 63);
    const before = status();
    await setMax(pc(), 48);
    await world.settle();
    assertHas(status(), { maxStamina: 48, stamina: 8, hp: -3, condition: "unconscious" });
    await setMax(pc(), 40);
    await world.settle();
    assert.deepEqual(status(), before);
    await gm.api.undo(pc());
    assertHas(status(), { stamina: 40, hp: 20 });
  });
}

// A whole adventure on dnd5e: the first run, two days of travel, a bad camp, a boss with minions, both
// rests and a level. Nobody works out a number: the game master says how long, and the system rolls.
//
// `hands` are the game master's, on a macro's calls or on the real buttons. `run(work, argument)` gives
// a function the table, and may send it to a browser as text, so it can use nothing else.

import assert from "./assert.js";
import { armour, cure, fireball, hero, monster, rations, sword } from "./systems/dnd5e/actors.js";

const PARTY = ["knight", "mage", "priest"];
const MINIONS = ["minion1", "minion2", "minion3"];
const HOURS = 8;

const rated = (data, cr) => ({ ...data, system: { ...data.system, details: { cr } } });
const caster = { caster: true, max: 32 };

export const world = {
  ruleset: "off",
  settings: { advanceTime: true },
  actors: {
    knight: [
      hero({ max: 44, con: 14, items: [armour("Plate", "heavy", 65), sword, rations(5)] }),
      "ann",
    ],
    mage: [
      hero({ name: "Ysolde", ...caster, str: 8, con: 12, items: [fireball, rations(5)] }),
      "ann",
    ],
    priest: [hero({ name: "Oswin", ...caster, con: 13, items: [cure, rations(5)] }), "bob"],
    boss: [rated(monster({ name: "Ogre", max: 59, con: 16, items: [sword] }), 2)],
    goblin: [rated(monster(), 0.25)],
  },
  tokens: Object.fromEntries(MINIONS.map((key) => [key, ["goblin"]])),
};

/** What the table does in dnd5e itself, by the calls behind the system's buttons. */
const systemCalls = (run) => ({
  /** Rolls an item's damage or healing, applies it as its chat card does, and gives the total. */
  strike: (...argument) =>
    run(async ({ actor }, [from, item, targets]) => {
      const [activity] = actor(from).items.getName(item).system.activities.contents;
      if (item === "Fireball")
        await activity.use({ subsequentActions: false }, { configure: false });
      const [roll] = await activity.rollDamage({}, { configure: false });
      const damages = [{ type: roll.options.type, value: roll.total }];
      const options = { isDelta: true, origin: roll.parent };
      await Promise.all(targets.map((key) => actor(key).applyDamage(damages, options)));
      return roll.total;
    }, argument),
  rollHitDie: (who) =>
    run(async ({ ann, actor }, key) => {
      await actor(key, ann).rollHitDie({}, { configure: false });
    }, who),
  levelUp: (party) =>
    run(async ({ actor, levelUp }, keys) => {
      await Promise.all(keys.map((key) => levelUp(actor(key), 4)));
    }, party),
});

export async function playAdventure(ruleset, hands, run, system = systemCalls(run)) {
  const read = (keys) =>
    run(({ gm, ann, bob, actor }, all) => {
      const seenBy = (client) =>
        all.map((key) => {
          const { name, system, _source, items } = actor(key, client);
          return {
            ...client.api.status(actor(key, client)),
            name,
            sheet: system.attributes.hp.value,
            // Nothing is stored until something happens to an actor.
            saved: (_source.flags["stamina-engine"] ? _source : { system }).system.attributes.hp
              .value,
            slots: system.spells?.spell3.value,
            hitDice: system.attributes.hd.value,
            rations: items.getName("Rations")?.system.quantity,
          };
        });
      return JSON.parse(JSON.stringify([gm, ann, bob].map(seenBy)));
    }, keys);

  /** How they stand. Every page must agree, and the system must show and store the rules' number. */
  async function look(keys = PARTY) {
    const [seen, ...others] = await read(keys);
    for (const other of others) assert.deepEqual(other, seen);
    for (const { sheet, saved, hp = sheet, stamina } of seen) {
      const number = hp + (ruleset === "buffer" && hp > 0 ? (stamina ?? 0) : 0);
      assert.deepEqual([sheet, saved], [number, number]);
    }
    return seen;
  }

  /** Plays a scene, and checks each of the party against how they began it. */
  async function scene(play, check) {
    const before = await look();
    await play();
    for (const [index, after] of (await look()).entries()) check(before[index], after);
  }

  const clock = () => run(({ world }) => world.store.data.time / 3600);
  const chat = () => run(({ world }) => world.messages.length);
  const wear = ({ marks, maxStamina, stamina }) => marks ?? maxStamina - stamina;

  // The first run.
  await hands.chooseRules(ruleset);
  const fresh = await look();
  assert.ok(fresh.every((one) => one.ruleset === ruleset && wear(one) === 0));

  // The first day is played twice, since the game master takes it back.
  const day = async () => {
    const [hour, posted] = [await clock(), await chat()];
    await hands.march(HOURS);
    assert.deepEqual([await clock(), await chat()], [hour + HOURS, posted + 1]);
  };
  const tired = (before, after) => {
    const load = HOURS * (after.name === "Brannoc" ? 2 : 1);
    const droppedABand = ruleset === "marks" && after.hp < before.hp;
    if (!droppedABand) assert.equal(wear(after), wear(before) + load);
  };
  await scene(day, tired);
  await hands.undoMarch();
  assert.deepEqual([await look(), await clock()], [fresh, 0]);
  await scene(day, tired);

  await scene(
    () => hands.makeCamp("bad"),
    (before, after) => assert.equal(wear(after), Math.ceil(wear(before) / 2)),
  );
  await scene(day, tired);

  // The boss plays by the rules and keeps its total, and its minions are the system's.
  const [boss, ...minions] = await look(["boss", ...MINIONS]);
  assert.deepEqual([boss.ruleset, boss.sheet], [ruleset, 59]);
  assert.ok(minions.every((minion) => !minion.ruleset));

  const order = [...PARTY, "boss", ...MINIONS];
  await run(
    ({ world, actor }, keys) => world.startCombat(keys.map((key) => actor(key).uuid)),
    order,
  );
  const { strike } = system;
  let dealt = await strike("mage", "Fireball", ["boss", ...MINIONS]);
  assert.ok((await look(MINIONS)).every(({ sheet }) => sheet === 0));
  await strike("boss", "Longsword", PARTY);
  await strike("boss", "Longsword", PARTY);
  await strike("priest", "Cure Wounds", ["knight"]);
  if (ruleset !== "buffer") assert.match(await hands.refusedSurges(), /only a power/);
  while (dealt < boss.sheet) {
    const [{ down, sheet }] = await look(["boss"]);
    assert.deepEqual([down, sheet], [false, boss.sheet - dealt]);
    dealt += await strike("knight", "Longsword", ["boss"]);
  }
  assert.equal((await look(["boss"]))[0].down, true);
  await run(({ world }) => world.endCombat());

  if (ruleset !== "buffer") {
    await scene(
      () => hands.spendSurges(fresh.map(({ name }) => name)),
      (before, after) => {
        assert.deepEqual([after.surges, after.rations], [before.surges - 1, before.rations - 1]);
        assert.ok(after.hp > before.hp);
      },
    );
  }

  // An hour's rest, at which the mage spends a hit die.
  await scene(
    async () => {
      await system.rollHitDie("mage");
      await hands.rest(1);
    },
    (before, after) => {
      const spends = after.name === "Ysolde";
      assert.deepEqual([after.hitDice, after.slots], [before.hitDice - spends, before.slots]);
      assert.equal(after.sheet > before.sheet, spends || ruleset === "buffer");
    },
  );
  assert.equal((await look(["mage"]))[0].slots, 1);

  await hands.makeCamp("good");
  const rested = await look();
  const pools = ({ hp, stamina, marks, surges, hitDice }) => ({
    hp,
    stamina,
    marks,
    surges,
    hitDice,
  });
  assert.deepEqual(rested.map(pools), fresh.map(pools));
  assert.equal(rested[1].slots, 2);
  // Two days, two nights and an hour. A halt is ten minutes.
  assert.equal(Math.round((await clock()) * 6), (4 * HOURS + 1) * 6 + (ruleset !== "buffer"));

  await scene(
    () => system.levelUp(PARTY),
    (before, after) => {
      assert.ok(after.sheet > before.sheet);
      assert.deepEqual([after.hp, wear(after)], [after.maxHp, 0]);
    },
  );
}

// Five pages act at random through slow and failing writes, while the log is being trimmed.

import { test } from "node:test";
import { apply, createCharacter, status } from "stamina-engine";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { hero } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import { storedHp } from "./systems/dnd5e/table.js";
import { actorWrites, cards, ID, seat } from "./table.js";

const SHEET = { hitPoints: 2000, strength: 90, constitution: 90, wisdom: 90, hitDie: 10 };
const ATTEMPTS = 110;
const STEPS_ON_HARD_GROUND = 4;
const PLAYERS = ["ann", "ann#2", "bob", "cat"];

/** What becomes of the fifth page. */
const GAME_MASTERS = {
  "drops out": (world, upTo) =>
    world.clock.setTimeout(() => world.disconnect("gm"), 500 + upTo(1000)),
  freezes(world, upTo) {
    const gm = world.clients.get("gm");
    world.clock.setTimeout(() => gm.freeze(), upTo(500));
    world.clock.setTimeout(() => gm.thaw(), 6000 + upTo(20_000));
  },
  "never comes": (world) => world.disconnect("gm"),
};

function randomAction(ruleset, upTo) {
  const spend =
    ruleset === "buffer"
      ? { type: "cast", level: upTo(4) }
      : { type: "surge", source: "social", description: "A song" };
  return [
    { type: "damage", amount: upTo(40) },
    { type: "damage", amount: upTo(40) },
    { type: "heal", amount: upTo(10), dice: 1 },
    { type: "set", tempHp: upTo(20) },
    // Under `marks` an overlap can change which dice an exertion needs.
    ruleset === "marks" ? spend : { type: "exert", handledWell: upTo(2) === 1 },
    spend,
  ][upTo(6) - 1];
}

const positionOf = (key) => ({ seq: Number.parseInt(key, 10), id: key.split("_")[1] });
const inOrder = (a, b) => a.seq - b.seq || (a.id < b.id ? -1 : Number(a.id > b.id));
const textsIn = (part = {}) => Object.entries(part).filter(([, text]) => typeof text === "string");

/** Every entry that the server stored, in the order in which they count. */
function entriesIn(world) {
  const [entries, cuts] = [[], []];
  for (const write of actorWrites(world)) {
    const log = write.entries[0].flags?.[ID]?.logs?.actor ?? {};
    for (const [key, text] of textsIn(log.entries)) {
      const entry = { ...positionOf(key), ...JSON.parse(text) };
      // A repeat that comes after the log has been trimmed past it cannot take the first one's place.
      if (!entry.once || cuts.every((cut) => inOrder(entry, cut) > 0)) entries.push(entry);
    }
    cuts.push(...textsIn(log.checkpoints).map(([, text]) => positionOf(JSON.parse(text).last)));
  }
  return entries.sort(inOrder);
}

const EVENINGS = ["buffer", "pool", "marks"].flatMap((ruleset) =>
  Object.keys(GAME_MASTERS).map((fate) => [ruleset, fate]),
);

const firstSeed = Number(process.env.STAMINA_SEED ?? 1000);
const SEEDED = [
  ...EVENINGS.map((evening, index) => [...evening, index, firstSeed + index]),
  // Here a thawed page writes a very old entry, and then trims at the same moment as another.
  ["buffer", "freezes", 1, 12],
];

for (const [ruleset, fate, index, seed] of SEEDED) {
  test(`each action counts once under ${ruleset} when the game master ${fate} (seed ${seed})`, async (t) => {
    const random = seeded(seed);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const data = hero({ max: SHEET.hitPoints, str: 90, con: 90, wis: 90 });
    const table = await seat(t, {
      ruleset,
      generation: dnd5e.generations.at(index % 2 ? -1 : 0),
      duplicateIds: index % 4 < 2 ? "refuse" : "overwrite",
      users: ["gm", "ann", "bob", "cat"],
      online: [...PLAYERS, "gm"],
      actors: { pc: [data, "ann", "bob", "cat"] },
      tokens: { placed: ["pc", { actorLink: true }] },
    });
    const { world, pc } = table;
    // Only what a user asked for is made to fail, since nobody would try the rest again.
    const isAskedFor = ({ entries }) =>
      /steps/.test(JSON.stringify(entries)) && !/once/.test(JSON.stringify(entries));
    world.writeDelay = () => upTo(40);
    world.failWrite = (write) =>
      write.type === "updateActor" && isAskedFor(write) && random() < 0.1;
    GAME_MASTERS[fate](world, upTo);

    let [landed, failed] = [0, 0];
    const attempt = async () => {
      const client = table[PLAYERS[upTo(4) - 1]];
      const action = randomAction(ruleset, upTo);
      await world.clock.wait(upTo(6000));
      try {
        if (action.type === "damage") await pc(client).applyDamage(action.amount);
        else await client.api.apply(pc(client), action);
        landed += 1;
      } catch (error) {
        if (/rejected the write/.test(error.message)) failed += 1;
        else assert.equal(error.code, "nothing-to-restore");
      }
    };
    const steps = ruleset === "marks" ? 0 : STEPS_ON_HARD_GROUND;
    const stepOntoHardGround = async () => {
      await world.clock.wait(upTo(6000));
      const ground = { type: `${ID}.hardGround`, system: { handledWell: false } };
      await world.walk(ground, pc().uuid, [0, 1], { by: "bob" });
    };
    await Promise.all([
      ...Array.from({ length: ATTEMPTS }, attempt),
      ...Array.from({ length: steps }, stepOntoHardGround),
    ]);
    await world.settle();

    // The engine alone says how the stored entries must end.
    const entries = entriesIn(world).filter(
      ({ id }, at, all) => all.findIndex((e) => e.id === id) === at,
    );
    let character = createCharacter({ ...SHEET, ruleset });
    for (const { action, rolls } of entries.flatMap((entry) => entry.steps)) {
      try {
        character = apply(character, action, { rolls }).character;
      } catch (error) {
        assert.equal(error.code, "nothing-to-restore");
      }
    }
    const { hp, stamina, tempHp } = status(character);
    for (const client of [...world.clients.values(), await world.connect("cat")]) {
      assert.deepEqual(client.api.status(pc(client)), status(character));
    }
    assert.deepEqual(
      [storedHp(pc()).value, storedHp(pc()).temp ?? 0],
      [ruleset === "buffer" ? hp + stamina : hp, tempHp],
    );

    assert.equal(entries.filter(({ once }) => once).length, steps);
    assert.ok(entries.length >= landed + steps && entries.length <= ATTEMPTS - failed + steps);
    const rows = cards(world).flatMap(({ flags }) => Object.keys(flags[ID].entries));
    assert.deepEqual(
      rows.map((key) => key.split("_")[0]).sort(),
      entries.map(({ id }) => id).sort(),
    );
    const kept = Object.keys(pc().flags[ID].logs.actor.entries).length;
    assert.ok(
      failed > 0 && entries.length > 60 && kept < 50,
      `${failed} ${entries.length} ${kept}`,
    );
  });
}

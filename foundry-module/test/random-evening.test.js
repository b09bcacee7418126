// Five clients act at random through slow and failing writes, and the active game master drops out.

import { test } from "node:test";
import { apply, createCharacter, status } from "stamina-engine";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { hero } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import { actorWrites, ID, seat } from "./table.js";

const SHEET = { hitPoints: 600, strength: 90, constitution: 90, wisdom: 90, hitDie: 10 };
const ATTEMPTS = 90;

function randomAction(ruleset, upTo) {
  const spend =
    ruleset === "buffer"
      ? { type: "cast", level: upTo(4) }
      : { type: "surge", source: "social", description: "A song" };
  return [
    { type: "damage", amount: upTo(40) },
    { type: "damage", amount: upTo(40) },
    { type: "heal", amount: upTo(10), dice: 1 },
    { type: "exert", handledWell: upTo(2) === 1, speedLost: 5 * upTo(4) },
    spend,
  ][upTo(5) - 1];
}

for (const [index, ruleset] of ["buffer", "pool", "marks", "buffer", "pool", "marks"].entries()) {
  const seed = 1000 + index;
  test(`every accepted action counts once and all clients agree (${ruleset}, seed ${seed})`, async (t) => {
    const random = seeded(seed);
    const upTo = (most) => 1 + Math.floor(random() * most);
    const data = hero({ max: SHEET.hitPoints, str: 90, con: 90, wis: 90 });
    const table = await seat(t, {
      ruleset,
      generation: dnd5e.generations.at(-(index % 2)),
      users: ["gm", "gm2", "ann", "bob", "cat"],
      actors: { pc: [data, "ann", "bob", "cat"] },
    });
    const { world, pc } = table;
    world.writeDelay = () => upTo(40);
    world.failWrite = ({ type }) => type === "updateActor" && random() < 0.15;
    world.clock.setTimeout(() => world.disconnect("gm"), 500 + upTo(1000));

    const accepted = new Map();
    const failures = new Set();
    const attempt = async () => {
      const client = table[["gm2", "ann", "bob", "cat"][upTo(4) - 1]];
      const action = randomAction(ruleset, upTo);
      await world.clock.wait(upTo(3000));
      try {
        const { id, events } = await client.api.apply(pc(client), action);
        accepted.set(id, { action, rolls: events.flatMap(({ faces }) => faces ?? []) });
      } catch (error) {
        failures.add(error.code ?? error.message);
      }
    };
    await Promise.all(Array.from({ length: ATTEMPTS }, attempt));
    await world.settle();

    // The actor remembers the order of its requests. The engine alone then says how they must end.
    const order = pc(table.gm2).flags[ID].done;
    assert.deepEqual(order.toSorted(), [...accepted.keys()].sort());
    let character = createCharacter({ ...SHEET, ruleset });
    for (const { action, rolls } of order.map((id) => accepted.get(id))) {
      character = apply(character, action, { rolls }).character;
    }
    for (const client of world.clients.values()) {
      assert.deepEqual(client.api.status(pc(client)), status(character));
    }

    assert.ok(accepted.size > ATTEMPTS / 2 && failures.has("not-saved"));
    assert.deepEqual(
      new Set(actorWrites(world).map(({ userId }) => userId)),
      new Set(["gm", "gm2"]),
    );
    world.errors = world.errors.filter(({ message }) => !message.includes("rejected the write"));
  });
}

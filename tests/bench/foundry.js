// The built Foundry module on the stand-in host, beside the same work with the module disabled.
// The stand-in's network takes no real time, so these are processor times, its own included.

import { World } from "../../foundry-module/test/host/world.js";
import { hero, monster } from "../../foundry-module/test/systems/dnd5e/actors.js";
import { dnd5e } from "../../foundry-module/test/systems/dnd5e/index.js";
import { actorWrites, builtModule } from "../../foundry-module/test/table.js";
import { median, table, time } from "./measure.js";

const ROUNDS = 7;
const HITS = 100;

const many = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, value]));

/** Times `work(client, uuids)` in a new world, or without `work` the page load. */
async function measure(contents, work, enabled) {
  const world = new World({ system: dnd5e, module: builtModule, users: ["gm"] });
  const uuids = world.populate({ ...contents, settings: { monsters: "stamina" } });
  let start = performance.now();
  const client = await world.connect("gm", { enabled });
  if (work) {
    await world.settle();
    start = performance.now();
    await work(client, uuids);
  }
  await world.settle();
  if (world.errors.length > 0) throw world.errors[0];
  return { ms: performance.now() - start, writes: actorWrites(world).length };
}

async function row(name, contents, work, per = 1) {
  const [ours, without] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(contents, work, true));
    without.push(await measure(contents, work, false));
  }
  const typical = (runs) => time(median(runs.map(({ ms }) => ms)) / per);
  return [name, ours[0].writes / per, typical(ours), typical(without)];
}

async function hits(client, { pc }) {
  for (let hit = 0; hit < HITS; hit++) await client.actor(pc).applyDamage(1);
}

async function fireball(client, { ogre: _base, ...tokens }) {
  for (const uuid of Object.values(tokens)) {
    await client.actor(uuid).applyDamage(28, { origin: { id: "fireball" } });
  }
}

const rows = [await row("A hit", { actors: { pc: [hero({ max: 400 })] } }, hits, HITS)];
for (const count of [200, 2000]) {
  rows.push(await row(`Loading ${count} actors`, { actors: many(count, [hero()]) }));
}
for (const count of [20, 200]) {
  const contents = { actors: { ogre: [monster({ max: 59 })] }, tokens: many(count, ["ogre"]) };
  rows.push(await row(`A fireball on ${count} tokens`, contents, fireball));
}
table(
  "Foundry, on the stand-in host",
  ["Work", "Actor writes", "Time", "Without the module"],
  rows,
);

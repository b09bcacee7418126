// Seats a table of clients at the built module, on a game system's stand-in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { World } from "./host/world.js";
import { dnd5e } from "./systems/dnd5e/index.js";

export const ID = "stamina-engine";

/** Reads a module's folder as Foundry does, by its manifest. */
export function readModule(folder) {
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const manifest = JSON.parse(read("module.json"));
  const strings = JSON.parse(read(manifest.languages[0].path));
  return { manifest, script: read(manifest.esmodules[0]), strings };
}

export const builtModule = readModule(
  fileURLToPath(new URL("../../build/foundry", import.meta.url)),
);

/**
 * Takes the options of `World` and of its `populate`. The result has `world`, each connected client
 * by its user's id, and for each actor's or token's key a function that gives the actor as a client
 * sees it (by default the first to connect). The test fails if a client logs an error that it does
 * not take out of `world.errors`.
 */
export async function seat(t, options = {}) {
  const { users = ["gm", "ann"], online = users, system = dnd5e } = options;
  const world = new World({ module: builtModule, ...options, system, users });
  const uuids = world.populate(options);
  const table = { world };
  for (const id of online) table[id] = await world.connect(id);
  for (const [key, uuid] of Object.entries(uuids)) {
    table[key] = (client = table[online[0]]) => client.actor(uuid);
  }
  await world.settle();
  t.after(async () => {
    await world.settle();
    assert.deepEqual(world.errors, []);
  });
  return table;
}

/** Asserts the fields of `actual` that `expected` names. */
export function assertHas(actual, expected) {
  const named = Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]));
  assert.deepEqual(named, expected);
}

export const actorWrites = (world) => world.writes.filter(({ type }) => type === "updateActor");

/** The module's own chat messages. */
export const cards = (world) => world.messages.filter(({ flags }) => flags?.[ID]);

/** A message as it reads. */
export const textOf = ({ content }) =>
  content
    .replace(/<[^>]+>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ")
    .trim();

export async function setRules(client, key, value) {
  await client.game.settings.set(ID, key, value);
  await client.world.settle();
}

/** The ids of an actor's statuses, with the module's own shortened to `our <condition>`. */
export const icons = (actor) =>
  [...actor.statuses].map((id) => id.replace(`${ID}-`, "our ")).sort();

// Seats a table of clients at the built module, on a game system's stand-in.

import assert from "./assert.js";
import { readModule } from "./host/packages.js";
import { readLibWrapper } from "./host/real-lib-wrapper.js";
import { World } from "./host/world.js";
import { dnd5e } from "./systems/dnd5e/index.js";

export const ID = "stamina-engine";

export const builtModule = readModule(new URL("../../build/foundry", import.meta.url));

const { STAMINA_LIB_WRAPPER } = process.env;
const realWrapper = STAMINA_LIB_WRAPPER && { libWrapper: readLibWrapper(STAMINA_LIB_WRAPPER) };

/**
 * Takes the options of `World` and of its `populate`, and `online`, the pages to open. The result has
 * `world`, each page by its name, and for each actor's or token's key a function that gives the actor
 * as a page sees it (by default the first). The test fails if a page logs an error that it does not
 * take out of `world.errors`, unless the system makes that one by itself.
 */
export async function seat(t, options = {}) {
  const { users = ["gm", "ann"], online = users, system = dnd5e } = options;
  const world = new World({ module: builtModule, ...options, ...realWrapper, system, users });
  const uuids = world.populate(options);
  const table = { world };
  for (const name of online) table[name] = await world.connect(name);
  for (const [key, uuid] of Object.entries(uuids)) {
    table[key] = (client = table[online[0]]) => client.actor(uuid);
  }
  await world.settle();
  t.after(async () => {
    await world.settle();
    const errors = world.errors.filter(({ message }) => !system.ownErrors?.test(message));
    assert.deepEqual(
      errors.map(({ stack }) => stack),
      [],
    );
    // The runner keeps this function to the end, and with it every realm that it can reach.
    world.close();
  });
  return table;
}

/** Asserts the fields of `actual` that `expected` names. */
export function assertHas(actual, expected) {
  const named = Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]));
  assert.deepEqual(named, expected);
}

/** Updates of an actor, or of an unlinked token's delta. */
export const actorWrites = (world) =>
  world.writes.filter(({ type }) => type === "updateActor" || type === "updateActorDelta");

/** The ids of the entries in an actor's log, oldest first. */
export const entryIds = ({ flags }) =>
  Object.keys(flags[ID].logs.actor.entries)
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
    .map((key) => key.split("_")[1]);

/** The module's own chat messages. A system's card for a spell has only the flag `paid`. */
export const cards = (world) =>
  world.messages.filter(({ flags }) => flags?.[ID] && !flags[ID].paid);

/** HTML as it reads. */
export const plainText = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ")
    .trim();

/** A message's words, without the condition and the amount that its line repeats from them. */
export const textOf = ({ content }) =>
  plainText(content.replace(/class="stamina-(condition|amount)[^>]*>[^<]*/g, ">"));

export async function setRules(client, key, value) {
  await client.game.settings.set(ID, key, value);
  await client.world.settle();
}

/** The ids of an actor's statuses, with the module's own shortened to `our <condition>`. */
export const icons = (actor) =>
  [...actor.statuses].map((id) => id.replace(`${ID}-`, "our ")).sort();

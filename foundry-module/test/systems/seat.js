import { seat } from "../table.js";

/**
 * A table on a fixture's system with one hero, `pc`, whom Ann owns. `data` goes to the fixture's
 * `hero`. `start` sets its values, and leaves no trace.
 */
export async function seatHero(t, fixture, { start, data, actors, settings, ...options } = {}) {
  const table = await seat(t, {
    system: fixture.system,
    generation: fixture.generations?.[0],
    ...options,
    settings: { ...fixture.settings, ...settings },
    actors: { pc: [fixture.hero(data), "ann"], ...actors },
  });
  const { world, pc } = table;
  const [client] = world.clients.values();
  if (start) {
    await client.api.apply(pc(), { type: "set", ...start });
    await world.settle();
    world.writes.length = 0;
    for (const id of Object.keys(world.store.data.messages)) delete world.store.data.messages[id];
    for (const { floated = [] } of world.clients.values()) floated.length = 0;
  }
  return { ...table, status: (actor = pc()) => client.api.status(actor) };
}

import { seat } from "../table.js";

/**
 * A table on a fixture's system with one hero, `pc`, whom Ann owns and who has a linked token,
 * `placed`. `data` goes to the fixture's `hero`. `start` sets its values, and leaves no trace.
 */
export async function seatHero(
  t,
  fixture,
  { start, data, actors, tokens, settings, ...rest } = {},
) {
  const table = await seat(t, {
    system: fixture.system,
    ...rest,
    settings: { ...fixture.settings, ...settings },
    actors: { pc: [fixture.hero(data), "ann"], ...actors },
    tokens: { placed: ["pc", { actorLink: true }], ...tokens },
  });
  const { world, pc } = table;
  const [client] = world.clients.values();
  if (start) {
    await client.api.apply(pc(), { type: "set", ...start });
    await world.forget();
  }
  return { ...table, status: (actor = pc()) => client.api.status(actor) };
}

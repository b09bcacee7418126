// The hex crawl by a macro's calls, which need no screen.

import { test } from "node:test";
import { GAMES, playWeek, worldOf } from "./hex-crawl.js";
import { seat } from "./table.js";

for (const [name, game] of Object.entries(GAMES)) {
  for (const ruleset of ["buffer", "pool", "marks"]) {
    test(`${name}: a week's hex crawl under ${ruleset}`, async (t) => {
      const { system } = game.fixture;
      const table = await seat(t, { ...worldOf(game, ruleset), system, latency: 40 });
      const view = { ...table, actor: (key, client) => table[key](client) };
      const run = async (work, argument) => {
        const result = await work(view, argument);
        await table.world.settle();
        return result;
      };
      const { api } = table.gm;
      const hands = {
        march: ({ legs, poorly = [] }) =>
          run(() => api.march(api.party(), { legs, poorly: poorly.map((key) => table[key]()) })),
        makeCamp: (camp) =>
          run(() =>
            api.rest(api.party(), { type: "sleep", poorly: camp === "bad" }, { rations: true }),
          ),
      };
      await playWeek(game, ruleset, hands, run);
    });
  }
}

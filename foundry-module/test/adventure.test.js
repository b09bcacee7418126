// The adventure by a macro's calls, which need no screen and so can run on the real system.

import { test } from "node:test";
import { catalog } from "stamina-engine";
import { playAdventure, world } from "./adventure.js";
import { levelUp } from "./systems/dnd5e/table.js";
import { seat, setRules } from "./table.js";

const { houseRules } = catalog().presets.find(({ name }) => name === "fifthEdition");

function handsOf(gm) {
  const { api } = gm;
  let march;
  return {
    async chooseRules(ruleset) {
      const chosen = { houseRules, monstersFrom: 2, monsters: "keepTotal", ruleset };
      for (const [key, value] of Object.entries(chosen)) await setRules(gm, key, value);
    },
    async march(hours) {
      march = await api.march(api.party(), { legs: [{ length: hours, hard: true }] });
    },
    undoMarch: () => api.undoMarch(march.id),
    makeCamp: (camp) => api.rest(api.party(), { type: "sleep", poorly: camp === "bad" }),
    rest: (hours) => api.rest(api.party(), { type: "rest", hours }),
    refusedSurges: () => api.offerSurges(api.party()).catch(({ message }) => message),
    async spendSurges() {
      await api.offerSurges(api.party());
      for (const client of [...gm.world.clients.values()].filter((one) => one !== gm)) {
        for (const actor of client.api.party().filter(({ isOwner }) => isOwner))
          await client.api.apply(actor, { type: "surge", source: "ration", description: "Figs" });
      }
    },
  };
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`a whole adventure under ${ruleset}`, async (t) => {
    const table = await seat(t, { ...world, users: ["gm", "ann", "bob"], latency: 40 });
    const view = { ...table, levelUp, actor: (key, client) => table[key](client) };
    const run = async (work, argument) => {
      const result = await work(view, argument);
      await table.world.settle();
      return result;
    };
    const hands = Object.entries(handsOf(table.gm)).map(([name, work]) => [
      name,
      (argument) => run(() => work(argument)),
    ]);
    await playAdventure(ruleset, Object.fromEntries(hands), run);
  });
}

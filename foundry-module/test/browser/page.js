// Runs in Chromium: a whole table in one page, of which one user's client has the DOM.

import { World } from "../host/world.js";
import { levelUp } from "../systems/dnd5e/levels.js";
import { addWindows } from "../systems/dnd5e/windows.js";
import { addOlderWindows } from "./older-windows.js";
import { host } from "./realm.js";

/**
 * Takes what `World` and `populate` take, the scripts to run, and `as`, the user whose screen this is.
 * `saved` is what `table.save()` gave before the page was reloaded.
 */
export async function start({ script, system, module, as, saved, ...options }) {
  host.script = script;
  // Playwright is slow to pass a text of this size to a page.
  module.script ??= await (await fetch(`/build/foundry/${module.manifest.esmodules[0]}`)).text();
  const world = new World({ users: ["gm", "ann", "bob"], ...options, system, module });
  const uuids = saved?.uuids ?? world.populate(options);
  if (saved) {
    Object.assign(world.store.data, saved.data);
    // The server goes through the same ids in every run, and these are taken.
    while (world.newId() !== saved.lastId);
  }
  const clients = {};
  for (const id of world.users) {
    clients[id] = await world.connect(id, id === as ? { document } : {});
  }
  const me = clients[as];
  const { Hooks, ui } = me.globals;
  const actor = (key, client = me) => client.actor(uuids[key]);

  Hooks.callAll("renderActorDirectory", {}, document.querySelector("#actors"));
  for (const message of me.game.messages) ui.chat.postOne(message);

  globalThis.table = {
    ...clients,
    ...(system.manifest.id === "dnd5e" ? addWindows : addOlderWindows)(me),
    world,
    me,
    actor,
    levelUp,
    save: () => JSON.stringify({ uuids, data: world.store.data, lastId: world.newId() }),
    status: (key) => me.api.status(actor(key)),
    openMenu: (key) => new (me.menus.get(`stamina-engine.${key}`).type)().render(true),
    showHud(key) {
      const app = { object: { actor: actor(key) } };
      Hooks.callAll("renderTokenHUD", app, document.querySelector("#hud"));
    },
  };
}

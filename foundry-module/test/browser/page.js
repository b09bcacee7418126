// Runs in Chromium: a whole table in one page, of which one user's client has the DOM.

import { World } from "../host/world.js";
import { levelUp } from "../systems/dnd5e/levels.js";
import { addWindows } from "../systems/dnd5e/windows.js";
import { addOlderWindows } from "./older-windows.js";
import { host } from "./realm.js";
import { watchForStrayText } from "./stray-text.js";
import { addFonts, addSystemStyles, followColorScheme, useLaptopScreen } from "./styling.js";

/** A real system brings its own windows. An imitation gets small ones in their place. */
function windowsOf({ manifest, templates }, client) {
  if (!templates) return (manifest.id === "dnd5e" ? addWindows : addOlderWindows)(client);
  return {
    /** The sheet opens at the left, where it leaves the chat in view. */
    async openSheet({ sheet }) {
      await sheet.render({ force: true, position: { left: 16 } });
    },
  };
}

/**
 * Takes what `World` and `populate` take, the scripts to run, and `as`, the user whose screen this is.
 * `saved` is what `table.save()` gave before the page was reloaded.
 */
export async function start({ script, system, module, as, saved, laptop, ...options }) {
  followColorScheme();
  if (laptop) await useLaptopScreen();
  if (system.templates) await addSystemStyles(system.manifest);
  const strayText = watchForStrayText(system.manifest.id);
  host.script = script;
  // Playwright is slow to pass a text of this size to a page.
  module.script ??= await (await fetch(`/build/foundry/${module.manifest.esmodules[0]}`)).text();
  const world = new World({ users: ["gm", "ann", "bob"], ...options, system, module });
  const uuids = saved?.uuids ?? world.populate(options);
  if (saved) {
    Object.assign(world.store.data, saved.data);
    Object.assign(world.browsers, saved.browsers);
    // The server goes through the same ids in every run, and these are taken.
    while (world.newId() !== saved.lastId);
  }
  const clients = {};
  for (const id of world.users) {
    clients[id] = await world.connect(id, id === as ? { document } : {});
  }
  const me = clients[as];
  const { CONFIG, Hooks, canvas, foundry } = me.globals;
  const actor = (key, client = me) => client.actor(uuids[key]);

  Hooks.callAll("renderActorDirectory", {}, document.querySelector("#actors"));
  // dnd5e's listener calls a method of its own tracker, which is not drawn here.
  Hooks.callAll("renderCombatTracker", { renderGroups() {} }, document.querySelector("#combat"));
  await addFonts(CONFIG.fontDefinitions);

  globalThis.table = {
    ...clients,
    ...windowsOf(system, me),
    world,
    me,
    uuids,
    actor,
    levelUp,
    strayText,
    save: () =>
      JSON.stringify({
        uuids,
        data: world.store.data,
        browsers: world.browsers,
        lastId: world.newId(),
      }),
    status: (key) => me.api.status(actor(key)),
    openMenu: (key) => new (me.menus.get(`stamina-engine.${key}`).type)().render(true),
    openSettings: async () =>
      void (await new foundry.applications.settings.SettingsConfig().render({ force: true })),
    /** Selects the tokens of these actors on the canvas, and no others. */
    select(...keys) {
      const uuids = keys.map((key) => actor(key).uuid);
      const tokens = canvas.tokens.placeables;
      canvas.tokens.controlled = tokens.filter((token) => uuids.includes(token.actor.uuid));
      for (const token of tokens) {
        Hooks.callAll("controlToken", token, canvas.tokens.controlled.includes(token));
      }
    },
    showHud(key) {
      const app = { object: { actor: actor(key) } };
      Hooks.callAll("renderTokenHUD", app, document.querySelector("#hud"));
    },
  };
}

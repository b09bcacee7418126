// Runs in Chromium: a whole table in one page, of which one user's client has the DOM.

import { World } from "../host/world.js";
import { dnd5e } from "../systems/dnd5e/index.js";
import { addWindows } from "../systems/dnd5e/windows.js";
import { ose, plainSystem } from "../systems/mapped/index.js";
import { pf1 } from "../systems/pf1/index.js";
import { addOlderWindows } from "./older-windows.js";

const SYSTEMS = { dnd5e, pf1, ose, homebrew: plainSystem("homebrew") };

/** Takes what `populate` takes, the name of a system, and `as`, the user whose screen this is. */
export async function start({ module, as, system = "dnd5e", ...options }) {
  const world = new World({ system: SYSTEMS[system], module, users: ["gm", "ann", "bob"] });
  const uuids = world.populate(options);
  const clients = {};
  for (const id of world.users) {
    clients[id] = await world.connect(id, id === as ? { document } : {});
  }
  const me = clients[as];
  const { Hooks } = me.globals;
  const actor = (key, client = me) => client.actor(uuids[key]);

  Hooks.on("saveMessage", (message) => {
    if (!message.visible) return;
    const element = document.createElement("article");
    Object.assign(element, { id: message.id, className: "chat-message" });
    element.innerHTML = `<h2>${message.speaker.alias}</h2>${message.content}`;
    Hooks.callAll("renderChatMessageHTML", message, element, {});
    document.getElementById(message.id)?.remove();
    document.querySelector("#chat").append(element);
  });
  Hooks.callAll("renderActorDirectory", {}, document.querySelector("#actors"));

  globalThis.table = {
    ...clients,
    ...(system === "dnd5e" ? addWindows : addOlderWindows)(me),
    world,
    me,
    actor,
    status: (key) => me.api.status(actor(key)),
    openMenu: (key) => new (me.menus.get(`stamina-engine.${key}`).type)().render(true),
    showHud(key) {
      const app = { object: { actor: actor(key) } };
      Hooks.callAll("renderTokenHUD", app, document.querySelector("#hud"));
    },
  };
}

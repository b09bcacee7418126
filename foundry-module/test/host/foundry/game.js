// The `game` global.

import { COLLECTIONS } from "../store.js";
import { strict } from "../utils.js";
import { Collection, DocumentCollection } from "./collection.js";
import { send } from "./documents/requests.js";
import { Users } from "./documents/user.js";
import { createLocalization } from "./i18n.js";
import { inert } from "./inert.js";
import { duplicate } from "./objects.js";
import { session } from "./session.js";
import { createSettings } from "./settings.js";

const WORLD_DOCUMENTS = ["User", "Actor", "Item", "Scene", "Combat", "ChatMessage"];

const EPOCH = Date.UTC(2026, 0);

const calendar = {
  days: { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
  timeToComponents: (seconds) => ({
    year: 0,
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  }),
};

function typesOf(documentName) {
  const declared = ({ documentTypes }) => Object.keys(documentTypes?.[documentName] ?? {});
  const prefixed = (module) => declared(module).map((type) => `${module.id}.${type}`);
  const own = new Set([...declared(game.system), ...Object.keys(game.model[documentName] ?? {})]);
  return ["base", ...own, ...game.modules.contents.flatMap(prefixed)];
}

/** The world's collections are not there before `initializeDocuments`. */
export function createGame() {
  const { client, store, generation } = session;
  const { system, systemVersion: version, clock } = client.world;
  const release = { generation, version: generation >= 14 ? "14.368" : "13.351" };
  return strict("game", {
    ...Object.fromEntries(WORLD_DOCUMENTS.map((name) => [COLLECTIONS[name], undefined])),
    ready: false,
    release,
    version: release.version,
    system: { flags: {}, ...duplicate(system.manifest), version },
    model: duplicate(system.model),
    world: { id: "world", flags: {} },
    modules: new Collection(),
    packs: new Collection(),
    folders: new Collection(),
    collections: new Collection(),
    documentTypes: new Proxy({}, { get: (_, name) => typesOf(name) }),
    userId: client.userId,
    get user() {
      return this.users?.get(client.userId) ?? null;
    },
    get combat() {
      return this.combats?.find((combat) => combat.active) ?? null;
    },
    get canvas() {
      return canvas;
    },
    i18n: createLocalization(),
    settings: createSettings(),
    time: strict("game.time", {
      get worldTime() {
        return store.data.time;
      },
      calendar,
      get components() {
        return calendar.timeToComponents(store.data.time);
      },
      get serverTime() {
        return EPOCH + clock.now;
      },
      async advance(seconds) {
        await send([{ type: "advanceTime", seconds }]);
        return store.data.time;
      },
      async set(time) {
        await send([{ type: "setTime", time }]);
        return store.data.time;
      },
    }),
    keybindings: { register() {}, get: () => [] },
    keyboard: { downKeys: new Set(), isModifierActive: () => false },
    compendiumArt: { enabled: false },
    tooltip: inert("tooltip"),
    babele: undefined,
  });
}

/** All documents are made before any is prepared. */
export function initializeDocuments() {
  const { client, store } = session;
  for (const name of WORLD_DOCUMENTS) {
    const Type = CONFIG[name].collection ?? (name === "User" ? Users : DocumentCollection);
    game[COLLECTIONS[name]] = new Type(name);
    game.collections.set(name, game[COLLECTIONS[name]]);
  }
  for (const collection of game.collections) {
    collection.follow(store.data[COLLECTIONS[collection.documentName]]);
  }
  for (const user of game.users) user.active = client.world.isActive(user.id);
  session.documentsReady = true;
  for (const collection of game.collections) {
    for (const document of collection) document._safePrepareData();
  }
}

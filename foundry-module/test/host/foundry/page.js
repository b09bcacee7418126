// The entry point of what runs inside each page's realm. None of it is Foundry's own code.

import "./language.js";
import { Store } from "../store.js";
import { strict } from "../utils.js";
import { ChatLog } from "./applications/chat.js";
import { localizeDataModel } from "./applications/field-inputs.js";
import { Collection } from "./collection.js";
import { createConfig, createConstants } from "./config.js";
import { DataField } from "./data/field.js";
import { Roll } from "./dice/roll.js";
import { Actor, Item } from "./documents/actor.js";
import { Combat, Combatant } from "./documents/combat.js";
import { Document } from "./documents/document.js";
import { ActiveEffect } from "./documents/effect.js";
import { ChatMessage } from "./documents/message.js";
import { receive } from "./documents/responses.js";
import { RegionBehavior, RegionDocument, regionEvent, Scene } from "./documents/scene.js";
import { ActorDelta, TokenDocument } from "./documents/token.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { createGame, initializeDocuments } from "./game.js";
import { Hooks } from "./hooks.js";
import { inert } from "./inert.js";
import { createCanvas, createUi } from "./interface.js";
import { createLibWrapper } from "./lib-wrapper.js";
import { Color, createNamespace } from "./namespace.js";
import { ForcedDeletion, ForcedReplacement } from "./operators.js";
import { defineForRealSystems } from "./real-systems.js";
import { isV14, session } from "./session.js";

const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ActorDelta, ChatMessage, Combat, Combatant, Item },
  ...{ RegionBehavior, RegionDocument, Scene, TokenDocument, User },
};

/** What systems name as they load, and use only to draw. A browser has some of them already. */
const INERT_GLOBALS =
  `addEventListener Adventure Application CSSStyleSheet customElements Dialog Folder
  FormApplication Handlebars HTMLElement JournalEntry JournalEntryPage matchMedia MutationObserver
  PIXI RollTable`.split(/\s+/);

function defineGlobals() {
  const CONST = createConstants();
  Object.assign(globalThis, DOCUMENTS, {
    Collection,
    Color,
    CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name) => CONFIG[name].documentClass,
    foundry: createNamespace(DOCUMENTS, CONST),
    CONFIG: createConfig(Object.values(DOCUMENTS)),
    game: createGame(),
    ui: createUi(),
    canvas: createCanvas(),
  });
  for (const name of INERT_GLOBALS) globalThis[name] ??= inert(name);
  CONFIG.ui.chat = ChatLog;
  Date.now = () => game.time.serverTime;
  globalThis.window ??= globalThis;
  globalThis.requestAnimationFrame ??= (task) => setTimeout(task, 16);
  if (!isV14()) return;
  DataField.prototype._migrate = (value) => value;
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: game.i18n.localize,
  });
}

/** A real system probes its documents for what may not be there, so only an imitation gets this. */
function makeDocumentsStrict() {
  const inherited = Object.create(Object.getPrototypeOf(Document.prototype));
  Object.setPrototypeOf(Document.prototype, strict("document", inherited));
}

/** Gives each type of document its label, and the fields of its data model theirs. */
function labelTypes() {
  for (const { documentName } of Object.values(DOCUMENTS)) {
    const { dataModels, typeLabels } = CONFIG[documentName];
    for (const type of game.documentTypes[documentName]) {
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    }
    for (const model of Object.values(dataModels)) localizeDataModel(model);
  }
}

/** Returns what the client calls as the page loads, and as news arrives. */
globalThis.openPage = (client, snapshot) => {
  const { generation, system, libWrapper } = client.world;
  Object.assign(session, { client, generation, store: new Store(JSON.parse(snapshot)) });
  defineGlobals();
  if (system.manifest.flags?.imitation) makeDocumentsStrict();
  else defineForRealSystems();

  const addModule = (manifest) =>
    game.modules.set(manifest.id, { flags: {}, ...manifest, active: true });
  if (libWrapper === true) {
    addModule({ id: "lib-wrapper" });
    globalThis.libWrapper = createLibWrapper();
  }

  return {
    inertDocument: inert("document", { body: inert("body", { querySelectorAll: () => [] }) }),
    addModule: (json) => addModule(JSON.parse(json)),
    start() {
      if (system.templates) labelTypes();
      Hooks.callAll("i18nInit");
      initializeDocuments();
      Hooks.callAll("setup");
      if (client.document) {
        ui.chat = new CONFIG.ui.chat();
        ui.chat.render({ force: true });
      }
      game.ready = true;
      Hooks.callAll("ready");
    },
    receive,
    regionEvent,
    setActive(userId, active) {
      const user = game.users.get(userId);
      if (user.active === active) return;
      user.active = active;
      Hooks.callAll("userConnected", user, active);
    },
    async answer(name, json, timeout) {
      const result = await CONFIG.queries[name](JSON.parse(json).data, { timeout });
      return JSON.stringify({ result });
    },
  };
};

import { createApplications } from "./applications.js";
import { createDice } from "./dice.js";
import { createDocuments } from "./documents.js";
import { createHooks } from "./hooks.js";
import { Store } from "./store.js";
import {
  Collection,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  overTheWire,
  setProperty,
  strict,
} from "./utils.js";

/** One user's page. The module runs against this client's own globals and its own copy of the data. */
export class Client {
  connected = true;
  notifications = [];
  /** Settings and menus that were registered, by `namespace.key`. */
  settings = new Map();
  menus = new Map();

  constructor(world, userId, document) {
    Object.assign(this, { world, userId, store: new Store(world.store.data) });
    const logError = (...logged) => world.errors.push(logged.findLast((e) => e instanceof Error));
    const notify = (type) => (message) => this.notifications.push({ type, message });
    const { Roll, terms } = createDice(world);
    const Hooks = createHooks(logError);
    this.globals = {
      Hooks,
      Roll,
      document,
      game: this.#game(),
      CONFIG: strict("CONFIG", {
        Actor: {},
        Token: {},
        RegionBehavior: { dataModels: {}, typeIcons: {} },
        queries: {},
        statusEffects: world.generation >= 14 ? keyedById([]) : [],
      }),
      ui: strict("ui", {
        notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") },
      }),
      foundry: strict("foundry", {
        utils: strict("foundry.utils", {
          deepClone,
          escapeHTML,
          expandObject,
          flattenObject,
          getProperty,
          setProperty,
          randomID: () => world.newId(),
        }),
        dice: { terms },
        data: dataModels(),
        applications: { api: createApplications(Hooks, document) },
      }),
      canvas: strict("canvas", { tokens: { controlled: [] } }),
      fromUuidSync: (uuid) => this.actor(uuid) ?? null,
      libWrapper: world.libWrapper ? this.#libWrapper() : undefined,
      console: { ...console, error: logError },
      setTimeout: world.clock.setTimeout,
      clearTimeout: world.clock.clearTimeout,
    };
    const { Actor, TokenDocument, ChatMessage } = createDocuments(this);
    this.globals.ChatMessage = ChatMessage;
    this.globals.CONFIG.Actor.documentClass = Actor;
    this.globals.CONFIG.Token.documentClass = TokenDocument;
  }

  get game() {
    return this.globals.game;
  }

  get api() {
    return this.game.modules.get(this.world.module.manifest.id).api;
  }

  actor(uuid) {
    const [kind, id, , tokenId] = uuid.split(".");
    if (kind === "Actor") return this.game.actors.get(id);
    return this.game.scenes.get(id)?.tokens.get(tokenId)?.actor;
  }

  /** Never resolves once the page is gone. */
  stillConnected() {
    return this.connected ? undefined : new Promise(() => {});
  }

  /** Scripts run first, the system's before the module's. Documents exist only after `i18nInit`. */
  async load(module) {
    const { Hooks, game } = this.globals;
    this.world.system.install(this);
    if (module) {
      game.modules.set(module.manifest.id, { active: true });
      const page = new Proxy(
        {},
        {
          has: (_, key) => key in this.globals || key in globalThis,
          get: (_, key) => (key in this.globals ? this.globals[key] : globalThis[key]),
          set: (_, key, value) => Reflect.set(globalThis, key, value),
        },
      );
      const names = { ...this.globals, globalThis: page };
      new Function(...Object.keys(names), `"use strict";${module.script}`)(...Object.values(names));
    }
    Hooks.callAll("init");
    await this.world.clock.wait(0);
    Hooks.callAll("i18nInit");
    for (const source of Object.values(this.store.data.actors)) this.#createActor({ source });
    for (const source of Object.values(this.store.data.tokens)) this.#saveToken({ source });
    for (const id of Object.keys(this.store.data.messages)) this.#saveMessage({ id });
    Hooks.callAll("setup");
    game.ready = true;
    Hooks.callAll("ready");
  }

  setActive(userId, active) {
    const user = this.game.users.get(userId);
    user.active = active;
    this.globals.Hooks.callAll("userConnected", user, active);
  }

  /** Applies an operation that the server accepted, then tells the hooks. */
  receive(operation) {
    const { type, uuid, changes, options, userId } = operation;
    const { Hooks } = this.globals;
    this.store[type](operation);
    if (!this.game.ready) return;
    const actor = uuid && this.actor(uuid);
    if (actor) this.#reset(actor);
    if (type === "updateActor") {
      actor._onUpdate(changes, options, userId);
      Hooks.callAll(type, actor, changes, options, userId);
    } else if (type === "updateItem") {
      Hooks.callAll(type, actor.items.get(operation.id), changes, {}, userId);
    } else if (type.endsWith("ActiveEffect")) {
      Hooks.callAll(type, actor.describeEffect(operation.source), {}, userId);
    } else if (type === "setSetting") {
      this.settings.get(operation.key)?.onChange?.(operation.value);
      Hooks.callAll("updateSetting", { key: operation.key });
    } else if (type === "createActor") Hooks.callAll(type, this.#createActor(operation));
    else if (type === "saveToken") this.#saveToken(operation);
    else if (type === "saveMessage") Hooks.callAll(type, this.#saveMessage(operation));
    actor?.render();
  }

  #reset(actor) {
    actor.reset();
    if (actor.isToken) return;
    for (const token of this.game.scenes.get("scene").tokens) {
      if (token.actorId === actor.id && !token.actorLink) token.actor.reset();
    }
  }

  #createActor({ source: { _id } }) {
    const Actor = this.globals.CONFIG.Actor.documentClass;
    return this.game.actors.set(_id, new Actor({ uuid: `Actor.${_id}` })).get(_id);
  }

  #saveToken({ source }) {
    const Token = this.globals.CONFIG.Token.documentClass;
    this.game.scenes.get("scene").tokens.set(source._id, new Token(source));
  }

  #saveMessage({ id }) {
    return this.game.messages.set(id, new this.globals.ChatMessage(id)).get(id);
  }

  #game() {
    const { world } = this;
    const users = new Collection(world.users.map((id) => [id, this.#user(id)]));
    Object.defineProperty(users, "activeGM", {
      get: () => users.find((user) => user.active && user.isGM) ?? null,
    });
    const localize = (key) => {
      const text = getProperty(world.module.strings, key);
      if (typeof text !== "string") throw new Error(`No text for ${key}`);
      return text;
    };
    const format = (key, data) =>
      localize(key).replace(/{(\w+)}/g, (_, name) => {
        if (data?.[name] === undefined) throw new Error(`No value for {${name}} in ${key}`);
        return data[name];
      });
    const scene = { tokens: new Collection() };
    return strict("game", {
      ready: false,
      users,
      user: users.get(this.userId),
      system: { id: world.system.id, version: world.system.version },
      release: { generation: world.generation },
      modules: new Map(world.libWrapper ? [["lib-wrapper", { active: true }]] : []),
      actors: new Collection(),
      scenes: new Collection([["scene", scene]]),
      messages: new Collection(),
      i18n: strict("game.i18n", { localize, format, lang: "en" }),
      settings: this.#settings(),
      time: { advance: (seconds) => world.write(this, { type: "advanceTime", seconds }) },
    });
  }

  #user(id) {
    const { world } = this;
    const user = strict("user", {
      id,
      name: id,
      isGM: id.startsWith("gm"),
      active: id === this.userId || world.clients.has(id),
      permissions: { QUERY_USER: true },
      can: (permission) => user.permissions[permission],
      query: async (name, data, options) => {
        if (!this.game.user.can("QUERY_USER")) throw new Error("You may not query users");
        return world.query(this, id, name, data, options);
      },
    });
    return user;
  }

  #settings() {
    const registered = (key) => {
      if (!this.settings.has(key)) throw new Error(`"${key}" is not a registered game setting`);
      return key;
    };
    const isLocal = (key) => this.settings.get(key).scope === "client";
    const browser = this.world.browsers[this.userId];
    return strict("game.settings", {
      register: (scope, key, config) => this.settings.set(`${scope}.${key}`, config),
      registerMenu: (scope, key, config) => this.menus.set(`${scope}.${key}`, config),
      get: (scope, name) => {
        const key = registered(`${scope}.${name}`);
        const saved = isLocal(key) ? browser[key] : this.store.data.settings[key];
        return overTheWire(saved ?? this.settings.get(key).default);
      },
      set: async (scope, name, value) => {
        const key = registered(`${scope}.${name}`);
        if (isLocal(key)) browser[key] = value;
        else await this.world.write(this, { type: "setSetting", key, value });
      },
    });
  }

  /** Only a `MIXED` wrapper may skip the method that it wraps. */
  #libWrapper() {
    const targets = new Set();
    const register = (_module, target, wrapper, type) => {
      if (type !== "MIXED") throw new Error(`The stand-in does not model ${type} wrappers`);
      if (targets.has(target)) throw new Error(`${target} is already wrapped by this module`);
      targets.add(target);
      const [, path, name] = /(.*)\.(.*)/.exec(target);
      const owner = getProperty(this.globals, path);
      const original = owner[name];
      owner[name] = function (...args) {
        return wrapper.call(this, original.bind(this), ...args);
      };
    };
    return { register, targets };
  }
}

/** v14's status list: assigned by id, and still readable as an array. */
function keyedById(list) {
  return new Proxy(list, {
    get: (_, key) => (key in list ? list[key] : list.find(({ id }) => id === key)),
    set(_, key, status) {
      if (key !== status.id) throw new Error("v14 keys status effects by id");
      list.push(status);
      return true;
    },
  });
}

function dataModels() {
  class BooleanField {
    constructor({ initial }) {
      this.initial = initial;
    }
  }
  class RegionBehaviorType {
    behavior = { id: "behavior" };
    constructor(source) {
      for (const [key, { initial }] of Object.entries(this.constructor.defineSchema())) {
        this[key] = source[key] ?? initial;
      }
    }
  }
  return { fields: { BooleanField }, regionBehaviors: { RegionBehaviorType } };
}

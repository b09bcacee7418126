import { hostScript, newRealm } from "./realm.js";

/** One open page, seen from outside: its connection, its timers and what its user was shown. */
export class Client {
  connected = true;
  /** `{ type, message }` for each notification. */
  notifications = [];
  /** The numbers that floated over tokens. */
  floated = [];
  /** The id of each chat message that was drawn again. */
  redrawn = [];
  /** `{ data, type, name }` for each file that was saved. */
  saved = [];
  /** Settings and menus that were registered, by `namespace.key`. */
  settings = new Map();
  menus = new Map();
  /** A page that is loading hears nothing yet, like one that is frozen. */
  #frozen = true;
  #backlog = [];
  #realm;

  /** Only a page that is given a `document` draws anything. */
  constructor(world, name, document) {
    Object.assign(this, { world, name, document, userId: name.split("#")[0] });
    this.#realm = newRealm({ document, onRejection: this.logError });
    this.globals = this.#realm.global;
    this.#evaluate(hostScript());
    this.page = this.globals.openPage(this, JSON.stringify(world.store.data));
  }

  get game() {
    return this.globals.game;
  }

  get api() {
    return this.game.modules.get(this.world.module.manifest.id).api;
  }

  actor(uuid) {
    return this.globals.fromUuidSync(uuid) ?? undefined;
  }

  logError = (...logged) => {
    const error = logged.findLast((part) => part?.stack) ?? new Error(logged.join(" "));
    this.world.errors.push(error);
  };

  /** Scripts run first, the system's before the module's. Documents exist only after `i18nInit`. */
  async load(module) {
    const { system, clock, libWrapper } = this.world;
    if (typeof libWrapper === "function") await libWrapper(this, (real) => this.#evaluate(real));
    this.#evaluate(system, this.globals.document ?? this.page.inertDocument);
    system.install?.(this);
    if (module) {
      this.page.addModule(JSON.stringify(module.manifest));
      await this.#evaluate(module, this.document);
    }
    this.globals.Hooks.callAll("init");
    await clock.wait(0);
    this.page.start();
    this.thaw();
  }

  #evaluate(script, document) {
    const quiet = () => {};
    const console = {
      ...globalThis.console,
      ...{ log: quiet, info: quiet, debug: quiet, groupCollapsed: quiet, groupEnd: quiet },
      warn: (...logged) => this.world.warnings.push(logged.join(" ")),
      error: this.logError,
    };
    // What the module prints is let through, for whoever is debugging it.
    if (script === this.world.module) console.log = globalThis.console.log;
    const { setTimeout, clearTimeout } = this;
    return this.#realm.evaluate(script, { document, console, setTimeout, clearTimeout });
  }

  close() {
    this.connected = false;
    this.#realm = this.globals = this.page = this.settings = this.menus = null;
    this.#backlog = [];
  }

  /** The user stays active, but the page hears nothing and runs no timers. */
  freeze() {
    this.#frozen = true;
  }

  /** The page catches up, in order. `world.settle()` waits for that. */
  thaw() {
    this.#frozen = false;
    this.#catchUp();
  }

  #catchUp() {
    if (this.#backlog.length === 0) return;
    this.world.clock.setTimeout(() => {
      if (this.#frozen || !this.connected) return;
      this.#attempt(this.#backlog.shift());
      this.#catchUp();
    });
  }

  /** Everything that wakes a page comes through here. */
  run(task) {
    if (!this.connected) return;
    if (this.#frozen || this.#backlog.length > 0) this.#backlog.push(task);
    else this.#attempt(task);
  }

  #attempt(task) {
    try {
      task?.();
    } catch (error) {
      this.logError(error);
    }
  }

  setTimeout = (task, delay) => {
    const due = () => this.run(() => timer.cleared || task());
    const timer = this.world.clock.setTimeout(due, delay);
    return timer;
  };

  clearTimeout = (timer) => {
    if (!timer) return;
    timer.cleared = true;
    this.world.clock.clearTimeout(timer);
  };

  send(json, answer) {
    if (this.connected) this.world.request(this, json, answer);
  }

  query(query, answer) {
    if (this.connected) this.world.query(this, query, answer);
  }
}

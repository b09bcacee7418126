// What only draws, and is not modelled, does nothing here.

import { session, unmodelled } from "./session.js";

/** What subclasses read from the class that they extend. */
class Drawing {
  static DEFAULT_OPTIONS = {};
  static PARTS = {};
  static TABS = {};
  static EDIT_PARTS = {};
  static VIEW_PARTS = {};
  static emittedEvents = [];
  static observedAttributes = [];
  static _customElements = [];
  static defaultOptions = {};
  constructor(options) {
    // A sheet works out what it shows from its document.
    if (options?.document) Object.defineProperty(this, "document", { value: options.document });
  }
  /** Opening such a window is a fault on the client that has the screen, where it would be seen. */
  render(options) {
    const opens = options === true || options?.force;
    if (opens && session.client.document) unmodelled(`the window ${this.constructor.name}`);
    return this;
  }
  async _onSubmitForm({ handler }, event) {
    await handler.call(this, event, event.currentTarget);
  }
  close() {}
  observe() {}
}

/**
 * Stands for a namespace, a class or a function alike. Whatever is read from it is inert in turn,
 * but for `members` and what has been assigned to it. Called as a mixin, it adds nothing.
 */
export function inert(name, members = {}) {
  const target = Object.assign(class extends Drawing {}, members);
  Object.defineProperty(target, "name", { value: name, writable: true });
  const proxy = new Proxy(target, {
    get(_, key, receiver) {
      const missing = !(key in target) && typeof key === "string" && key !== "then";
      if (missing && receiver === proxy) target[key] = inert(key);
      return Reflect.get(target, key, receiver);
    },
    apply: (_, _this, [Base]) => (name.endsWith("Mixin") ? class extends Base {} : inert(name)),
  });
  return proxy;
}

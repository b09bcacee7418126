import { session } from "./session.js";

/** A window whose subclass fills it through `_renderHTML` and `_replaceHTML`. It needs a DOM. */
export class ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: [], window: {}, position: {} };
  static TABS = {};
  static RENDER_STATES = { NONE: 0 };
  static emittedEvents = [];
  #element = null;

  constructor(options = {}) {
    const defaults = this.#lineage().map((type) => type.DEFAULT_OPTIONS);
    this.options = Object.assign({}, ...defaults.reverse(), options);
  }

  #lineage() {
    const types = [this.constructor];
    while (types.at(-1) !== ApplicationV2) types.push(Object.getPrototypeOf(types.at(-1)));
    return types;
  }

  get element() {
    return this.#element;
  }

  get rendered() {
    return this.#element !== null;
  }

  /** Hooks fire once for each class that the window inherits from. */
  async render(options = {}) {
    const force = options === true || options.force;
    if (!session.client.document || (!this.rendered && !force)) return this;
    const result = await this._renderHTML({}, {});
    if (!this.rendered) this.#frame(session.client.document);
    this._replaceHTML(result, this.element.querySelector(".window-content"), {});
    for (const { name } of this.#lineage()) Hooks.callAll(`render${name}`, this, this.element);
    return this;
  }

  #frame(document) {
    const { classes, window, position } = this.options;
    this.#element = document.createElement("div");
    this.element.classList.add("application", ...classes);
    this.element.style.width = `${position.width}px`;
    this.element.innerHTML = `<header class="window-header"><h1></h1></header>
      <section class="window-content"></section>`;
    this.element.querySelector("h1").textContent = window.title;
    const controls = [];
    for (const { name } of this.#lineage()) {
      Hooks.callAll(`getHeaderControls${name}`, this, controls);
    }
    controls.push({ label: "Close", onClick: () => this.close() });
    for (const { label, onClick } of controls) {
      const button = Object.assign(document.createElement("button"), { textContent: label });
      button.addEventListener("click", onClick);
      this.element.firstChild.append(button);
    }
    document.querySelector("#windows").append(this.element);
  }

  bringToFront() {}

  _onClose() {}

  async close() {
    this.element?.remove();
    this.#element = null;
    this._onClose({});
    return this;
  }
}

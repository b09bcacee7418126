// `ApplicationV2`, after Foundry's API documentation. It draws only on the client that has the screen.

import { isPlainObject } from "../objects.js";
import { session } from "../session.js";
import { element, localize } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, controlEntry, keepOnScreen, pixels } from "./frame.js";

/** `foundry.applications.instances`: the open windows, by id. */
export const instances = new Map();

let lastId = 0;
let topmost = 100;

/** Adds a subclass's options to those it inherits: lists are joined, and objects merged. */
function mergeOptions(inherited, own) {
  const merged = { ...inherited };
  for (const [key, value] of Object.entries(own)) {
    const old = merged[key];
    if (Array.isArray(old) && Array.isArray(value)) merged[key] = [...old, ...value];
    else if (isPlainObject(old) && isPlainObject(value)) merged[key] = mergeOptions(old, value);
    else merged[key] = value;
  }
  return merged;
}

/** A copy of nested plain objects and lists, so that no window changes its class's defaults. */
function copyOf(value) {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyOf(part)]));
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      ...{ frame: true, positioned: true, title: "", icon: "", controls: [] },
      ...{ contentTag: "section", contentClasses: [] },
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};
  static RENDER_STATES = { CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
  static emittedEvents = ["render", "close"];

  tabGroups = {};
  #state = ApplicationV2.RENDER_STATES.NONE;
  #element = null;
  #window = {};
  #turn = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = this._initializeApplicationOptions(options);
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let type = this; type !== EventTarget; type = Object.getPrototypeOf(type)) yield type;
  }

  _initializeApplicationOptions(options) {
    const defaults = [...this.constructor.inheritanceChain()]
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
      .map((type) => copyOf(type.DEFAULT_OPTIONS));
    lastId += 1;
    return [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(lastId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get classList() {
    return this.#element?.classList;
  }
  get window() {
    return this.#window;
  }
  get form() {
    return [this.#element, this.#window.content].find((part) => part?.matches("form")) ?? null;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === ApplicationV2.RENDER_STATES.RENDERED;
  }

  /** Renders and closes run one at a time, in the order in which they were asked for. */
  #inTurn(work) {
    const done = this.#turn.then(work).then(() => this);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** A hook fires once for each class that the window inherits from. */
  #callHooks(prefix, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) {
      if (name) Hooks.callAll(`${prefix}${name}`, this, ...args);
    }
  }

  async render(options = {}, more = {}) {
    if (!session.client.document) return this;
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#inTurn(() => this.#render(given));
  }

  renderChild(child, options) {
    return child.render({ force: true, ...options });
  }

  async #render(options) {
    const isFirstRender = !this.#element;
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(Object.assign(options, { isFirstRender }));
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    instances.set(this.id, this);
    if (isFirstRender) this._insertElement(this.#element);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = ApplicationV2.RENDER_STATES.RENDERED;
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
  }

  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    const { icon } = this.options.window;
    options.window = { title: this.title, icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const { tag, classes, window } = this.options;
    const root = element(tag, { id: this.id, className: classes.join(" ") });
    if (this.hasFrame) this.#window = buildFrame(root, window);
    if (tag === "dialog") root.open = true;
    return root;
  }

  _insertElement(root) {
    const { document } = session.client;
    const placeholder = document.getElementById(root.id);
    if (placeholder) placeholder.replaceWith(root);
    else document.querySelector("#windows").append(root);
  }

  _updateFrame({ window = {} }) {
    const { title, icon, controls, controlsDropdown } = this.#window;
    if ("title" in window) title.textContent = window.title;
    if (window.icon) icon.className = `window-icon fa-fw ${window.icon}`;
    if (!window.controls) return;
    controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(controlEntry));
    controls.hidden = controlsDropdown.childElementCount === 0;
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  toggleControls(expanded) {
    this.#window.controlsDropdown.classList.toggle("expanded", expanded);
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront());
    this.#element.addEventListener("click", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    const { action, tab, group } = target.dataset;
    const given = this.options.actions[action];
    if (action === "close") this.close();
    else if (action === "toggleControls") this.toggleControls();
    else if (action === "tab") this.changeTab(tab, group, { event });
    else (given?.handler ?? given ?? this._onClickAction).call(this, event, target);
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const label = labelPrefix && `${labelPrefix}.${tab.id}`;
      return [tab.id, { group, label, ...tab, active, cssClass: active ? "active" : "" }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    for (const part of this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      part.classList.toggle("active", part.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async submit(options) {
    const { form } = this;
    const { handler } = this.options.form;
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position) {
    if (!this.options.window.positioned || !this.#element) return undefined;
    Object.assign(this.position, this._updatePosition({ ...this.position, ...position }));
    for (const side of ["width", "height", "left", "top"]) {
      this.#element.style[side] = pixels(this.position[side]);
    }
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position) {
    return keepOnScreen(this.#element, position);
  }

  bringToFront() {
    if (!this.#element || !this.hasFrame) return;
    topmost += 1;
    this.#element.style.zIndex = topmost;
  }

  async close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._tearDown(options);
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
    });
  }

  _tearDown() {
    this.#element.remove();
    instances.delete(this.id);
    this.#element = null;
    this.#window = {};
    this.#state = ApplicationV2.RENDER_STATES.CLOSED;
  }

  // The steps that do nothing until a subclass overrides them.
  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onPosition() {}
  _onClickAction() {}
}

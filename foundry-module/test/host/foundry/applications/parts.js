import { parseElements } from "./dom.js";
import { loadTemplates, renderTemplate } from "./templates.js";

/** A window that is made of named parts, each drawn from a template and replaced as a whole. */
export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    parts = {};
    #descriptions;

    _configureRenderParts() {
      const copy = ([id, part]) => [id, { ...part, templates: [...(part.templates ?? [])] }];
      return Object.fromEntries(Object.entries(this.constructor.PARTS).map(copy));
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptions = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptions);
    }

    async _preparePartContext(id, context) {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    async _renderHTML(context, options) {
      const drawn = {};
      for (const id of options.parts) {
        const { template, templates = [], classes = [] } = this.#descriptions[id];
        await loadTemplates(templates);
        const data = await this._preparePartContext(id, context, options);
        const [part, ...others] = parseElements(await renderTemplate(template, data));
        if (!part || others.length > 0) throw new Error(`${template} must draw a single element`);
        part.dataset.applicationPart = id;
        part.classList.add(...classes);
        drawn[id] = part;
      }
      return drawn;
    }

    _replaceHTML(drawn, content, options) {
      for (const [id, part] of Object.entries(drawn)) {
        const old = content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (old) {
          this._preSyncPartState(id, part, old, state);
          old.replaceWith(part);
          this._syncPartState(id, part, old, state);
        } else content.append(part);
        this.parts[id] = part;
        this._attachPartListeners(id, part, options);
      }
    }

    /** The control that had the focus gets it back, if it has a name. */
    _preSyncPartState(_id, _part, old, state) {
      state.focus = old.querySelector(":focus")?.getAttribute("name");
    }

    _syncPartState(_id, part, _old, { focus }) {
      if (focus) part.querySelector(`[name="${focus}"]`)?.focus();
    }

    _attachPartListeners() {}
  };

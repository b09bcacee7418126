// The sheets of documents, and the register from which a document gets its own.

import { expandObject, mergeObject } from "../objects.js";
import { ApplicationV2 } from "./application.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    form: {
      async handler(event, form, data, { updateData, ...options } = {}) {
        if (!this.isEditable) return;
        const changes = this._prepareSubmitData(event, form, data, updateData);
        await this._processSubmitData(event, form, changes, options);
      },
    },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`${game.user.name} may not see ${this.document.uuid}`);
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const data = { document, source: document._source, fields: document.schema.fields };
    return {
      ...(await super._prepareContext(options)),
      ...data,
      editable,
      user: game.user,
      rootId,
    };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.disabled = disabled;
    }
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, data) {
    return expandObject(data.object);
  }

  /** A sheet cleans what it sends, so even on v13 the hooks see numbers that are already clamped. */
  _prepareSubmitData(event, form, data, updateData = {}) {
    const changes = mergeObject(this._processFormData(event, form, data), updateData);
    return this.document._cleanChanges(changes);
  }

  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

/** The sheets that asked to be a default, the latest first. */
const defaults = [];
const made = new WeakMap();

export function registerSheet({ documentName }, _scope, Sheet, { types, makeDefault } = {}) {
  if (makeDefault) defaults.unshift({ documentName, types, Sheet });
}

/** A document's sheet, or `undefined` if none is registered for its type. */
export function sheetOf(document) {
  const fits = ({ documentName, types }) =>
    documentName === document.documentName && (types?.includes(document.type) ?? true);
  const Sheet = defaults.find(fits)?.Sheet;
  return Sheet && made.getOrInsertComputed(document, () => new Sheet({ document }));
}

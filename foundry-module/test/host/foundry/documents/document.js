import { COLLECTIONS } from "../../store.js";
import { element } from "../applications/dom.js";
import { sheetOf } from "../applications/sheets.js";
import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { inert } from "../inert.js";
import { deleteProperty, getProperty, hasProperty, setProperty } from "../objects.js";
import { guarded, isV14, session } from "../session.js";
import { modifyDocuments } from "./requests.js";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** Documents that are being built. What is embedded in them waits to be prepared with them. */
const initializing = new WeakSet();

export const commonFields = () => ({
  _id: new fields.DocumentIdField(),
  name: new fields.StringField(),
  flags: new fields.ObjectField(),
  _stats: new fields.ObjectField(),
});

export const typedFields = (documentClass) => ({
  ...commonFields(),
  type: new fields.StringField({ required: true, initial: "base" }),
  system: new fields.TypeDataField(documentClass),
});

export class Document extends DataModel {
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static get metadata() {
    const name = this.documentName;
    return { name, label: name, collection: COLLECTIONS[name] };
  }

  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  static getDefaultArtwork() {
    return { img: null, texture: { src: null } };
  }

  static _addDataFieldMigration(data, from, to) {
    if (hasProperty(data, to) || !hasProperty(data, from)) return false;
    setProperty(data, to, getProperty(data, from));
    deleteProperty(data, from);
    return true;
  }

  _configure({ pack = null }) {
    const own = { pack, apps: {}, collections: {} };
    for (const [key, value] of Object.entries(own)) Object.defineProperty(this, key, { value });
  }

  _initialize(options) {
    initializing.add(this);
    try {
      super._initialize(options);
    } finally {
      initializing.delete(this);
    }
    const waits = this.documentName !== "Actor" && initializing.has(this.parent);
    if (session.documentsReady && !waits) this._safePrepareData();
  }

  _applyToSource(diff, options) {
    session.store.change(this._source, diff, options);
  }

  _safePrepareData() {
    guarded(() => this.prepareData());
  }

  /** The data model of `system`, where there is one. */
  get _model() {
    return "system" in this && this.system instanceof DataModel ? this.system : undefined;
  }

  prepareData() {
    this._model?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) {
      for (const document of collection) document._safePrepareData();
    }
  }

  prepareDerivedData() {}

  get documentName() {
    return this.constructor.documentName;
  }
  get collectionName() {
    return COLLECTIONS[this.documentName];
  }
  get collection() {
    return (this.parent ?? game)[this.collectionName];
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    const own = `${this.documentName}.${this.id}`;
    return this.parent ? `${this.parent.uuid}.${own}` : own;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get inCompendium() {
    return false;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get sheet() {
    return sheetOf(this) ?? inert("sheet", { rendered: false });
  }

  getRelativeUUID(relative) {
    return foundry.utils.buildRelativeUuid(this, relative);
  }

  toAnchor() {
    if (!globalThis.document) return { outerHTML: this.link };
    return element("a", { className: "content-link" }, this.name);
  }

  render(...options) {
    for (const app of Object.values(this.apps)) app.render(...options);
  }

  getUserLevel(user = game.user) {
    if (!("ownership" in this)) return this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.ownership[user.id] ?? this.ownership.default ?? OWNERSHIP.NONE;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = OWNERSHIP[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  getFlag(scope, key) {
    return getProperty(this.flags[knownScope(scope)], key);
  }
  async setFlag(scope, key, value) {
    return this.update({ flags: { [knownScope(scope)]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    const path = `flags.${knownScope(scope)}.${key}`;
    return this.update(isV14() ? { [path]: _del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  clone(changes = {}, { keepId = false, save = false, ...context } = {}) {
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, context);
    return save ? this.constructor.create(copy, { parent: this.parent, keepId }) : copy;
  }

  static async createDocuments(data = [], operation = {}) {
    return modifyDocuments({
      ...operation,
      action: "create",
      documentName: this.documentName,
      data,
    });
  }
  static async updateDocuments(updates = [], operation = {}) {
    const { documentName } = this;
    return modifyDocuments({ ...operation, action: "update", documentName, updates });
  }
  static async deleteDocuments(ids = [], operation = {}) {
    return modifyDocuments({
      ...operation,
      action: "delete",
      documentName: this.documentName,
      ids,
    });
  }

  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  /** As in Foundry, the caller's object is given the `_id`. */
  async update(data = {}, operation = {}) {
    data._id = this.id;
    const { parent } = this;
    return (await this.constructor.updateDocuments([data], { ...operation, parent }))[0];
  }
  async delete(operation = {}) {
    const { parent } = this;
    return (await this.constructor.deleteDocuments([this.id], { ...operation, parent }))[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[COLLECTIONS[name] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}`);
    return collection;
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data, operation) {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, operation) {
    return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, operation) {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }
}

// The steps of a write that a subclass may override. Those of a document go on to its data model.
for (const action of ["Create", "Update", "Delete"]) {
  const [pre, on] = [`_pre${action}`, `_on${action}`];
  Object.assign(Document.prototype, {
    async [pre](...args) {
      return this._model?.[pre]?.(...args);
    },
    [on](...args) {
      this._model?.[on]?.(...args);
    },
    [`${on}DescendantDocuments`]() {},
  });
  Document[`${pre}Operation`] = Document[`${on}Operation`] = async () => {};
}

function knownScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) {
    return scope;
  }
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

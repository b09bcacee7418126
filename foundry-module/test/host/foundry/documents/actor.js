import * as fields from "../data/fields.js";
import { getProperty, mergeObject } from "../objects.js";
import { guarded, isV14 } from "../session.js";
import { Document, typedFields } from "./document.js";
import { PrototypeToken } from "./token.js";

const sidebarFields = () => ({
  img: new fields.FilePathField({ nullable: false, initial: "icons/svg/mystery-man.svg" }),
  folder: new fields.DocumentIdField(),
  sort: new fields.IntegerSortField(),
});

export class Actor extends Document {
  static documentName = "Actor";

  static defineSchema() {
    return {
      ...typedFields(Actor),
      ...sidebarFields(),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
      items: new fields.EmbeddedCollectionField("Item"),
      effects: new fields.EmbeddedCollectionField("ActiveEffect"),
      ownership: new fields.ObjectField(),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { statuses: new Set(), overrides: {} });
  }

  get token() {
    return this.parent;
  }
  get isToken() {
    return this.parent !== null;
  }
  get collection() {
    return game.actors;
  }
  get itemTypes() {
    return this.items.documentsByType;
  }
  get inCombat() {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  getRollData() {
    return this.system;
  }

  prepareData() {
    this.overrides = {};
    this.statuses.clear();
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  applyActiveEffects(phase) {
    const changes = [];
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      const due = effect.changes.filter(
        (change) => change.key && (!isV14() || change.phase === phase),
      );
      changes.push(...due.map((change) => ({ ...change, effect })));
    }
    if (changes.length === 0) return;
    const options = isV14() && { replacementData: this.getRollData() };
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const { effect } = change;
      const applied = guarded(() =>
        isV14()
          ? effect.constructor.applyChange(this, change, options)
          : effect.apply(this, change),
      );
      mergeObject(this.overrides, applied);
    }
  }

  /** Every token of this actor, linked or not. */
  getDependentTokens({ linked = false } = {}) {
    if (this.isToken) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    return this.getDependentTokens({ linked }).map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data = {}, context = {}) {
    const source = { ...this.prototypeToken.toObject(), actorId: this.id };
    source.name ||= this.name;
    return new (getDocumentClass("Token"))(mergeObject(source, data), context);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? current.value : current) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(wanted, 0, current.max) }
      : { [`system.${attribute}`]: wanted };
    const edit = { attribute, value, isDelta, isBar };
    return Hooks.call("modifyTokenAttribute", edit, updates, this) ? this.update(updates) : this;
  }

  /** A status with a fixed `_id` is found by it, and any other by an effect that has it alone. */
  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    const status = Object.values(CONFIG.statusEffects).find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    const shows = ({ _id, statuses }) =>
      status._id ? _id === status._id : statuses.size === 1 && statuses.has(id);
    const ids = this.effects.filter(shows).map((effect) => effect.id);
    if (ids.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = getDocumentClass("ActiveEffect");
    const effect = await Effect.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }
}

export class Item extends Document {
  static documentName = "Item";

  static defineSchema() {
    return {
      ...typedFields(Item),
      ...sidebarFields(),
      effects: new fields.EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get actor() {
    return this.parent instanceof Actor ? this.parent : null;
  }
  get isOwned() {
    return this.actor !== null;
  }

  getRollData() {
    return this.system;
  }
}

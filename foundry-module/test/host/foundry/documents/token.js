import { applyDelta, emptyDelta } from "../../store.js";
import { contains } from "../../utils.js";
import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { getProperty } from "../objects.js";
import { session } from "../session.js";
import { commonFields, Document } from "./document.js";

const { BooleanField, NumberField, ObjectField, SchemaField, StringField } = fields;

const number = (initial) => new NumberField({ required: true, initial });
const bar = (initial) =>
  new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });

const appearanceFields = () => ({
  name: new StringField({ required: true }),
  actorLink: new BooleanField(),
  disposition: number(-1),
  width: number(1),
  height: number(1),
  bar1: bar(() => game.system.primaryTokenAttribute ?? null),
  bar2: bar(null),
  ring: new SchemaField({ enabled: new BooleanField() }),
  sight: new ObjectField(),
  texture: new ObjectField(),
  flags: new ObjectField(),
});

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return appearanceFields();
  }
  get actor() {
    return this.parent;
  }
  getBarAttribute(...args) {
    return getDocumentClass("Token").prototype.getBarAttribute.apply(this, args);
  }
}

/** How an unlinked token's actor differs from its base. Its items and effects are bare data here. */
export class ActorDelta extends Document {
  static documentName = "ActorDelta";

  static defineSchema() {
    const optional = () => new StringField({ nullable: true });
    return {
      _id: new fields.DocumentIdField(),
      name: optional(),
      type: optional(),
      img: optional(),
      system: new ObjectField(),
      items: new fields.ArrayField(new ObjectField()),
      effects: new fields.ArrayField(new ObjectField()),
      ownership: new ObjectField({ required: false, nullable: true }),
      flags: new ObjectField(),
    };
  }

  get syntheticActor() {
    return this.parent.actor;
  }

  _applyToSource(diff, options) {
    session.store.change(this._source, diff, { ...options, base: this.parent.baseActor?._source });
  }

  updateSource(changes, options) {
    const diff = super.updateSource(changes, options);
    if (!options?.dryRun) this.parent._refreshActor();
    return diff;
  }
}

class ActorDeltaField extends ObjectField {
  _blank() {
    return emptyDelta(null);
  }
  initialize(source, token) {
    const { _state: state } = token;
    if (state.delta) state.delta._replaceSource(source);
    else state.delta = new (getDocumentClass("ActorDelta"))(source, { parent: token });
    token._source.delta = state.delta._source;
    return state.delta;
  }
  toObject(delta) {
    return delta.toObject();
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...commonFields(),
      ...appearanceFields(),
      actorId: new fields.DocumentIdField(),
      delta: new ActorDeltaField(),
      hidden: new BooleanField(),
      movementAction: new StringField({ required: true, initial: "walk" }),
      elevation: number(0),
      x: number(0),
      y: number(0),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperty(this, "_state", { value: { delta: null, actor: null } });
    /** What stands on the canvas. It counts how often its bars are told to be drawn again. */
    const object = { document: this, id: this.id, visible: true, center: {}, barRefreshes: 0 };
    object.isVisible = true;
    object.renderFlags = {
      set({ refreshBars }) {
        if (refreshBars) object.barRefreshes += 1;
      },
    };
    for (const key of ["actor", "name"])
      Object.defineProperty(object, key, { get: () => this[key] });
    Object.defineProperty(this, "object", { value: object });
  }

  _initialize(options) {
    super._initialize(options);
    if (this._state.actor) this._refreshActor();
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.isOwner;
  }
  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }

  /** The actor of an unlinked token is made when it is first asked for. */
  get actor() {
    const { baseActor, _state: state } = this;
    if (this.actorLink || !baseActor) return baseActor;
    if (!state.actor) {
      // While it is being prepared, it is not there yet.
      if (state.building) return null;
      state.building = true;
      const source = applyDelta(baseActor._source, this._source.delta);
      state.actor = new (getDocumentClass("Actor"))(source, { parent: this });
      state.building = false;
    }
    return state.actor;
  }

  _refreshActor() {
    this.delta._replaceSource(this._source.delta);
    if (this.actorLink || !this.baseActor) this._state.actor = null;
    this._state.actor?._replaceSource(applyDelta(this.baseActor._source, this._source.delta));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  /** Shapes are rectangles, and a token is the point at its position. */
  testInsideRegion({ shapes }, point = this) {
    return shapes.some((shape) => contains(shape, point));
  }

  hasStatusEffect(id) {
    return this.actor?.statuses.has(id) ?? false;
  }

  /** Reads `actor.system` only, so a flag is no bar. */
  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative || this[barName]?.attribute;
    const data = getProperty(this.actor?.system, attribute);
    if (Number.isNumeric(data)) return { type: "value", attribute, value: data, editable: true };
    if (data?.value === undefined || data.max === undefined) return null;
    return { type: "bar", attribute, value: data.value, max: data.max, editable: true };
  }

  static getTrackedAttributeChoices() {
    return [{ group: "Attribute Bars", value: "attributes.hp", label: "attributes.hp" }];
  }
}

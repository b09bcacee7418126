import { Collection } from "../collection.js";
import * as fields from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { commonFields, Document, typedFields } from "./document.js";

/** A test says which region events happen. */
export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...commonFields(),
      tokens: new fields.EmbeddedCollectionField("Token"),
      regions: new fields.EmbeddedCollectionField("Region"),
      grid: new fields.ObjectField(),
    };
  }

  get levels() {
    return new Collection();
  }

  getSurfaces() {
    return [];
  }
}

export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema() {
    return {
      ...commonFields(),
      behaviors: new fields.EmbeddedCollectionField("RegionBehavior"),
      shapes: new fields.ArrayField(new fields.ObjectField()),
    };
  }

  async _handleEvent(event) {
    for (const { disabled, _model: model } of this.behaviors) {
      if (!disabled) await model?.constructor.events[event.name]?.call(model, event);
    }
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  static defineSchema() {
    return { ...typedFields(RegionBehavior), disabled: new fields.BooleanField() };
  }

  get region() {
    return this.parent;
  }
  get scene() {
    return this.parent.parent;
  }
}

export class RegionBehaviorType extends TypeDataModel {
  static events = {};

  static _createEventsField() {
    return new fields.SetField(new fields.StringField());
  }

  get behavior() {
    return this.parent;
  }
  get region() {
    return this.parent.region;
  }
  get scene() {
    return this.parent.scene;
  }
}

/** The events of a turn also name the combat and the combatant. */
export function regionEvent(json) {
  const { name, userId, regionUuid, tokenUuid, data } = JSON.parse(json);
  const [region, token] = [fromUuidSync(regionUuid), fromUuidSync(tokenUuid)];
  const turn = /^token(Turn|Round)/.test(name) && {
    combat: game.combat,
    combatant: token.combatant,
  };
  const user = game.users.get(userId);
  return region._handleEvent({ name, data: { token, ...turn, ...data }, region, user });
}

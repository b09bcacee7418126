import { Activity, prepareUses, usesField } from "./activities.js";
import { count, flag, group, names, record, text } from "./fields.js";

const { DataModel, TypeDataModel } = foundry.abstract;
const { DocumentIdField, NumberField, ObjectField, TypedObjectField } = foundry.data.fields;

/** Stored by id, and prepared as a collection, which no path reaches into. */
class CollectionField extends TypedObjectField {
  constructor(Model) {
    super(new ObjectField());
    this.Model = Model;
  }

  initialize(sources, parent) {
    const prepare = ([id, source]) => [id, new this.Model(source, { parent })];
    return new Collection(Object.entries(sources).map(prepare));
  }
}

/** What was rolled at each level of a class. */
class HitPointsAdvancement extends DataModel {
  static defineSchema() {
    return { _id: new DocumentIdField(), type: text(), value: record(new NumberField()) };
  }

  getAdjustedTotal(mod) {
    return Object.values(this.value).reduce(
      (total, rolled) => total + Math.max(rolled + mod, 1),
      0,
    );
  }

  /** Changes the copy of the actor that a level-up works on, from its prepared hit points. */
  async apply(level, data) {
    const { actor } = this.parent.parent;
    const { abilities, attributes } = actor.system;
    const value = attributes.hp.value + Math.max(data[level] + abilities.con.mod, 1);
    this.updateSource({ value: data });
    actor.updateSource({ "system.attributes.hp.value": value });
  }
}

const model = (ownFields) =>
  class extends TypeDataModel {
    static defineSchema() {
      return { identifier: text(), description: group({ value: text() }), ...ownFields() };
    }

    prepareDerivedData() {
      if (this.uses) prepareUses(this.uses);
      for (const activity of this.activities ?? []) {
        prepareUses(activity.uses);
        activity.save.dc.value = Number(activity.save.dc.formula);
      }
      if (this.method) this.canPrepare = ["spell", "pact"].includes(this.method);
      if (this.hd) this.hd.value = this.levels - this.hd.spent;
    }
  };

const usable = () => ({
  activities: new CollectionField(Activity),
  uses: usesField(),
  properties: names(),
});
const physical = () => ({
  type: group({ value: text() }),
  quantity: count(1),
  weight: group({ value: count(0, { integer: false }) }),
});
const gear = model(() => ({ ...usable(), ...physical(), equipped: flag() }));

export const itemModels = {
  class: model(() => ({
    levels: count(1),
    advancement: new CollectionField(HitPointsAdvancement),
    hd: group({ denomination: text("d6"), spent: count() }),
    spellcasting: group({ progression: text("none"), ability: text() }),
  })),
  consumable: gear,
  equipment: gear,
  feat: model(usable),
  loot: model(physical),
  spell: model(() => ({ ...usable(), level: count(1), method: text(), prepared: count() })),
  weapon: gear,
};

export class Item5e extends Item {
  get identifier() {
    return this.system.identifier || this.name.slugify({ strict: true });
  }

  get scalingIncrease() {
    if (this.type !== "spell" || this.system.level > 0) return 0;
    return Math.floor((this.actor.system.level + 1) / 6);
  }

  get advancement() {
    return { byType: { HitPoints: this.system.advancement.contents } };
  }

  getEmbeddedDocument(name, id, options) {
    if (name === "Activity") return this.system.activities.get(id);
    return super.getEmbeddedDocument(name, id, options);
  }
}

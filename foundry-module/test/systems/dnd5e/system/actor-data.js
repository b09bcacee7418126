// What an actor stores, what is derived from it, and what follows a change of hit points.

import { count, each, flag, group, names, text } from "./fields.js";
import { setting, six } from "./version.js";

const { getProperty, setProperty } = foundry.utils;

export const HP = "system.attributes.hp";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const SLOTS = Array.fromRange(9, 1).map((level) => `spell${level}`);

const bonusOf = (formula) => Roll.safeEval(formula || "0");
const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);

const hitPoints = (own) =>
  group({
    value: count(null),
    max: count(null),
    temp: count(0, { nullable: true }),
    tempmax: count(0, { nullable: true, min: undefined }),
    ...own,
  });

class CommonData extends foundry.abstract.TypeDataModel {
  static fieldsWith(attributes) {
    return {
      abilities: each(ABILITIES, () => group({ value: count(10), proficient: count() })),
      attributes: group({ ac: group({ calc: text(), flat: count(null) }), ...attributes }),
      traits: group({
        ...Object.fromEntries(
          ["ci", "di", "dr", "dv"].map((key) => [key, group({ value: names() })]),
        ),
        important: flag(),
      }),
    };
  }

  get level() {
    return sum(this.parent.itemTypes.class, ({ system }) => system.levels);
  }

  get rollReduction() {
    const counts = setting("rulesVersion") === "modern" && !this.traits.ci.value.has("exhaustion");
    return counts ? -2 * (this.attributes.exhaustion ?? 0) : 0;
  }

  prepareDerivedData() {
    // Only 6 takes exhaustion off the totals of saves and initiative.
    const reduction = six ? this.rollReduction : 0;
    for (const ability of Object.values(this.abilities)) {
      ability.mod = Math.floor((ability.value - 10) / 2);
      ability.save = { value: ability.mod + 2 * ability.proficient + reduction };
    }
    const { ac } = this.attributes;
    ac.value = ac.flat ?? 10 + this.abilities.dex.mod;
    this.attributes.init = { total: this.abilities.dex.mod + reduction };
    this.attributes.prof = Math.floor((Math.max(this.level, 1) + 7) / 4);
    const { hp } = this.attributes;
    const halved = this.attributes.exhaustion >= 4 && setting("rulesVersion") === "legacy";
    hp.max = Math.floor((hp.max ?? this.derivedMaximum()) / (halved ? 2 : 1));
    hp.effectiveMax = Math.max(hp.max + hp.tempmax, 0);
    hp.value = Math.min(hp.value, hp.effectiveMax);
    hp.damage = hp.effectiveMax - hp.value;
    hp.pct = hp.effectiveMax ? Math.clamp((100 * hp.value) / hp.effectiveMax, 0, 100) : 0;

    const step = this.abilities.str.value * (setting("metricWeightUnits") ? 2.5 : 5);
    this.attributes.encumbrance = {
      value: sum(
        this.parent.items,
        ({ system }) => (system.weight?.value ?? 0) * (system.quantity ?? 0),
      ),
      thresholds: { encumbered: step, heavilyEncumbered: 2 * step, maximum: 3 * step },
    };
  }

  derivedMaximum() {
    return 0;
  }

  async _preUpdate(changes, options) {
    const { hp, death } = this.attributes;
    if (death && hp.value <= 0 && getProperty(changes, `${HP}.value`) > 0) {
      setProperty(changes, "system.attributes.death.success", 0);
      setProperty(changes, "system.attributes.death.failure", 0);
    }
    setProperty(options, "dnd5e.hp", { ...hp });
  }

  async _onUpdate(changes, options, userId) {
    const [actor, mine] = [this.parent, userId === game.userId];
    const { hp, death } = changes.system?.attributes ?? {};
    if (mine && hp) await actor.updateBloodied(options);
    if (mine && six && (hp || death?.failure === 3)) await actor.updateDowned(options);

    const [before, now] = [options.dnd5e?.hp, this.attributes.hp];
    if (!hp || !before || options.isRest || options.isAdvancement) return;
    const moved = { hp: now.value - before.value, temp: now.temp - before.temp };
    moved.total = moved.hp + moved.temp;
    if (!moved.total) return;
    actor._displayTokenEffect(moved);
    const hurt = moved.total < 0 && (moved.temp < 0 || now.value < now.effectiveMax);
    const wanted = options.dnd5e.concentrationCheck !== false && !setting("disableConcentration");
    if (mine && hurt && wanted) {
      actor.challengeConcentration({ dc: actor.getConcentrationDC(-moved.total) });
    }
    const hook = moved.total > 0 ? "dnd5e.healActor" : "dnd5e.damageActor";
    Hooks.callAll(hook, actor, moved, changes, userId);
  }
}

/** The real system reads the level from an effect, which it keeps in step with the stored one. */
export const AttributesFields = {
  prepareExhaustionLevel() {
    this.attributes.exhaustion = this.parent._source.system.attributes.exhaustion;
  },
};

class CreatureData extends CommonData {
  static fieldsWith(attributes) {
    const death = group({ success: count(), failure: count() });
    return {
      ...super.fieldsWith({ death, exhaustion: count(), ...attributes }),
      spells: each(SLOTS, () => group({ value: count() })),
    };
  }

  get isCreature() {
    return true;
  }

  /** Close to the table of a full caster, and the same at levels 5 and 11. */
  prepareDerivedData() {
    AttributesFields.prepareExhaustionLevel.call(this);
    super.prepareDerivedData();
    const casterLevel = sum(Object.values(this.parent.spellcastingClasses), (c) => c.system.levels);
    for (const [index, key] of SLOTS.entries()) {
      const level = index + 1;
      const most = level === 1 ? 4 : level < 5 ? 3 : 7 - Math.min(level, 6);
      const beyond = casterLevel - (2 * level - 1);
      Object.assign(this.spells[key], { level, max: beyond < 0 ? 0 : Math.min(most, 2 + beyond) });
    }
  }
}

class CharacterData extends CreatureData {
  static defineSchema() {
    return this.fieldsWith({ hp: hitPoints({ bonuses: each(["level", "overall"], text) }) });
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    const classes = this.parent.itemTypes.class;
    this.attributes.hd = {
      classes: new Set(classes),
      value: sum(classes, ({ system }) => system.hd.value),
      max: sum(classes, ({ system }) => system.levels),
      largestFace: Math.max(0, ...classes.map(({ system }) => system.hd.denomination.slice(1))),
    };
  }

  /** A stored maximum overrides this, bonuses and all. */
  derivedMaximum() {
    const { level, overall } = this.attributes.hp.bonuses;
    const { mod } = this.abilities.con;
    const ofClass = ({ advancement, system }) =>
      sum(advancement.byType.HitPoints, (rolls) => rolls.getAdjustedTotal(mod)) +
      system.levels * bonusOf(level);
    return sum(this.parent.itemTypes.class, ofClass) + bonusOf(overall);
  }
}

class NPCData extends CreatureData {
  static defineSchema() {
    const attributes = {
      hp: hitPoints({ formula: text() }),
      hd: group({ spent: count() }),
      spell: group({ level: count() }),
    };
    const details = group({ cr: count(1, { integer: false }) });
    const resources = group({ legact: group({ max: count() }) });
    return { ...this.fieldsWith(attributes), details, resources };
  }

  prepareBaseData() {
    const { hp, hd } = this.attributes;
    const [max = 0, denomination = 8] = /(\d+)d(\d+)/.exec(hp.formula)?.slice(1).map(Number) ?? [];
    Object.assign(hd, { max, denomination, value: Math.max(0, max - hd.spent) });
  }
}

class VehicleData extends CommonData {
  static defineSchema() {
    return this.fieldsWith({ hp: hitPoints() });
  }
}

class GroupData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const { ArrayField, ForeignDocumentField } = foundry.data.fields;
    const actor = new ForeignDocumentField(foundry.documents.BaseActor);
    return { members: new ArrayField(group({ actor })) };
  }
}

export const actorModels = {
  character: CharacterData,
  npc: NPCData,
  vehicle: VehicleData,
  group: GroupData,
};

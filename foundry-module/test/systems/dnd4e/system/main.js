// An imitation of dnd4e: where it stores, what it clamps, and when it fires hooks and waits.

import { PATHS } from "./paths.js";

const { getProperty, setProperty } = foundry.utils;
const { NumberField, ObjectField, SchemaField } = foundry.data.fields;

const WINDED = "system.details.secondwind";

const LOOSE = ["abilities", "actionpoints", "defences", "details", "movement", "resistances"];

/** The one thing that its schema does to an update is to turn blank temporary hit points into 0. */
class CreatureData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const temphp = new SchemaField({ value: new NumberField({ nullable: false, initial: 0 }) });
    return {
      ...Object.fromEntries(LOOSE.map((key) => [key, new ObjectField()])),
      attributes: new SchemaField({ hp: new ObjectField(), temphp }),
    };
  }
}

class Item4e extends Item {
  identifier = undefined;
  hasHealing = false;

  async roll({ configureDialog = true } = {}) {
    if (this.type === "consumable") await this._rollConsumable(configureDialog);
  }

  /** It gives `true` even when none is left. */
  async _rollConsumable() {
    return true;
  }
}

Hooks.once("init", () => {
  CONFIG.Item.documentClass = Item4e;
  CONFIG.statusEffects = [...CONFIG.statusEffects, { id: "slowed", name: "Slowed" }];
  CONFIG.Actor.documentClass = withRests(withDamage(Actor));
  CONFIG.Actor.dataModels = { "Player Character": CreatureData, NPC: CreatureData };
});

/** Its button is off when `hpMax` is true. */
class HealMenuDialog extends foundry.applications.api.DocumentSheetV2 {
  _prepareContext() {
    const { hp, max } = numbers(this.document);
    return { hpMax: hp === max };
  }
}

globalThis.dnd4e = { applications: { apps: { HealMenuDialog } } };

const wait = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

const numbers = (actor) => ({
  hp: getProperty(actor, PATHS.hp),
  temp: getProperty(actor, PATHS.temp) ?? 0,
  surges: getProperty(actor, PATHS.surges),
  max: actor.system.attributes.hp.max,
});

/** Healing starts from 0 and stops at the maximum. */
const healed = ({ hp, max }, amount) => Math.min(Math.max(hp, 0) + amount, max);

function withDamage(Base) {
  return class extends Base {
    prepareData() {
      super.prepareData();
      const { abilities, attributes, defences, details, movement } = this.system;
      defences.fort.value = defences.fort.base + Math.floor(abilities.str.value / 2) - 5;
      details.bloodied = Math.floor(attributes.hp.max / 2);
      details.isBloodied = attributes.hp.value <= details.bloodied;
      details.surgeValue = Math.floor(attributes.hp.max / 4) + details.surgeBon.value;
      details.secondWindValue = details.surgeValue + details.secondwindbon.value;
      attributes.temphp.value ||= null;
      Object.assign(movement.base, { value: movement.base.base, armour: 0 });
      let weight = 0;
      for (const { system } of this.items) {
        if (system.armour?.movePen) movement.base.armour -= system.armour.movePenValue;
        weight += system.weight ?? 0;
      }
      this.system.encumbrance = { encumbered: weight > 10 * abilities.str.value };
    }

    async _preUpdate(changes, options) {
      // Its schema spells this key otherwise than its methods do, so it is never stored.
      delete changes.system?.details?.secondwind;
      const { hp, temp } = numbers(this);
      setProperty(options, "dnd4e.hp", { hp, temp });
    }

    _onUpdate(changes, options) {
      const before = options.dnd4e?.hp;
      if (!before) return;
      const { hp, temphp } = changes.system?.attributes ?? {};
      const now = numbers(this);
      const total = now.hp + now.temp - before.hp - before.temp;
      if ((hp || temphp) && total) this._displayTokenEffect({ total });
    }

    _displayTokenEffect({ total }) {
      for (const token of this.getActiveTokens()) {
        canvas.interface.createScrollingText(token.center, total.signedString());
      }
    }

    modifyTokenAttribute(attribute, value, isDelta, isBar) {
      const hit = isDelta && attribute === "attributes.hp";
      return hit
        ? this.applyDamage(-value)
        : super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }

    /** Takes `[amount, type]` pairs, and does not wait for the hit to land. */
    async calcDamage(parts) {
      const resisted = ([amount, type]) =>
        Math.max(0, amount - (this.system.resistances[type]?.res ?? 0));
      this.applyDamage(
        parts.map(resisted).reduce((a, b) => a + b),
        1,
        0,
      );
    }

    async applyDamage(total, multiplier = 1, { surgeAmount: cost = 0, surgeValueAmount = 0 } = {}) {
      const now = numbers(this);
      const objection = (cost > now.surges && "no surges") || (now.hp >= now.max && "full health");
      if (cost && objection) return ui.notifications.error(objection);

      const { surgeValue, bloodied } = this.system.details;
      const whole = Math.floor(total * multiplier) + surgeValue * surgeValueAmount * multiplier;
      const soaked = Math.clamp(whole, 0, now.temp);
      const value = whole - soaked;
      const updates = {
        [PATHS.temp]: now.temp - soaked,
        [PATHS.hp]: value < 0 ? healed(now, -value) : Math.max(now.hp - value, -bloodied),
        ...(cost && multiplier < 0 && { [PATHS.surges]: now.surges - cost }),
      };
      const bar = { attribute: "attributes.hp", value, isDelta: false, isBar: true };
      if (!Hooks.call("modifyTokenAttribute", bar, updates)) return this;
      // Effects that end on a hit are deleted between the hook and the update.
      await wait(1);
      return this.update(updates);
    }

    async rollDeathSave(_event, _form, { messageMode }) {
      await new Roll("1d20").toMessage({ flavor: "Death Saving Throw" }, { messageMode });
    }
  };
}

/** None of these fires a hook. Each waits for something, and then starts its card and its update. */
function withRests(Base) {
  const say = (actor, key, data) =>
    ChatMessage.create({
      speaker: { actor: actor.id, alias: actor.name },
      content: game.i18n.format(`DND4E.${key}`, { name: actor.name, ...data }),
    });
  const roll = async (formula) => (await new Roll(formula || "0").evaluate()).total;
  return class extends Base {
    async secondWind(_event, { bonus }) {
      const amount = this.system.details.secondWindValue + (await roll(bonus));
      const now = numbers(this);
      const number = healed(now, amount) - Math.max(0, now.hp);
      say(this, "SecondWindChat", { number });
      this.createEmbeddedDocuments("ActiveEffect", [{ name: "Second Wind" }]);
      await this.update({
        [PATHS.hp]: healed(now, amount),
        [WINDED]: true,
        ...(now.surges > 0 && { [PATHS.surges]: now.surges - 1 }),
      });
    }

    async shortRest(_event, { surge = 0, bonus }) {
      const now = numbers(this);
      const spent = Math.min(surge, now.surges);
      let amount = 0;
      for (let i = 0; i < spent; i++)
        amount += this.system.details.surgeValue + (await roll(bonus));
      const hp = amount ? healed(now, amount) : now.hp;
      // The system gives its sentence `healing`, where that asks for `health`.
      const result = { surges: spent, healing: hp - Math.max(0, now.hp) };
      await this.#finishRest(
        { [PATHS.hp]: hp, ...(spent && { [PATHS.surges]: now.surges - spent }) },
        spent ? "ShortRestResult" : "ShortRestChat",
        result,
      );
    }

    /** `envi` is the text "false" for a night in a hostile place. */
    longRest(_event, { envi }) {
      const { surges, surgeEnv, bloodied } = this.system.details;
      const left = surges.max - (envi === "false" ? surgeEnv.value : 0);
      return this.#finishRest(
        {
          [PATHS.hp]: numbers(this).max + Math.min(left, 0) * Math.floor(bloodied / 2),
          [PATHS.surges]: Math.max(left, 0),
          "system.actionpoints.value": 1,
        },
        "LongRestResult",
      );
    }

    async #finishRest(updates, sentence, result) {
      await wait(20);
      if (this.type === "Player Character") say(this, sentence, result);
      const reset = { [PATHS.temp]: "", [PATHS.rested]: false, [WINDED]: false };
      await this.update({ ...updates, ...reset });
    }
  };
}

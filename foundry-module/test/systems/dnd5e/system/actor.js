// Damage, and the statuses and checks that follow it.

import { HP } from "./actor-data.js";
import { setting, six, staticId } from "./version.js";

const { isEmpty } = foundry.utils;

class Actor5e extends Actor {
  get spellcastingClasses() {
    const casters = this.itemTypes.class.filter(
      ({ system }) => system.spellcasting.progression !== "none",
    );
    return Object.fromEntries(casters.map((item) => [item.identifier, item]));
  }

  get armor() {
    const worn = ({ system }) => system.equipped && /light|medium|heavy/.test(system.type.value);
    return this.itemTypes.equipment.find(worn) ?? null;
  }

  get shield() {
    const held = ({ system }) => system.equipped && system.type.value === "shield";
    return this.itemTypes.equipment.find(held) ?? null;
  }

  /** A shallow copy, so its `attributes` are the actor's own. */
  getRollData() {
    return { ...this.system, name: this.name, flags: this.flags };
  }

  async modifyTokenAttribute(attribute, value, isDelta, isBar) {
    if (attribute !== "attributes.hp") {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    const { hp } = this.system.attributes;
    return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
  }

  /** Gives the damages as they land, with three totals: `amount`, `temp` and `tempMax`. */
  calculateDamage(given, options = {}) {
    const damages = Object.assign(foundry.utils.deepClone(given), {
      amount: 0,
      temp: 0,
      tempMax: 0,
    });
    if (!Hooks.call("dnd5e.preCalculateDamage", this, damages, options)) return false;
    const {
      multiplier = 1,
      invertHealing = true,
      ignore,
      only,
      originatingMessage: card,
    } = options;
    const rolled = six ? card?.type : card?.flags.dnd5e?.roll?.type;
    const inverted = (rolled ?? only) === "healing" ? ["healing", "maximum"] : ["healing"];
    for (const damage of damages) {
      const has = (trait) => ignore !== true && this.system.traits[trait].value.has(damage.type);
      damage.value *= has("di") ? 0 : multiplier;
      if (has("dr")) damage.value = Math.trunc(damage.value / 2);
      if (has("dv")) damage.value *= 2;
      if (invertHealing && inverted.includes(damage.type)) damage.value *= -1;
      damages[{ temphp: "temp", maximum: "tempMax" }[damage.type] ?? "amount"] += damage.value;
    }
    damages.amount = Math.trunc(damages.amount + Math.min(damages.tempMax, 0));
    return Hooks.call("dnd5e.calculateDamage", this, damages, options) && damages;
  }

  async applyDamage(given, options = {}) {
    const { hp } = this.system.attributes;
    const plain = Number.isNumeric(given);
    if (plain) options.ignore ??= true;
    const damages = this.calculateDamage(plain ? [{ value: given }] : given, options);
    if (!damages) return this;

    const { amount, temp, tempMax } = damages;
    const soaked = Math.clamp(amount, 0, hp.temp ?? 0);
    const lost = Math.clamp(amount - soaked, tempMax - hp.damage, hp.value - tempMax);
    const updates = {
      [`${HP}.temp`]: Math.max(temp, hp.temp - soaked),
      [`${HP}.tempmax`]: this.system._source.attributes.hp.tempmax - tempMax,
      [`${HP}.value`]: hp.value - lost,
    };
    if (!Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) return this;
    const bar = { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true };
    if (!Hooks.call("modifyTokenAttribute", bar, updates)) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  }

  async applyTempHP(amount = 0) {
    return amount > this.system.attributes.hp.temp ? this.update({ [`${HP}.temp`]: amount }) : this;
  }

  /** 5.3 goes by the two numbers, and 6 by the percentage that was derived from them. */
  updateBloodied() {
    const { value, effectiveMax, pct } = this.system.attributes.hp;
    if (!effectiveMax || setting("bloodied") === "none") return undefined;
    const effect = this.effects.get(staticId("bloodied"));
    if (six ? pct > 50 : value > effectiveMax / 2) return effect?.delete();
    if (effect) return undefined;
    const data = { _id: staticId("bloodied"), name: "Bloodied", statuses: ["bloodied"] };
    return ActiveEffect.create(data, { parent: this, keepId: true });
  }

  _displayTokenEffect({ hp, temp, total }) {
    const number = hp ? total : temp;
    for (const token of number ? this.getActiveTokens(true) : []) {
      canvas.interface.createScrollingText(token.center, number.signedString());
    }
  }

  getConcentrationDC(damage) {
    return Math.clamp(Math.floor(damage / 2), 10, 30);
  }

  async challengeConcentration({ dc = 10 } = {}) {
    if (!this.statuses.has("concentrating")) return null;
    const button = { dc, type: "concentration" };
    const card = six
      ? { type: "prompt", system: { buttons: [button] } }
      : {
          content: await foundry.applications.handlebars.renderTemplate("roll-request-card", {
            buttons: [{ dataset: button }],
          }),
        };
    return this._tellOwners(card);
  }

  _tellOwners(card) {
    const whisper = game.users.filter((user) => this.testUserPermission(user, "OWNER"));
    return ChatMessage.create({
      ...card,
      whisper,
      speaker: ChatMessage.getSpeaker({ actor: this }),
    });
  }
}

class Actor6 extends Actor5e {
  /** By option, 0 hit points in a combat bring a status, which any hit points lift again. */
  async updateDowned() {
    const mode = setting("autoApplyDowned");
    if (mode === "none") return;
    const { hp, death } = this.system.attributes;
    if (hp.value) {
      const ids = this.effects.filter((e) => e.getFlag("dnd5e", "autoDowned")).map(({ id }) => id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return;
    }
    if (!this.inCombat || this.effects.has(staticId("dead"))) return;
    const npc = this.type === "npc";
    const extra = npc && !this.system.traits.important;
    if (!extra && (npc ? mode === "deadOnly" : mode !== "all")) return;
    const id = extra || death.failure >= 3 ? "dead" : "unconscious";
    if (this.effects.has(staticId(id))) return;
    const flags = { dnd5e: { autoDowned: true } };
    const data = { _id: staticId(id), name: id, type: "condition", statuses: [id], flags };
    await ActiveEffect.create(data, { parent: this, keepId: true });
  }

  /** One batch, which does not pass through `update`. An unlinked token's goes to its delta. */
  performBulkUpdate({ actor, item }, { updateOptions, ...options } = {}) {
    const { parent } = this;
    const [documentName, _id] = parent ? ["ActorDelta", parent.delta.id] : ["Actor", this.id];
    const operations = [
      !isEmpty(actor) && { documentName, parent, updates: [{ _id, ...actor }] },
      !isEmpty(item) && { documentName: "Item", parent: this, updates: item, ...updateOptions },
    ];
    return foundry.documents.modifyBatch(
      operations
        .filter(Boolean)
        .map((operation) => ({ action: "update", ...options, ...operation })),
    );
  }
}

export const BaseActor = six ? Actor6 : Actor5e;

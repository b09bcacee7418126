// What an item does: its use, its rolls and its summons.

import { HP } from "./actor-data.js";
import { combatFields, damageRolls, labelsOf } from "./combat.js";
import { ActivityUsageDialog } from "./dialogs.js";
import { count, flag, group, list, text } from "./fields.js";
import { buildRolls } from "./rolls.js";
import { six } from "./version.js";

const { DocumentIdField, ObjectField } = foundry.data.fields;
const { deepClone, isEmpty, logCompatibilityWarning, mergeObject } = foundry.utils;

export const usesField = () =>
  group({
    max: text(),
    spent: count(),
    autoDestroy: flag(),
    recovery: list(group({ period: text("lr"), type: text("recoverAll"), formula: text() })),
  });

export function prepareUses(uses) {
  if (uses.max) uses.max = Number(uses.max);
  uses.value = uses.max ? Math.clamp(uses.max - uses.spent, 0, uses.max) : 0;
}

export class Activity extends foundry.abstract.DataModel {
  static defineSchema() {
    return {
      _id: new DocumentIdField(),
      type: text(),
      uses: usesField(),
      ...combatFields(),
      healing: new ObjectField(),
      effects: list(group({ _id: new DocumentIdField() })),
      profiles: list(group({ _id: new DocumentIdField(), uuid: text() })),
      bonuses: group({ hp: text() }),
    };
  }

  get id() {
    return this._id;
  }
  get uuid() {
    return `${this.item.uuid}.Activity.${this.id}`;
  }
  get item() {
    return this.parent.parent;
  }
  get actor() {
    return this.item.actor;
  }
  get requiresSpellSlot() {
    return (
      this.item.type === "spell" &&
      this.item.system.level > 0 &&
      !["innate", "atwill"].includes(this.item.system.method)
    );
  }
  get canUse() {
    return true;
  }
  get labels() {
    return labelsOf(this);
  }

  getDamageConfig(config) {
    return { rolls: damageRolls(this, config) };
  }

  /** The effects themselves in 5.3. In 6 they are profiles, which lead to an effect. */
  get applicableEffects() {
    return this.effects.map(({ _id }) => {
      const getEffect = () => this.item.effects.get(_id);
      if (!six) return getEffect();
      return Object.defineProperty({ _id, uuid: null, getEffect }, "effect", {
        get() {
          logCompatibilityWarning("An activity's effect is now given by getEffect()");
          return getEffect();
        },
      });
    });
  }

  /** The part of a chat message that says where it came from. */
  #card(type) {
    const [activity, item] = [this, this.item].map(({ id, type, uuid }) => ({ id, type, uuid }));
    const speaker = ChatMessage.getSpeaker({ actor: this.actor });
    if (six)
      return { speaker, type: type === "attack" ? "base" : type, system: { activity, item } };
    return { speaker, flags: { dnd5e: { activity, item, roll: { type } } } };
  }

  /** It works on a copy of the item. The slot that is chosen decides the scaling. */
  async use(usage = {}, dialog = {}) {
    const activity = this.item.clone({}, { keepId: true }).system.activities.get(this.id);
    const { level } = this.item.system;
    const slotted = this.requiresSpellSlot;
    const defaults = slotted
      ? { consume: { spellSlot: true }, scaling: 0, spell: { slot: `spell${level}` } }
      : { consume: { spellSlot: false }, scaling: false };
    const [config, message] = [
      mergeObject(defaults, deepClone(usage)),
      { data: this.#card("usage") },
    ];
    if (!Hooks.call("dnd5e.preUseActivity", activity, config, dialog, message)) return undefined;
    if (dialog.configure !== false && slotted) {
      const Dialog = dialog.applicationClass ?? ActivityUsageDialog;
      try {
        await Dialog.create(activity, config);
      } catch {
        return undefined;
      }
    }
    if (slotted) config.scaling = this.actor.system.spells[config.spell.slot].level - level;

    const updates = await activity.consume(config, message);
    if (!updates) return undefined;
    const results = { updates, message: await ChatMessage.create(message.data) };
    const goesOn = Hooks.call("dnd5e.postUseActivity", activity, config, results);
    if (goesOn && config.subsequentActions !== false) {
      if (this.type === "attack") activity.rollAttack();
      if (this.type === "heal") activity.rollDamage();
    }
    return results;
  }

  async consume(config, message) {
    if (!Hooks.call("dnd5e.preActivityConsumption", this, config, message)) return false;
    const updates = { actor: {}, item: [] };
    if (this.requiresSpellSlot && (config.consume === true || config.consume.spellSlot)) {
      const { slot } = config.spell;
      const left = this.actor.system.spells[slot].value;
      if (!left) {
        ui.notifications.error(`You have no available spell slots to cast ${this.item.name}`);
        return false;
      }
      mergeObject(updates.actor, { [`system.spells.${slot}.value`]: left - 1 });
    }
    if (!Hooks.call("dnd5e.activityConsumption", this, config, message, updates)) return false;
    if (!isEmpty(updates.actor)) await this.actor.update(updates.actor);
    return Hooks.call("dnd5e.postActivityConsumption", this, config, message, updates) && updates;
  }

  async #roll(name, given, hookNames, rolls, dialog, type, message = {}) {
    const config = { ...given, hookNames, rolls, subject: this };
    const data = mergeObject(this.#card(type), message.data ?? {});
    const result = await buildRolls(config, dialog, { data });
    if (result.length === 0) return null;
    for (const hook of [name, `${name}V2`])
      Hooks.callAll(`dnd5e.roll${hook}`, result, { subject: this });
    return result;
  }

  rollAttack(config = {}, dialog = {}) {
    const rolls = [{ parts: ["1d20", this.actor.system.abilities.str.mod] }];
    return this.#roll("Attack", config, ["attack", "d20Test"], rolls, dialog, "attack");
  }

  /** Only custom formulas are imitated. */
  rollDamage(config = {}, dialog = {}, message = {}) {
    const heals = this.type === "heal";
    const rolls = (heals ? [this.healing] : this.damage.parts).map(({ custom, types }) => ({
      parts: [custom.formula],
      options: { type: types[0], isCritical: config.isCritical },
    }));
    return this.#roll(
      "Damage",
      config,
      ["damage"],
      rolls,
      dialog,
      heals ? "healing" : "damage",
      message,
    );
  }

  async getPlacement() {
    throw new Error("Placing a token needs a canvas");
  }

  /** A bonus to hit points is added to the prepared numbers. */
  async getChanges(actor) {
    const { total } = await new Roll(this.bonuses.hp || "0", this.actor.getRollData()).evaluate();
    const { max, value } = actor.system.attributes.hp;
    return total ? { [`${HP}.max`]: max + total, [`${HP}.value`]: value + total } : {};
  }

  async placeSummons(options) {
    const profile = this.profiles.find(({ _id }) => _id === options.profile);
    const actor = await fromUuid(profile.uuid);
    const tokens = [];
    for (const placement of await this.getPlacement()) {
      const actorUpdates = await this.getChanges(actor);
      const plan = { actor, placement, actorUpdates, tokenUpdates: {} };
      if (!Hooks.call("dnd5e.preSummonToken", this, profile, plan, options)) continue;
      const token = await actor.getTokenDocument(placement);
      if (game.release.generation > 13) token.updateSource({ delta: actorUpdates });
      else token.delta.updateSource(actorUpdates);
      tokens.push(token.toObject());
    }
    return canvas.scene.createEmbeddedDocuments("Token", tokens);
  }
}

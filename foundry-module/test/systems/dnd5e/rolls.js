import { expandObject, getProperty } from "../../host/utils.js";
import { HP } from "./actor.js";

const SKILL_ABILITIES = { acr: "dex", arc: "int", ath: "str" };

const capital = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/**
 * Rolls and the use of items. `client.dialog(name, config)` stands for the system's dialogs: it may
 * change `config`, and resolves to false when the user cancels.
 */
export function addRolls(Actor, client) {
  const { Hooks, Roll } = client.globals;
  client.dialog = async () => true;

  async function build(formula, config, hookNames) {
    config.hookNames = [...(config.hookNames ?? []), ...hookNames, ""];
    const names = config.hookNames.map(capital);
    for (const name of names) {
      if (!Hooks.call(`dnd5e.preRoll${name}`, config)) return null;
      if (!Hooks.call(`dnd5e.preRoll${name}V2`, config)) return null;
    }
    const accepted = await client.dialog("RollConfigurationDialog", config);
    const rolls = accepted ? [new Roll(formula)] : [];
    if (config.isCritical) for (const die of rolls.flatMap(({ dice }) => dice)) die.number *= 2;
    for (const name of names) {
      if (!Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config)) return null;
    }
    for (const roll of rolls) await roll.evaluate();
    return accepted ? rolls : null;
  }

  async function roll(name, formula, config, hookNames) {
    const rolls = await build(formula, config, hookNames);
    if (!rolls) return null;
    Hooks.callAll(`dnd5e.roll${name}`, rolls, { subject: config.subject });
    if (name !== "SavingThrow") Hooks.callAll(`dnd5e.roll${name}V2`, rolls, config);
    return rolls;
  }

  class Activity {
    constructor(item) {
      const requiresSpellSlot = item.type === "spell" && item.system.level > 0;
      Object.assign(this, { item, actor: item.actor, requiresSpellSlot });
      this.type = item.system.activity ?? "attack";
      this.applicableEffects = item.system.effects ?? [];
    }

    rollAttack(config) {
      return roll("Attack", "1d20 + 5", { ...config, subject: this }, ["attack", "d20Test"]);
    }

    /** Resolves to the chat message that holds the roll. */
    async rollDamage(config) {
      const { item } = this;
      const rolls = await roll("Damage", item.system.formula, { ...config, subject: this }, [
        "damage",
      ]);
      const sources = { getAssociatedItem: () => item, getAssociatedActivity: () => this };
      return rolls && { id: client.world.newId(), rolls, ...sources };
    }

    /** Resolves to the actor of a new token. `bonus` is a formula that is one path into the roll data. */
    async placeSummons(actor, bonus) {
      const { world } = client;
      const extra = getProperty(this.actor.getRollData(), bonus.slice(1));
      const { max, value } = actor.system.attributes.hp;
      const actorUpdates = { [`${HP}.max`]: max + extra, [`${HP}.value`]: value + extra };
      Hooks.call("dnd5e.preSummonToken", this, {}, { actor, actorUpdates }, {});
      const token = { _id: world.newId(), actorId: actor.id, actorLink: false };
      const source = { ...token, delta: expandObject(actorUpdates) };
      await world.write(client, { type: "saveToken", source });
      return client.game.scenes.get("scene").tokens.get(token._id).actor;
    }

    async use(usage) {
      const slot = `spell${this.item.system.level}`;
      const config = { scaling: 0, consume: { spellSlot: this.requiresSpellSlot }, ...usage };
      if (!Hooks.call("dnd5e.preUseActivity", this, config)) return;
      if (!(await client.dialog("ActivityUsageDialog", config, this))) return;
      if (!Hooks.call("dnd5e.preActivityConsumption", this, config)) return;
      if (config.consume.spellSlot) {
        const left = this.actor.system.spells[slot].value;
        await this.actor.update({ [`system.spells.${slot}.value`]: left - 1 });
      }
      Hooks.call("dnd5e.postUseActivity", this, config, {});
      return {};
    }
  }

  return class extends Actor {
    activity(name) {
      return new Activity(this.items.find((item) => item.name === name));
    }

    rollSkill(given) {
      const config = { ability: SKILL_ABILITIES[given.skill], ...given };
      const hookNames = ["skill", "abilityCheck", "d20Test"];
      return roll("Skill", "1d20 + 3", { ...config, subject: this }, hookNames);
    }

    rollToolCheck(config) {
      const hookNames = ["tool", "abilityCheck", "d20Test"];
      return roll("ToolCheck", "1d20 + 3", { ...config, subject: this }, hookNames);
    }

    rollSavingThrow(config) {
      const hookNames = ["SavingThrow", "d20Test"];
      return roll("SavingThrow", "1d20 + 2", { ...config, subject: this }, hookNames);
    }

    async rollDeathSave() {
      if (this.system.attributes.hp.value > 0) return null;
      return this.rollSavingThrow({ hookNames: ["deathSave"] });
    }

    async rollHitDie() {
      const cls = this.classItems.find(({ system }) => system.hd.spent < system.levels);
      if (!cls) return null;
      const formula = `1${cls.system.hd.denomination} + ${this.system.abilities.con.mod}`;
      const rolls = await build(formula, { subject: this }, ["hitDie"]);
      if (!rolls) return null;
      const { value, effectiveMax } = this.system.attributes.hp;
      const updates = {
        actor: { "system.attributes.hp.value": Math.min(effectiveMax, value + rolls[0].total) },
        class: { "system.hd.spent": cls.system.hd.spent + 1 },
      };
      if (!Hooks.call("dnd5e.rollHitDie", rolls, { subject: this, updates })) return rolls;
      await this.update(updates.actor);
      await cls.update(updates.class);
      return rolls;
    }
  };
}

// An imitation of Shadowdark. Its damage routine clamps at both ends, with no hook.

const { NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;
const HP = "system.attributes.hp";

class Player extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const count = () => new NumberField({ integer: true, initial: 0, min: 0 });
    return {
      attributes: new SchemaField({ hp: new SchemaField({ value: count(), max: count() }) }),
      abilities: new ObjectField(),
      level: new ObjectField(),
      class: new StringField({ nullable: true }),
    };
  }

  prepareBaseData() {
    this.spellcasting ??= { classes: [] };
  }

  /** A class's talent adds to this list with an effect. */
  get isSpellCaster() {
    return this.spellcasting.classes?.length > 0;
  }

  prepareDerivedData() {
    for (const ability of Object.values(this.abilities)) {
      ability.mod ??= Math.floor(ability.value / 2) - 5;
    }
  }
}

class NPC extends Player {
  static defineSchema() {
    return { ...Player.defineSchema(), spellcasting: new ObjectField() };
  }

  async rollHP() {
    const { total } = await new Roll(
      `${this.level.value}d8 + ${this.abilities.con.mod}`,
    ).evaluate();
    await this.parent.update({ [`${HP}.max`]: total, [`${HP}.value`]: total });
  }
}

class ActorSD extends Actor {
  async _preUpdate(changes, options) {
    if (!foundry.utils.hasProperty(changes, `${HP}.value`)) return;
    options.shadowdark = { prevHpValue: this.system.attributes.hp.value };
  }

  /** Nothing floats over one who ends at 0. */
  _onUpdate(_changes, options) {
    const { value } = this.system.attributes.hp;
    const change = value && value - options.shadowdark?.prevHpValue;
    for (const token of change ? this.getActiveTokens() : []) {
      canvas.interface.createScrollingText(token.center, change.signedString());
    }
  }

  /** It does not wait for its update. */
  async applyDamage(amount, multiplier = 1) {
    const { hp } = this.system.attributes;
    const value = Math.clamp(hp.value - Math.floor(amount * multiplier), 0, hp.max);
    this.update({ [`${HP}.value`]: value });
    if (value === 0 && multiplier === 1) this._setDefeated();
  }

  async _setDefeated() {
    const statuses = this.type === "Player" ? ["prone", "unconscious"] : ["dead"];
    for (const combatant of game.combat?.getCombatantsByActor(this) ?? []) {
      combatant.update({ defeated: true });
      for (const id of statuses) this.toggleStatusEffect(id, { active: true, overlay: true });
    }
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ActorSD;
  CONFIG.Actor.dataModels = { Player, NPC };
});

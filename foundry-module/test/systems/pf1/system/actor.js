const { deepClone, expandObject, getProperty, setProperty } = foundry.utils;

const HP = "system.attributes.hp";
/** In pounds, for a Strength of 16. */
const LIGHT_LOAD = 76;

export function extendActor(Base) {
  /** Only what moves is in the update. Damage has no floor, and healing stops at the maximum. */
  function land(actor, value, { asNonlethal, dualHeal }) {
    const hp = actor.system.attributes.hp;
    // Nonlethal damage past the maximum is lethal.
    const room = value > 0 ? hp.max - hp.nonlethal : 0;
    const bruises = asNonlethal ? Math.min(value, room) : 0;
    const lethal = value - bruises;
    const soaked = Math.clamp(lethal, 0, hp.temp);
    const after = {
      nonlethal: Math.max(0, hp.nonlethal + bruises + (dualHeal ? Math.min(lethal, 0) : 0)),
      temp: hp.temp - soaked,
      value: Math.min(hp.max, hp.value - lethal + soaked),
    };
    const moved = Object.entries(after).filter(([key, number]) => number !== hp[key]);
    return actor.update(Object.fromEntries(moved.map(([key, n]) => [`${HP}.${key}`, n])));
  }

  return class ActorPF extends Base {
    prepareData() {
      super.prepareData();
      const { abilities, attributes } = this.system;
      const changes = this.items.contents.flatMap(
        ({ system }) => (system.active && system.changes) || [],
      );
      const buffed = (key) =>
        changes.reduce(
          (sum, { target, formula }) => sum + (target === key ? Number(formula) : 0),
          0,
        );
      for (const [key, ability] of Object.entries(abilities)) {
        ability.total = ability.value + buffed(key) - (ability.drain ?? 0);
        ability.mod = Math.floor(ability.total / 2) - 5 - Math.floor((ability.damage ?? 0) / 2);
      }
      const { cr } = this.system.details ?? {};
      if (cr) cr.total = cr.base;
      const { hp, speed, spells } = attributes;
      const level = this.itemTypes.class[0].system.level;
      const [poor, good] = [Math.floor(level / 3), 2 + Math.floor(level / 2)];
      const [fort, will] = [good + abilities.con.mod, poor + abilities.wis.mod];
      Object.assign(attributes, {
        hd: { total: level },
        bab: { total: Math.floor(level / 2) },
        savingThrows: { fort: { total: fort }, will: { total: will } },
      });
      hp.max = hp.base + level * abilities.con.mod + buffed("mhp");
      hp.value = hp.max + hp.offset;
      for (const book of Object.values(spells.spellbooks)) {
        book.spontaneous = book.spellPreparationMode === "spontaneous";
        book.cl.total = Number(book.cl.formula);
      }
      const { base } = speed.land;
      const loaded = this.items.some(({ system }) => system.weight?.value > LIGHT_LOAD);
      Object.assign(speed.land, { unhindered: base, total: loaded ? base - 10 : base });
      this.updateWoundThreshold();
    }

    applyActiveEffects(...args) {
      super.applyActiveEffects(...args);
      this.prepareConditions();
      const tired = (id, by) => (this.statuses.has(id) ? by : 0);
      this.system.abilities.str.penalty = tired("fatigued", -2) + tired("exhausted", -6);
    }

    prepareConditions() {}

    getConditionImmunities() {
      return new Set(this.system.traits?.ci?.includes("fatigue") ? ["fatigued"] : []);
    }

    updateWoundThreshold() {
      const { attributes } = this.system;
      const quarters = Math.ceil(
        (4 * (attributes.hp.value + attributes.hp.temp)) / attributes.hp.max,
      );
      attributes.woundThresholds = { level: Math.clamp(4 - quarters, 0, 3) };
    }

    getRollData() {
      const data = deepClone(this.system);
      data.attributes.hp.value = data.attributes.hp.max + data.attributes.hp.offset;
      return data;
    }

    /** Current hit points are never stored. What will float is noted, as a change of the prepared data. */
    async _preUpdate(changes, options) {
      const hp = getProperty(changes, HP);
      if (options.diff === false || !hp) return;
      const old = this.system.attributes.hp;
      if (hp.value !== undefined) hp.offset ??= hp.value - (hp.max ?? old.max);
      delete hp.value;
      for (const key of ["offset", "temp"]) {
        const change = hp[key] - old[key];
        if (change) setProperty(options, `pf1.deltas.hp.${key}`, change);
      }
    }

    /** It never calls Foundry's own, and its hit point bar includes the temporary ones. */
    async modifyTokenAttribute(attribute, value, isDelta) {
      if (attribute !== "attributes.hp") throw new Error(`pf1 has no bar ${attribute}`);
      const hp = this.system.attributes.hp;
      return land(this, isDelta ? -value : hp.value + hp.temp - value, {});
    }

    static applyDamage(value, options = {}) {
      const targets = options.targets ?? canvas.tokens.controlled.map(({ actor }) => actor);
      return Promise.all(targets.map((actor) => actor.applyDamage(value, options)));
    }

    /** It fires no hook. Its dialog counts the targets for which it resolves to something. */
    async applyDamage(value, { ratio = 1, reduction = 0, ...options } = {}) {
      const size = Math.abs(Math.floor(value * ratio)) - reduction;
      return size > 0 && land(this, Math.sign(value) * size, options);
    }

    _restingHeal({ hours, longTermCare }) {
      const { hp, hd } = this.system.attributes;
      const gain = hd.total * (hours >= 24 ? 2 : 1) * (longTermCare ? 2 : 1);
      return { [`${HP}.value`]: Math.min(hp.max, hp.value + gain), [`${HP}.nonlethal`]: 0 };
    }

    /** The hook gets the update already expanded. */
    async performRest({ restoreHealth = true, longTermCare = false, hours = 8 } = {}) {
      const options = { restoreHealth, longTermCare, hours };
      const updates = expandObject({
        "system.attributes.spells.spellbooks.primary.spells.spell3.value": 3,
        ...(restoreHealth && this._restingHeal(options)),
      });
      if (!Hooks.call("pf1PreActorRest", this, options, updates, [])) return undefined;
      await this.update(updates);
      return { options };
    }
  };
}

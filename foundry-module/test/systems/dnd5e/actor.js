import { clamp, getProperty, setProperty } from "../../host/utils.js";

export const HP = "system.attributes.hp";
const BLOODIED = { _id: "dnd5ebloodied000", name: "Bloodied", statuses: ["bloodied"] };

/** Prepared data, damage, concentration and what follows a change of hit points. */
export function extendActor(Actor, client) {
  const { Hooks, ChatMessage, game } = client.globals;
  /** The numbers that floated over tokens on this client. */
  client.floated = [];

  return class Actor5e extends Actor {
    prepareData() {
      super.prepareData();
      const { attributes, abilities } = this.system;
      if (!attributes?.hp) return;
      for (const ability of Object.values(abilities)) {
        ability.mod = Math.floor((ability.value - 10) / 2);
        ability.save = { value: ability.mod + (ability.proficient ? 2 : 0) };
      }
      this.prepareHitPoints(attributes);
      const carried = this.items.contents.map(({ system }) => system);
      const strength = abilities.str.value;
      attributes.encumbrance = {
        value: carried.reduce((sum, s) => sum + (s.weight?.value ?? 0) * (s.quantity ?? 1), 0),
        thresholds: {
          encumbered: strength * (this.flags.metric ? 2.5 : 5),
          heavilyEncumbered: strength * (this.flags.metric ? 5 : 10),
        },
      };
      for (const item of this.items) {
        item.identifier = item.system.identifier ?? item.name.toLowerCase().replaceAll(" ", "-");
        const { uses } = item.system;
        if (uses) Object.assign(uses, { max: +uses.max, value: uses.max - uses.spent });
        // Prepared activities are a collection, which no path reaches into.
        item.system.activities = new Map(Object.entries(item.system.activities ?? {}));
      }
    }

    prepareHitPoints(attributes) {
      const { hp } = attributes;
      const classes = this.classItems.map(({ system }) => system);
      const faces = classes.map(({ hd }) => Number(hd.denomination.slice(1)));
      if (this.type === "character") attributes.hd = { largestFace: Math.max(0, ...faces) };
      // A character's maximum is derived unless it is overridden. `rolled` stands for advancements.
      const { mod } = this.system.abilities.con;
      hp.max ??= classes.reduce((sum, { rolled, levels }) => sum + rolled + levels * mod, 0);
      hp.effectiveMax = Math.max(hp.max + (hp.tempmax ?? 0), 0);
      hp.value = Math.min(hp.value, hp.effectiveMax);
      hp.damage = hp.effectiveMax - hp.value;
      hp.pct = clamp((100 * hp.value) / hp.effectiveMax, 0, 100);
    }

    get classItems() {
      return this.items.filter(({ type }) => type === "class");
    }

    get spellcastingClasses() {
      const casters = this.classItems.filter((item) => item.system.spellcasting?.ability);
      return Object.fromEntries(casters.map((item) => [item.identifier, item]));
    }

    get armor() {
      const worn = ({ system }) => system.equipped && /light|medium|heavy/.test(system.type?.value);
      return this.items.find(worn) ?? null;
    }

    _clean(changes) {
      const hp = getProperty(changes, HP);
      for (const key of Object.keys(hp ?? {})) {
        if (["effectiveMax", "damage", "pct"].includes(key)) delete hp[key];
        else if (["value", "temp"].includes(key) && hp[key] !== null) {
          hp[key] = Math.max(0, Math.round(Number(hp[key])));
        }
      }
    }

    /** A shallow copy, as in the system. */
    getRollData() {
      return { ...this.system };
    }

    async _preUpdate(changes, options) {
      const { hp, death } = this.system.attributes ?? {};
      if (death && hp.value <= 0 && getProperty(changes, `${HP}.value`) > 0) {
        setProperty(changes, "system.attributes.death", { success: 0, failure: 0 });
      }
      if (hp) setProperty(options, "dnd5e.hp", { ...hp });
    }

    async _onUpdate(changes, options, userId) {
      if (!getProperty(changes, HP)) return;
      const mine = userId === game.user.id;
      if (mine) await this.updateBloodied();
      const [before, now] = [options.dnd5e?.hp, this.system.attributes.hp];
      if (!before || options.isRest || options.isAdvancement) return;
      const moved = { hp: now.value - before.value, temp: now.temp - before.temp };
      moved.total = moved.hp + moved.temp;
      if (moved.total === 0) return;
      this._displayTokenEffect(moved);
      const hurt = moved.total < 0 && (moved.temp < 0 || now.value < now.effectiveMax);
      const wanted = options.dnd5e.concentrationCheck !== false;
      if (mine && hurt && wanted && !game.settings.get("dnd5e", "disableConcentration")) {
        this.challengeConcentration({ dc: this.getConcentrationDC(-moved.total) });
      }
      Hooks.callAll(
        `dnd5e.${moved.total > 0 ? "heal" : "damage"}Actor`,
        this,
        moved,
        changes,
        userId,
      );
    }

    async updateBloodied() {
      if (game.settings.get("dnd5e", "bloodied") === "none") return;
      const { value, effectiveMax } = this.system.attributes.hp;
      const due = value <= effectiveMax / 2;
      if (due === this.statuses.has("bloodied")) return;
      // Quick hits make the system race itself here, which it only logs.
      await (due ? this.createEffect(BLOODIED) : this.deleteEffect(BLOODIED)).catch(() => {});
    }

    _displayTokenEffect({ hp, temp, total }) {
      if (hp || temp) client.floated.push(hp ? total : temp);
    }

    getConcentrationDC(damage) {
      return Math.max(10, Math.floor(damage / 2));
    }

    async challengeConcentration({ dc }) {
      if (!this.statuses.has("concentrating")) return null;
      return ChatMessage.create({ content: "Concentration", flags: { dnd5e: { dc } } });
    }

    async modifyTokenAttribute(attribute, value, isDelta, isBar) {
      if (attribute !== "attributes.hp") {
        return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      }
      const { hp } = this.system.attributes;
      return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
    }

    calculateDamage(damages, { invertHealing = true } = {}) {
      const { dr, di } = this.system.traits ?? {};
      const totals = { amount: 0, temp: 0, tempMax: 0 };
      for (const { type, value } of damages) {
        if (type === "temphp") totals.temp += value;
        else if (type === "maximum") totals.tempMax += value;
        else if (type === "healing") totals.amount += invertHealing ? -value : value;
        else if (dr?.value.includes(type)) totals.amount += Math.trunc(value / 2);
        else if (!di?.value.includes(type)) totals.amount += value;
      }
      totals.amount += Math.min(totals.tempMax, 0);
      return totals;
    }

    async applyDamage(damages, options = {}) {
      const { hp } = this.system.attributes;
      const list = typeof damages === "number" ? [{ value: damages }] : damages;
      const { amount, temp, tempMax } = this.calculateDamage(list);
      const soaked = clamp(amount, 0, hp.temp ?? 0);
      const lost = clamp(amount - soaked, tempMax - hp.damage, hp.value - tempMax);
      const updates = {
        [`${HP}.temp`]: Math.max(temp, hp.temp - soaked),
        [`${HP}.tempmax`]: this._source.system.attributes.hp.tempmax - tempMax,
        [`${HP}.value`]: hp.value - lost,
      };
      if (!Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) return this;
      const bar = { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true };
      if (!Hooks.call("modifyTokenAttribute", bar, updates)) return this;
      await this.update(updates);
      Hooks.callAll("dnd5e.applyDamage", this, amount, options);
      return this;
    }
  };
}

import { HP } from "./actor-data.js";
import { deltasOf } from "./deltas.js";
import { six } from "./version.js";

const { mergeObject, setProperty } = foundry.utils;

const RESTS = {
  short: { duration: 60, periods: ["sr"] },
  long: { duration: 480, periods: ["lr", "sr"], recoverTemp: true, recoverTempMax: true },
};

/** What a long rest gives back besides the uses of items. */
function recoverAll(actor, config, result) {
  const { attributes, spells } = actor.system;
  const { hp, hd } = attributes;
  result.deltas.hitDice += hd.max - hd.value;
  if (!hd.classes) result.updateData["system.attributes.hd.spent"] = 0;
  for (const { id, system } of hd.classes ?? []) {
    if (system.hd.spent) result.updateItems.push({ _id: id, "system.hd.spent": 0 });
  }

  const max = config.recoverTempMax ? hp.max : hp.effectiveMax;
  if (config.recoverTempMax) result.updateData[`${HP}.tempmax`] = 0;
  result.updateData[`${HP}.value`] = max;
  if (config.recoverTemp) result.updateData[`${HP}.temp`] = 0;
  result.deltas.hitPoints += Math.max(0, max - hp.value);
  for (const [key, slot] of Object.entries(spells)) {
    result.updateData[`system.spells.${key}.value`] = slot.max;
  }
  // Lowering exhaustion merges into the update, which nests all of its keys.
  const exhaustion = Math.max(0, attributes.exhaustion - 1);
  mergeObject(result.updateData, { "system.attributes.exhaustion": exhaustion });
}

function recoverUses({ id, system }, periods) {
  const recovers = (uses) => uses?.recovery.some(({ period }) => periods.includes(period));
  const update = {};
  if (recovers(system.uses)) setProperty(update, "system.uses.spent", 0);
  for (const { id: key, uses } of system.activities ?? []) {
    if (recovers(uses)) setProperty(update, `system.activities.${key}.uses.spent`, 0);
  }
  return update.system ? [{ _id: id, ...update }] : [];
}

export const withRests = (Base) =>
  class extends Base {
    shortRest(config) {
      return this.initiateRest({ ...config, type: "short" });
    }

    longRest(config) {
      return this.initiateRest({ ...config, type: "long" });
    }

    async initiateRest(given) {
      const { periods: _, ...defaults } = RESTS[given.type];
      const config = { dialog: true, chat: true, autoHDThreshold: 3, ...defaults, ...given };
      const clone = this.clone();
      if (!Hooks.call(`dnd5e.pre${config.type.capitalize()}Rest`, this, config)) return undefined;
      if (config.dialog) throw new Error("The dialog of a rest is not imitated");
      const before = this.system.attributes;
      const [hp, hd] = [before.hp.value, before.hd.value];
      if (!Hooks.call(`dnd5e.${config.type}Rest`, this, config)) return undefined;
      if (config.autoHD) await this.autoSpendHitDice({ threshold: config.autoHDThreshold });
      const now = this.system.attributes;
      return this._rest(config, { clone, dhp: now.hp.value - hp, dhd: now.hd.value - hd });
    }

    async autoSpendHitDice({ threshold = 3 } = {}) {
      const { effectiveMax } = this.system.attributes.hp;
      let spent = 0;
      while (this.system.attributes.hp.value + threshold <= effectiveMax) {
        if ((await this.rollHitDie()) === null) break;
        spent += 1;
      }
      return spent;
    }

    async _rest(config, { clone = this.clone(), dhp = 0, dhd = 0 } = {}) {
      const { type } = config;
      const deltas = { hitPoints: dhp, hitDice: dhd };
      const result = {
        type,
        clone,
        deltas,
        longRest: type === "long",
        updateData: {},
        updateItems: [],
      };
      if (result.longRest) recoverAll(this, config, result);
      for (const item of this.items)
        result.updateItems.push(...recoverUses(item, RESTS[type].periods));
      Object.assign(result, { dhp: deltas.hitPoints, dhd: deltas.hitDice });
      if (!Hooks.call("dnd5e.preRestCompleted", this, result, config)) return result;

      const { updateData: actor, updateItems: item } = result;
      if (six) await this.performBulkUpdate({ actor, item }, { isRest: true });
      else {
        await this.update(actor, { isRest: true });
        await this.updateEmbeddedDocuments("Item", item, { isRest: true });
      }
      if (config.advanceTime && game.user.isGM) await game.time.advance(60 * config.duration);
      if (config.chat) {
        const content = `${this.name} takes a ${type} rest, and recovers ${result.dhp} hit points.`;
        const speaker = ChatMessage.getSpeaker({ actor: this });
        const system = { deltas: deltasOf(clone, result.updateData) };
        result.message = await ChatMessage.create({ type: "rest", content, speaker, system });
      }
      Hooks.callAll("dnd5e.restCompleted", this, result, config);
      return result;
    }
  };

// Checks, saves and hit dice. Each takes `config`, `dialog` and `message`, as the system's do.

import { HP } from "./actor-data.js";
import { deltasOf } from "./deltas.js";
import { RollConfigurationDialog, rollsFrom } from "./dialogs.js";
import { six } from "./version.js";

const SKILL_ABILITIES = { acr: "dex", arc: "int", ath: "str" };
const DEATH = "system.attributes.death";

/** Resolves to the evaluated rolls, whose `parent` is their message, or to none if cancelled. */
export async function buildRolls(config, dialog, message) {
  config.hookNames = [...config.hookNames, ""];
  const names = config.hookNames.map((name) => name.capitalize());
  for (const name of names.flatMap((name) => [name, `${name}V2`])) {
    if (!Hooks.call(`dnd5e.preRoll${name}`, config, dialog, message)) return [];
  }
  const Dialog = dialog.applicationClass ?? RollConfigurationDialog;
  const rolls = dialog.configure === false ? rollsFrom(config) : await Dialog.configure(config);
  for (const name of names) {
    if (!Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config, dialog, message))
      return [];
  }
  for (const roll of rolls) await roll.evaluate();
  if (rolls.length === 0 || message.create === false) return rolls;
  const parent = await ChatMessage.create({ ...message.data, rolls });
  return rolls.map((roll) => Object.assign(roll, { parent }));
}

/** Three successes steady the dying, and a 20 brings them round. */
function afterDeathSave({ success, failure }, roll) {
  const face = roll.dice[0].total;
  const cleared = { [`${DEATH}.success`]: 0, [`${DEATH}.failure`]: 0 };
  if (roll.total < 10) return { [`${DEATH}.failure`]: Math.min(3, failure + (face === 1 ? 2 : 1)) };
  if (face === 20) return { ...cleared, [`${HP}.value`]: 1 };
  return success === 2 ? cleared : { [`${DEATH}.success`]: success + 1 };
}

export const withRolls = (Base) =>
  class extends Base {
    async #test(hooks, ownNames, given, dialog = {}, message = {}) {
      const hookNames = [...(given.hookNames ?? []), ...ownNames, "d20Test"];
      const mod = this.system.abilities[given.ability]?.mod;
      const rolls = [{ parts: mod === undefined ? ["1d20"] : ["1d20", mod] }];
      const data = { speaker: ChatMessage.getSpeaker({ actor: this }) };
      const config = { ...given, hookNames, rolls, subject: this };
      const result = await buildRolls(config, dialog, { data, ...message });
      if (result.length === 0) return null;
      for (const hook of hooks) {
        Hooks.callAll(`dnd5e.roll${hook}`, result, { ability: given.ability, subject: this });
      }
      return result;
    }

    rollSkill(given, ...rest) {
      const config = { ability: SKILL_ABILITIES[given.skill], ...given };
      if (!SKILL_ABILITIES[given.skill]) return this.rollAbilityCheck(given, ...rest);
      return this.#test(["Skill", "SkillV2"], ["skill", "abilityCheck"], config, ...rest);
    }

    rollToolCheck(config, ...rest) {
      if (!config.tool) return this.rollAbilityCheck(config, ...rest);
      return this.#test(["ToolCheck", "ToolCheckV2"], ["tool", "abilityCheck"], config, ...rest);
    }

    rollAbilityCheck(...args) {
      return this.#test(["AbilityCheck"], ["AbilityCheck"], ...args);
    }

    rollSavingThrow(...args) {
      return this.#test(["SavingThrow"], ["SavingThrow"], ...args);
    }

    async rollDeathSave(config = {}, ...rest) {
      const { hp, death } = this.system.attributes;
      if (hp.value > 0 || death.failure >= 3 || death.success >= 3) {
        ui.notifications.warn("You do not need to roll death saves");
        return null;
      }
      const rolls = await this.rollSavingThrow({ ...config, hookNames: ["deathSave"] }, ...rest);
      if (!rolls) return null;
      const details = { subject: this, updates: afterDeathSave(death, rolls[0]) };
      const allows = (hook) => Hooks.call(`dnd5e.${hook}`, rolls, details);
      if (!["rollDeathSave", "rollDeathSaveV2"].every(allows)) return rolls;
      const deltas = deltasOf(this, details.updates);
      await this.update(details.updates);
      if (six) await rolls[0].parent?.update({ "system.deltas": deltas });
      Hooks.callAll("dnd5e.postRollDeathSave", rolls, { subject: this });
      return rolls;
    }

    /** The healing is clamped before the hook sees it. */
    async rollHitDie(given = {}, dialog = {}, message = {}) {
      const { hd } = this.system.attributes;
      if (!hd.value) return null;
      const cls = hd.classes?.find(({ system }) => system.hd.value > 0);
      const denomination = cls?.system.hd.denomination ?? `d${hd.denomination}`;
      const parts = [`max(1, 1${denomination} + @abilities.con.mod)`];
      const config = { ...given, denomination, hookNames: ["hitDie"], subject: this };
      config.rolls = [{ parts, data: this.getRollData() }];
      const rolls = await buildRolls(config, { configure: false, ...dialog }, message);
      if (rolls.length === 0) return null;

      const updates = { actor: {}, class: {} };
      if (config.modifyHitDice !== false) {
        if (cls) updates.class["system.hd.spent"] = cls.system.hd.spent + 1;
        else updates.actor["system.attributes.hd.spent"] = this.system.attributes.hd.spent + 1;
      }
      if (config.modifyHitPoints !== false) {
        const { value, effectiveMax } = this.system.attributes.hp;
        const [{ total }] = rolls;
        const healed = this.calculateDamage([{ type: "healing", value: total }], {
          invertHealing: false,
        });
        updates.actor[`${HP}.value`] = Math.min(effectiveMax, value + (healed.amount ?? total));
      }
      const allows = (hook) => Hooks.call(`dnd5e.${hook}`, rolls, { subject: this, updates });
      if (!["rollHitDie", "rollHitDieV2"].every(allows)) return rolls;
      if (!foundry.utils.isEmpty(updates.actor)) await this.update(updates.actor);
      if (!foundry.utils.isEmpty(updates.class)) await cls.update(updates.class);
      Hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: this });
      return rolls;
    }
  };

// Checks and item actions. `dialog` stands for the user, and resolves to `null` if they cancel.

const SKILLS = { clm: "str", dip: "cha" };

async function check(actor, kind, subject, bonus, { skipDialog, dialog, ...given } = {}) {
  const options = { ...given, subject, speaker: { actor: actor.id } };
  const roll = new Roll(`1d20 + ${bonus}`);
  const ask = dialog ?? foundry.applications.api.DialogV2.wait;
  if (!skipDialog && (await ask({ ...options, roll })) === null) return undefined;
  if (!Hooks.call("pf1PreD20Roll", roll, options)) return undefined;
  const message = await roll.toMessage({ speaker: options.speaker });
  Hooks.callAll(`pf1ActorRoll${kind}`, actor, message);
  return message;
}

export const addRolls = (Base) =>
  class extends Base {
    getSkillInfo(id) {
      return { ability: SKILLS[id] };
    }
    rollSkill(skill, options) {
      return check(this, "Skill", { skill }, this.system.abilities[SKILLS[skill]].mod, options);
    }
    rollAbilityTest(ability, options) {
      return check(this, "Ability", { ability }, this.system.abilities[ability].mod, options);
    }
    rollSavingThrow(save, options) {
      const { total } = this.system.attributes.savingThrows[save];
      return check(this, "Save", { save }, total, options);
    }
  };

async function attackRoll(action) {
  const parts = [];
  Hooks.call("pf1PreAttackRoll", action, {}, {}, {}, parts, []);
  const { bab } = action.item.actor.system.attributes;
  return new Roll(["1d20", bab.total, ...parts].join(" + ")).evaluate();
}

async function damageRoll(action) {
  const extra = [];
  Hooks.call("pf1PreDamageRoll", action, {}, [{ extra }], []);
  return { rolls: [await new Roll([action.formula, ...extra].join(" + ")).evaluate()] };
}

/** A natural 20 is rolled again to confirm, and so is its damage. */
async function strike(action) {
  const attack = action.hasAttack ? await attackRoll(action) : null;
  const critical = attack?.dice[0].total === 20;
  const critConfirm = critical ? await attackRoll(action) : null;
  const damage = action.hasDamage ? await damageRoll(action) : { rolls: [] };
  return { attack, critConfirm, damage, critDamage: critical && (await damageRoll(action)) };
}

/** Where a spell's uses are counted: in its book's slots, or in the prepared spell itself. */
function usesOf(item) {
  const { spellbook, level } = item.system;
  const slots = `system.attributes.spells.spellbooks.${spellbook}.spells.spell${level}.value`;
  return item.spellbook.spontaneous ? [item.actor, slots] : [item, "system.preparation.value"];
}

/** Everything is rolled before the last chance to cancel. */
export async function useItem(item, { options = {}, dialog } = {}) {
  const [{ actionType, damage, extraAttacks = { manual: [] } }] = item.system.actions;
  const formula = damage?.parts[0]?.formula;
  const [hasAttack, isHealing] = [actionType === "mwak", actionType === "heal"];
  const action = { item, formula, hasAttack, isHealing, hasDamage: Boolean(formula) };
  const shared = { cost: null, useOptions: options, chatAttacks: [] };
  const use = { actor: item.actor, item, action, shared };
  Hooks.callAll("pf1CreateActionUse", use);
  if ((await dialog?.(use)) === null) return undefined;

  const cost = shared.cost ?? (item.spellbook ? 1 : 0);
  const [holder, path] = cost ? usesOf(item) : [];
  const left = cost && foundry.utils.getProperty(holder, path);
  if (cost > left) return undefined;
  for (let i = 0; i <= extraAttacks.manual.length; i++)
    shared.chatAttacks.push(await strike(action));
  if (!Hooks.call("pf1PreActionUse", use)) return undefined;
  if (cost) await holder.update({ [path]: left - cost });
  const attacks = shared.chatAttacks.map((made) => ({ damage: made.damage.rolls }));
  shared.message = { id: "card", itemSource: item, systemRolls: { attacks } };
  Hooks.callAll("pf1PostActionUse", use, shared.message);
  return use;
}

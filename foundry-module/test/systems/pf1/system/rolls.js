const SKILLS = { clm: "str", acr: "dex", dip: "cha" };

/** Checks and item actions. `dialog` stands for the user, and resolves to false if they cancel. */
export function addRolls(Base) {
  async function check(actor, kind, subject, { dialog, ...given } = {}) {
    const options = { ...given, subject, speaker: { actor: actor.id } };
    const roll = new Roll("1d20 + 2");
    if ((await dialog?.({ ...options, roll })) === false) return undefined;
    if (!Hooks.call("pf1PreD20Roll", roll, options)) return undefined;
    await roll.evaluate();
    Hooks.callAll(`pf1ActorRoll${kind}`, actor, roll);
    return roll;
  }

  async function attackRoll(action) {
    const parts = [];
    Hooks.call("pf1PreAttackRoll", action, {}, {}, {}, parts, []);
    return new Roll(["1d20", ...parts].join(" + ")).evaluate();
  }

  async function damageRoll(action) {
    const extra = [];
    Hooks.call("pf1PreDamageRoll", action, {}, [{ extra }], []);
    return {
      rolls: [await new Roll([action.item.system.damage, ...extra].join(" + ")).evaluate()],
    };
  }

  /** A natural 20 is rolled again to confirm, and so is its damage. */
  async function strike(action) {
    const attack = action.hasAttack ? await attackRoll(action) : null;
    const critical = attack?.dice[0].total === 20;
    const critConfirm = critical ? await attackRoll(action) : null;
    const damage = action.hasDamage ? await damageRoll(action) : { rolls: [] };
    return { attack, critConfirm, damage, critDamage: critical && (await damageRoll(action)) };
  }

  return class extends Base {
    getSkillInfo(id) {
      return { ability: SKILLS[id] };
    }
    rollSkill(skill, options) {
      return check(this, "Skill", { skill }, options);
    }
    rollAbilityTest(ability, options) {
      return check(this, "Ability", { ability }, options);
    }
    rollSavingThrow(save, options) {
      return check(this, "Save", { save }, options);
    }

    /** Stands for `item.use`. Everything is rolled before the last chance to cancel. */
    async useItem(name, { options = {}, dialog } = {}) {
      const item = this.items.find((held) => held.name === name);
      const { attacks = 0, damage, heals, spellbook, level } = item.system;
      const action = { item, hasAttack: attacks > 0, hasDamage: !!damage, isHealing: !!heals };
      const shared = { cost: null, useOptions: options, chatAttacks: [] };
      const use = { actor: this, item, action, shared };
      Hooks.callAll("pf1CreateActionUse", use);
      if ((await dialog?.(use)) === false) return undefined;

      const cost = shared.cost ?? (spellbook ? 1 : 0);
      const slots = cost && item.spellbook.spells[`spell${level}`].value;
      if (cost > slots) return undefined;
      for (let i = 0; i < Math.max(attacks, 1); i++) shared.chatAttacks.push(await strike(action));
      if (!Hooks.call("pf1PreActionUse", use)) return undefined;
      const path = `system.attributes.spells.spellbooks.${spellbook}.spells.spell${level}.value`;
      if (cost) await this.update({ [path]: slots - cost });
      Hooks.callAll("pf1PostActionUse", use, null);
      return use;
    }
  };
}

import { expandObject, merge } from "../../host/utils.js";
import { HP } from "./actor.js";

/** Rests and levelling. */
export function addRests(Actor, client) {
  const { Hooks } = client.globals;

  return class extends Actor {
    async shortRest({ autoHD = false, duration = 60 } = {}) {
      const config = { type: "short", duration };
      Hooks.call("dnd5e.shortRest", this, config);
      if (autoHD) await this.autoSpendHitDice({ threshold: 3 });
      return this.#rest(config, {}, []);
    }

    async autoSpendHitDice({ threshold }) {
      const hurt = ({ value, effectiveMax }) => value + threshold <= effectiveMax;
      while (hurt(this.system.attributes.hp) && (await this.rollHitDie()));
    }

    longRest() {
      const updateData = {
        [`${HP}.value`]: this.system.attributes.hp.max,
        [`${HP}.temp`]: 0,
        [`${HP}.tempmax`]: 0,
      };
      for (const [slot, { max }] of Object.entries(this.system.spells ?? {})) {
        updateData[`system.spells.${slot}.value`] = max;
      }
      const dice = this.classItems.map(({ id }) => ({ _id: id, "system.hd.spent": 0 }));
      const uses = this.items.contents.flatMap(({ id: _id, system }) =>
        [...system.activities]
          .filter(([, activity]) => activity.uses?.spent)
          .map(([id]) => ({ _id, system: { activities: { [id]: { uses: { spent: 0 } } } } })),
      );
      const config = { type: "long", duration: 480 };
      Hooks.call("dnd5e.longRest", this, config);
      return this.#rest(config, updateData, [...dice, ...uses]);
    }

    async #rest(config, updateData, updateItems) {
      const { value } = this.system.attributes.hp;
      const dhp = Math.max(0, (updateData[`${HP}.value`] ?? value) - value);
      const longRest = config.type === "long";
      // Lowering exhaustion merges into the update, which nests all of its keys.
      if (longRest) updateData = expandObject(updateData);
      const result = { longRest, dhp, deltas: { hitPoints: dhp }, updateData, updateItems };
      if (!Hooks.call("dnd5e.preRestCompleted", this, result, config)) return result;
      await this.update(result.updateData, { isRest: true });
      for (const { _id, ...changes } of result.updateItems)
        await this.items.get(_id).update(changes);
      Hooks.callAll("dnd5e.restCompleted", this, result, config);
      return result;
    }

    /**
     * Opens the advancement manager, which works on a clone. The function that it returns finishes:
     * it writes the whole clone and the class item at once.
     */
    beginLevelUp(rolled) {
      const clone = this.clone();
      const [{ id, system }] = clone.classItems;
      const value = clone.system.attributes.hp.value + rolled + clone.system.abilities.con.mod;
      const { items: _items, effects: _effects, _id, ...data } = clone.toObject();
      merge(data, expandObject({ [`${HP}.value`]: value }));
      const levelled = { levels: system.levels + 1, rolled: system.rolled + rolled };
      return () =>
        Promise.all([
          this.update(data, { isAdvancement: true }),
          this.items.get(id).update({ system: levelled }),
        ]);
    }
  };
}

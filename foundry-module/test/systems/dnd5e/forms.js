import { expandObject, merge } from "../../host/utils.js";
import { HP } from "./actor.js";

/** Polymorph. The form gets the original's flags, and nothing copies them back. */
export function addForms(Actor, client) {
  const { Hooks, game } = client.globals;
  const { world } = client;
  const saveToken = async (source) => {
    await world.write(client, { type: "saveToken", source });
    return game.scenes.get("scene").tokens.get(source._id);
  };

  return class extends Actor {
    /** Resolves to the form's actor. An unlinked token changes in place, and fires no hook. */
    async transformInto(beast, { keep = [] } = {}) {
      const { _id, ...original } = this.toObject();
      const shape = keep.includes("self") ? {} : { system: beast.toObject().system, items: [] };
      const data = { ...original, ...shape };
      if (keep.includes("hp")) {
        const { max } = this.system.attributes.hp;
        data.system.attributes.hp = { ...original.system.attributes.hp, max };
      }
      data.flags.dnd5e = {
        isPolymorphed: true,
        originalActor: this.id,
        previousActorIds: [...(original.flags.dnd5e?.previousActorIds ?? []), this.id],
        transformOptions: { keep },
      };
      if (this.isToken) {
        const token = client.store.data.tokens[this.token.id];
        const changed = await saveToken({ ...token, previous: token.delta });
        await changed.actor.update(data);
        return changed.actor;
      }
      Hooks.callAll("dnd5e.transformActor", this, beast, data);
      const source = { ...data, _id: world.newId() };
      await world.write(client, { type: "createActor", source });
      return game.actors.get(source._id);
    }

    /** Resolves to the original actor, or to the new token of an unlinked one. */
    async revertOriginalForm() {
      Hooks.callAll("dnd5e.revertOriginalForm", this, {});
      const { originalActor, transformOptions } = this.flags.dnd5e;
      const keepsHp = transformOptions.keep.includes("hp");
      const update = expandObject(
        keepsHp ? { [`${HP}.value`]: this.system.attributes.hp.value } : {},
      );
      if (this.isToken) {
        const { previous, ...token } = client.store.data.tokens[this.token.id];
        return saveToken({ ...token, _id: world.newId(), delta: merge(previous, update) });
      }
      const original = game.actors.get(originalActor);
      await world.clock.wait(world.latency);
      if (keepsHp) await original.update(update, { dnd5e: { concentrationCheck: false } });
      return original;
    }
  };
}

// Polymorph. The form gets the original's flags and effects, and nothing copies them back.

import { HP } from "./actor-data.js";
import { names } from "./fields.js";
import { setting } from "./version.js";

const { deepClone, expandObject, isEmpty, mergeObject } = foundry.utils;

export class TransformationSetting extends foundry.abstract.DataModel {
  static defineSchema() {
    return { keep: names() };
  }
}

function formData(actor, beast, settings) {
  const { keep } = settings;
  const [original, shape] = [actor.toObject(), beast.toObject()];
  const { type, ownership, flags, effects } = original;
  const name = `${original.name} (${shape.name})`;
  const data = { type, name, ownership, flags, effects, system: shape.system, items: shape.items };
  data.system.spells = original.system.spells;
  if (keep.has("self")) mergeObject(data, deepClone({ ...original, name }));
  else if (keep.has("hp")) {
    // The prepared maximum is copied into stored data.
    const { max } = actor.system.attributes.hp;
    data.system.attributes.hp = { ...original.system.attributes.hp, max };
    data.items.push(...original.items.filter((item) => item.type === "class"));
  } else data.items.push({ type: "class", name: "Temporary Class", system: { levels: 0 } });

  const { isPolymorphed, originalActor, previousActorIds = [] } = flags.dnd5e ?? {};
  flags.dnd5e = {
    ...flags.dnd5e,
    isPolymorphed: true,
    originalActor: isPolymorphed ? originalActor : actor.id,
    previousActorIds: [...previousActorIds, actor.id],
    transformOptions: settings.toObject(),
  };
  return data;
}

const relink = (actor, actorId) =>
  canvas.scene.updateEmbeddedDocuments(
    "Token",
    actor.getActiveTokens(true).map(({ id }) => ({ _id: id, actorId })),
  );

export const withForms = (Base) =>
  class extends Base {
    get isPolymorphed() {
      return this.getFlag("dnd5e", "isPolymorphed") ?? false;
    }

    /** An unlinked token changes in place, and fires no hook. Any other actor is copied. */
    async transformInto(beast, settings = new TransformationSetting(), options = {}) {
      if (!game.user.isGM && !setting("allowPolymorphing")) return null;
      const data = formData(this, beast, settings);
      if (!this.isToken) {
        await this.sheet.close();
        Hooks.callAll("dnd5e.transformActor", this, beast, data, settings, options);
        Hooks.callAll("dnd5e.transformActorV2", this, beast, data, settings, options);
        return relink(this, (await this.constructor.create(data, options)).id);
      }
      const { token } = this;
      const previous = token.getFlag("dnd5e", "previousActorData") ?? token.delta.toObject();
      const lost = this.items.filter(({ id }) => !data.items.some(({ _id }) => _id === id));
      await token.update({ name: data.name, "flags.dnd5e.previousActorData": previous });
      await token.actor.deleteEmbeddedDocuments(
        "Item",
        lost.map(({ id }) => id),
      );
      await token.actor.update(data);
      return token;
    }

    /** Resolves to the original actor, or to the new token that replaces an unlinked one. */
    async revertOriginalForm(options = {}) {
      if (!this.isPolymorphed) return undefined;
      Hooks.callAll("dnd5e.revertOriginalForm", this, options);
      const { originalActor, previousActorIds, transformOptions } = this.flags.dnd5e;
      const { value } = this.system.attributes.hp;
      const update = expandObject(
        transformOptions.keep.includes("hp") ? { [`${HP}.value`]: value } : {},
      );
      if (this.isToken) {
        const data = this.token.toObject();
        data.delta = mergeObject(data.flags.dnd5e.previousActorData, update);
        delete data.flags.dnd5e.previousActorData;
        const token = await TokenDocument.create(data, { parent: this.token.parent });
        await this.token.delete();
        return token;
      }
      const original = game.actors.get(originalActor);
      await relink(this, original.id);
      const forms = [...previousActorIds.filter((id) => id !== original.id), this.id];
      if (game.user.isGM) await Actor.deleteDocuments(forms);
      else {
        for (const id of forms) {
          await game.actors.get(id).unsetFlag("dnd5e", "isPolymorphed");
          await game.actors.get(id).unsetFlag("dnd5e", "previousActorIds");
        }
      }
      if (!isEmpty(update)) await original.update(update, { dnd5e: { concentrationCheck: false } });
      return original;
    }
  };

import { setting, six, staticId } from "./version.js";

const STATUSES = {
  concentrating: {},
  dead: {},
  incapacitated: {},
  poisoned: {},
  prone: {},
  unconscious: { statuses: ["incapacitated"], riders: ["prone"] },
};

/** The system throws away whatever was in the list before. 6 assigns an object. */
export function configureStatuses() {
  const list = Object.entries(STATUSES).map(([id, more]) => ({
    id,
    _id: staticId(id),
    name: id,
    ...more,
  }));
  CONFIG.statusEffects = six ? Object.fromEntries(list.map((status) => [status.id, status])) : list;
}

export class ActiveEffect5e extends ActiveEffect {
  /** A rider is an effect of its own, and stays when what brought it ends. */
  async #addRiders() {
    if (!this.active || this.parent.documentName !== "Actor") return;
    const riders = [...this.statuses].flatMap((id) => STATUSES[id]?.riders ?? []);
    const missing = riders.filter((id) => !this.parent.effects.has(staticId(id)));
    const data = await Promise.all(missing.map((id) => ActiveEffect5e.fromStatusEffect(id)));
    await ActiveEffect5e.createDocuments(data, { parent: this.parent, keepId: true });
  }

  /** 5.3 adds riders afterwards, so whoever made the effect does not wait for them. */
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (!six && userId === game.userId) this.#addRiders();
  }

  static async _onCreateOperation(effects, _operation, user) {
    for (const effect of six && user.isSelf ? effects : []) {
      const { parent, statuses } = effect;
      const ends = statuses.has("dead") || statuses.has("incapacitated");
      if (ends && parent.statuses.has("concentrating") && !setting("disableConcentration")) {
        await parent._tellOwners({
          type: "prompt",
          system: { buttons: [{ type: "endConcentration" }] },
        });
      }
      await effect.#addRiders();
    }
  }
}

// An imitation of Old-School Essentials. Its damage routine clamps at both ends, with no hook.

/** Prepared data that can be read only through getters. */
class Movement {
  #feet;
  constructor(feet) {
    this.#feet = feet;
  }
  get base() {
    return this.#feet;
  }
  get encounter() {
    return this.#feet / 3;
  }
}

class OseActor extends Actor {
  prepareDerivedData() {
    const { movement, scores } = this.system;
    const burden = this.items.some(({ system }) => system.weight > 400) ? 0.75 : 1;
    this.system.movement = new Movement(movement.base * burden);
    if (scores) scores.con.mod = scores.con.value >= 13 ? 1 : 0;
  }

  /** It keeps the two kinds of armour class in step, but sees only a dotted key. */
  update(data, options) {
    const ac = data["system.ac.value"];
    return super.update(ac ? { ...data, "system.aac.value": 19 - ac } : data, options);
  }

  async rollHP() {
    const { total } = await new Roll(this.system.hp.hd).evaluate();
    return this.update({ "system.hp": { max: total, value: total } });
  }

  applyDamage(text, sign = 1) {
    const { hp } = this.system;
    return this.update({
      "system.hp.value": Math.clamp(hp.value - Math.floor(sign * Number(text)), 0, hp.max),
    });
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = OseActor;
});

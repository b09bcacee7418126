import { rolled } from "../shared.js";
import { hero, monster } from "./actors.js";
import { dnd5e } from "./index.js";

export const fixture = {
  name: "dnd5e",
  system: dnd5e,
  hero: ({ resists, ...data } = {}) =>
    hero({ traits: resists && { dr: { value: ["fire"] } }, ...data }),
  monster,
  bar: "attributes.hp",
  floats: true,
  spends: true,
  caster: { caster: true },
  hit: (actor, amount) => actor.applyDamage(amount),
  burn: (actor, value) => actor.applyDamage([{ type: "fire", value }]),
  async cure(client, actor) {
    const roll = await rolled(client, "2d8 + 3", 4, 5);
    const origin = await roll.toMessage();
    return actor.applyDamage([{ type: "healing", value: roll.total }], { origin });
  },
  temp: (actor) => actor.system.attributes.hp.temp ?? 0,
  sleep: (actor) => actor.longRest({ dialog: false }),
  setMax: (actor, max) => actor.update({ "system.attributes.hp.max": max }),
};

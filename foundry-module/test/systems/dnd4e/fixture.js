import { clickCard, rolled, wrapped } from "../shared.js";
import { dnd4e } from "./index.js";

function hero({ name = "Brannoc", max = 40, hp = max, temp = 0, surges = 9, ...rest } = {}) {
  const { con = 10, surgeBonus = 0, hostility = 3, resists, ...data } = rest;
  return {
    name,
    type: "Player Character",
    system: {
      abilities: wrapped({ str: 16, con, wis: 14 }),
      attributes: { hp: { value: hp, max, perlevel: 6 }, temphp: { value: temp } },
      details: {
        surges: { value: surges, max: 9 },
        ...wrapped({ surgeBon: surgeBonus, secondwindbon: 2, surgeEnv: hostility }),
      },
      actionpoints: { value: 0, encounteruse: true },
      defences: { fort: { base: 13 } },
      resistances: resists ? { fire: { res: 5 } } : {},
      movement: { base: { base: 6 } },
    },
    ...data,
  };
}

export const fixture = {
  name: "dnd4e",
  system: dnd4e,
  hero,
  monster: (data) => hero({ name: "Goblin", max: 7, type: "NPC", ...data }),
  bar: "attributes.hp",
  floats: true,
  negative: true,
  hit: (actor, amount) => actor.applyDamage(amount),
  burn: (actor, amount) => actor.calcDamage([[amount, "fire"]]),
  async cure(client, actor) {
    const roll = await rolled(client, "2d8 + 3", 4, 5);
    clickCard(client, roll);
    return actor.applyDamage(roll.total, -1, { surgeAmount: 0, surgeValueAmount: 0 });
  },
  temp: (actor) => actor.system.attributes.temphp.value ?? 0,
  sleep: (actor) => actor.longRest({}, { envi: "true" }),
  setMax: (actor, max) => actor.update({ "system.attributes.hp.max": max }),
};

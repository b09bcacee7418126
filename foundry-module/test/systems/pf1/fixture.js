import { item, rolled, wrapped } from "../shared.js";
import { pf1 } from "./index.js";

const book = (spontaneous, level) => ({
  inUse: true,
  spontaneous,
  cl: { total: level },
  spells: wrapped({ spell1: 2, spell3: 2 }),
});

/** A caster with two spontaneous spellbooks, of levels 7 and 2, and a prepared one of level 9. */
function hero({ name = "Brannoc", max = 40, hp = max, temp = 0, con = 10, ...rest } = {}) {
  const { nonlethal = 0, load = 0, items = [], type = "character" } = rest;
  const spellbooks = { primary: book(true, 7), secondary: book(true, 2), tertiary: book(false, 9) };
  return {
    name,
    type,
    system: {
      abilities: wrapped({ str: 16, con, wis: 14 }, "total"),
      attributes: {
        hp: { base: max, offset: hp - max, temp, nonlethal },
        hd: { total: 5 },
        speed: { land: { base: 30 } },
        encumbrance: { level: load },
        savingThrows: wrapped({ fort: 6 }, "total"),
        spells: { spellbooks },
      },
    },
    items: [item("Fighter", "class", { hd: 10 }), ...items],
  };
}

export const spell = (name, level, system = {}) =>
  item(name, "spell", { level, spellbook: "primary", preparation: { value: 1 }, ...system });

/** As the button on a card does: through the class, with the selected tokens as its targets. */
export async function applyFromCard(client, actors, value, options = {}) {
  client.globals.canvas.tokens.controlled = actors.map((actor) => ({ actor }));
  await client.globals.pf1.documents.actor.ActorPF.applyDamage(value, options);
  await client.world.settle();
}

export const cardOf = (roll, itemSource) => ({
  id: "card",
  itemSource,
  systemRolls: { attacks: [{ damage: [roll] }] },
});

export const fixture = {
  name: "pf1",
  system: pf1,
  hero,
  monster: (data) => hero({ name: "Goblin", max: 7, type: "npc", ...data }),
  bar: "attributes.hp",
  floats: true,
  negative: true,
  keepsLoss: true,
  spends: true,
  caster: { items: [spell("Sleep", 1)] },
  hit: (actor, amount) => actor.applyDamage(amount),
  burn: (actor, amount) => actor.applyDamage(amount, { reduction: 5 }),
  async cure(client, actor) {
    const roll = await rolled(client, "2d8 + 3", 4, 5);
    await applyFromCard(client, [actor], -roll.total, { message: cardOf(roll) });
  },
  temp: (actor) => actor.system.attributes.hp.temp,
  sleep: (actor) => actor.performRest(),
  setMax: (actor, max) => actor.update({ "system.attributes.hp.base": max }),
};

import { idOf, item, rolled, wrapped } from "../shared.js";
import { pf1 } from "./index.js";

const LEVELS = 5;

const book = (spellPreparationMode, level) => ({
  inUse: true,
  spellPreparationMode,
  ability: "int",
  cl: { formula: String(level) },
  spellPoints: { useSystem: false },
  spells: { spell1: { base: 2, value: 2 }, spell3: { base: 3, value: 2 } },
});

/** A caster with two spontaneous spellbooks, of levels 7 and 2, and a prepared one of level 9. */
function hero({ name = "Brannoc", max = 40, hp = max, temp = 0, con = 10, ...rest } = {}) {
  const { nonlethal = 0, items = [], type = "character" } = rest;
  const spellbooks = {
    primary: book("spontaneous", 7),
    secondary: book("spontaneous", 2),
    tertiary: book("prepared", 9),
  };
  // The system adds the Constitution modifier for each level.
  const base = max - LEVELS * Math.floor((con - 10) / 2);
  const savingThrows = wrapped({ fort: "high", will: "low" });
  return {
    name,
    type,
    system: {
      abilities: wrapped({ str: 16, con, int: 13, wis: 14, cha: 10 }),
      attributes: {
        hp: { base, offset: hp - max, temp, nonlethal },
        speed: { land: { base: 30 } },
        spells: { spellbooks },
      },
    },
    items: [
      item("Fighter", "class", { level: LEVELS, hd: 10, hp: 0, bab: "low", savingThrows }),
      ...items,
    ],
  };
}

/** What an item does when it is used: nothing, or a number of attacks, damage or healing. */
export function usable({ attacks = 0, damage, heals } = {}) {
  const formula = damage ?? heals;
  const action = {
    _id: idOf("action"),
    name: "Use",
    actionType: attacks ? "mwak" : heals ? "heal" : "other",
    damage: { parts: formula ? [{ formula }] : [] },
    extraAttacks: {
      type: "custom",
      manual: Array(Math.max(attacks - 1, 0)).fill({ formula: "0" }),
    },
  };
  return { actions: [action], quantity: 1, proficient: true };
}

export const spell = (name, level, { spellbook = "primary", ...does } = {}) =>
  item(name, "spell", { level, spellbook, preparation: { value: 1, max: 1 }, ...usable(does) });

export const use = (actor, name, options) =>
  actor.items.getName(name).use({ skipDialog: true, options });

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
  sleep: (actor) => actor.performRest({ hours: 8 }),
  setMax: (actor, max) => actor.update({ "system.attributes.hp.base": max }),
};

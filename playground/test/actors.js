// Small actors in the shape that dnd5e exports.

const abilities = (str, con, wis, proficient = 0) => ({
  str: { value: str },
  con: { value: con, proficient, bonuses: { check: "", save: "" } },
  wis: { value: wis },
});

const characterClass = (identifier, denomination, rolls, progression = "none") => ({
  type: "class",
  effects: [],
  system: {
    identifier,
    levels: rolls.length,
    hd: { denomination },
    spellcasting: { progression },
    advancement: [
      { type: "HitPoints", value: Object.fromEntries(rolls.map((roll, at) => [at + 1, roll])) },
    ],
  },
});

/**
 * A fighter 3 and wizard 2 with 41 hit points: 10 + 6 + 7 as a fighter, 4 + 1 as a wizard, 2 a
 * level for Constitution, and a bonus of 3.
 */
export const hero = () => ({
  name: "Maren",
  type: "character",
  _stats: { systemId: "dnd5e" },
  effects: [],
  system: {
    abilities: abilities(16, 14, 11, 1),
    attributes: {
      hp: { value: 30, max: null, temp: 4, tempmax: null, bonuses: { overall: "+3" } },
    },
  },
  items: [
    characterClass("fighter", "d10", ["max", "avg", 7]),
    characterClass("wizard", "d6", ["avg", 1], "full"),
    { type: "equipment", effects: [], system: { equipped: true, type: { value: "heavy" } } },
  ],
});

export const monster = () => ({
  name: "Bog hound",
  type: "npc",
  _stats: { systemId: "dnd5e" },
  effects: [],
  system: {
    abilities: abilities(15, 12, 9, 1),
    attributes: { hp: { value: 26, max: 26, formula: "4d10 + 4" }, spell: { level: 0 } },
    details: { cr: 5 },
  },
  items: [],
});

/** An actor as dnd5e 2 stored it: armour had its kind in `armor`, and a class its die in `hitDice`. */
export function inDnd5e2(actor) {
  const older = ({ type, hd, ...system }) => ({
    ...system,
    armor: { type: type?.value },
    hitDice: hd?.denomination,
  });
  return { ...actor, items: actor.items.map((item) => ({ ...item, system: older(item.system) })) };
}

/** An actor as dnd5e 1.2 stored it, on a Foundry that had `data` for `system`. */
export function inDnd5e1(actor) {
  const effect = ({ name, statuses, changes = [], ...rest }) => ({
    ...rest,
    label: name,
    flags: { core: { statusId: statuses?.[0] } },
    changes: changes.map((change) => ({ ...change, key: change.key.replace("system", "data") })),
  });
  const document = ({ system, effects, _stats, ...rest }) => ({
    ...rest,
    effects: effects.map(effect),
    data: { ...system, spellcasting: system.spellcasting?.progression },
  });
  const { items, ...rest } = inDnd5e2(actor);
  return { ...document(rest), items: items.map(document) };
}

/** The hero, wearing something that raises Constitution. */
export function charmedHero(item = { equipped: true }, effect = {}) {
  const changes = [{ key: "system.abilities.con.value", mode: 4, value: "19" }];
  const effects = [{ name: "Hale charm", transfer: true, disabled: false, changes, ...effect }];
  const actor = hero();
  actor.items.push({ type: "equipment", system: item, effects });
  return actor;
}

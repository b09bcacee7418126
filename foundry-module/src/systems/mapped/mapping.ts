// Where a game system without an adapter keeps its numbers, as its game master says.

/** The fields that the module writes or overlays. Each must be a path, and not a fixed number. */
const HP_FIELDS = ["hp", "max", "temp"] as const;
/**
 * The fields that are only read. Each is a path or one number for all actors, and an actor's panel
 * can override it.
 */
export const SHEET_FIELDS = [
  "constitution",
  "strength",
  "wisdom",
  "hitDie",
  "speed",
  "fullSpeed",
  "casterLevel",
  "saveBonus",
] as const;
export const FIELDS = [...HP_FIELDS, ...SHEET_FIELDS];

export type Field = (typeof FIELDS)[number];

export const isHpField = (field: Field): boolean => HP_FIELDS.some((name) => name === field);

/**
 * An entry for each field. `characters` is the actor type that is not a monster. If it is blank,
 * every actor that a player owns is a character.
 */
export type Mapping = Record<Field | "characters", string>;

export const BLANK = Object.fromEntries([...FIELDS, "characters"].map((f) => [f, ""])) as Mapping;

/** Ready-made mappings, by system id. */
export const PRESETS: Record<string, Mapping> = {
  // In Simple Worldbuilding the game master names the attributes, so these keys are a convention.
  worldbuilding: {
    ...BLANK,
    hp: "system.health.value",
    max: "system.health.max",
    constitution: "system.attributes.con.value",
    strength: "system.attributes.str.value",
    wisdom: "system.attributes.wis.value",
    hitDie: "8",
  },
  // `movement.encounter` is in feet a round, which is a third of OSE's exploration rate.
  ose: {
    ...BLANK,
    hp: "system.hp.value",
    max: "system.hp.max",
    constitution: "system.scores.con.value",
    strength: "system.scores.str.value",
    wisdom: "system.scores.wis.value",
    hitDie: "system.hp.hd",
    speed: "system.movement.encounter",
    saveBonus: "system.scores.con.mod",
    characters: "character",
  },
  // Shadowdark has no speeds in feet, and keeps the hit die on the class item.
  shadowdark: {
    ...BLANK,
    hp: "system.attributes.hp.value",
    max: "system.attributes.hp.max",
    constitution: "system.abilities.con.value",
    strength: "system.abilities.str.value",
    wisdom: "system.abilities.wis.value",
    saveBonus: "system.abilities.con.mod",
    characters: "Player",
  },
  // DCC's Stamina score is Constitution, and Personality stands for Wisdom. It never uses
  // `hp.temp`.
  dcc: {
    ...BLANK,
    hp: "system.attributes.hp.value",
    max: "system.attributes.hp.max",
    constitution: "system.abilities.sta.effectiveValue",
    strength: "system.abilities.str.effectiveValue",
    wisdom: "system.abilities.per.effectiveValue",
    hitDie: "system.attributes.hitDice.value",
    speed: "system.attributes.speed.value",
    saveBonus: "system.saves.frt.value",
    characters: "Player",
  },
};

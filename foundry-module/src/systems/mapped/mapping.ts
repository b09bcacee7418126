// Where a game system without an adapter keeps its numbers, as its game master says.

/** These are written to or laid over, so they must be paths and cannot be typed. */
const HP_FIELDS = ["hp", "max", "temp"] as const;
/** Each of these can be a path or one number for everybody, and any actor can have its own. */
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

/** `characters` is the type of actor that is no monster. If it is blank, whatever a player owns. */
export type Mapping = Record<Field | "characters", string>;

export const BLANK = Object.fromEntries([...FIELDS, "characters"].map((f) => [f, ""])) as Mapping;

/** By the id of their game system. */
export const PRESETS: Record<string, Mapping> = {
  // Its attributes are named by the game master, so these keys are a convention.
  worldbuilding: {
    ...BLANK,
    hp: "system.health.value",
    max: "system.health.max",
    constitution: "system.attributes.con.value",
    strength: "system.attributes.str.value",
    wisdom: "system.attributes.wis.value",
    hitDie: "8",
  },
  // Speed is in feet a round, which is a third of the exploration rate.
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
  // It has no speeds in feet, and the hit die is the class's.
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
  // Its Stamina is Constitution, and Personality stands for Wisdom. It never uses its `hp.temp`.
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

import { clickCard, item, rolled, wrapped } from "../shared.js";
import { dcc, homebrew, ose, shadowdark, worldbuilding } from "./index.js";

const scores = (con) => wrapped({ str: 16, con, wis: 14 });
const typed = (values) => ({ "stamina-engine": { version: 1, typed: values } });

/** For a system whose only way to hurt or heal is the token bar. */
const byBar = (bar) => ({
  bar,
  hit: (actor, amount) => actor.modifyTokenAttribute(bar, -amount, true),
  cure: (_client, actor) => actor.modifyTokenAttribute(bar, 12, true),
  curesWithoutDice: true,
  setMax: (actor, max) => actor.update({ [`system.${bar}.max`]: max }),
});

function simpleActor({ name = "Brannoc", max = 40, hp = max, con = 10, ...data } = {}) {
  const system = { health: { value: hp, min: 0, max }, attributes: scores(con) };
  return { name, type: "character", system, ...data };
}

export const worldbuildingFixture = {
  name: "worldbuilding",
  system: worldbuilding,
  hero: simpleActor,
  monster: (data) => simpleActor({ name: "Goblin", max: 7, ...data }),
  ...byBar("health"),
};

/** What a character carries to move at each share of its speed. */
const COINS = { 1: 0, 0.75: 500 };

export const oseFixture = {
  name: "ose",
  system: ose,
  hero: ({ name = "Brannoc", max = 40, hp = max, con = 10, burden = 1, hd = "5d8" } = {}) => ({
    name,
    type: "character",
    system: {
      hp: { value: hp, max, hd },
      scores: scores(con),
      movement: { base: 120 },
      config: { movementAuto: true },
      encumbrance: { max: 1600 },
    },
    items: [
      item("Sack", "item", { treasure: true, weight: COINS[burden], quantity: { value: 1 } }),
    ],
  }),
  /** A monster has no scores, so its game master has typed one. */
  monster: ({ name = "Goblin", max = 7, flags = typed({ constitution: 10 }) } = {}) => ({
    name,
    type: "monster",
    system: { hp: { value: max, max, hd: "1d8-1" }, movement: { base: 60 } },
    flags,
  }),
  ...byBar("hp"),
  curesWithoutDice: false,
  hit: (actor, amount) => actor.applyDamage(String(amount), 1),
  async cure(client, actor) {
    // The system posts its rolls as HTML alone.
    clickCard(client, await rolled(client, "2d8 + 3", 4, 5), { rolls: [] });
    return actor.applyDamage("12", -1);
  },
};

/** For a system whose chat cards call `applyDamage`. */
const byChat = (heal) => ({
  ...byBar("attributes.hp"),
  curesWithoutDice: false,
  hit: (actor, amount) => actor.applyDamage(amount, 1),
  async cure(client, actor) {
    clickCard(client, await rolled(client, "2d8 + 3", 4, 5));
    return heal(actor, 12);
  },
});

export const shadowdarkFixture = {
  name: "shadowdark",
  system: shadowdark,
  hero: ({ name = "Brannoc", max = 40, hp = max, con = 10, classUuid = null } = {}) => ({
    name,
    type: "Player",
    system: { attributes: { hp: { value: hp, max } }, abilities: scores(con), class: classUuid },
  }),
  /** A monster has only modifiers. */
  monster: ({ name = "Goblin", max = 7, con = 0, level = 1 } = {}) => ({
    name,
    type: "NPC",
    system: {
      attributes: { hp: { value: max, max } },
      abilities: wrapped({ str: 0, con, wis: -1 }, "mod"),
      level: { value: level },
    },
  }),
  ...byChat((actor, amount) => actor.applyDamage(-amount)),
  floats: true,
};

function dccActor({ name = "Brannoc", max = 40, hp = max, con = 10, ...rest } = {}) {
  const { type = "Player", hd = "1d8", speed = "30'", level = 2, items = [] } = rest;
  return {
    name,
    type,
    system: {
      abilities: wrapped({ str: 16, sta: con, per: 14 }),
      attributes: {
        hp: { value: hp, max },
        hitDice: { value: hd },
        speed: { value: speed, base: "30'" },
      },
      details: { level: { value: level } },
      saves: { frt: { value: "+2", classBonus: 1 } },
    },
    items,
  };
}

export const dccFixture = {
  name: "dcc",
  system: dcc,
  hero: dccActor,
  monster: (data) => dccActor({ name: "Goblin", max: 7, type: "NPC", ...data }),
  ...byChat((actor, amount) => actor.applyDamage(String(amount), -1)),
  negative: true,
};

function homebrewActor({
  name = "Brannoc",
  max = 40,
  hp = max,
  temp = 0,
  con = 10,
  type = "pc",
} = {}) {
  const stats = { might: 16, vigour: String(con), wits: 14 };
  return { name, type, system: { life: { value: hp, max, ward: temp }, stats } };
}

const onHomebrew = {
  hero: homebrewActor,
  monster: (data) => homebrewActor({ name: "Goblin", max: 7, type: "foe", ...data }),
  ...byBar("life"),
  temp: (actor) => actor.system.life.ward,
};

export const HOMEBREW_PATHS = {
  hp: "system.life.value",
  max: "system.life.max",
  temp: "system.life.ward",
};

export const homebrewFixture = {
  ...onHomebrew,
  name: "a mapped system",
  system: homebrew,
  settings: {
    mapping: {
      version: 1,
      fields: {
        ...HOMEBREW_PATHS,
        constitution: "system.stats.vigour",
        strength: "system.stats.might",
        wisdom: "system.stats.wits",
        hitDie: "d10",
        characters: "pc",
      },
    },
  },
};

/** Another module's adapter for the same system, with no more in it than it must have. */
export const homebrewAdapter = () => ({
  paths: HOMEBREW_PATHS,
  read: ({ type, system: { life, stats } }) => ({
    sheet: {
      hitPoints: life.max,
      constitution: Number(stats.vigour),
      strength: stats.might,
      wisdom: stats.wits,
      hitDie: 10,
    },
    hp: life.value,
    temp: life.ward,
    monster: type !== "pc",
  }),
});

/** A system together with a module that calls `register` with the API. */
export const withRegistration = (system, register) => ({
  ...system,
  install(client) {
    system.install(client);
    client.globals.Hooks.once("staminaEngine.registerAdapters", register);
  },
});

export const registeredFixture = {
  ...onHomebrew,
  name: "a registered adapter",
  system: withRegistration(homebrew, (api) => api.registerAdapter("homebrew", homebrewAdapter())),
};

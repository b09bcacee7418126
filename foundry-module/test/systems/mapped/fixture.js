import { clickCard, rolled, wrapped } from "../shared.js";
import { homebrew, ose, worldbuilding } from "./index.js";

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

export const oseFixture = {
  name: "ose",
  system: ose,
  hero: ({ name = "Brannoc", max = 40, hp = max, con = 10, burden = 1, hd = "5d8" } = {}) => ({
    name,
    type: "character",
    system: { hp: { value: hp, max, hd }, scores: scores(con), movement: { base: 120 }, burden },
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

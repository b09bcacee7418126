// The steps of an evening that are each game system's own. dnd5e's are in ../same-hit-points.test.js.

import { toggled } from "../twins.js";
import { fixture as dnd4e } from "./dnd4e/fixture.js";
import { evenings, scoreMoved, storedMaximum } from "./evening.js";
import {
  dccFixture,
  oseFixture,
  shadowdarkFixture,
  worldbuildingFixture,
} from "./mapped/fixture.js";
import { fixture as pf1 } from "./pf1/fixture.js";
import { item } from "./shared.js";

const HP = "system.attributes.hp";
const hp = (actor) => actor.system.attributes.hp;

evenings(dnd4e, {
  preset: "fourthEdition",
  rulesets: ["buffer", "pool"],
  steps: {
    ...storedMaximum("attributes.hp"),
    temp: (actor, size) => actor.update({ "system.attributes.temphp.value": size }),
    typedBelow: (actor, size) => actor.update({ [`${HP}.value`]: -Math.floor(size / 4) }),
    toughness: toggled("Toughness", { [`${HP}.max`]: 5 }),
    rage: toggled("Rage", { "system.abilities.con.value": 4 }),
    constitution: scoreMoved("system.abilities.con.value"),
    // With `autototal` the system works the maximum out from the level and Constitution.
    level: (actor, size) =>
      actor.update({
        "system.details.level": size,
        [HP]: { autototal: size % 2 === 0, starting: 12 },
      }),
  },
  cures: { regeneration: (actor, size) => actor.applyDamage(size, -1) },
});

const buff = (name, target, by) =>
  item(name, "buff", {
    active: false,
    changes: [{ _id: target, target, formula: String(by), operator: "add", type: "untyped" }],
  });

const switched = (name) => (actor) => {
  const own = actor.items.getName(name);
  return own.update({ "system.active": !own.system.active });
};

evenings(pf1, {
  preset: "pathfinder",
  rulesets: ["buffer"],
  hero: { items: [buff("Rage", "con", 4), buff("Aid", "mhp", 5)] },
  steps: {
    temp: (actor, size) => actor.update({ [`${HP}.temp`]: size }),
    nonlethal: (actor, size) => actor.applyDamage(size, { asNonlethal: true }),
    typedBelow: (actor, size) => actor.update({ [`${HP}.value`]: -size }),
    rage: switched("Rage"),
    aid: switched("Aid"),
    drain: (actor, size) => actor.update({ "system.abilities.con.drain": size % 5 }),
    abilityDamage: (actor, size) => actor.update({ "system.abilities.con.damage": size % 5 }),
    level: (actor, size) =>
      actor.items.getName("Fighter").update({ "system.level": 3 + (size % 4), "system.hp": size }),
    rerolled: (actor, size) => actor.update({ [`${HP}.base`]: 30 + size }),
    reimported: (actor, size) => actor.update({ [HP]: { base: 30 + size, offset: 0 } }),
    importer: (actor, size) => actor.update({ [HP]: { base: 30 + size, value: hp(actor).value } }),
  },
  cures: {
    channel: (actor, size) => actor.applyDamage(-size, { dualHeal: true }),
    offset: (actor, size) => actor.update({ [`${HP}.offset`]: 1 - size }),
  },
});

const OLD_SCHOOL = { preset: "oldSchool", rulesets: ["buffer", "pool"] };

/** Both tables must roll alike. */
function rolling(roll) {
  return (actor, size, { world }) => {
    world.faces.push(...[size, size * 3, size * 5].map((face) => 1 + (face % 8)));
    return roll(actor);
  };
}

/** As a level-up dialog does, which adds to the numbers that the sheet shows. */
const levelAt = (path) => (actor, size) =>
  actor.update({
    [path]: 2 + (size % 8),
    [`${HP}.value`]: hp(actor).value + 1 + (size % 8),
    [`${HP}.max`]: hp(actor).max + 1 + (size % 8),
  });

evenings(oseFixture, {
  ...OLD_SCHOOL,
  hero: { max: 18, hd: "3d8" },
  steps: {
    ...storedMaximum("hp"),
    halved: (actor, size) => actor.applyDamage(String(size), 0.5),
    constitution: scoreMoved("system.scores.con.value"),
    rerolled: rolling((actor) => actor.rollHP()),
  },
});

evenings(shadowdarkFixture, {
  ...OLD_SCHOOL,
  hero: { max: 18 },
  steps: {
    ...storedMaximum("attributes.hp"),
    halved: (actor, size) => actor.applyDamage(size, 0.5),
    stout: toggled("Stout", { [`${HP}.max`]: 2 }),
    constitution: scoreMoved("system.abilities.con.value"),
    level: levelAt("system.level.value"),
  },
});

evenings(dccFixture, {
  ...OLD_SCHOOL,
  hero: { max: 18 },
  steps: {
    ...storedMaximum("attributes.hp"),
    typedBelow: (actor, size) => actor.update({ [`${HP}.value`]: -size }),
    blessed: toggled("Blessed", { [`${HP}.max`]: 4 }),
    spellburn: scoreMoved("system.abilities.sta.value"),
    level: levelAt("system.details.level.value"),
    staminaLogged(actor, size) {
      const [{ value, max }, by] = [hp(actor), (size % 7) - 4];
      const moved = { value: Math.max(0, value + by), max: Math.max(9, max + by) };
      return actor.update({ [HP]: moved }, { dcc: { abilityLogged: true } });
    },
  },
});

evenings(worldbuildingFixture, {
  preset: "pathfinder",
  rulesets: ["buffer"],
  steps: {
    ...storedMaximum("health"),
    typedBelow: (actor, size) => actor.update({ "system.health.value": -size }),
    rage: toggled("Rage", { "system.attributes.con.value": 4, "system.health.max": 6 }),
    constitution: scoreMoved("system.attributes.con.value"),
  },
});

// One seeded evening, played side by side with the rules off and with a game's preset. After every step
// the sheet must show the same hit points, unless a cure was more than the character could take.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cure, HP, hero, monster } from "./systems/dnd5e/actors.js";
import { dnd5e, realFolder } from "./systems/dnd5e/index.js";
import {
  applyHealing,
  classOf,
  levelUp,
  rollCard,
  shownHp,
  transform,
} from "./systems/dnd5e/table.js";
import { playTwins, presetRules, toggled } from "./twins.js";

const VALUE = `${HP}.value`;
const write = (actor, hp) => actor.update({ [HP]: hp });
const raised = (actor, by) => Math.min(shownHp(actor).value + by, shownHp(actor).effectiveMax);

/** Each is given the actor, a size from 1 to 20, and its table. */
const STEPS = {
  hit: (actor, size) => actor.applyDamage(size),
  bigHit: (actor, size) => actor.applyDamage(Math.ceil((shownHp(actor).effectiveMax * size) / 15)),
  temp: (actor, size) => actor.applyTempHP(size),
  tempFromCard: (actor, value) => actor.applyDamage([{ type: "temphp", value }]),
  macroHit: (actor, size) => actor.update({ [VALUE]: Math.max(0, shownHp(actor).value - size) }),
  fullHeal: (actor) => actor.update({ [VALUE]: shownHp(actor).effectiveMax }),
  typed: (actor, size) => {
    const value = Math.ceil((shownHp(actor).effectiveMax * size) / 20);
    return actor.modifyTokenAttribute("attributes.hp", value, false, true);
  },
  formSaved: (actor) => actor.update({ name: `${actor.name}.`, [VALUE]: shownHp(actor).value }),
  aidEffect: toggled("Aid", { [`${HP}.tempmax`]: 5 }),
  rage: toggled("Rage", { "system.abilities.con.value": 4 }),
  poison: toggled("Poison", { "system.abilities.con.value": -2 }),
  curse: toggled("Curse", { [`${HP}.tempmax`]: -4 }),
  drain: (actor, size) => {
    const value = Math.min(size, Math.floor(shownHp(actor).effectiveMax / (size % 2 ? 4 : 2)));
    return actor.applyDamage([{ value: size }, { type: "maximum", value }]);
  },
  restoration: (actor) => write(actor, { tempmax: 0 }),
  level: (actor) => !actor.isPolymorphed && classOf(actor).system.levels < 20 && levelUp(actor, 4),
  importer: (actor, size) => {
    const max = actor._source.system.attributes.hp.max === null ? shownHp(actor).max + size : null;
    return !actor.isPolymorphed && write(actor, { max, value: shownHp(actor).value });
  },
  reimported: (actor, size) =>
    !actor.isPolymorphed && write(actor, { max: 20 + size, value: 20 + size }),
  async wildShape(actor, size, table) {
    const keep = size % 2 ? [] : ["hp"];
    const next = actor.isPolymorphed
      ? await actor.revertOriginalForm()
      : await transform(table.gm, actor, table.bear(), keep);
    table.playing = next.uuid;
  },
};

const CURES = {
  cure: async (actor, _size, { healer, world }) => {
    world.faces.push(3, 6);
    return applyHealing(actor, await rollCard(healer(), "Cure Wounds"));
  },
  layOnHands: (actor, value) => actor.applyDamage([{ type: "healing", value }]),
  macroHeal: (actor, size) => actor.update({ [VALUE]: raised(actor, size) }),
  macroAid: (actor) => actor.update({ [VALUE]: shownHp(actor).value + 5 }),
  aidCard: (actor) => actor.applyDamage([{ type: "maximum", value: 5 }], { only: "healing" }),
};

/** Real heroes, where there is a real system to prepare them. */
function heroes() {
  const folder = realFolder && process.env.STAMINA_ACTORS;
  if (!folder) return [hero({ max: 44, con: 14 }), hero({ max: 13, con: 16, levels: 1 })];
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))
    .filter(({ type }) => type === "character");
}

for (const [index, data] of heroes().entries()) {
  for (const ruleset of index === 0 ? ["buffer", "pool"] : ["buffer"]) {
    const seed = Number(process.env.STAMINA_SEED ?? 3331) + 101 * index;
    test(`${data.name} has the same hit points under ${ruleset} as with the rules off (seed ${seed})`, (t) =>
      playTwins(t, {
        seed,
        steps: STEPS,
        cures: CURES,
        read: (actor) => ({ ...shownHp(actor), max: shownHp(actor).effectiveMax }),
        rules: { ruleset, settings: { houseRules: presetRules("fifthEdition") } },
        world: {
          generation: dnd5e.generations.at(index % 2 ? 0 : -1),
          actors: {
            pc: [data, "ann"],
            healer: [hero({ name: "Healer", items: [cure] })],
            bear: [monster({ name: "Bear", max: 34, con: 16 })],
          },
        },
      }));
  }
}

// An evening in any game system, played side by side with the rules off and with the game's preset.

import { test } from "node:test";
import { getProperty } from "../host/utils.js";
import { playTwins, presetRules } from "../twins.js";

/** The steps and cures that every system has, by its fixture. Each is given the actor, a size from 1 to 20, and its table. */
function common({ bar, hit, cure }) {
  const shown = (actor) => getProperty(actor.system, bar);
  const write = (actor, value) => actor.update({ [`system.${bar}.value`]: value });
  const share = (actor, size) => Math.ceil((shown(actor).max * size) / 20);
  const steps = {
    hit,
    bigHit: (actor, size) => hit(actor, share(actor, size) + 1),
    barHit: (actor, size) => actor.modifyTokenAttribute(bar, -size, true, true),
    macroHit: (actor, size) =>
      write(actor, Math.min(Math.max(0, shown(actor).value - size), shown(actor).value)),
    typed: (actor, size) => actor.modifyTokenAttribute(bar, share(actor, size), false, true),
    formSaved: (actor) =>
      actor.update({ name: `${actor.name}.`, [`system.${bar}.value`]: shown(actor).value }),
  };
  const cures = {
    cure: (actor, _size, { gm }) => cure(gm, actor),
    barHeal: (actor, size) => actor.modifyTokenAttribute(bar, size, true, true),
    macroHeal: (actor, size) => write(actor, Math.min(shown(actor).value + size, shown(actor).max)),
    fullHeal: (actor) => write(actor, shown(actor).max),
  };
  return { steps, cures, shown };
}

/** A step that adds to a stored score, which stays from 3 to 24. */
export const scoreMoved = (path) => (actor, size) =>
  actor.update({
    [path]: Math.min(24, Math.max(3, Number(getProperty(actor._source, path)) + (size % 9) - 4)),
  });

/** Steps for a system that stores its maximum at `system.<bar>.max`. */
export function storedMaximum(bar) {
  const path = `system.${bar}`;
  const shown = (actor) => getProperty(actor, path);
  return {
    maximumTyped: (actor, size) => actor.update({ [`${path}.max`]: 12 + 2 * size }),
    drained: (actor, size) =>
      actor.update({ [`${path}.max`]: Math.max(4, shown(actor).max - size) }),
    importer: (actor, size) =>
      actor.update({ [path]: { max: shown(actor).max + size, value: shown(actor).value } }),
    // An effect on the maximum would leave the new number short of it, and so make it a cure.
    reimported: (actor, size) =>
      shown(actor).max === getProperty(actor._source, path).max &&
      actor.update({ [path]: { max: 20 + size, value: 20 + size } }),
  };
}

/** Adds a test for each ruleset. `steps` and `cures` are the system's own. */
export function evenings(fixture, { preset, rulesets, hero, steps, cures }) {
  const { shown, ...all } = common(fixture);
  for (const [index, ruleset] of rulesets.entries()) {
    const first = Number(process.env.STAMINA_SEED ?? 2027) + 101 * index;
    const count = Number(process.env.STAMINA_EVENINGS ?? 1);
    for (let seed = first; seed < first + count; seed++) {
      test(`${fixture.name} has the same hit points under ${ruleset} as with the rules off (seed ${seed})`, (t) =>
        playTwins(t, {
          seed,
          steps: { ...all.steps, ...steps },
          cures: { ...all.cures, ...cures },
          read: (actor) => ({
            value: shown(actor).value,
            max: shown(actor).max,
            temp: fixture.temp?.(actor),
          }),
          rules: { ruleset, settings: { houseRules: presetRules(preset) } },
          world: {
            system: fixture.system,
            settings: fixture.settings,
            actors: { pc: [fixture.hero(hero), "ann"] },
            tokens: { placed: ["pc", { actorLink: true }] },
          },
        }));
    }
  }
}

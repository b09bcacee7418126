// Runs the module's own check of a world, and reads its results.

import { catalog } from "stamina-engine";
import assert from "../assert.js";

/** The cases in a state, as `ruleset/name`, or by their name alone in `own`. */
export const named = (lines, state, own = "buffer") =>
  lines
    .filter(({ outcome }) => outcome.state === state)
    .map(({ name, ruleset = own }) => (ruleset === own ? name : `${ruleset}/${name}`));

export const presetRules = (preset) =>
  catalog().presets.find(({ name }) => name === preset).houseRules;

export const outcomeOf = (lines, name) => lines.find((line) => line.name === name).outcome;

export const snapshot = ({ store }) => JSON.parse(JSON.stringify(store.data));

/** Checks the world, which must end as it began. `ms` is the time that it took on the world's clock. */
export async function check({ world, gm }, options) {
  await world.settle();
  const [before, from] = [snapshot(world), world.clock.now];
  const result = await gm.api.check(options);
  const ms = world.clock.now - from;
  await world.settle();
  assert.deepEqual(snapshot(world), before);
  return { ...result, ms };
}

/** Every case passed, but for exactly these, which were not played. */
export function assertPassed({ lines, report }, skipped) {
  const errors = lines.flatMap(({ outcome }) => outcome.message ?? []);
  assert.equal(named(lines, "failed").length, 0, [report, ...errors].join("\n"));
  const notPlayed = lines.filter(({ outcome }) => outcome.state !== "passed");
  assert.deepEqual(notPlayed.map(({ name }) => name).sort(), [...skipped].sort());
}

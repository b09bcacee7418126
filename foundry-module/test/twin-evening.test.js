// One random evening, played twice: with the rules off and on. The module must never be worse than
// playing without it, and each written number must do what the manual says.

import { test } from "node:test";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { cure, HP } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import {
  applyHealing,
  levelUp,
  longRest,
  rollCard,
  shortRest,
  shownHp,
  storedHp,
  withHero,
} from "./systems/dnd5e/table.js";
import { effect } from "./systems/shared.js";

const VALUE = `${HP}.value`;
const SCENES = 70;
const aid = effect("Aid", { [`${HP}.tempmax`]: 5 });

/** The ways in which code writes a number. */
const ROUTES = [
  (actor, value) => actor.update({ [VALUE]: value }),
  (actor, value) => actor.update({ system: { attributes: { hp: { value } } } }, { noHook: true }),
  (actor, value) => actor.update({ [VALUE]: value }, { diff: false }),
  (actor, value) => actor.update({ [HP]: { value, max: shownHp(actor).max } }),
  (actor, value) => actor.constructor.updateDocuments([{ _id: actor.id, [VALUE]: value }]),
];

/** The system's own routes. `size` is from 1 to 20. */
const PLAY = {
  hit: (actor, size) => actor.applyDamage(size),
  twoHits: (actor, size) => Promise.all([actor.applyDamage(size), actor.applyDamage(2)]),
  cure: async (actor) => applyHealing(actor, await rollCard(actor, "Cure Wounds")),
  temp: (actor, size) => actor.applyTempHP(size),
  bar: (actor, size) => actor.modifyTokenAttribute("attributes.hp", size - 10, true, true),
  hitDie: (actor) => actor.rollHitDie(),
  shortRest: (actor) => shortRest(actor, { autoHD: true }),
  longRest,
  level: (actor) => levelUp(actor, 6),
  aid: (actor) =>
    actor.effects.has(aid._id)
      ? actor.deleteEmbeddedDocuments("ActiveEffect", [aid._id])
      : actor.createEmbeddedDocuments("ActiveEffect", [aid], { keepId: true }),
};

/** The number that a writer picks, from what it reads. */
const PICK = {
  same: ({ value }) => value,
  fall: ({ value }, size) => Math.max(0, value - size),
  rise: ({ value, effectiveMax }, size) => Math.min(effectiveMax, value + size),
  full: ({ effectiveMax }) => effectiveMax,
  undo: ({ value }, _size, beforeLastHit) => beforeLastHit?.value ?? value,
  typed: ({ effectiveMax }, size) => Math.ceil((effectiveMax * size) / 20),
};

const KINDS = [...Object.keys(PLAY), ...Object.keys(PICK), "hit", "hit", "fall", "rise", "undo"];

/** What writing `to` must leave, worked out from the manual's table alone. */
function expected(before, to, typed, beforeLastHit) {
  const { value, max, status } = before;
  const { ruleset, hp, stamina, maxHp, maxStamina, hpCap, condition } = status;
  if (to === value || (condition === "dead" && !typed)) return { value, hp, stamina };
  if (to < value) return { value: to };
  if (!typed && to === beforeLastHit?.value)
    return { hp: beforeLastHit.status.hp, stamina: beforeLastHit.status.stamina };
  if (ruleset !== "buffer") return { value: Math.min(to, hpCap), stamina };
  if (to >= max) return { hp: maxHp, stamina: maxStamina };
  if (!typed) return { hp, stamina: Math.min(maxStamina, stamina + to - value) };
  if (hp <= 0) return { value: to };
  return { value: to, stamina: Math.min(maxStamina, stamina + to - value) };
}

async function playEvening(t, seed, options) {
  const random = seeded(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const table = await withHero(t, { ...options, data: { levels: 2, items: [cure] } });
  const { world, gm, ann, pc, status } = table;
  const look = () => ({
    value: shownHp(pc()).value,
    max: shownHp(pc()).effectiveMax,
    status: status(),
  });
  const finished = [];
  let beforeLastHit;

  for (let scene = 0; scene < SCENES; scene++) {
    const [kind, size, route] = [KINDS[upTo(KINDS.length) - 1], upTo(20), upTo(ROUTES.length) - 1];
    const actor = pc(upTo(2) === 1 || kind === "typed" ? gm : ann);
    // The bar shares a typed number with the temporary hit points.
    if (kind === "typed") await actor.update({ [`${HP}.temp`]: 0 });
    const [before, story] = [look(), `${kind} ${size} in scene ${scene}`];
    // The whole object would store a maximum that the system derives, with the rules off too.
    const write = ROUTES[route === 3 && options.ruleset !== "buffer" ? 0 : route];
    const to = PICK[kind]?.(shownHp(actor), size, beforeLastHit);
    const temp = shownHp(actor).temp ?? 0;

    if (kind === "typed") await actor.modifyTokenAttribute("attributes.hp", to, false, true);
    else await (kind in PLAY ? PLAY[kind](actor, size) : write(actor, to));
    await world.settle();
    finished.push(kind);

    const now = look();
    assert.equal(shownHp(pc(ann)).value, now.value, story);
    assert.equal(storedHp(pc()).max, null, story);
    if (!now.status) continue;
    const { hp, stamina, maxHp, maxStamina, ruleset } = now.status;
    const soaks = ruleset === "buffer";
    assert.deepEqual(
      [now.value, now.max],
      soaks ? [hp > 0 ? hp + stamina : 0, maxHp + maxStamina] : [hp, maxHp],
      story,
    );
    // The system keeps what it stores above a fallen maximum.
    if (pc().flags["stamina-engine"])
      assert.equal(Math.min(storedHp(pc()).value, now.max), now.value, story);

    if (kind in PICK) {
      const wanted = expected(before, to, kind === "typed", beforeLastHit);
      const got = { value: now.value, hp, stamina };
      assert.deepEqual({ ...got, ...wanted }, got, `${story}: ${before.value} to ${to}`);
      assert.equal(now.status.tempHp, temp, story);
    }
    const blow = { hit: size, twoHits: size + 2 }[kind];
    if (blow && before.value > 0)
      assert.equal(now.value, Math.max(0, before.value - Math.max(0, blow - temp)), story);

    // A write can take back only the last action, so one that does nothing stands behind all others.
    const wasHit = now.value < before.value && ["hit", "fall", "bar", "typed"].includes(kind);
    beforeLastHit = wasHit && now.status.condition !== "dead" ? before : undefined;
    if (!beforeLastHit) await gm.api.apply(pc(), { type: "set" });
  }
  return finished;
}

for (const [index, ruleset] of ["buffer", "buffer", "buffer", "pool", "marks"].entries()) {
  const seed = Number(process.env.STAMINA_SEED ?? 2000) + 7919 * index;
  const generation = dnd5e.generations.at(index % 2 ? -1 : 0);
  test(`an evening under ${ruleset} goes as it does without the rules (seed ${seed})`, async (t) => {
    const without = await playEvening(t, seed, { generation, ruleset: "off" });
    const withRules = await playEvening(t, seed, { generation, ruleset });
    assert.deepEqual([withRules, withRules.length], [without, SCENES]);
  });
}

// A week's hex crawl for four: a road, a forced march, a swamp and two hungry nights. The game master
// says only where they go. Each hero has a twin in the engine alone, who must end every day alike.
//
// `hands` are the game master's, on a macro's calls or on the real buttons. `run(work, argument)` gives
// a function the table, and may send it to a browser as text, so it can use nothing else.

import { apply, createCharacter, diceFor, status } from "stamina-engine";
import assert from "./assert.js";
import { presetRules } from "./systems/check.js";
import { rations } from "./systems/dnd5e/actors.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { oseFixture } from "./systems/mapped/fixture.js";
import { item } from "./systems/shared.js";
import { ID } from "./table.js";

/** Each system with the preset that its first run proposes. Only dnd5e has a rest that heals. */
export const GAMES = {
  dnd5e: { fixture: dnd5e, preset: "fifthEdition", hitDie: 10, rations, nightHeals: true },
  ose: {
    fixture: oseFixture,
    preset: "oldSchool",
    hitDie: 8,
    rations: (value) => item("Rations (iron, 7 days)", "item", { quantity: { value, max: 7 } }),
  },
};

const HEROES = [
  { name: "Brannoc", max: 44, con: 14, days: 7 },
  { name: "Ysolde", max: 27, con: 10, days: 5 },
  { name: "Oswin", max: 33, con: 13, days: 7 },
  { name: "Wren", max: 30, con: 12, days: 5 },
];

const MAP = [
  { type: `${ID}.wilderness`, columns: [1, 20], system: {} },
  { type: `${ID}.road`, columns: [1, 3], system: { hours: 1 } },
  { type: `${ID}.hardGround`, columns: [7, 8], system: { hours: 3 } },
];

const hexes = (length, hoursPerHex, more) => ({ length, hoursPerHex, ...more });

/** On a day with `drag` the token is moved between those columns, and `legs` is what lies there. */
const WEEK = [
  { legs: [hexes(4, 2)] },
  { legs: [hexes(5, 2, { halt: true }), hexes(1, 2)] },
  { drag: [0, 5], legs: [hexes(3, 1), hexes(2, 2)] },
  { drag: [5, 8], legs: [hexes(1, 2), hexes(2, 3, { hard: true })], camp: "bad" },
  { legs: [hexes(1, 4, { hard: true, halt: true }), hexes(2, 2)], poorly: ["Ysolde"] },
  { legs: [hexes(2, 2), hexes(2, 2, { hard: true })] },
  { legs: [hexes(5, 2)] },
];

export const worldOf = ({ fixture, preset, rations: pack }, ruleset) => ({
  ruleset,
  grid: { units: "miles", distance: 6, isHexagonal: true },
  settings: { advanceTime: true, houseRules: presetRules(preset), chatCards: "notable" },
  actors: Object.fromEntries(
    HEROES.map(({ days, ...hero }) => {
      const data = fixture.hero(hero);
      return [hero.name, [{ ...data, items: [...data.items, pack(days)] }, "ann"]];
    }),
  ),
  tokens: { party: ["Brannoc", { actorLink: true, flags: { [ID]: { party: true } } }] },
});

/** A hero in the engine alone. `faces` are the dice that the module rolled for them. */
class Twin {
  faces = [];

  constructor({ name, max, con, days }, { preset, hitDie }, ruleset) {
    const sheet = { ruleset, hitPoints: max, constitution: con, strength: 16, wisdom: 14, hitDie };
    const character = createCharacter({ ...sheet, houseRules: presetRules(preset) });
    Object.assign(this, { name, character, rations: days });
  }

  get status() {
    return status(this.character);
  }

  take(action) {
    const dice = diceFor(this.character, action).reduce((sum, { count }) => sum + count, 0);
    this.character = apply(this.character, action, { rolls: this.faces.splice(0, dice) }).character;
  }

  halt() {
    const { surges, condition } = this.status;
    if (surges === null) this.take({ type: "rest", hours: 1 });
    else if (surges > 0 && condition !== "fresh")
      this.take({ type: "surge", source: "ration", description: "A breather" });
  }

  sleep(camp, heals) {
    const poorly = camp === "bad" || this.rations === 0;
    this.rations = Math.max(0, this.rations - 1);
    this.take({ type: "sleep", poorly, hp: heals ? this.status.maxHp : 0 });
  }
}

/** Walks the twins until the day is done or one falls, and gives the hours that it took. */
function travel(twins, { legs, poorly = [] }) {
  const walking = twins.filter((twin) => !twin.status.down);
  const hours = legs.flatMap(({ length, hoursPerHex, hard = false, halt }) => [
    ...Array(length * hoursPerHex).fill({ hard }),
    ...(halt ? ["halt"] : []),
  ]);
  for (const [done, hour] of hours.entries()) {
    for (const twin of walking) {
      if (hour === "halt") twin.halt();
      else twin.take({ type: "travel", ...hour, handledWell: !poorly.includes(twin.name) });
    }
    if (walking.some((twin) => twin.status.down)) return done + 1;
  }
  return hours.length;
}

const gauges = ({ condition, hp, stamina, marks, surges, marchHoursLeft }) => ({
  condition,
  hp,
  stamina,
  marks,
  surges,
  marchHoursLeft,
});

export async function playWeek(game, ruleset, hands, run) {
  const twins = HEROES.map((hero) => new Twin(hero, game, ruleset));
  const names = HEROES.map(({ name }) => name);
  let hour = 0;

  await run(({ world, gm }, map) => {
    for (const region of map) world.drawRegion(region);
    const rolled = new Map();
    gm.globals.rolled = rolled;
    gm.globals.Hooks.on("staminaEngine.applied", ({ name }, _action, { id, events }) =>
      rolled.set(`${name} ${id}`, [name, events.flatMap(({ faces }) => faces ?? [])]),
    );
  }, MAP);

  async function shareDice() {
    const rolled = await run(({ gm }) => {
      const all = [...gm.globals.rolled.values()];
      gm.globals.rolled.clear();
      return all;
    });
    for (const [name, faces] of rolled) twins[names.indexOf(name)].faces.push(...faces);
  }

  /** The player's page, the packs and the clock must agree with the twins. */
  async function compare(when) {
    const [time, seen] = await run(({ world, ann, actor }, all) => {
      const heroes = all.map((name) => {
        const hero = actor(name, ann);
        const { quantity } = hero.items.find((one) => one.name.startsWith("Rations")).system;
        return [ann.api.status(hero), quantity.value ?? quantity];
      });
      return [world.store.data.time, heroes];
    }, names);
    assert.deepEqual(
      [when, time / 3600, seen.map(([now, left]) => [gauges(now), left, []])],
      [when, hour, twins.map((twin) => [gauges(twin.status), twin.rations, twin.faces])],
    );
  }

  const week = { hungryNights: 0, tiringDays: [] };
  for (const [index, { camp = "good", drag, ...day }] of WEEK.entries()) {
    const before = JSON.stringify(twins.map((twin) => [twin.status.stamina, twin.status.marks]));
    if (drag) await run(({ world, actor }, path) => world.move(actor("party").uuid, path), drag);
    else await hands.march(day, index + 1);
    await shareDice();
    hour += travel(twins, day);
    await compare(`the evening of day ${index + 1}`);
    if (JSON.stringify(twins.map((twin) => [twin.status.stamina, twin.status.marks])) !== before)
      week.tiringDays.push(index + 1);

    const hungry = twins.filter((twin) => twin.rations === 0).map(({ name }) => name);
    if (hungry.length > 0) week.hungryNights += 1;
    await hands.makeCamp(camp, hungry, index + 1);
    for (const twin of twins) twin.sleep(camp, game.nightHeals && ruleset !== "buffer");
    hour += 8;
    await compare(`the night of day ${index + 1}`);
  }
  assert.deepEqual(week, { hungryNights: 2, tiringDays: [2, 4, 5, 6, 7] });
}

import { seat } from "../../table.js";
import { hero } from "./actors.js";

/** A table with one hero, `pc`, whom Ann owns. `start` sets its values, and leaves no trace. */
export async function withHero(t, { start, data, actors, ...options } = {}) {
  const table = await seat(t, { ...options, actors: { pc: [hero(data), "ann"], ...actors } });
  const { world, pc } = table;
  const [client] = world.clients.values();
  if (start) {
    await client.api.apply(pc(), { type: "set", ...start });
    await world.settle();
    world.writes.length = 0;
    for (const id of Object.keys(world.store.data.messages)) delete world.store.data.messages[id];
    for (const { floated } of world.clients.values()) floated.length = 0;
  }
  return { ...table, status: (actor = pc()) => client.api.status(actor) };
}

export const shownHp = (actor) => actor.system.attributes.hp;
export const storedHp = (actor) => actor._source.system.attributes.hp;

/** Applies a healing roll as the chat card's button does. */
export const applyHealing = (actor, origin) =>
  actor.applyDamage([{ type: "healing", value: origin.rolls[0].total }], { isDelta: true, origin });

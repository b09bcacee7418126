// `CONFIG.statusEffects` in its three shapes: v13's array, v14's array that is also keyed by id, and
// the plain object that v14 is reported to keep when a system assigns one.

import { unmodelled } from "./session.js";

const CORE = { dead: "Dead", unconscious: "Unconscious", sleep: "Asleep", prone: "Prone" };

function keyed(statuses) {
  const list = Object.values(statuses);
  const indexOf = (key) => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    has: (_, key) => key in list || indexOf(key) >= 0,
    get(_, key) {
      if (key === "splice") unmodelled("splice on v14's status list, which it corrupts");
      return key in list ? list[key] : list[indexOf(key)];
    },
    set(_, key, status) {
      if (key === "length" || /^\d+$/.test(key)) return Reflect.set(list, key, status);
      if (key !== status.id) throw new Error("v14 keys status effects by id");
      list[indexOf(key) < 0 ? list.length : indexOf(key)] = status;
      return true;
    },
  });
}

const SHAPES = {
  array: (statuses) => statuses,
  keyed,
  object: (statuses) =>
    Object.fromEntries(Object.values(statuses).map((status) => [status.id, status])),
};

export function defineStatusEffects(config, shape) {
  let statuses;
  Object.defineProperty(config, "statusEffects", {
    get: () => statuses,
    set(given) {
      statuses = SHAPES[shape](given);
    },
  });
  config.statusEffects = Object.entries(CORE).map(([id, name]) => ({ id, name }));
}

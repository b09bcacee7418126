// Small helpers that the server, the pages and the tests share.

export { getProperty } from "./foundry/objects.js";

/** Throws when something that `object` does not model is read from it. */
export const strict = (name, object) =>
  new Proxy(object, {
    get(target, key, receiver) {
      const probe = typeof key === "symbol" || key === "then" || key === "toJSON";
      if (!(key in target || probe)) throw new Error(`The host does not model ${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });

/** A small seeded generator of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const contains = ({ x, y, width, height }, point) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

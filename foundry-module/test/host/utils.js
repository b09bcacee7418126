// Foundry's object utilities, as its API documentation describes them.

const isPlain = (value) => value?.constructor === Object;

/** Copies arrays and plain objects, and shares anything else. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]));
}

export const getProperty = (object, path) =>
  path in object ? object[path] : path.split(".").reduce((inner, key) => inner?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let inner = object;
  for (const key of keys) {
    inner[key] ??= {};
    inner = inner[key];
  }
  if (isPlain(inner[last]) && isPlain(value)) merge(inner[last], value);
  else inner[last] = value;
}

export function expandObject(object) {
  const expanded = {};
  for (const [path, value] of Object.entries(object)) {
    setProperty(expanded, path, isPlain(value) ? expandObject(value) : deepClone(value));
  }
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    const nested = isPlain(value) && Object.keys(value).length > 0;
    Object.assign(
      flat,
      nested ? flattenObject(value, `${prefix}${key}.`) : { [prefix + key]: value },
    );
  }
  return flat;
}

/** Objects are merged, so a key that an update leaves out lingers. Arrays are replaced. */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-="))
      throw new Error(`Not modelled, since v14 deletes differently: ${key}`);
    if (isPlain(value) && isPlain(target[key])) merge(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export function diffObject(original, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isPlain(value) && isPlain(original[key])) {
      const inner = diffObject(original[key], value);
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(original[key])) diff[key] = value;
  }
  return diff;
}

export const overTheWire = (value) =>
  value === undefined ? undefined : JSON.parse(JSON.stringify(value));

export const escapeHTML = (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

export const clamp = (value, low, high) => Math.min(high, Math.max(value, low));

/** Throws when something that `object` does not model is read from it. */
export const strict = (name, object) =>
  new Proxy(object, {
    get(target, key, receiver) {
      const probe = typeof key === "symbol" || key === "then" || key === "toJSON";
      if (!(key in target || probe)) throw new Error(`The stand-in does not model ${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });

/** A base class whose instances are `strict`. */
export class Strict {}
Object.setPrototypeOf(Strict.prototype, strict("document", {}));

/** A map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  filter(test) {
    return this.contents.filter(test);
  }
  find(test) {
    return this.contents.find(test);
  }
}

/** A small seeded generator of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

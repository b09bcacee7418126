// Foundry's object utilities, as its API documentation describes them.

import { readEntry } from "./operators.js";

/** Also true of another realm's objects, which is what a test passes in. */
export function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return ["Array", "Set", "Map", "Promise", "Error"].includes(tag) ? tag : "Unknown";
}

export function isEmpty(value) {
  const type = getType(value);
  if (type === "Array") return value.length === 0;
  if (type === "Object") return Object.keys(value).length === 0;
  if (type === "Set" || type === "Map") return value.size === 0;
  return value === undefined || value === null;
}

/** Copies arrays and plain objects, and shares anything else. */
export function deepClone(value) {
  if (Array.isArray(value)) return Array.from(value, deepClone);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function equals(a, b) {
  if (a === b) return true;
  const type = getType(a);
  if (type !== getType(b)) return false;
  if (type === "Set") return a.size === b.size && [...a].every((member) => b.has(member));
  if (type !== "Array" && type !== "Object") return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

const holds = (object, key) => Object(object) === object && key in object;

export function getProperty(object, path) {
  if (!path) return undefined;
  if (holds(object, path)) return object[path];
  let inner = object;
  for (const key of path.split(".")) {
    if (!holds(inner, key)) return undefined;
    inner = inner[key];
  }
  return inner;
}

/** The object that holds a path's last key, and that key. */
function locate(object, path) {
  const dot = path.lastIndexOf(".");
  if (dot < 0 || holds(object, path)) return [object, path];
  return [getProperty(object, path.slice(0, dot)), path.slice(dot + 1)];
}

export const hasProperty = (object, path) => Boolean(path) && holds(...locate(object, path));

export function deleteProperty(object, path) {
  const [holder, key] = locate(object, path);
  return holds(holder, key) && delete holder[key];
}

/** It replaces an object that is already there, and does not merge with it. */
export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let inner = object;
  for (const key of keys) {
    if (!(key in inner) || inner[key] === undefined) inner[key] = {};
    inner = inner[key];
  }
  if (last in inner && inner[last] === value) return false;
  inner[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return Array.from(value, expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const path of Object.keys(value)) setProperty(expanded, path, expandObject(value[path]));
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else
      for (const [path, leaf] of Object.entries(flattenObject(value)))
        flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export const hasDottedKeys = (object) => Object.keys(object).some((key) => key.includes("."));

/** Dotted keys are expanded in both arguments, and in the first one in place. */
export function mergeObject(original, other, { inplace = true, ...options } = {}) {
  const target = inplace ? original : deepClone(original);
  if (hasDottedKeys(target)) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  const given = other ?? {};
  const changes = hasDottedKeys(given) ? expandObject(given) : given;
  return mergeLevel(target, changes, options, options.insertKeys ?? true);
}

function mergeLevel(target, changes, options, inserts) {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const { applyOperators, performDeletions = applyOperators } = options;
  for (const [name, given] of Object.entries(changes)) {
    const { verb, key, value } = performDeletions
      ? readEntry(name, given)
      : { verb: "merge", key: name, value: given };
    const known = Object.hasOwn(target, key);
    const fresh = () =>
      isPlainObject(value) ? mergeLevel({}, value, { performDeletions }, true) : value;
    if (verb === "delete") delete target[key];
    else if (verb === "replace" || (!known && inserts)) target[key] = fresh();
    else if (!known) continue;
    else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      mergeLevel(target[key], value, options, insertValues);
    } else if (overwrite || target[key] === undefined) target[key] = fresh();
  }
  return target;
}

/** The part of `other` that would change `original`. */
export function diffObject(original, other, { inner = false, deletionKeys = false } = {}) {
  const diff = {};
  for (const [name, given] of Object.entries(other)) {
    const { verb, key, value } = deletionKeys
      ? readEntry(name, given)
      : { verb: "merge", key: name, value: given };
    const known = key in original;
    if (verb === "delete") {
      if (known) diff[name] = given;
    } else if (verb === "merge" && isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner, deletionKeys });
      if (!isEmpty(nested)) diff[name] = nested;
    } else if ((known || !inner) && !equals(value, original[key])) diff[name] = given;
  }
  return diff;
}

export const invertObject = (object) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));

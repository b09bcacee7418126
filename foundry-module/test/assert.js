// Node's strict assertions, except that an object from a page can equal one that the test made.

import strict from "node:assert/strict";
import { getType } from "./host/foundry/objects.js";

const COPIES = {
  Array: (list) => Array.from(list, local),
  Set: (set) => new Set(Array.from(set, local)),
  Map: (map) => new Map(Array.from(map.entries(), local)),
  Object: (object) => Object.fromEntries(Object.entries(object).map(local)),
};

const local = (value) => COPIES[getType(value)]?.(value) ?? value;

const across =
  (compare) =>
  (actual, expected, ...message) =>
    compare(local(actual), local(expected), ...message);

export default {
  ...strict,
  deepEqual: across(strict.deepEqual),
  notDeepEqual: across(strict.notDeepEqual),
};

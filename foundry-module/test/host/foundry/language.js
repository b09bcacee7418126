// What Foundry adds to the language's own types, and what browsers have that Node 20 lacks.

function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (name in target) continue;
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** Array methods for another iterable, each with its result passed through `wrap`. */
export function viaArray(names, wrap = (result) => result) {
  const method = (name) =>
    function (...args) {
      return wrap([...this][name](...args));
    };
  return Object.fromEntries(names.map((name) => [name, method(name)]));
}

extend(Math, {
  clamp: (value, low, high) => Math.min(high, Math.max(value, low)),
  toDegrees: (radians) => (radians * 180) / Math.PI,
  toRadians: (degrees) => (degrees * Math.PI) / 180,
});

extend(Number, {
  isNumeric: (value) =>
    !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
});

extend(Number.prototype, {
  between(a, b) {
    return Math.min(a, b) <= this && this <= Math.max(a, b);
  },
  ordinalString() {
    const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
    return `${this}${suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(this)]}`;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  signedString() {
    return this < 0 ? String(this) : `+${this}`;
  },
  toNearest(step = 1, method = "round") {
    return Number((step * Math[method](this / step)).toFixed(8));
  },
});

extend(String.prototype, {
  capitalize() {
    return this.replace(/^./, (first) => first.toUpperCase());
  },
  compare(other) {
    return Number(this > other) - Number(this < other);
  },
  titleCase() {
    return this.toLowerCase().replace(/(?<=^| )./g, (first) => first.toUpperCase());
  },
  slugify({ replacement = "-", strict = false } = {}) {
    const words = this.toLowerCase().match(/[^\s-]+/g) ?? [];
    return words.map((word) => (strict ? word.replace(/[^a-z\d]/g, "") : word)).join(replacement);
  },
});

extend(RegExp, { escape: (text) => text.replace(/[$()*+./?[\\\]^{|}-]/g, "\\$&") });

extend(Array, { fromRange: (length, from = 0) => Array.from({ length }, (_, i) => from + i) });

extend(Array.prototype, {
  filterJoin(separator) {
    return this.filter((part) => part).join(separator);
  },
  findSplice(test, ...replacement) {
    const index = this.findIndex(test);
    return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
  },
  partition(test) {
    return [this.filter((value) => !test(value)), this.filter((value) => test(value))];
  },
});

extend(Set.prototype, {
  ...viaArray(["every", "find", "reduce", "some"]),
  ...viaArray(["filter", "map"], (values) => new Set(values)),
  first() {
    return [...this][0];
  },
  toObject() {
    return [...this];
  },
  union(other) {
    return new Set([...this, ...other]);
  },
  intersection(other) {
    return this.filter((value) => other.has(value));
  },
  difference(other) {
    return this.filter((value) => !other.has(value));
  },
  intersects(other) {
    return this.intersection(other).size > 0;
  },
  isSubsetOf(other) {
    return this.difference(other).size === 0;
  },
  equals(other) {
    return this.size === other.size && this.isSubsetOf(other);
  },
});

for (const { prototype } of [Map, WeakMap]) {
  extend(prototype, {
    getOrInsertComputed(key, make) {
      if (!this.has(key)) this.set(key, make(key));
      return this.get(key);
    },
    getOrInsert(key, value) {
      return this.getOrInsertComputed(key, () => value);
    },
  });
}

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
extend(iteratorPrototype, {
  ...viaArray(["every", "find", "forEach", "reduce", "some"]),
  ...viaArray(["filter", "flatMap", "map"], (values) => values.values()),
  toArray() {
    return [...this];
  },
});

function Iterator() {}
Object.assign(Iterator, {
  prototype: iteratorPrototype,
  from: (items) => items[Symbol.iterator](),
});
extend(globalThis, { Iterator });

extend(Promise, {
  withResolvers() {
    const result = {};
    result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
    return result;
  },
});

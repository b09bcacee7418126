import { getProperty } from "./objects.js";
import { unmodelled } from "./session.js";

/** A stand-in for libWrapper. A module may wrap a method once, and a `WRAPPER` must call it. */
export function createLibWrapper() {
  const targets = new Set();

  function register(module, target, wrapper, type = "MIXED") {
    if (type !== "MIXED" && type !== "WRAPPER") unmodelled(`${type} wrappers`);
    if (targets.has(`${module} ${target}`)) throw new Error(`${module} already wraps ${target}`);
    targets.add(`${module} ${target}`);
    const [, path, name] = /(.*)\.(.*)/.exec(target);
    const owner = getProperty(globalThis, path);
    const original = owner[name];
    if (typeof original !== "function") throw new Error(`There is no ${target} to wrap`);
    owner[name] = function (...args) {
      let chained = type === "MIXED";
      const wrapped = (...given) => {
        chained = true;
        return original.apply(this, given);
      };
      const checked = (value) => {
        if (!chained) throw new Error(`The WRAPPER of ${target} did not call what it wraps`);
        return value;
      };
      const result = wrapper.call(this, wrapped, ...args);
      return !chained && result?.then ? result.then(checked) : checked(result);
    };
  }

  return { register };
}

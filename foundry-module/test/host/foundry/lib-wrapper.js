import { getProperty } from "./objects.js";
import { unmodelled } from "./session.js";

/** Wrappers run in this order, and within a type the latest first. */
const TYPES = ["WRAPPER", "MIXED", "OVERRIDE"];

/** Runs a wrapper. It may call on only until it has finished, and a `WRAPPER` must. */
function run({ wrapper, type, target }, self, next, args) {
  if (type === "OVERRIDE") return wrapper.apply(self, args);
  let [chained, finished] = [false, false];
  const wrapped = (...given) => {
    if (finished) throw new Error(`This wrapper function for '${target}' is no longer valid`);
    chained = true;
    return next(given);
  };
  const finish = (value) => {
    finished = true;
    if (type === "WRAPPER" && !chained) throw new Error(`The WRAPPER of ${target} did not chain`);
    return value;
  };
  const result = wrapper.call(self, wrapped, ...args);
  return result instanceof Promise ? result.then(finish) : finish(result);
}

/** A stand-in for libWrapper. `neighbours/lib-wrapper.test.js` compares it with the real one. */
export function createLibWrapper() {
  /** The wrappers behind each method that has been replaced. */
  const chains = new WeakMap();

  function chainAt(target) {
    const [, path, name] = /(.*)\.(.*)/.exec(target);
    const owner = getProperty(globalThis, path);
    if (typeof owner?.[name] !== "function") throw new Error(`Can't wrap '${target}'`);
    const own = Object.hasOwn(owner, name) ? owner[name] : undefined;
    if (chains.has(own)) return chains.get(own);
    const chain = [];
    owner[name] = function (...args) {
      const from = (index) => (given) =>
        index < chain.length
          ? run(chain[index], this, from(index + 1), given)
          : (own ?? Object.getPrototypeOf(owner)[name]).apply(this, given);
      return from(0)(args);
    };
    chains.set(owner[name], chain);
    return chain;
  }

  function register(module, target, wrapper, type = "MIXED") {
    if (!TYPES.includes(type)) unmodelled(`${type} wrappers`);
    if (!game.modules.has(module) && module !== game.system.id) {
      throw new Error(`Package '${module}' is not a valid package`);
    }
    const chain = chainAt(target);
    if (chain.some((other) => other.module === module)) {
      throw new Error(`A wrapper for '${target}' has already been registered by ${module}`);
    }
    chain.unshift({ module, target, wrapper, type });
    chain.sort((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
  }

  return { register };
}

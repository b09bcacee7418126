import { ID } from "./id.js";

export type Wrapper<This, Args extends unknown[], Result> = (
  this: This,
  wrapped: (...args: Args) => Result,
  ...args: Args
) => Result;

declare const libWrapper: {
  register(module: string, target: string, wrapper: unknown, type: "MIXED"): void;
};

type Layer = Wrapper<unknown, unknown[], unknown>;

/**
 * The latest wrapper of each method, which calls the earlier ones. libWrapper takes only one
 * wrapper for each method from a module.
 */
const outermost = new Map<string, Layer>();

/**
 * Wraps the method at a global path, through libWrapper if it is active. The latest wrapper of a
 * method runs first. A method that this version of the system lacks is skipped.
 */
export function wrap<This, Args extends unknown[], Result>(
  target: string,
  wrapper: Wrapper<This, Args, Result>,
): void {
  const [layer, inner] = [wrapper as unknown as Layer, outermost.get(target)];
  outermost.set(target, function (wrapped, ...args) {
    const next = inner ? inner.bind(this, wrapped) : wrapped;
    return layer.call(this, next, ...args);
  });
  if (inner) return;
  install(target, function (wrapped, ...args) {
    return outermost.get(target)?.call(this, wrapped, ...args);
  });
}

function install(target: string, wrapper: Layer): void {
  const dot = target.lastIndexOf(".");
  const name = target.slice(dot + 1);
  const owner = foundry.utils.getProperty(globalThis, target.slice(0, dot)) as
    | Record<string, (...args: unknown[]) => unknown>
    | undefined;
  const original = owner?.[name];
  if (!owner || !original) return;
  if (game.modules.get("lib-wrapper")?.active) {
    libWrapper.register(ID, target, wrapper, "MIXED");
    return;
  }
  // An inherited method is looked up at each call, because another module may wrap it later.
  const parent: typeof owner = Object.hasOwn(owner, name) ? {} : Object.getPrototypeOf(owner);
  owner[name] = function (...args) {
    return wrapper.call(this, (...given) => (parent[name] ?? original).apply(this, given), ...args);
  };
}

import { ID } from "./id.js";

type Wrapper<This, Args extends unknown[], Result> = (
  this: This,
  wrapped: (...args: Args) => Result,
  ...args: Args
) => Result;

declare const libWrapper: {
  register(module: string, target: string, wrapper: unknown, type: "MIXED"): void;
};

/**
 * Wraps the method at a path under `CONFIG`, through libWrapper if it is active. A target can be
 * wrapped once. One that this version of the system lacks is skipped.
 */
export function wrap<This, Args extends unknown[], Result>(
  target: string,
  wrapper: Wrapper<This, Args, Result>,
): void {
  const dot = target.lastIndexOf(".");
  const name = target.slice(dot + 1);
  const owner = foundry.utils.getProperty(CONFIG, target.slice(0, dot)) as
    | Record<string, (this: This, ...args: Args) => Result>
    | undefined;
  const original = owner?.[name];
  if (!owner || !original) return;
  if (game.modules.get("lib-wrapper")?.active) {
    libWrapper.register(ID, `CONFIG.${target}`, wrapper, "MIXED");
    return;
  }
  // An inherited method is looked up at each call, because another module may wrap it later.
  const parent: typeof owner = Object.hasOwn(owner, name) ? {} : Object.getPrototypeOf(owner);
  owner[name] = function (...args) {
    return wrapper.call(this, (...given) => (parent[name] ?? original).apply(this, given), ...args);
  };
}

/** The path of a method of the system's actor class, for `wrap`. */
export const actorMethod = (name: string): string => `Actor.documentClass.prototype.${name}`;

import type { SystemAdapter } from "./adapter.js";

/** This world's adapter. It is set during `init`, and where it is not the rules are always off. */
export let system: SystemAdapter;

export function useSystem(adapter: SystemAdapter): void {
  system = adapter;
}

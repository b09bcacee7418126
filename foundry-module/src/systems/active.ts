import type { SystemAdapter } from "./adapter.js";

/** This world's adapter. It is set during `init`, before anything that reads it is installed. */
export let system: SystemAdapter;

export function useSystem(adapter: SystemAdapter): void {
  system = adapter;
}

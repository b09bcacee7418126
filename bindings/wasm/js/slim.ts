// The entry for hosts that load the WebAssembly themselves.

export * from "./api.js";
export { init, initSync } from "./load.js";

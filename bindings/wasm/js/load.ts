import * as glue from "./generated/glue.js";

let loaded = false;

/** @internal */
export function wasm(): typeof glue {
  if (!loaded) throw new Error("stamina-engine/slim: call init or initSync first");
  return glue;
}

/** Starts the engine from `stamina-engine/stamina.wasm`, as bytes or already compiled. */
export function initSync(module: ArrayBuffer | Uint8Array | WebAssembly.Module): void {
  glue.initSync({ module });
  loaded = true;
}

/** Starts the engine from `stamina-engine/stamina.wasm`, by its address or the response. */
export async function init(source: string | URL | Response | Promise<Response>): Promise<void> {
  await glue.default({ module_or_path: source });
  loaded = true;
}

import { StaminaError } from "./error.js";
import * as glue from "./generated/glue.js";

let loaded = false;

/** @internal */
export function wasm(): typeof glue {
  if (!loaded)
    throw new StaminaError("not-loaded", "stamina-engine/slim: call init or initSync first");
  return glue;
}

/** A `WebAssembly.Module`. Only the DOM's types declare that name, and give it no members. */
type CompiledModule = object;

/** Starts the engine from `stamina-engine/stamina.wasm`, as bytes or already compiled. */
export function initSync(module: ArrayBuffer | Uint8Array | CompiledModule): void {
  glue.initSync({ module });
  loaded = true;
}

/** Starts the engine from `stamina-engine/stamina.wasm`, by its address or the response. */
export async function init(source: string | URL | Response | Promise<Response>): Promise<void> {
  await glue.default({ module_or_path: source });
  loaded = true;
}

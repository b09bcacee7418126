// The entry that needs no set-up. The WebAssembly is inside it, so it works the same in Node, in
// any bundler and in a plain page, with no file to find and no top-level await.

import bytes from "../pkg/stamina.wasm";
import { initSync } from "./load.js";

initSync(bytes);

export * from "./api.js";

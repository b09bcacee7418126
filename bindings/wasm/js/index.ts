// The entry that needs no set-up. The WebAssembly is inside it, so it works the same in Node, in
// any bundler and in a plain page, with no file to find and no top-level await.

import base64 from "../pkg/stamina.wasm";
import { initSync } from "./load.js";

// A plain loop starts sooner than the bundler's own decoder, or `Uint8Array.from`.
const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
initSync(bytes);

export * from "./api.js";

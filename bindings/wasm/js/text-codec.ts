// The build gives these to wasm-bindgen's glue in place of the globals, which jsdom lacks.

import "@kayahr/text-encoding/encodings/utf-8";

export { TextDecoder, TextEncoder } from "@kayahr/text-encoding/no-encodings";

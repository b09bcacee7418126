/** The build embeds the WebAssembly's bytes, so importing the file gives those. */
declare module "stamina-engine/stamina.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

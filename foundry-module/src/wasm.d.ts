/** The build embeds the file's bytes. */
declare module "stamina-engine/stamina.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

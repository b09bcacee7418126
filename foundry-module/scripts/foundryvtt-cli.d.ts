// The CLI comes without types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, pack: string): Promise<void>;
}

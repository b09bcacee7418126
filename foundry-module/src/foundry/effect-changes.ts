/** Where an active effect keeps its changes. */
export const changesPath = (): string =>
  game.release.generation < 14 ? "changes" : "system.changes";

/** An active effect's change that adds to a key. Foundry v14 names the modes that v13 numbers. */
export const adding = (key: string, value: string) => ({
  key,
  value,
  ...(game.release.generation < 14 ? { mode: 2 } : { type: "add" }),
});

// Logs a fault and lets play go on.

import { ID } from "./id.js";

export function logError(error: unknown): void {
  console.error(`${ID} |`, error);
}

/** Runs something whose failure must not undo, or hold up, the play that it follows. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    logError(error);
  }
}

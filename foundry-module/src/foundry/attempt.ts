// Logs a fault and lets play go on.

import { ID } from "./id.js";

export function logError(error: unknown): void {
  console.error(`${ID} |`, error);
}

/** Runs `work` and logs any error, for work whose failure must not stop or undo an action. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    logError(error);
  }
}

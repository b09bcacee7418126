/** What this page was opened with: `client`, `generation` and its copy of the world's `store`. */
export const session = { client: null, generation: 0, store: null, documentsReady: false };

export const isV14 = () => session.generation >= 14;

/** Calls code whose failure Foundry only logs. */
export function guarded(work) {
  try {
    return work();
  } catch (error) {
    session.client.logError(error);
  }
}

export function unmodelled(what) {
  throw new Error(`The host does not model ${what}`);
}

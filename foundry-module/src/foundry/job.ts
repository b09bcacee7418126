// A long calculation that shares the page with the canvas.

/** A calculation that yields wherever it can be paused. It may yield a result to show meanwhile. */
export type Job<Result, SoFar = never> = Generator<SoFar | undefined, Result>;

/** How long a job runs before the page may draw a frame. */
const SLICE_MS = 15;

/** Runs a job in slices, and drops it between two of them once `signal` is aborted. */
export async function runJob<SoFar>(
  job: Job<unknown, SoFar>,
  signal: AbortSignal,
  show: (soFar: SoFar) => void,
): Promise<void> {
  let since = performance.now();
  for (const soFar of job) {
    if (soFar !== undefined) show(soFar);
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    since = performance.now();
  }
}

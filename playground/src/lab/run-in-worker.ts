import type { Run, run } from "./run.js";

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve(result: Run | string): void; reject(): void }[] = [];

function start(): Worker {
  const started = new Worker("worker.js");
  started.addEventListener("message", ({ data }) => waiting.shift()?.resolve(data));
  started.addEventListener("error", (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject();
  });
  return started;
}

/** `run`, off the page's thread. It rejects if the worker cannot be loaded. */
export function runInWorker(...inputs: Parameters<typeof run>): Promise<Run | string> {
  return new Promise((resolve, reject) => {
    worker ??= start();
    worker.postMessage(inputs);
    waiting.push({ resolve, reject });
  });
}

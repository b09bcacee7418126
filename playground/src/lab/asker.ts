import type { Reply, Request } from "./odds/stages.js";
import type { Setup } from "./setup/setup.js";

const NO_WORKER =
  "The odds could not be worked out. Check the connection, then change anything to try again.";

/** Sends setups to the odds worker, which drops its work on an older one when a new one arrives. */
export class Asker {
  /** The latest reply. While the worker is busy it may be for an earlier setup. */
  reply: Reply | undefined;

  readonly #onReply: () => void;
  #worker: Worker | undefined;
  #asked: Request | undefined;

  constructor(onReply: () => void) {
    this.#onReply = onReply;
  }

  get progress(): "waiting" | "rough" | "final" {
    if (!this.reply || this.reply.id !== this.#asked?.id) return "waiting";
    return this.reply.final ? "final" : "rough";
  }

  ask(setup: Setup): void {
    if (setup === this.#asked?.setup) return;
    this.#asked = { id: (this.#asked?.id ?? 0) + 1, setup };
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#asked);
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.#take(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      if (this.#asked) this.#take({ ...this.#asked, answer: { problem: NO_WORKER }, final: true });
    });
    return worker;
  }

  #take(reply: Reply) {
    this.reply = reply;
    this.#onReply();
  }
}

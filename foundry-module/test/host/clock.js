// A browser holds back a chain of `setTimeout`s by 4 ms each.
const nextTask = globalThis.setImmediate ?? ((run) => scheduler.postTask(run));

/** Virtual time that jumps to each timer in turn, so delays are exact and cost nothing. */
export class Clock {
  now = 0;
  #timers = [];
  #running = null;

  setTimeout = (run, delay = 0) => {
    const timer = { run, due: this.now + delay };
    const earlier = this.#timers.findLastIndex(({ due }) => due <= timer.due);
    this.#timers.splice(earlier + 1, 0, timer);
    this.#running ??= this.#run();
    return timer;
  };

  clearTimeout = (timer) => {
    const index = this.#timers.indexOf(timer);
    if (index >= 0) this.#timers.splice(index, 1);
  };

  wait(delay) {
    return new Promise((resolve) => this.setTimeout(resolve, delay));
  }

  /** Resolves when nothing is left to happen. */
  async idle() {
    await new Promise(nextTask);
    await this.#running;
  }

  async #run() {
    for (;;) {
      await new Promise(nextTask);
      const timer = this.#timers.shift();
      if (!timer) break;
      this.now = timer.due;
      timer.run();
    }
    this.#running = null;
  }
}

/** Runs jobs one after another for each key, and jobs of different keys side by side. */
export class Queues {
  #tails = new Map<string, Promise<unknown>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = this.#tails.get(key)?.then(job) ?? job();
    const tail: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.#tails.get(key) === tail && this.#tails.delete(key));
    this.#tails.set(key, tail);
    return result;
  }
}

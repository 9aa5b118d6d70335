/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** The jobs that are running or waiting. */
  get length(): number {
    return this.#length;
  }

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#length++ === 0 ? job() : this.#last.then(job);
    const done = (): void => void this.#length--;
    this.#last = result.then(done, done);
    return result;
  }
}

/** Work that waits for the engine, of which only the latest matters. */
export class Job {
  #running = new AbortController();
  #fail;

  /** @param {(message: string) => void} fail is told why the work ended, unless it was stopped */
  constructor(fail) {
    this.#fail = fail;
  }

  /**
   * Stops any earlier work.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  start(work) {
    this.stop();
    const { signal } = this.#running;
    work(signal).catch((error) => {
      if (!signal.aborted) this.#fail(error.message);
    });
  }

  stop() {
    this.#running.abort();
    this.#running = new AbortController();
  }
}

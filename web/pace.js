/** Long work shares the page's one thread with the reader. */

/** With a frame's painting on top, this is well within the 100 ms that a reader would notice. */
const TURN_MS = 10;

/** @type {Promise<void> | undefined} */
let nextTurn;
let turnEnd = 0;

/**
 * To be awaited between the small parts of long work. All such work takes one turn together, and
 * then the page has its own.
 * @param {AbortSignal} signal
 */
export async function pace(signal) {
  if (!nextTurn) {
    turnEnd = performance.now() + TURN_MS;
    nextTurn = new Promise((resume) => setTimeout(() => resume((nextTurn = undefined))));
  } else if (performance.now() > turnEnd) {
    await nextTurn;
    return pace(signal);
  }
  signal.throwIfAborted();
}

/** Work of which one piece runs at a time: a new one ends the one before. */
export class Errand {
  /** @type {AbortController | undefined} */
  #running;
  #fail;

  /** @param {(message: string) => void} [fail] is told why the work ended, unless it was stopped */
  constructor(fail) {
    this.#fail = fail;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async start(work) {
    this.stop();
    const running = (this.#running = new AbortController());
    try {
      await work(running.signal);
    } catch (error) {
      if (running.signal.aborted) return;
      if (!this.#fail) throw error;
      this.#fail(/** @type {Error} */ (error).message);
    } finally {
      if (this.#running === running) this.#running = undefined;
    }
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }
}

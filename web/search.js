/** @import { Method } from "./data.js" */
/** @import { Board } from "./position.js" */
/** @import { StepSource } from "./step_sources.js" */
/** @import { Find, Moment } from "./stretch.js" */
import { pace } from "./pace.js";
import { Stretch, firstMoment } from "./stretch.js";

/** @typedef {(moment: Moment) => boolean} Goal once it holds, it must hold at every later step */

export const STRETCHES_HELD = 32;
const SHORTEST_STRETCH = 8;
/** Half of either is about one to a pixel across a tree, or along the slider. */
const MOST_MARKS = 1024;
const MOST_FINDS = 4096;

/**
 * A whole search, of any length, in bounded memory. It holds a few stretches of steps, and marks:
 * moments at even distances, from which any other stretch can be worked out again. When the marks
 * grow too many, every other one goes.
 */
export class Search {
  /** The furthest that it has been run. */
  frontier = firstMoment();
  /** @type {Find[]} in order; of very many, a sample that leaves no long gap where there are some */
  finds = [];
  #findsApart = 0;
  #marks = [this.frontier];
  #marksApart;
  /** @type {Stretch[]} */
  #held = [];
  /** The reader's stretch, which is never dropped. */
  #visited = new Stretch(this.frontier, new Uint32Array());
  /** @type {Stretch[]} the last two before the frontier, which show a search as it runs on */
  #newest = [];
  #stretchSteps;
  #source;

  /**
   * @param {Board} board
   * @param {Method} method
   * @param {StepSource} source
   * @param {number} mostSteps about how many to hold
   */
  constructor(board, method, source, mostSteps) {
    this.board = board;
    this.method = method;
    this.#source = source;
    this.#stretchSteps = Math.max(SHORTEST_STRETCH, Math.ceil(mostSteps / STRETCHES_HELD));
    this.#marksApart = this.#stretchSteps;
    this.mostSteps = this.#stretchSteps * STRETCHES_HELD;
  }

  /** The last step, so far as it is known. */
  get last() {
    return this.frontier.step;
  }

  get isComplete() {
    return this.frontier.kind === "end";
  }

  /** @param {number} step one past the end means the end */
  has(step) {
    return this.#holder(step) !== undefined;
  }

  /**
   * The moment that the reader is now at.
   * @param {number} step one that it has
   */
  visit(step) {
    this.#visited = this.#holder(step) ?? this.#visited;
    return this.#visited.at(Math.min(step, this.last));
  }

  /**
   * Runs on until a step is known, or the end.
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async extend(step, signal) {
    while (this.last < step && !this.isComplete) await this.#stretchAfter(this.frontier, signal);
  }

  /**
   * Makes it have a step.
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async hold(step, signal) {
    await this.extend(step, signal);
    if (this.has(step)) return;
    const wanted = Math.min(step, this.last);
    await this.holdFirst((moment) => moment.step >= wanted, signal);
  }

  /**
   * Makes it have the first moment that meets a goal.
   * @param {Goal} goal it must not hold at the first step
   * @param {AbortSignal} signal
   * @returns {Promise<Moment | undefined>} nothing if no step that is known so far does
   */
  async holdFirst(goal, signal) {
    if (!goal(this.frontier)) return undefined;
    const starts = [...this.#marks, ...this.#held.map(({ closing }) => closing)];
    let start = starts.reduce((best, next) => (next.step > best.step && !goal(next) ? next : best));
    let stretch;
    do {
      stretch = await this.#stretchAfter(start, signal);
      start = stretch.closing;
    } while (!goal(start));
    this.#keep(stretch);
    let [low, high] = [stretch.opening.step, stretch.closing.step];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (goal(stretch.at(middle))) high = middle;
      else low = middle;
    }
    return stretch.at(high);
  }

  /** All that is in memory of the tree, in order. A mark is a piece of no length. */
  pieces() {
    const marks = [...this.#marks, this.frontier].map((mark) => ({
      opening: mark,
      closing: mark,
      root: mark.node.path()[0],
      finds: [],
    }));
    return [...marks, ...this.#inMemory()].sort(
      (one, other) =>
        one.opening.step - other.opening.step || one.closing.step - other.closing.step,
    );
  }

  #inMemory() {
    return [...new Set([...this.#held, ...this.#newest, this.#visited])];
  }

  /** @param {number} step */
  #holder(step) {
    const wanted = this.isComplete ? Math.min(step, this.last) : step;
    return this.#inMemory().find((stretch) => stretch.has(wanted));
  }

  /** @param {Moment} opening */
  #heldAfter({ step }) {
    return this.#held.find(({ opening }) => opening.step === step);
  }

  /**
   * @param {Moment} opening
   * @param {AbortSignal} signal
   */
  async #stretchAfter(opening, signal) {
    await pace(signal);
    const held = this.#heldAfter(opening);
    if (held) return held;
    const words = await this.#source(opening, this.#stretchSteps, signal);
    signal.throwIfAborted();
    const stretch = new Stretch(opening, words);
    if (stretch.closing.step > this.last) this.#advance(stretch);
    if (this.#held.length < STRETCHES_HELD) this.#keep(stretch);
    return stretch;
  }

  /**
   * Makes room by dropping the stretch that is furthest away.
   * @param {Stretch} stretch
   */
  #keep(stretch) {
    if (this.#heldAfter(stretch.opening)) return;
    const distance = (/** @type {Stretch} */ { opening }) =>
      Math.abs(opening.step - stretch.opening.step);
    this.#held.push(stretch);
    this.#held.sort((one, other) => distance(one) - distance(other)).splice(STRETCHES_HELD);
  }

  /** @param {Stretch} stretch */
  #advance(stretch) {
    const { closing, finds } = stretch;
    this.#newest = [...this.#newest.slice(-1), stretch];
    this.frontier = closing;
    if (closing.step % this.#marksApart === 0) this.#marks.push(closing);
    if (this.#marks.length > MOST_MARKS) {
      this.#marksApart *= 2;
      this.#marks = this.#marks.filter(({ step }) => step % this.#marksApart === 0);
    }
    this.#sample(finds);
    if (this.finds.length > MOST_FINDS) {
      this.#findsApart = (2 * closing.step) / MOST_FINDS;
      this.#sample(this.finds.splice(1));
    }
  }

  /** @param {Find[]} finds */
  #sample(finds) {
    for (const find of finds) {
      const before = this.finds.at(-1)?.step ?? -Infinity;
      if (find.step - before > this.#findsApart) this.finds.push(find);
    }
  }
}

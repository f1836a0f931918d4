/** @import { Method } from "./data.js" */
/** @import { Board } from "./position.js" */
import { page } from "./data.js";
import { keyOf } from "./position.js";
import { Trace } from "./trace.js";

/** The stretch that each method has reached on one board. Each may take megabytes. */
export class Searches {
  #boardKey = "";
  /** @type {Map<Method, Trace>} */
  #held = new Map();

  /**
   * The stretch that has a step, or if that is far off, one on the way to it. So a call is always
   * short, and the caller repeats it until reaches() holds.
   * @param {Board} board
   * @param {Method} method
   * @param {number} step of the whole search
   */
  towards(board, method, step) {
    if (keyOf(board) !== this.#boardKey) this.#held.clear();
    this.#boardKey = keyOf(board);
    let trace = this.#held.get(method);
    if (!trace || trace.first >= Math.max(step, 1))
      trace = new Trace(board, method, page.mostSteps);
    else if (!reaches(trace, step)) trace = trace.next();
    this.#held.set(method, trace);
    return trace;
  }
}

/**
 * @param {Trace} trace
 * @param {number} step of the whole search
 */
export function reaches(trace, step) {
  return trace.complete || trace.first + trace.last >= step;
}

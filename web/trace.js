/** @import { Method } from "./data.js" */
/** @import { Kind, Step } from "./methods.js" */
/** @import { Board } from "./position.js" */
import { stepsOf } from "./methods.js";
import { Tree } from "./tree.js";

/** @typedef {{ Nodes: number, "Attack tests": number, Solutions: number }} Counters */

/** @type {Kind[]} */
const KINDS = ["root", "place", "attacked", "blocked", "solution", "back", "end"];
/** A step is kept in one word: its kind, row, column and attacker in five bits each, then its tests. */
const FIELD_BITS = 5;

/** @param {Step} step */
function packed({ kind, row, column, attacker, tests }) {
  return (
    [tests, attacker, column, row].reduce((word, field) => (word | field) << FIELD_BITS, 0) |
    KINDS.indexOf(kind)
  );
}

/**
 * A stretch of a search, indexed so that any of its steps is at hand without a replay. A long search
 * takes many stretches, and holding just one bounds the memory. Steps count from the stretch's
 * start, which is the last step of the stretch before.
 */
export class Trace {
  /** @type {Generator<Step, void>} */
  #steps;
  /** @type {Uint32Array} */
  #words;
  #length;
  /** @type {Counters} */
  #before;

  /**
   * @param {Board} board
   * @param {Method} method
   * @param {number} length the most steps to take
   * @param {Trace} [previous] see next()
   */
  constructor(board, method, length, previous) {
    this.board = board;
    this.method = method;
    this.#length = length;
    this.#steps = previous ? previous.#steps : stepsOf(board, method);
    /** @type {number} the steps of the whole search before this stretch */
    this.first = previous ? previous.first + previous.last : 0;
    this.#before = previous?.counters(previous.last) ?? {
      Nodes: 1,
      "Attack tests": 0,
      Solutions: 0,
    };
    this.#words = this.#record(previous ? [previous.#words[previous.last]] : []);
    /** @type {number} */
    this.last = this.#words.length - 1;
    this.complete = this.kind(this.last) === "end";

    /** @type {number[]} */
    const standing = previous?.at(previous.last).columns ?? [];
    this.tree = new Tree(this.#words.length + standing.length, standing);
    /** By step: the node that the search is at, and the counts so far in this stretch. */
    this.node = new Int32Array(this.#words.length).fill(standing.length);
    this.nodes = new Int32Array(this.#words.length).fill(this.tree.count);
    this.attackTests = new Int32Array(this.#words.length);
    this.solutions = new Int32Array(this.#words.length);
    /** @type {number[]} */
    this.solutionSteps = [];
    for (let step = 1; step <= this.last; step++) this.#index(step);
  }

  /**
   * The stretch after this one, which must not be complete. It can be asked for only once.
   * @returns {Trace}
   */
  next() {
    return new Trace(this.board, this.method, this.#length, this);
  }

  /** @param {number} step */
  kind(step) {
    return KINDS[this.#field(step, 0)];
  }

  /** @param {number} step */
  at(step) {
    return {
      kind: this.kind(step),
      row: this.#field(step, 1),
      column: this.#field(step, 2),
      attacker: this.#field(step, 3),
      columns: this.tree.columnsAt(this.node[step]),
    };
  }

  /**
   * Of the whole search.
   * @param {number} step
   * @returns {Counters}
   */
  counters(step) {
    return {
      Nodes: this.#before.Nodes + this.nodes[step] - this.nodes[0],
      "Attack tests": this.#before["Attack tests"] + this.attackTests[step],
      Solutions: this.#before.Solutions + this.solutions[step],
    };
  }

  /** @param {number[]} start */
  #record(start) {
    const words = new Uint32Array(this.#length + 1);
    words.set(start);
    let count = start.length;
    while (count < words.length) {
      const { done, value } = this.#steps.next();
      if (done) break;
      words[count++] = packed(value);
    }
    return words.slice(0, count);
  }

  /**
   * @param {number} step
   * @param {number} place
   */
  #field(step, place) {
    return (this.#words[step] >> (FIELD_BITS * place)) & (2 ** FIELD_BITS - 1);
  }

  /** @param {number} step */
  #index(step) {
    const { tree } = this;
    const kind = this.kind(step);
    let node = this.node[step - 1];
    if (kind === "place") {
      node = tree.enter(node, this.#field(step, 2), step);
    } else if (kind === "back" || kind === "end") {
      node = tree.leave(node, step);
    } else if (kind === "solution") {
      tree.solvedAt[node] = step;
      this.solutionSteps.push(step);
    } else if (tree.depth[node] === this.board.size) {
      tree.failedAt[node] = step;
    }
    this.node[step] = node;
    this.nodes[step] = tree.count;
    this.solutions[step] = this.solutionSteps.length;
    this.attackTests[step] = this.attackTests[step - 1] + (this.#words[step] >> (FIELD_BITS * 4));
  }
}

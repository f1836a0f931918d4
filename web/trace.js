/** @import { BoardData, Method } from "./data.js" */

/** @typedef {"root" | "place" | "attacked" | "blocked" | "solution" | "back" | "end"} Kind */

/** @type {Record<string, Kind>} */
const KINDS = {
  R: "root",
  P: "place",
  X: "attacked",
  H: "blocked",
  S: "solution",
  B: "back",
  E: "end",
};
const STEP_LENGTH = 6;
const RADIX = 32;
const NEVER = 2 ** 31 - 1;

/** The nodes of a search, numbered in the order of their visits. The root is node 0. */
export class Tree {
  /** @param {number} capacity */
  constructor(capacity) {
    this.count = 1;
    this.parent = new Int32Array(capacity);
    this.depth = new Uint8Array(capacity);
    this.column = new Uint8Array(capacity);
    /** The depth of the deepest node below. */
    this.reach = new Uint8Array(capacity);
    /** How many leaves lie to the left. */
    this.slot = new Int32Array(capacity);
    /** The first node that comes after the subtree. */
    this.after = new Int32Array(capacity).fill(NEVER);
    this.enteredAt = new Int32Array(capacity);
    this.solvedAt = new Int32Array(capacity).fill(NEVER);
    /** The step that shows a leaf to be a dead end. */
    this.failedAt = new Int32Array(capacity).fill(NEVER);
  }

  /**
   * @param {number} parent
   * @param {number} column
   * @param {number} step
   */
  enter(parent, column, step) {
    const node = this.count++;
    this.parent[node] = parent;
    this.depth[node] = this.reach[node] = this.depth[parent] + 1;
    this.column[node] = column;
    this.slot[node] = this.slot[node - 1] + (parent === node - 1 ? 0 : 1);
    this.enteredAt[node] = step;
    return node;
  }

  /**
   * @param {number} node
   * @param {number} step
   */
  leave(node, step) {
    const parent = this.parent[node];
    this.after[node] = this.count;
    this.reach[parent] = Math.max(this.reach[parent], this.reach[node]);
    if (this.count === node + 1 && this.solvedAt[node] === NEVER) {
      this.failedAt[node] = Math.min(this.failedAt[node], step);
    }
    return parent;
  }

  /**
   * The nodes from the root's child down to this one.
   * @param {number} node
   */
  pathTo(node) {
    const path = [];
    for (; node !== 0; node = this.parent[node]) path.unshift(node);
    return path;
  }

  /** @param {number} node */
  columnsAt(node) {
    return this.pathTo(node).map((ancestor) => this.column[ancestor]);
  }

  /**
   * @param {number} node
   * @param {number} visited how many nodes there are so far
   */
  children(node, visited = this.count) {
    const children = [];
    const end = Math.min(this.after[node], visited);
    for (let child = node + 1; child < end; child = this.after[child]) children.push(child);
    return children;
  }
}

/**
 * A recorded search, indexed so that any step is at hand without a replay. Each step of the text
 * is a letter, then in base 32 the row, the column, the attacker's row and, in two digits, the
 * attack tests.
 */
export class Trace {
  /**
   * @param {BoardData} board
   * @param {Method} method
   */
  constructor(board, method) {
    this.board = board;
    this.method = method;
    this.text = board.traces[method];
    const length = this.text.length / STEP_LENGTH;
    this.last = length - 1;
    this.complete = this.kind(this.last) === "end";
    this.tree = new Tree(length);
    /** By step: the node that the search is at, and the counters. */
    this.node = new Int32Array(length);
    this.nodes = new Int32Array(length).fill(1);
    this.attackTests = new Int32Array(length);
    this.solutions = new Int32Array(length);
    /** @type {number[]} */
    this.solutionSteps = [];
    for (let step = 1; step < length; step++) this.#index(step);
  }

  /** @param {number} step */
  kind(step) {
    return KINDS[this.text[step * STEP_LENGTH]];
  }

  /** @param {number} step */
  at(step) {
    return {
      kind: this.kind(step),
      row: this.#digit(step, 1),
      column: this.#digit(step, 2),
      attacker: this.#digit(step, 3),
      columns: this.tree.columnsAt(this.node[step]),
    };
  }

  /** @param {number} step */
  counters(step) {
    return {
      Nodes: this.nodes[step],
      "Attack tests": this.attackTests[step],
      Solutions: this.solutions[step],
    };
  }

  /**
   * @param {number} step
   * @param {number} place
   */
  #digit(step, place) {
    return parseInt(this.text[step * STEP_LENGTH + place], RADIX);
  }

  /** @param {number} step */
  #index(step) {
    const { tree } = this;
    const kind = this.kind(step);
    let node = this.node[step - 1];
    if (kind === "place") {
      node = tree.enter(node, this.#digit(step, 2), step);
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
    this.attackTests[step] =
      this.attackTests[step - 1] + this.#digit(step, 4) * RADIX + this.#digit(step, 5);
  }
}

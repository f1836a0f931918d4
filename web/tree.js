const NEVER = 2 ** 31 - 1;

/** The nodes of a search, numbered in the order of their visits. The root is node 0. */
export class Tree {
  /**
   * @param {number} capacity
   * @param {number[]} standing the columns of a path that an earlier stretch of the search began
   */
  constructor(capacity, standing) {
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
    /** Nodes up to this one may have had children before. */
    this.lastInherited = standing.length || -1;
    standing.forEach((column, parent) => this.enter(parent, column, 0));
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
    if (this.count === node + 1 && node > this.lastInherited && this.solvedAt[node] === NEVER) {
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

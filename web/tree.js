/** @import { Square } from "./position.js" */

/** A node of a search tree: a queen, and through its parent those that were placed before it. */
export class Node {
  /** @type {Node | undefined} */
  firstChild;
  /** @type {Node | undefined} */
  nextSibling;
  /** @type {Node | undefined} */
  lastChild;
  /** The steps that made the sibling before it and its own latest child, or 0 for none. */
  elderAt = 0;
  childAt = 0;
  /** The steps that show it to be a solution or a dead end, or 0 for none. */
  solvedAt = 0;
  failedAt = 0;
  /** @type {number[] | undefined} the steps, as words, in which its queen strikes squares out */
  strikes;

  /**
   * @param {Node | undefined} parent
   * @param {number} row
   * @param {number} column
   * @param {number} enteredAt the step that made it, which also tells it from every other node
   * @param {number} slot how many leaves lie to its left
   */
  constructor(parent, row, column, enteredAt, slot) {
    this.parent = parent;
    this.row = row;
    this.column = column;
    this.enteredAt = enteredAt;
    this.slot = slot;
    /** That of the last leaf below it. */
    this.lastSlot = slot;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
    /** The depth of the deepest node below it. */
    this.reach = this.depth;
  }

  /** @param {Node} child */
  adopt(child) {
    if (this.lastChild) this.lastChild.nextSibling = child;
    else this.firstChild = child;
    this.lastChild = child;
    return child;
  }

  /**
   * A copy whose tree is only the path down to it, so that the rest can be forgotten.
   * @returns {Node}
   */
  alone() {
    const parent = this.parent?.alone();
    const copy = new Node(parent, this.row, this.column, this.enteredAt, this.slot);
    copy.lastSlot = this.lastSlot;
    copy.reach = this.reach;
    copy.elderAt = this.elderAt;
    copy.childAt = this.childAt;
    copy.solvedAt = this.solvedAt;
    copy.failedAt = this.failedAt;
    copy.strikes = this.strikes?.slice();
    return parent ? parent.adopt(copy) : copy;
  }

  /**
   * From the root down to this one.
   * @returns {Node[]}
   */
  path() {
    const path = this.parent?.path() ?? [];
    path.push(this);
    return path;
  }

  /** @returns {Square[]} in the order in which they were placed */
  queens() {
    return this.path()
      .slice(1)
      .map(({ row, column }) => [row, column]);
  }

  /** Those of its queens, from the top row down. */
  columns() {
    return this.queens()
      .sort(([row], [other]) => row - other)
      .map(([, column]) => column);
  }
}

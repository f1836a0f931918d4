/** @import { Step } from "./step.js" */
import { kindOf, packed, testsOf, unpacked } from "./step.js";
import { Node } from "./tree.js";

/**
 * A solution, as the search came upon it.
 *
 * @typedef {object} Find
 * @property {number} number from 1
 * @property {number} step
 * @property {number} stepBefore that of the solution before, or 0
 * @property {number} slot its leaf's
 * @property {number[]} columns
 *
 * @typedef {object} Progress
 * @property {number} step
 * @property {Node} node where the search stands
 * @property {number} nodes how many it has made
 * @property {number} attackTests
 * @property {number} slot that of the newest node
 * @property {number} newestAt the step that made that node
 * @property {Find | undefined} find the latest
 *
 * @typedef {Step & Progress} Moment a step, and the state of the whole search after it
 */

/** @returns {Moment} */
export const firstMoment = () => ({
  ...unpacked(packed("root")),
  step: 0,
  node: new Node(undefined, 0, 0, 0, 0),
  nodes: 1,
  attackTests: 0,
  slot: 0,
  newestAt: 0,
  find: undefined,
});

/** Some steps of a search in a row, with the part of the tree that they visit. */
export class Stretch {
  /** @type {Find[]} */
  finds = [];
  /** @type {Node[]} the path at its opening's end, and then the nodes that its steps make */
  #nodes;
  #words;

  /**
   * @param {Moment} opening the step before its first
   * @param {Uint32Array} words
   */
  constructor(opening, words) {
    this.opening = opening;
    this.#words = words;
    this.#nodes = [opening.node.alone()];
    this.root = this.#nodes[0].path()[0];
    this.#grow();
    const last = this.at(opening.step + words.length);
    /** @type {Moment} the next stretch's opening, which keeps none of this one in memory */
    this.closing = { ...last, node: last.node.alone() };
  }

  /** @param {number} step */
  has(step) {
    return step >= this.opening.step && step <= this.closing.step;
  }

  /**
   * @param {number} step
   * @returns {Moment}
   */
  at(step) {
    const { opening } = this;
    const length = step - opening.step;
    let { attackTests } = opening;
    let [node] = this.#nodes;
    let made = 0;
    for (let index = 0; index < length; index++) {
      const word = this.#words[index];
      const kind = kindOf(word);
      attackTests += testsOf(word);
      if (kind === "place") node = this.#nodes[++made];
      else if (kind === "back") node = node.parent ?? node;
    }
    return {
      ...(length > 0 ? unpacked(this.#words[length - 1]) : opening),
      step,
      node,
      nodes: opening.nodes + made,
      attackTests,
      slot: made > 0 ? this.#nodes[made].slot : opening.slot,
      newestAt: made > 0 ? this.#nodes[made].enteredAt : opening.newestAt,
      find: this.finds.findLast((find) => find.step <= step) ?? opening.find,
    };
  }

  #grow() {
    let { step, slot, find } = this.opening;
    let [node] = this.#nodes;
    const leave = (/** @type {Node} */ left) => {
      left.lastSlot = slot;
      if (left.parent) left.parent.reach = Math.max(left.parent.reach, left.reach);
    };
    for (const word of this.#words) {
      step++;
      const kind = kindOf(word);
      if (kind === "place") {
        const { row, column } = unpacked(word);
        if (node.childAt) slot++;
        const child = new Node(node, row, column, step, slot);
        child.elderAt = node.childAt;
        node.childAt = step;
        node = node.adopt(child);
        this.#nodes.push(node);
      } else if (kind === "back" || kind === "end") {
        if (!node.childAt && !node.solvedAt) node.failedAt ||= step;
        leave(node);
        if (kind === "back") node = node.parent ?? node;
      } else if (kind === "strike") {
        (node.strikes ??= []).push(word);
      } else if (kind === "solution") {
        node.solvedAt = step;
        const [number, stepBefore] = [(find?.number ?? 0) + 1, find?.step ?? 0];
        find = { number, step, stepBefore, slot, columns: node.columns() };
        this.finds.push(find);
      } else if (unpacked(word).row < node.depth) {
        // Only a full board is refused for a queen that already stands.
        node.failedAt = step;
      }
    }
    node.path().reverse().forEach(leave);
  }
}

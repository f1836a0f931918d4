/** @import { Trace } from "./trace.js" */

/**
 * The part of a tree that is on screen. Leaves stand one slot apart, in the order of their visits.
 *
 * @typedef {object} Viewport
 * @property {number} left the slot at the left margin
 * @property {number} spacing pixels from one slot to the next
 * @property {number} width of the canvas
 * @property {number} height
 *
 * @typedef {{ node: number, x: number, y: number }} Star
 *
 * @typedef {object} Spot a node on screen
 * @property {number} node
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {Spot | undefined} parent
 * @property {boolean} onPath whether the search is at the node or below it
 * @property {number} [bottom] where a subtree that is too narrow to draw ends
 */

export const MARGIN = { left: 56, right: 24, top: 22, bottom: 24 };
const LARGEST_RADIUS = 11;
const NARROWEST_SUBTREE = 2;

/** @param {number} width */
export function innerWidth(width) {
  return Math.max(1, width - MARGIN.left - MARGIN.right);
}

/**
 * @param {Viewport} viewport
 * @param {number} slot
 */
export function slotX(viewport, slot) {
  return MARGIN.left + (slot - viewport.left) * viewport.spacing;
}

/**
 * @param {Viewport} viewport
 * @param {number} size
 * @param {number} depth
 */
export function depthY(viewport, size, depth) {
  return MARGIN.top + (depth * (viewport.height - MARGIN.top - MARGIN.bottom)) / Math.max(1, size);
}

/**
 * Where the solutions up to a step lie, even if their own nodes are too small to place.
 * @param {Trace} trace
 * @param {number} horizon
 * @param {Viewport} viewport
 */
export function starsOf(trace, horizon, viewport) {
  const y = depthY(viewport, trace.board.size, trace.board.size);
  return trace.solutionSteps
    .slice(0, trace.solutions[horizon])
    .map((step) => trace.node[step])
    .map((node) => ({ node, x: slotX(viewport, trace.tree.slot[node]), y }))
    .filter(({ x }) => x > MARGIN.left - 1 && x < viewport.width - MARGIN.right + 1);
}

/**
 * Places the nodes visited so far. Each stands over the middle of its leaves that are on screen, so
 * the path to the root never leaves the picture. The work depends on the pixels, not on the tree.
 * @param {Trace} trace
 * @param {number} step
 * @param {number} horizon the step up to which the tree is drawn
 * @param {Viewport} viewport
 */
export function layOut(trace, step, horizon, viewport) {
  const { tree, board } = trace;
  const visited = trace.nodes[horizon];
  const path = new Set([0, ...tree.pathTo(trace.node[step])]);
  const right = viewport.left + innerWidth(viewport.width) / viewport.spacing;
  const largest = Math.min(LARGEST_RADIUS, (depthY(viewport, board.size, 1) - MARGIN.top) * 0.42);
  /** @type {Spot[]} */
  const spots = [];

  /**
   * @param {number} node
   * @param {Spot | undefined} parent
   */
  function place(node, parent) {
    const first = Math.max(tree.slot[node], viewport.left);
    const last = Math.min(tree.slot[Math.min(tree.after[node], visited) - 1], right);
    if (first > last + 1e-6) return;
    const room = (last - first + 1) * viewport.spacing;
    const onPath = path.has(node);
    const x = slotX(viewport, (first + last) / 2);
    const y = depthY(viewport, board.size, tree.depth[node]);
    const radius = onPath ? largest : Math.min(largest, room * 0.44);
    /** @type {Spot} */
    const spot = { node, x, y, radius, parent, onPath };
    spots.push(spot);
    if (room < NARROWEST_SUBTREE && !onPath) {
      spot.bottom = depthY(viewport, board.size, tree.reach[node]);
    } else {
      for (const child of tree.children(node, visited)) place(child, spot);
    }
  }
  place(0, undefined);
  return spots;
}

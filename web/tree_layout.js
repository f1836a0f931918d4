/** @import { Search } from "./search.js" */
/** @import { Find, Moment } from "./stretch.js" */
/** @import { Node } from "./tree.js" */

/**
 * The part of a tree that is on screen. Leaves stand one slot apart, in the order of their visits.
 *
 * @typedef {object} Viewport
 * @property {number} left the slot at the left margin
 * @property {number} spacing pixels from one slot to the next
 * @property {number} width of the canvas
 * @property {number} height
 *
 * @typedef {{ find: Find, x: number, y: number }} Star
 *
 * @typedef {object} Spot a node on screen
 * @property {Node} node
 * @property {number} lastSlot
 * @property {Spot | undefined} parent
 * @property {boolean} onPath whether the search is at the node or below it
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} [bottom] where a subtree that is too narrow to draw ends
 *
 * @typedef {object} Fan the nodes between two moments, which are not in memory
 * @property {Moment} after
 * @property {Spot} top the lowest node above them all
 * @property {number} left
 * @property {number} right
 * @property {number} bottom
 *
 * @typedef {{ spots: Spot[], stars: Star[], fans: Fan[] }} Layout
 */

export const MARGIN = { left: 60, right: 20, top: 22, bottom: 24 };
const LARGEST_RADIUS = 11;
const NARROWEST_SUBTREE = 2;
const ROUNDING = 1e-6;

/** @param {number} width */
export function innerWidth(width) {
  return Math.max(1, width - MARGIN.left - MARGIN.right);
}

/**
 * @param {Viewport} viewport
 * @param {number} slot
 */
function slotX(viewport, slot) {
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
 * Places the nodes visited up to a horizon. Each stands over the middle of its leaves that are on
 * screen, so the path to the root never leaves the picture. The work depends on the pixels, not on
 * the tree.
 * @param {Search} search
 * @param {Moment} now
 * @param {Moment} horizon
 * @param {Viewport} viewport
 * @returns {Layout}
 */
export function layOut(search, now, horizon, viewport) {
  const { left, spacing } = viewport;
  const right = Math.min(left + innerWidth(viewport.width) / spacing, horizon.slot) + ROUNDING;
  const { size } = search.board;
  const y = (/** @type {number} */ depth) => depthY(viewport, size, depth);
  const path = new Set(now.node.path().map(({ enteredAt }) => enteredAt));
  const room = (/** @type {Spot} */ { node, lastSlot }) =>
    (Math.min(lastSlot, right) - Math.max(node.slot, left) + 1) * spacing;

  /** @type {Map<number, Spot>} a node that several pieces share gets one, parents first */
  const spots = new Map();
  /**
   * @param {Node} node
   * @param {Spot} [parent]
   */
  function gather(node, parent) {
    if (node.enteredAt > horizon.step || node.slot > right || node.lastSlot < left - ROUNDING)
      return;
    const onPath = path.has(node.enteredAt);
    const spot = spots.get(node.enteredAt) ?? {
      node,
      lastSlot: 0,
      parent,
      onPath,
      x: 0,
      y: 0,
      radius: 0,
    };
    spots.set(node.enteredAt, spot);
    // A later piece knows more of the node.
    spot.node = node;
    spot.lastSlot = Math.max(spot.lastSlot, node.lastSlot);
    if (!onPath && room(spot) < NARROWEST_SUBTREE) return;
    for (let child = node.firstChild; child; child = child.nextSibling) gather(child, spot);
  }
  const pieces = search.pieces();
  for (const { root } of pieces) gather(root);

  const largest = Math.min(LARGEST_RADIUS, (y(1) - MARGIN.top) * 0.42);
  for (const spot of spots.values()) {
    const { node, lastSlot, onPath } = spot;
    spot.x = slotX(viewport, (Math.max(node.slot, left) + Math.min(lastSlot, right)) / 2);
    spot.y = y(node.depth);
    spot.radius = onPath ? largest : Math.min(largest, room(spot) * 0.44);
    if (!onPath && room(spot) < NARROWEST_SUBTREE) spot.bottom = y(node.reach);
  }

  /** @type {Fan[]} */
  const fans = [];
  let after = pieces[0].closing;
  for (const { opening, closing } of pieces) {
    const isMissing = opening.step > after.step && after.step < horizon.step;
    if (isMissing && opening.slot >= left && after.slot <= right) {
      const above = opening.node.path().findLast(({ enteredAt }) => enteredAt <= after.step);
      const top = spots.get(above?.enteredAt ?? 0);
      const [from, to] = [Math.max(after.slot, left), Math.min(opening.slot, right)];
      const edges = { left: slotX(viewport, from), right: slotX(viewport, to) };
      if (top) fans.push({ after, top, ...edges, bottom: y(top.node.reach) });
    }
    if (closing.step > after.step) after = closing;
  }

  /** @type {Map<number, Star>} one to a pixel */
  const stars = new Map();
  for (const find of [search, ...pieces].flatMap(({ finds }) => finds)) {
    if (find.step > horizon.step || find.slot < left - ROUNDING || find.slot > right) continue;
    const x = slotX(viewport, find.slot);
    stars.set(Math.round(x), { find, x, y: y(size) });
  }
  return { spots: [...spots.values()], stars: [...stars.values()], fans };
}

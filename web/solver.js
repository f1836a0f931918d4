/**
 * Whether a position can be finished, and in how many ways, for a page that has no engine. Unlike
 * the textbook methods, it always fills the row with the fewest free squares. It works in short
 * slices, so the page stays alive.
 */

/** @import { Board } from "./position.js" */
import { freeSquares } from "./position.js";

/**
 * @typedef {number[] | "none" | "unknown"} Finding each row's column in some solution; or that
 *   there is none; or that the search gave up, which proves nothing
 *
 * @typedef {object} Solver
 * @property {(board: Board, signal: AbortSignal, length?: "short" | "long") => Promise<Finding>} find
 * @property {(board: Board, signal: AbortSignal) => Promise<number | undefined>} count nothing if
 *   it gives up
 */

/** A few milliseconds' worth. */
const NODES_IN_SLICE = 5000;
/** A long search takes a few seconds. */
const MOST_NODES = { short: 20000, long: 1000000 };

/** @param {number} bits */
function bitCount(bits) {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/**
 * The next row to fill: -1 if all are filled, and nothing at a dead end.
 * @param {number[]} masks each row's free columns
 * @param {number[]} columns each row's queen, or -1
 */
function tightestRow(masks, columns) {
  let [tightest, fewest, openRows, openColumns] = [-1, Infinity, 0, 0];
  for (let row = 0; row < masks.length; row++) {
    if (columns[row] >= 0) continue;
    const count = bitCount(masks[row]);
    if (count < fewest) [tightest, fewest] = [row, count];
    openRows++;
    openColumns |= masks[row];
  }
  return fewest === 0 || bitCount(openColumns) < openRows ? undefined : tightest;
}

/**
 * Yields at every node: a solution's columns, which it goes on to change, or else nothing.
 * @param {Board} board
 * @param {number} attempt each tries the columns in another order
 * @returns {Generator<number[] | undefined>}
 */
function* nodesOf(board, attempt) {
  const { size } = board;
  const start = freeSquares(board).map((row) =>
    row.reduce((mask, free, column) => mask | (Number(free) << column), 0),
  );
  const columns = Array(size).fill(-1);
  /** @type {{ masks: number[], row: number, untried: number }[]} */
  const path = [];
  for (let masks = start; size > 0;) {
    const row = tightestRow(masks, columns);
    yield row === -1 ? columns : undefined;
    if (row !== undefined && row >= 0) path.push({ masks, row, untried: masks[row] });
    while (path.at(-1)?.untried === 0) columns[path.splice(-1)[0].row] = -1;
    const choice = path.at(-1);
    if (!choice) return;
    const from = ((attempt + 1) * (path.length + 3) * 7) % size;
    const later = choice.untried & (-1 << from) || choice.untried;
    const queen = later & -later;
    choice.untried ^= queen;
    columns[choice.row] = 31 - Math.clz32(queen);
    masks = choice.masks.map((mask, other) => {
      const distance = Math.abs(other - choice.row);
      return mask & ~(queen | (queen << distance) | (queen >>> distance));
    });
  }
}

/**
 * @param {Iterable<number[] | undefined>} nodes
 * @param {number} most how many of them to visit
 * @param {AbortSignal} signal
 * @param {(columns: number[]) => boolean} found returns whether to go on
 * @returns {Promise<boolean>} whether it came to their end
 */
async function visit(nodes, most, signal, found) {
  let visited = 0;
  for (const solution of nodes) {
    if ((solution && !found(solution)) || visited > most) return false;
    // It rests at the start too, since many short searches in a row are a long one.
    if (visited++ % NODES_IN_SLICE > 0) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  }
  return true;
}

/** @type {Solver} */
export const ownSolver = {
  // A search can sink into a vast subtree without solutions, so it starts again with twice the nodes.
  async find(board, signal, length = "long") {
    /** @type {number[][]} */
    const found = [];
    const keep = (/** @type {number[]} */ columns) => found.push([...columns]) === 0;
    for (let attempt = 0, most = 500; most <= MOST_NODES[length]; attempt++, most *= 2) {
      if (await visit(nodesOf(board, attempt), most, signal, keep)) return "none";
      if (found.length > 0) return found[0];
    }
    return "unknown";
  },

  async count(board, signal) {
    let count = 0;
    const isWhole = await visit(nodesOf(board, 0), MOST_NODES.long, signal, () => ++count > 0);
    return isWhole ? count : undefined;
  },
};

/**
 * The three textbook methods, step for step as src/engines/textbook/ has them. A search's whole state
 * is its queens and its last step, so each method is written as a loop that can go on from any step.
 */

/** @import { Board } from "./position.js" */
/** @import { Step } from "./step.js" */
import { freeSquares } from "./position.js";
import { kindOf, packed, unpacked } from "./step.js";

/**
 * Tests a square against the queens of the rows above it.
 * @param {boolean[][]} free
 * @param {number[]} columns
 * @param {number} row
 * @param {number} column
 * @returns {number} a step, of the kind "place" if the square is safe
 */
function trySquare(free, columns, row, column) {
  if (!free[row][column]) return packed("blocked", row, column);
  for (let above = 0; above < row; above++) {
    const distance = Math.abs(column - columns[above]);
    if (distance === 0 || distance === row - above)
      return packed("attacked", row, column, above + 1, above);
  }
  return packed("place", row, column, row);
}

/**
 * The recursive and the iterative method, which take the same steps.
 * @param {Board} board
 * @param {number[]} columns the queens that stand; it is kept up to date
 * @param {Pick<Step, "kind" | "column">} last
 * @returns {Generator<number, void>}
 */
export function* backtrack(board, columns, last) {
  const { size } = board;
  const free = freeSquares(board);
  const isRowNew = last.kind === "root" || last.kind === "place";
  let column = isRowNew ? 0 : last.kind === "solution" ? size : last.column + 1;
  for (;;) {
    const row = columns.length;
    if (column === size) {
      const taken = columns.pop();
      if (taken === undefined) break;
      yield packed("back", row - 1, taken);
      column = taken + 1;
    } else if (row === size) {
      yield packed("solution");
      column = size;
    } else {
      const tried = trySquare(free, columns, row, column);
      if (kindOf(tried) === "place") {
        columns.push(column);
        column = 0;
      } else {
        column++;
      }
      yield tried;
    }
  }
  yield packed("end");
}

/**
 * The swaps that bring a prefix to the front, and the permutation that they leave.
 * @param {number[]} prefix
 * @param {number} size
 */
export function swapsFor(prefix, size) {
  const array = [...Array(size).keys()];
  const partners = prefix.map((column, row) => {
    const partner = array.indexOf(column);
    [array[row], array[partner]] = [column, array[row]];
    return partner;
  });
  return { array, partners };
}

/**
 * @param {boolean[][]} free
 * @param {number[]} columns
 * @returns {number} a step: a solution, or the first queen that is unsafe
 */
function judge(free, columns) {
  let tests = 0;
  for (let row = 0; row < columns.length; row++) {
    const tried = unpacked(trySquare(free, columns, row, columns[row]));
    tests += tried.tests;
    if (tried.kind !== "place") return packed(tried.kind, row, tried.column, tests, tried.attacker);
  }
  return packed("solution", 0, 0, tests);
}

/**
 * @param {Board} board
 * @param {number[]} prefix the columns of the rows that are fixed
 * @param {Pick<Step, "kind" | "column">} last
 * @returns {Generator<number, void>}
 */
export function* permute(board, prefix, last) {
  const { size } = board;
  const free = freeSquares(board);
  const { array, partners } = swapsFor(prefix, size);
  const swap = (/** @type {number} */ row, /** @type {number} */ other) =>
    ([array[row], array[other]] = [array[other], array[row]]);
  const isRowNew = last.kind === "root" || last.kind === "place";
  const JUDGED = size + 1;
  /** The row that the next one to fix swaps with. */
  let other = isRowNew
    ? prefix.length
    : last.kind === "back"
      ? array.indexOf(last.column) + 1
      : JUDGED;
  while (size > 0) {
    const row = partners.length;
    if (other < size) {
      swap(row, other);
      partners.push(other);
      yield packed("place", row, array[row]);
      other = row + 1;
    } else if (row === size && other !== JUDGED) {
      yield judge(free, array);
      other = JUDGED;
    } else {
      const partner = partners.pop();
      if (partner === undefined) break;
      yield packed("back", row - 1, array[row - 1]);
      swap(row - 1, partner);
      other = partner + 1;
    }
  }
  yield packed("end");
}

/**
 * Boards, and the rule of attack. Nothing here touches the page.
 *
 * @typedef {[row: number, column: number]} Square
 *
 * @typedef {object} Board it is never changed, but replaced
 * @property {number} size
 * @property {Square[]} queens the given ones
 * @property {Square[]} blocked
 */

export const LARGEST_SIZE = 32;

/**
 * @param {number} size
 * @returns {Board}
 */
export const emptyBoard = (size) => ({ size, queens: [], blocked: [] });

/** @param {Board} board */
export const isEmpty = (board) => board.queens.length + board.blocked.length === 0;

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export function includes(squares, [row, column]) {
  return squares.some((each) => each[0] === row && each[1] === column);
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export const without = (squares, square) => squares.filter((each) => !includes([square], each));

/**
 * Whether queens on two different squares attack each other.
 * @param {Square} one
 * @param {Square} other
 */
export function inLine([row, column], [otherRow, otherColumn]) {
  const rows = Math.abs(row - otherRow);
  const columns = Math.abs(column - otherColumn);
  return (rows === 0) !== (columns === 0) || (rows === columns && rows > 0);
}

/**
 * @param {Square} one
 * @param {Square} other it must be in line with the first
 */
export function lineBetween(one, other) {
  return one[0] === other[0] ? "row" : one[1] === other[1] ? "column" : "diagonal";
}

/**
 * @param {Square[]} queens
 * @returns {[Square, Square][]}
 */
export function attackingPairs(queens) {
  return queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((other) => inLine(queen, other))
      .map((other) => /** @type {[Square, Square]} */ ([other, queen])),
  );
}

/**
 * @param {number[]} columns
 * @returns {Square[]}
 */
export function squaresOf(columns) {
  return columns.map((column, row) => [row, column]);
}

/**
 * By row and column, whether a square is neither blocked nor attacked by a given queen.
 * @param {Board} board
 */
export function freeSquares({ size, queens, blocked }) {
  const free = Array.from({ length: size }, (_, row) =>
    Array.from(
      { length: size },
      (_, column) => !queens.some((queen) => inLine(queen, [row, column])),
    ),
  );
  for (const [row, column] of blocked) free[row][column] = false;
  return free;
}

/**
 * For a link: each square's row and column as digits in base 32, in reading order.
 * @param {Square[]} squares
 */
export function encodeSquares(squares) {
  const codes = squares.map((square) => square.map((line) => line.toString(LARGEST_SIZE)).join(""));
  return codes.sort().join("");
}

/**
 * @param {string} text
 * @param {number} size
 * @returns {Square[] | undefined} nothing unless they are squares of such a board
 */
export function decodeSquares(text, size) {
  /** @type {Square[]} */
  const squares = [...new Set(text.match(/..?/gs))].map((code) => [
    parseInt(code[0], LARGEST_SIZE),
    parseInt(code[1] ?? "", LARGEST_SIZE),
  ]);
  return squares.flat().every((line) => line < size) ? squares : undefined;
}

/**
 * The same for equal boards.
 * @param {Board} board
 */
export function keyOf({ size, queens, blocked }) {
  return `${size} ${encodeSquares(queens)} ${encodeSquares(blocked)}`;
}

/**
 * As the engine reads it.
 * @param {Board} board
 */
export function gridOf({ size, queens, blocked }) {
  const rows = Array.from({ length: size }, () => Array(size).fill("."));
  for (const [row, column] of blocked) rows[row][column] = "#";
  for (const [row, column] of queens) rows[row][column] = "Q";
  return rows.map((row) => `${row.join("")}\n`).join("");
}

/**
 * In the order in which backtracking finds solutions.
 * @param {number[]} columns
 * @param {number[]} others
 */
export function comesBefore(columns, others) {
  const row = columns.findIndex((column, at) => column !== others[at]);
  return row >= 0 && columns[row] < others[row];
}

/**
 * A puzzle and a player's marks, as the page holds them. A square is its place in reading order,
 * from 0, and a star is a queen. Nothing here touches the page.
 *
 * @typedef {object} Puzzle it is never changed, but replaced
 * @property {number} size
 * @property {number} stars how many queens each row, column and region holds
 * @property {string} regions a letter for each square
 */

import { counted, range } from "../dom.js";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/** Marks are a text with one of these for each square. */
export const [EMPTY, CROSS, QUEEN] = ".xQ";

/** K stars need size 4K. */
export const SIZE_PER_STAR = 4;
export const MOST_STARS = 6;

/**
 * The numbers of stars for which a board has room.
 * @param {number} size
 */
export const starsFor = (size) =>
  range(Math.min(MOST_STARS, Math.floor(size / SIZE_PER_STAR))).map((index) => index + 1);

/**
 * The whole puzzle in one word, which the engine reads.
 * @param {Puzzle} puzzle
 */
export const codeOf = ({ size, stars, regions }) => `${size}x${stars}.${regions}`;

/** @param {Puzzle} puzzle */
export const pieceOf = ({ stars }) => (stars > 1 ? "star" : "queen");

/** @param {Puzzle} puzzle */
export const titleOf = ({ size, stars }) =>
  `${size} × ${size}${stars > 1 ? `, ${stars} stars` : ""}`;

/** @param {Puzzle} puzzle */
export const rulesOf = (puzzle) =>
  `Put ${counted(puzzle.stars, pieceOf(puzzle))} in each row, column and region. No two may touch, not even at a corner.`;

/** @param {Puzzle} puzzle */
export const noMarks = ({ size }) => EMPTY.repeat(size * size);

/**
 * @param {number} square
 * @param {number} size
 * @returns {import("../position.js").Square}
 */
export const rowAndColumn = (square, size) => [Math.floor(square / size), square % size];

/**
 * @param {string} text marks or regions
 * @param {string} symbol
 */
export const squaresWith = (text, symbol) =>
  range(text.length).filter((square) => text[square] === symbol);

/**
 * @param {string} text marks or regions
 * @param {number[]} squares
 * @param {string} symbol
 */
export function replaced(text, squares, symbol) {
  const symbols = [...text];
  for (const square of squares) symbols[square] = symbol;
  return symbols.join("");
}

/**
 * The squares that touch a queen, or whose row, column or region is full without them. An empty one
 * gets an automatic cross, and a queen on one breaks a rule.
 * @param {Puzzle} puzzle
 * @param {string} marks
 */
export function ruledOut({ size, stars, regions }, marks) {
  const queens = squaresWith(marks, QUEEN);
  const linesOf = (/** @type {number} */ square) => {
    const [row, column] = rowAndColumn(square, size);
    return [row, size + column, 2 * size + LETTERS.indexOf(regions[square])];
  };
  const held = Array(2 * size + LETTERS.length).fill(0);
  for (const line of queens.flatMap(linesOf)) held[line]++;
  return range(size * size).filter((square) => {
    const touches = (/** @type {number} */ queen) =>
      queen !== square &&
      Math.abs((queen % size) - (square % size)) <= 1 &&
      Math.abs(queen - square) <= size + 1;
    const own = Number(marks[square] === QUEEN);
    return linesOf(square).some((line) => held[line] - own >= stars) || queens.some(touches);
  });
}

/** What this copy of the page was made with. Everything counts from 0. */

/** @import { Board } from "./position.js" */
import { range } from "./dom.js";
import { decodeSquares, emptyBoard, includes } from "./position.js";

/**
 * As apps/explorer/page.cpp writes it. A page that runs straight from web/ has none.
 *
 * @typedef {object} PageData
 * @property {number} base what people call the first row and column
 * @property {number} mostSteps how many steps of a search the page keeps in memory
 * @property {string} seed the first to try for local search
 * @property {{ size: number, queens: string, blocked: string }[]} boards those that have a button
 *
 * @typedef {keyof typeof METHOD_NAMES} Method
 * @typedef {keyof typeof LOCAL_METHOD_NAMES} LocalMethod
 */

/** @type {Partial<PageData>} */
const given = JSON.parse(document.getElementById("data")?.textContent ?? "{}");

export const page = {
  base: given.base ?? 1,
  mostSteps: given.mostSteps ?? 300000,
  seed: BigInt(given.seed ?? 1),
  /** @type {Board[]} */
  boards:
    given.boards?.map(({ size, queens, blocked }) => ({
      size,
      queens: decodeSquares(queens, size) ?? [],
      blocked: decodeSquares(blocked, size) ?? [],
    })) ?? range(5).map((index) => emptyBoard(4 + index)),
};

/**
 * What the user's file gave of a board: the fullest of the page's boards that is a part of it.
 * @param {Board} board
 */
export function givenIn({ size, queens, blocked }) {
  const marks = (/** @type {Board} */ board) => board.queens.length + board.blocked.length;
  return page.boards
    .filter((part) => part.size === size)
    .filter((part) => part.queens.every((square) => includes(queens, square)))
    .filter((part) => part.blocked.every((square) => includes(blocked, square)))
    .reduce((best, part) => (marks(part) > marks(best) ? part : best), emptyBoard(size));
}

export const METHOD_NAMES = {
  recursive: "Recursive",
  iterative: "Iterative",
  permutation: "Permutation",
  "forward-checking": "Forward checking",
  "fewest-values": "Fewest values",
  "las-vegas": "Las Vegas",
};

export const LOCAL_METHOD_NAMES = {
  greedy: "Greedy and swaps",
  "hill-climbing": "Hill climbing",
  "min-conflicts": "Min-conflicts",
  annealing: "Annealing",
  genetic: "Genetic",
};

/**
 * Whether the page runs a method itself. The others need the engine.
 * @param {string} method
 */
export const isOwn = (method) =>
  ["recursive", "iterative", "permutation", "greedy"].includes(method);

/**
 * A row or column as the reader numbers it.
 * @param {number} index
 */
export function label(index) {
  return String(index + page.base);
}

/** @param {import("./position.js").Square} square */
export function squareName([row, column]) {
  return `row ${label(row)}, column ${label(column)}`;
}

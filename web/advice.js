/** What the page tells a player about a position. */

/** @import { Board, Square } from "./position.js" */
import { label, squareName } from "./data.js";
import { counted, range } from "./dom.js";
import { attackingPairs, freeSquares, includes, lineBetween, without } from "./position.js";
import { countSolutions, findSolution } from "./solver.js";

/**
 * @typedef {[headline: string, detail: string]} Story
 * @typedef {{ story: Story, square?: Square }} Hint
 */

/** Each queen that might be to blame gets a search of this length. */
const NODES_FOR_BLAME = 20000;

/**
 * A broken rule, and the queen that breaks it.
 * @param {Board} board
 * @returns {{ text: string, square: Square } | undefined}
 */
function faultOf({ queens, blocked }) {
  const [pair] = attackingPairs(queens);
  if (pair) {
    const [one, other] = pair.map(squareName);
    return {
      text: `The queens at ${one} and at ${other} share a ${lineBetween(...pair)}.`,
      square: pair[1],
    };
  }
  const square = queens.find((queen) => includes(blocked, queen));
  return square && { text: `The queen at ${squareName(square)} is on a blocked square.`, square };
}

/**
 * The rows and columns without a queen, the one with the fewest free squares first.
 * @param {Board} board
 */
function openLines(board) {
  const free = freeSquares(board);
  const lines = ["row", "column"].flatMap((kind, axis) =>
    range(board.size)
      .filter((line) => !board.queens.some((queen) => queen[axis] === line))
      .map((line) => ({
        name: `${kind} ${label(line)}`,
        squares: range(board.size)
          .map((across) => /** @type {Square} */ (axis === 0 ? [line, across] : [across, line]))
          .filter(([row, column]) => free[row][column]),
      })),
  );
  return lines.sort((one, other) => one.squares.length - other.squares.length);
}

/** @param {Board} board */
export const isSolved = (board) =>
  board.size > 0 && board.queens.length === board.size && !faultOf(board);

/**
 * Whether a position can be finished, each time that more is known.
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Story>}
 */
export async function* outlookOf(board, signal) {
  const fault = faultOf(board);
  if (fault) return yield ["Not allowed", fault.text];
  if (isSolved(board)) return yield ["Solved", "No two queens attack each other."];
  const [tightest] = openLines(board);
  if (tightest?.squares.length === 0)
    return yield ["Dead end", `No square is free in ${tightest.name}.`];
  yield ["Thinking", "Can this be finished?"];
  const solution = await findSolution(board, signal);
  if (solution === "none") return yield ["Dead end", "There is no way to finish this position."];
  if (solution === "unknown")
    return yield ["Too hard", "A short search cannot tell whether this can be finished."];
  const toGo = `${counted(board.size - board.queens.length, "queen")} to go`;
  yield [toGo, "This can be finished."];
  const count = await countSolutions(board, signal);
  if (count !== undefined) yield [toGo, `This can be finished in ${counted(count, "way")}.`];
}

/**
 * For a position that cannot be finished: the latest queen without which it can.
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
async function blame(board, signal) {
  const canFinish = async (/** @type {Square[]} */ queens) =>
    Array.isArray(await findSolution({ ...board, queens }, signal, NODES_FOR_BLAME));
  for (const square of board.queens.toReversed()) {
    if (await canFinish(without(board.queens, square))) {
      return {
        story: [
          "Hint",
          `Take back the queen at ${squareName(square)}. Without it, this can be finished.`,
        ],
        square,
      };
    }
  }
  const square = board.queens.at(-1);
  if (square && (await canFinish([]))) {
    return {
      story: ["Hint", `More than one queen must go. Start with the one at ${squareName(square)}.`],
      square,
    };
  }
  const cause =
    board.blocked.length > 0 ? "Free some blocked squares." : "This size has no solution at all.";
  return { story: ["Hint", cause] };
}

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export async function hintFor(board, signal) {
  const fault = faultOf(board);
  if (fault)
    return { story: ["Hint", `${fault.text} Take back the marked one.`], square: fault.square };
  if (isSolved(board))
    return { story: ["Hint", "You are done. Clear the board, and look for another solution."] };
  const solution = await findSolution(board, signal);
  if (solution === "none") return blame(board, signal);
  if (solution === "unknown")
    return { story: ["Hint", "A short search finds no way on from here."] };
  const [{ name, squares }] = openLines(board);
  const square = squares.find(([row, column]) => solution[row] === column) ?? squares[0];
  const text =
    squares.length === 1
      ? `Only one square is free in ${name}: ${squareName(square)}.`
      : `Look at ${name}, since no line has fewer free squares. A queen at ${squareName(square)} leads to a solution.`;
  return { story: ["Hint", text], square };
}

/**
 * What the page tells a player about a position. It says only what a search has proved, so one that
 * gives up leads to no claim.
 */

/** @import { Board, Square } from "./position.js" */
/** @import { Solver } from "./solver.js" */
import { label, squareName } from "./data.js";
import { counted, range } from "./dom.js";
import {
  attackingPairs,
  freeSquares,
  inLine,
  includes,
  isEmpty,
  lineBetween,
  squaresOf,
  without,
} from "./position.js";

/**
 * @typedef {[headline: string, detail: string]} Story
 * @typedef {{ story: Story, squares?: Square[] }} Hint
 *
 * @typedef {object} Game
 * @property {Board} board
 * @property {Board} given the part of the board that the player may not change
 * @property {Solver} solver
 * @property {AbortSignal} signal
 */

/** With more free squares, as on an empty board of size 18, no count ends in time. */
const MOST_SQUARES_COUNTED = 300;
const MOST_SQUARES_NAMED = 3;

/**
 * A broken rule, and the queens that break it.
 * @param {Board} board
 * @returns {{ text: string, squares: Square[] } | undefined}
 */
function faultOf({ queens, blocked }) {
  const [pair] = attackingPairs(queens);
  if (pair) {
    const [one, other] = pair.map(squareName);
    return {
      text: `The queens at ${one} and at ${other} share a ${lineBetween(...pair)}.`,
      squares: pair,
    };
  }
  const queen = queens.find((each) => includes(blocked, each));
  return (
    queen && { text: `The queen at ${squareName(queen)} is on a blocked square.`, squares: [queen] }
  );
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
        holds: (/** @type {Square} */ square) => square[axis] === line,
        squares: range(board.size)
          .map((across) => /** @type {Square} */ (axis === 0 ? [line, across] : [across, line]))
          .filter(([row, column]) => free[row][column]),
      })),
  );
  return lines.sort((one, other) => one.squares.length - other.squares.length);
}

/**
 * Why a position cannot be finished, if that shows within one move.
 * @param {Board} board
 */
function obstacleOf(board) {
  const lines = openLines(board);
  if (lines[0]?.squares.length === 0) return `No square is free in ${lines[0].name}.`;
  const emptiesLine = (/** @type {Square} */ queen) =>
    lines.some(({ holds, squares }) => !holds(queen) && squares.every((s) => inLine(queen, s)));
  const line = lines.find(({ squares }) => squares.every(emptiesLine));
  return (
    line &&
    `Wherever the queen of ${line.name} goes, it leaves a row or column without a free square.`
  );
}

/**
 * Explains a board that has no solution, whatever the player does.
 * @param {Game} game
 * @returns {Promise<Story | undefined>}
 */
async function hopelessness({ given, solver, signal }) {
  const reason = faultOf(given)?.text ?? obstacleOf(given);
  if (!reason && (await solver.find(given, signal)) !== "none") return undefined;
  const subject = isEmpty(given) ? `Size ${given.size}` : "The given board";
  return [
    "No solution",
    `${subject} has none, whatever you do. ${reason ?? "A search has tried every way."}`,
  ];
}

/**
 * @param {Board} board
 * @param {Game} game
 */
async function countIfQuick(board, { solver, signal }) {
  const isVast = freeSquares(board).flat().filter(Boolean).length > MOST_SQUARES_COUNTED;
  return isVast ? undefined : solver.count(board, signal);
}

/** @param {Board} board */
export const isSolved = (board) =>
  board.size > 0 && board.queens.length === board.size && !faultOf(board);

/**
 * What a solved board is among the solutions, if they can be counted.
 * @param {Game} game
 */
async function standingOf(game) {
  const count = await countIfQuick(game.given, game);
  if (count === undefined) return "";
  return count === 1
    ? " This is the only solution."
    : ` This is one of ${counted(count, "solution")}: clear the board, and look for another.`;
}

/**
 * Whether a position can be finished, each time that more is known.
 * @param {Game} game
 * @returns {AsyncGenerator<Story>}
 */
export async function* outlookOf(game) {
  const { board, given, solver, signal } = game;
  if (isSolved(board)) {
    const safe = "No two queens attack each other.";
    yield ["Solved", safe];
    return yield ["Solved", safe + (await standingOf(game))];
  }
  const fault = faultOf(board);
  if (fault && !faultOf(given)) return yield ["Not allowed", fault.text];
  const obstacle = fault?.text ?? obstacleOf(board);
  yield obstacle ? ["Dead end", obstacle] : ["Thinking", "Can this be finished?"];
  const finding = obstacle ? "none" : await solver.find(board, signal);
  if (finding === "unknown")
    return yield ["Too hard", "A short search cannot tell whether this can be finished."];
  if (finding === "none") {
    const deadEnd = obstacle ?? "There is no way to finish this position.";
    return yield (await hopelessness(game)) ?? ["Dead end", deadEnd];
  }
  const toGo = `${counted(board.size - board.queens.length, "queen")} to go`;
  yield [toGo, "This can be finished."];
  const count = await countIfQuick(board, game);
  if (count === 1)
    yield [toGo, "This can be finished in only one way, so each queen has its place."];
  else if (count) yield [toGo, `This can be finished in ${counted(count, "way")}.`];
}

/**
 * A solution of the given board that is close to a position which has none.
 * @param {Game} game
 */
async function nearSolution({ board, given, solver, signal }) {
  const own = board.queens.filter((queen) => !includes(given.queens, queen)).reverse();
  const withoutLatest = (/** @type {number} */ count) =>
    own.slice(0, count).reduce(without, board.queens);
  const easier = [
    ...own.map((queen) => ({ ...board, queens: without(board.queens, queen) })),
    ...(board.blocked.length > given.blocked.length ? [{ ...board, blocked: given.blocked }] : []),
    ...own.slice(1).map((_, index) => ({ ...board, queens: withoutLatest(index + 2) })),
  ];
  for (const position of easier) {
    const finding = await solver.find(position, signal, "short");
    if (Array.isArray(finding)) return finding;
  }
  return solver.find(given, signal);
}

/**
 * @param {string} noun
 * @param {Square[]} squares
 */
function named(noun, squares) {
  if (squares.length > MOST_SQUARES_NAMED) return `the ${squares.length} framed ${noun}s`;
  return `the ${noun}${squares.length > 1 ? "s" : ""} at ${squares.map(squareName).join(" and at ")}`;
}

/**
 * For a position that cannot be finished: marks of the player's without which it can.
 * @param {Game} game
 * @returns {Promise<Hint>}
 */
async function blame(game) {
  const solution = await nearSolution(game);
  if (!Array.isArray(solution))
    return { story: ["Hint", "This cannot be finished, and a short search cannot tell why."] };
  const queens = game.board.queens.filter(([row, column]) => solution[row] !== column);
  const blocked = game.board.blocked.filter(([row, column]) => solution[row] === column);
  const sentences = [
    queens.length > 0 && `Take back ${named("queen", queens)}.`,
    blocked.length > 0 && `Unblock ${named("square", blocked)}.`,
    "Then this can be finished.",
  ];
  return { story: ["Hint", sentences.filter(Boolean).join(" ")], squares: [...queens, ...blocked] };
}

/**
 * @param {Game} game
 * @returns {Promise<Hint>}
 */
export async function hintFor(game) {
  const { board, given, solver, signal } = game;
  if (isSolved(board)) return { story: ["Hint", `You are done.${await standingOf(game)}`] };
  const fault = faultOf(board);
  const finding = fault ? "none" : await solver.find(board, signal);
  if (finding === "unknown")
    return { story: ["Hint", "A short search finds no way on from here."] };
  if (finding === "none") {
    const story = await hopelessness(game);
    if (story) return { story };
    if (!fault) return blame(game);
    const squares = given.queens.reduce(without, fault.squares).slice(-1);
    return { story: ["Hint", `${fault.text} Take back the framed one.`], squares };
  }
  const [{ name, holds, squares }] = openLines(board);
  const square = /** @type {Square} */ (squaresOf(finding).find(holds));
  const text =
    squares.length === 1
      ? `Only one square is free in ${name}: ${squareName(square)}.`
      : `Look at ${name}, since no line has fewer free squares. A queen at ${squareName(square)} leads to a solution.`;
  return { story: ["Hint", text], squares: [square] };
}

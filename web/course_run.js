/** A run of one of the course's local searches, from the engine's trace. */

/** @import { Note } from "./board.js" */
/** @import { LocalMethod } from "./data.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Square } from "./position.js" */
/** @import { Picture, Run } from "./repair_view.js" */
import { label } from "./data.js";
import { counted, digits, range } from "./dom.js";
import { attackingPairs, emptyBoard, inLine, squaresOf } from "./position.js";
import { runTrace } from "./step_sources.js";

/**
 * A line of the trace.
 * @typedef {{ word: string, numbers: number[] }} Line a square, or the columns of a whole board
 */

const LINE = /^(\w+)([ \d]*)(?:, attacks (\d+))?$/gm;
/** On a larger board, a number would be too small to read. */
const LARGEST_NUMBERED = 16;

/**
 * For each square without a queen, the attacking pairs if its row's queen moved there.
 * @param {Square[]} queens
 * @param {number} pairs as they stand
 * @returns {Note[]}
 */
function pairsAfterEachMove(queens, pairs) {
  const attackers = (/** @type {Square} */ square) =>
    queens.filter((queen) => queen[0] !== square[0] && inLine(queen, square)).length;
  const moves = queens.flatMap(([row, from]) =>
    range(queens.length)
      .filter((column) => column !== from)
      .map((column) => ({
        square: /** @type {Square} */ ([row, column]),
        left: pairs - attackers([row, from]) + attackers([row, column]),
      })),
  );
  const least = Math.min(pairs - 1, ...moves.map(({ left }) => left));
  return moves.map(({ square, left }) => ({ square, text: String(left), ringed: left === least }));
}

/**
 * @param {LocalMethod} method
 * @param {Line} line
 * @param {number} step
 * @param {number[]} before the columns
 * @param {number[]} pairs before the step, and after it
 * @returns {Picture["story"]}
 */
function tell(method, { word, numbers: [row, column] }, step, before, [pairsBefore, pairs]) {
  const attacking = counted(pairs, "attacking pair");
  const change =
    pairs === pairsBefore
      ? `Still ${attacking}.`
      : `Attacking pairs: from ${pairsBefore} to ${pairs}.`;
  const queen = `The queen of row ${label(row)}`;
  switch (word) {
    case "start":
      return [
        "Start",
        `${method === "genetic" ? "The best of the random boards" : "The first board"} has ${attacking}. Press play.`,
      ];
    case "generation":
      return [`Generation ${digits(step)}`, `Its best board has ${attacking}.`];
    case "refuse":
      return [
        "Decline",
        `${queen} stays, since column ${label(column)} would add attacking pairs.`,
      ];
    case "move":
      return before[row] === column
        ? ["Stay", `${queen} is given the square that it is on. ${change}`]
        : [
            pairs > pairsBefore ? "Move, for the worse" : "Move",
            `${queen} goes from column ${label(before[row])} to ${label(column)}. ${change}`,
          ];
    case "solution":
      return ["Solved", "No two queens attack each other."];
    default:
      return method === "hill-climbing"
        ? ["Stuck", `No move leaves fewer than ${attacking}. Another try may have more luck.`]
        : [
            "Gave up",
            `It has used up its steps, and is left with ${attacking}. Another try may have more luck.`,
          ];
  }
}

/**
 * @param {Engine} engine
 * @param {LocalMethod} method
 * @param {number} size
 * @param {string} seed
 * @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function courseRun(engine, method, size, seed, signal) {
  /** @type {Line[]} a try has a limit on its steps */
  const lines = [];
  /** @type {number[]} */
  const pairs = [];
  const read = (/** @type {string} */ text) => {
    for (const [, word, numbers, attacks] of text.matchAll(LINE)) {
      lines.push({ word, numbers: numbers.split(" ").slice(1).map(Number) });
      pairs.push(attacks ? Number(attacks) : pairs[pairs.length - 1]);
    }
  };
  await runTrace(engine, emptyBoard(size), ["--algorithm", method, "--seed", seed], read, signal);
  return {
    pairs,
    isSolved: lines[lines.length - 1].word === "solution",
    command: `nqueens trace ${size} --algorithm ${method} --seed ${seed}`,
    at(step) {
      /** @type {number[]} */
      let columns = [];
      let before = columns;
      let moves = 0;
      for (let at = 0; at <= step; at++) {
        const { word, numbers } = lines[at];
        if (at === step) before = [...columns];
        if (word === "start" || word === "generation") columns = [...numbers];
        if (word === "move") columns[numbers[0]] = numbers[1];
        if (word === "generation" || word === "move") moves++;
      }
      const { word, numbers } = lines[step];
      const [row, column] = numbers;
      const queens = squaresOf(columns);
      const solved = word === "solution";
      const isNumbered = method === "hill-climbing" && size <= LARGEST_NUMBERED && pairs[step] > 0;
      const ghost =
        word === "refuse" ? column : word === "move" && !isNumbered ? before[row] : undefined;
      return {
        scene: {
          size,
          queens,
          solved,
          conflicts: attackingPairs(queens),
          framed: word === "move" || word === "refuse" ? [[row, column]] : [],
          ghosts: ghost === undefined ? [] : [[row, ghost]],
          notes: isNumbered ? pairsAfterEachMove(queens, pairs[step]) : [],
        },
        story: tell(method, lines[step], step, before, [pairs[step - 1], pairs[step]]),
        counters: { [method === "genetic" ? "Generations" : "Moves"]: moves },
      };
    },
  };
}

/** Solutions by class: those that are rotations and reflections of each other. */

/** @import { Board } from "./position.js" */
import { backtrack } from "./methods.js";
import { comesBefore, freeSquares } from "./position.js";
import { kindOf } from "./step.js";

/** @typedef {{ relation: string, columns: number[] }} Member */

const STEPS_BETWEEN_PAUSES = 20000;

/** @param {number[]} columns */
function turnedClockwise(columns) {
  return columns.map((_, row) => columns.length - 1 - columns.indexOf(row));
}

/**
 * A solution's eight images, the plainest first.
 * @param {number[]} columns
 * @returns {Member[]}
 */
function imagesOf(columns) {
  const quarter = turnedClockwise(columns);
  const half = turnedClockwise(quarter);
  const threeQuarters = turnedClockwise(half);
  return [
    { relation: "first found", columns },
    { relation: "mirrored ↔", columns: half.toReversed() },
    { relation: "flipped ↕", columns: columns.toReversed() },
    { relation: "turned 90°", columns: quarter },
    { relation: "turned 180°", columns: half },
    { relation: "turned 270°", columns: threeQuarters },
    { relation: "reflected ╲", columns: threeQuarters.toReversed() },
    { relation: "reflected ╱", columns: quarter.toReversed() },
  ];
}

/**
 * Each class, when backtracking comes to its first solution. Its other members are that one's images
 * which the board allows, so a class is whole at once, and nothing has to be remembered.
 * @param {Board} board
 * @param {number[] | undefined} after the first solution of the class to go on from
 * @param {() => Promise<void>} pause awaited now and then
 * @returns {AsyncGenerator<Member[], void>}
 */
export async function* classesOf(board, after, pause) {
  const free = freeSquares(board);
  const standing = [...(after ?? [])];
  let steps = 0;
  for (const word of backtrack(board, standing, { kind: after ? "solution" : "root", column: 0 })) {
    if (++steps % STEPS_BETWEEN_PAUSES === 0) await pause();
    if (kindOf(word) !== "solution") continue;
    const images = imagesOf([...standing]).filter(({ columns }) =>
      columns.every((column, row) => free[row][column]),
    );
    if (images.some(({ columns }) => comesBefore(columns, standing))) continue;
    const keys = images.map(({ columns }) => columns.join());
    yield images.filter((_, index) => keys.indexOf(keys[index]) === index);
    await pause();
  }
}

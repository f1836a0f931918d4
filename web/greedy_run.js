/** A run of the library's own local search: a greedy start, and its repair. */

/** @import { RepairStep } from "./local_search.js" */
/** @import { Square } from "./position.js" */
/** @import { Run } from "./repair_view.js" */
import { label, page, squareName } from "./data.js";
import { instructiveSeed, repairSteps } from "./local_search.js";
import { pace } from "./pace.js";
import { attackingPairs, inLine, includes } from "./position.js";

/**
 * The board after a step of local search.
 *
 * @typedef {object} State
 * @property {Square[]} queens
 * @property {Square[]} framed where the step put queens
 * @property {Square[]} left where it took them from
 * @property {number} swaps
 * @property {number} restarts
 * @property {[headline: string, detail: string]} story
 */

/** @type {State} */
const START = {
  queens: [],
  framed: [],
  left: [],
  swaps: 0,
  restarts: 0,
  story: ["Start", "The columns are shuffled. Each will take the topmost row that is safe for it."],
};

/**
 * @param {State} before
 * @param {RepairStep} step
 * @returns {State}
 */
function after(before, { kind, queen, attacker, partner }) {
  const { queens, swaps, restarts } = before;
  const [row, column] = queen;
  if (kind === "place" || kind === "force") {
    const columnName = `Column ${label(column)}`;
    return {
      ...before,
      queens: [...queens, queen],
      framed: [queen],
      left: [],
      story:
        kind === "place"
          ? ["Place", `${columnName} is safe in row ${label(row)}.`]
          : ["Force", `${columnName} found no safe row, so it takes row ${label(row)} for now.`],
    };
  }
  const why = `The queen at ${squareName(queen)} shared a diagonal with that of row ${label(attacker?.[0] ?? row)}`;
  if (!partner) {
    return {
      ...START,
      swaps,
      restarts: restarts + 1,
      story: ["Restart", `${why}, and no swap frees it.`],
    };
  }
  const left = [queen, partner];
  /** @type {Square[]} */
  const framed = [
    [row, partner[1]],
    [partner[0], column],
  ];
  const others = queens.filter((each) => !includes(left, each));
  // The method looks only at the queens that have settled, and a forced one has not.
  const waiting = others.find((other) => framed.some((square) => inLine(other, square)));
  const outcome = waiting
    ? `Only forced queens, which still wait for repair, attack the new squares, as that of row ${label(waiting[0])} does`
    : "Both new squares are safe";
  return {
    queens: [...others, ...framed],
    framed,
    left,
    swaps: swaps + 1,
    restarts,
    story: ["Swap", `${why}. It trades columns with row ${label(partner[0])}. ${outcome}.`],
  };
}

/**
 * @param {number} size
 * @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function greedyRun(size, signal) {
  const seed = await instructiveSeed(size, page.seed, () => pace(signal));
  const steps = repairSteps(size, seed);
  const states = [START];
  for (const step of steps) states.push(after(states[states.length - 1], step));
  const conflicts = states.map(({ queens }) => attackingPairs(queens));
  return {
    pairs: conflicts.map(({ length }) => length),
    isSolved: true,
    landmark: steps.findLastIndex(({ kind }) => kind === "place" || kind === "force") + 1,
    command: `nqueens solve ${size} --algorithm local-search --seed ${seed}`,
    at(step) {
      const { queens, framed, left, swaps, restarts, story } = states[step];
      const solved = step === steps.length;
      return {
        scene: { size, queens, framed, ghosts: left, solved, conflicts: conflicts[step] },
        story: solved ? ["Solved", `${story[1]} No two queens attack each other.`] : story,
        counters: { Queens: queens.length, Swaps: swaps, Restarts: restarts },
      };
    },
  };
}

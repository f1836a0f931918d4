/** @import { RepairStep } from "./local_search.js" */
/** @import { Timeline } from "./player.js" */
/** @import { Square } from "./position.js" */
import { label, page, squareName } from "./data.js";
import { byId, html, svg } from "./dom.js";
import { instructiveSeed, repairSteps } from "./local_search.js";
import { attackingPairs, includes } from "./position.js";
import { showStep } from "./search_view.js";

/**
 * The board after a step of local search.
 *
 * @typedef {object} Moment
 * @property {Square[]} queens
 * @property {Square[]} framed where the step put queens
 * @property {Square[]} left where it took them from
 * @property {number} swaps
 * @property {number} restarts
 * @property {[headline: string, detail: string]} story
 */

/** @type {Moment} */
const START = {
  queens: [],
  framed: [],
  left: [],
  swaps: 0,
  restarts: 0,
  story: ["Start", "The columns are shuffled. Each will take the topmost row that is safe for it."],
};

/**
 * @param {Moment} before
 * @param {RepairStep} step
 * @returns {Moment}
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
  return {
    queens: [...queens.filter((each) => !includes(left, each)), ...framed],
    framed,
    left,
    swaps: swaps + 1,
    restarts,
    story: [
      "Swap",
      `${why}. It trades columns with row ${label(partner[0])}, since both new squares are safe.`,
    ],
  };
}

/**
 * @param {number[]} values one for each step
 * @param {number} step the last one to draw
 */
function chart(values, step) {
  const top = Math.max(1, ...values);
  const d = values.slice(0, step + 1).map((value, at) => `H${at}V${top - value}`);
  const frame = { viewBox: `0 0 ${values.length - 1} ${top}`, preserveAspectRatio: "none" };
  return [
    html("p", {}, html("span", {}, String(top)), html("span", {}, "0")),
    svg("svg", { ...frame, "aria-hidden": true }, svg("path", { d: `M0 ${top}${d.join("")}` })),
  ];
}

/**
 * Local search on a larger board.
 * @param {number} size
 * @param {boolean} isBoardEmpty whether the other views' board is
 * @returns {Timeline}
 */
export function repairTimeline(size, isBoardEmpty) {
  const seed = instructiveSeed(size, page.seed);
  const steps = repairSteps(size, seed);
  byId("repair-command").textContent =
    `nqueens solve ${size} --algorithm local-search --seed ${seed}`;
  const moments = [START];
  for (const step of steps) moments.push(after(moments[moments.length - 1], step));
  const pairs = moments.map((moment) => attackingPairs(moment.queens));
  const pairCounts = pairs.map((attacking) => attacking.length);
  return {
    first: 0,
    last: steps.length,
    isCut: false,
    landmark: steps.findLastIndex(({ kind }) => kind === "place" || kind === "force") + 1,
    solutionSteps: [steps.length],
    notice: isBoardEmpty
      ? ""
      : "Local search uses empty boards of its own, without your queens and blocked squares.",
    render(step) {
      const { queens, framed, left, swaps, restarts, story } = moments[step];
      const solved = step === steps.length;
      showStep(
        byId("repair"),
        { size, queens, framed, ghosts: left, solved, conflicts: pairs[step] },
        solved ? ["Solved", `${story[1]} No two queens attack each other.`] : story,
        { Queens: queens.length, Conflicts: pairCounts[step], Swaps: swaps, Restarts: restarts },
      );
      byId("repair-chart").replaceChildren(...chart(pairCounts, step));
    },
  };
}

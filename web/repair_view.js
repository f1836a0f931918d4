/** @import { RepairData, RepairStep, Square } from "./data.js" */
/** @import { Timeline } from "./player.js" */
import { inLine } from "./board.js";
import { label } from "./data.js";
import { byId, html, svg } from "./dom.js";
import { showStep } from "./search_view.js";

/**
 * The board after a step of local search.
 *
 * @typedef {object} Moment
 * @property {Square[]} queens
 * @property {number[]} moved the rows that the step changed
 * @property {number} swaps
 * @property {number} restarts
 * @property {[headline: string, detail: string]} story
 */

/** @type {Moment} */
const START = {
  queens: [],
  moved: [],
  swaps: 0,
  restarts: 0,
  story: ["Start", "The columns are shuffled. Each will take the topmost row that is safe for it."],
};

/**
 * @param {Moment} before
 * @param {RepairStep} step
 * @returns {Moment}
 */
function after(before, [kind, row, column, otherRow]) {
  const { queens, swaps, restarts } = before;
  const square = `Column ${label(column)}`;
  switch (kind) {
    case "place":
    case "force":
      return {
        ...before,
        queens: [...queens, [row, column]],
        moved: [row],
        story:
          kind === "place"
            ? ["Place", `${square} is safe in row ${label(row)}.`]
            : ["Force", `${square} found no safe row, so it takes row ${label(row)} for now.`],
      };
    case "swap":
      return {
        ...before,
        queens: queens.map(([at, held]) => [
          at === row ? otherRow : at === otherRow ? row : at,
          held,
        ]),
        moved: [row, otherRow],
        swaps: swaps + 1,
        story: ["Swap", `Rows ${label(row)} and ${label(otherRow)} exchange columns.`],
      };
    case "restart":
      return {
        ...START,
        swaps,
        restarts: restarts + 1,
        story: ["Restart", "No swap frees the next attacked queen, so the search starts afresh."],
      };
  }
}

/**
 * @param {Square[]} queens
 * @returns {[Square, Square][]}
 */
function attackingPairs(queens) {
  return queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((other) => inLine(queen, other))
      .map((other) => /** @type {[Square, Square]} */ ([other, queen])),
  );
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
 * @param {RepairData} repair
 * @returns {Timeline}
 */
export function repairTimeline({ size, seed, steps }) {
  byId("repair-command").textContent =
    `nqueens solve ${size} --algorithm local-search --seed ${seed}`;
  const moments = [START];
  for (const step of steps) moments.push(after(moments[moments.length - 1], step));
  const pairs = moments.map((moment) => attackingPairs(moment.queens));
  const pairCounts = pairs.map((attacking) => attacking.length);
  return {
    last: steps.length,
    solutionSteps: [steps.length],
    notice: "",
    render(step) {
      const { queens, moved, swaps, restarts, story } = moments[step];
      const solved = step === steps.length;
      const framed = queens.filter(([row]) => moved.includes(row));
      showStep(
        byId("repair"),
        { size, queens, framed, solved, conflicts: pairs[step] },
        solved ? ["Solved", `${story[1]} No two queens attack each other.`] : story,
        { Queens: queens.length, Conflicts: pairCounts[step], Swaps: swaps, Restarts: restarts },
      );
      byId("repair-chart").replaceChildren(...chart(pairCounts, step));
    },
  };
}

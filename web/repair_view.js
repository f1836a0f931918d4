/** @import { Scene } from "./board.js" */
/** @import { LocalMethod } from "./data.js" */
/** @import { Timeline } from "./player.js" */
import { byId, find, html, range, svg } from "./dom.js";
import { showStep } from "./search_view.js";

/**
 * One run of a local search.
 *
 * @typedef {object} Run
 * @property {number[]} pairs for each step, how many pairs of queens then attack each other
 * @property {boolean} isSolved
 * @property {number} [landmark] the step after which the repair begins
 * @property {string} command one that makes the same run
 * @property {(step: number) => Picture} at
 *
 * @typedef {{ scene: Scene, story: [headline: string, detail: string], counters: Record<string, number> }} Picture
 */

const CHART_POINTS = 600;

/** @type {Record<LocalMethod, string>} */
const EXPLANATIONS = {
  greedy:
    "This method places queens greedily, one in each row and column, then swaps the columns of two rows until no two queens share a diagonal. Small boards often need a restart, so this run was picked for its many swaps.",
  "hill-climbing":
    "Hill climbing starts with a random queen in each row, and always makes the move within a row that leaves the fewest attacking pairs. Up to size 16, each square shows the pairs that a move there would leave, and the best moves are ringed.",
  "min-conflicts":
    "Min-conflicts gives each row in turn its least attacked square. Then it takes a random queen that is attacked, and moves it to the least attacked square of its row, over and over.",
  annealing:
    "Simulated annealing tries a random move of one queen within its row. It makes a move that adds attacking pairs only by a chance, which falls as the run cools.",
  genetic:
    "A genetic algorithm breeds 100 boards. A child has the top rows of one parent and the rest of another, and now and then one random move. Boards with fewer attacking pairs become parents more often. Each step shows the best of a generation.",
};

/**
 * @param {number[]} values one for each step
 * @param {number} step the last one to draw
 */
function chart(values, step) {
  const top = values.reduce((most, value) => Math.max(most, value), 1);
  const stride = Math.ceil(values.length / CHART_POINTS);
  const steps = [...range(Math.ceil(step / stride)).map((index) => index * stride), step];
  const d = `M0 ${top - values[0]}${steps.map((at) => `H${at}V${top - values[at]}`).join("")}h0`;
  const frame = {
    viewBox: `0 0 ${Math.max(1, values.length - 1)} ${top}`,
    preserveAspectRatio: "none",
  };
  return [
    html("p", {}, html("span", {}, String(top)), html("span", {}, "0")),
    svg("svg", { ...frame, "aria-hidden": true }, svg("path", { d })),
  ];
}

/**
 * Local search on an empty board.
 * @param {number} size
 * @param {LocalMethod} method
 * @param {(signal: AbortSignal) => Promise<Run>} makeRun
 * @returns {Timeline}
 */
export function repairTimeline(size, method, makeRun) {
  const section = byId("repair");
  /** @type {Run | undefined} */
  let run;
  const last = () => (run ? run.pairs.length - 1 : 0);
  /** @type {Timeline["extend"]} */
  const extend = async (_, signal) => (run ??= await makeRun(signal));
  byId("repair-method").textContent = EXPLANATIONS[method];
  find(section, "[data-action=skip]").hidden = method !== "greedy";
  return {
    last,
    isComplete: () => run !== undefined,
    extend,
    has: (step) => step === 0 || run !== undefined,
    hold: extend,
    ticks: () => (run?.isSolved ? [last()] : []),
    nextSolution: async () => undefined,
    previousSolution: () => 0,
    landmark: async () => run && (run.landmark ?? 0),
    render(step) {
      /** @type {Picture} */
      const blank = { scene: { size, queens: [] }, story: ["Starting…", ""], counters: {} };
      const { scene, story, counters } = run?.at(step) ?? blank;
      showStep(section, scene, story, { "Attacking pairs": run?.pairs[step] ?? 0, ...counters });
      // A line may break between words, but not at a hyphen.
      const words = run?.command.split(/(?<= )/) ?? [];
      byId("repair-command").replaceChildren(...words.map((word) => html("span", {}, word)));
      byId("repair-chart").replaceChildren(...chart(run?.pairs ?? [0], step));
    },
  };
}

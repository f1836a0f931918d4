/** @import { Timeline } from "./player.js" */
/** @import { Trace } from "./trace.js" */
/** @import { TreeView } from "./tree_view.js" */
import { METHOD_NAMES } from "./data.js";
import { byId, clamp, counted, find, showStory } from "./dom.js";
import { showStep } from "./search_view.js";
import { cutNotice, sceneAt, tell } from "./story.js";

/** @typedef {{ element: HTMLElement, trace: Trace, tree: TreeView }} Lane */

/** @param {Trace} trace */
const stepsOf = (trace) => trace.first + trace.last;

/**
 * @param {Trace} trace
 * @param {number} tick
 */
function standing(trace, tick) {
  const steps = counted(stepsOf(trace), "step");
  if (tick >= stepsOf(trace)) return trace.complete ? `✓ Done in ${steps}` : `${steps} so far`;
  return trace.complete ? `${Math.floor((100 * tick) / stepsOf(trace))}% of ${steps}` : "Under way";
}

/**
 * @param {Trace[]} traces
 * @param {number} tick
 * @returns {[headline: string, detail: string]}
 */
function verdict(traces, tick) {
  const [leader, other] = traces.toSorted(
    (a, b) => stepsOf(a) - stepsOf(b) || Number(b.complete) - Number(a.complete),
  );
  const [winner, loser] = [leader, other].map((trace) => METHOD_NAMES[trace.method]);
  if (tick < stepsOf(leader))
    return [
      "Race",
      "Each method takes one step at a tick. The first to finish its whole search wins.",
    ];
  if (!leader.complete) return ["No winner so far", "Neither search is finished. Press Go on."];
  const margin = stepsOf(other) - stepsOf(leader);
  if (other.complete && margin === 0)
    return ["A tie", `Both take ${counted(stepsOf(leader), "step")}.`];
  if (!other.complete || tick < stepsOf(other)) {
    return [
      `${winner} wins`,
      `${loser} is still searching, ${counted(tick - stepsOf(leader), "step")} later.`,
    ];
  }
  const ratio = (stepsOf(other) / stepsOf(leader)).toFixed(1);
  return [
    `${winner} wins`,
    `by ${counted(margin, "step")}. ${loser} takes ${ratio} times as many.`,
  ];
}

/**
 * Two searches of one board. Each takes one step at a tick, and waits when it has finished.
 * @param {Lane[]} lanes
 * @returns {Timeline}
 */
export function raceTimeline(lanes) {
  const traces = lanes.map((lane) => lane.trace);
  const first = Math.max(...traces.map((trace) => trace.first));
  return {
    first,
    last: Math.max(...traces.map(stepsOf)),
    isCut: traces.some((trace) => !trace.complete),
    solutionSteps: traces
      .flatMap((trace) => trace.solutionSteps.map((step) => trace.first + step))
      .filter((step) => step >= first)
      .sort((a, b) => a - b),
    notice: traces.map(cutNotice).find(Boolean) ?? "",
    render(tick) {
      showStory(byId("verdict"), verdict(traces, tick));
      for (const { element, trace, tree } of lanes) {
        const step = clamp(tick - trace.first, 0, trace.last);
        const progress = /** @type {HTMLProgressElement} */ (find(element, "progress"));
        progress.value = tick / stepsOf(trace);
        progress.hidden = !trace.complete;
        find(element, ".standing").textContent = standing(trace, tick);
        showStep(element, sceneAt(trace, step), tell(trace, step), trace.counters(step));
        tree.show(trace, step);
      }
    },
  };
}

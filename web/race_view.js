/** @import { Timeline } from "./player.js" */
/** @import { Trace } from "./trace.js" */
/** @import { TreeView } from "./tree_view.js" */
import { counted, find } from "./dom.js";
import { showStep } from "./search_view.js";
import { cutNotice, sceneAt, tell } from "./story.js";

/** @typedef {{ element: HTMLElement, trace: Trace, tree: TreeView }} Lane */

/**
 * @param {Trace} trace
 * @param {number} step
 */
function standing(trace, step) {
  const steps = counted(trace.last, "step");
  if (step === trace.last) return trace.complete ? `✓ Done in ${steps}` : `Cut after ${steps}`;
  return trace.complete ? `${Math.floor((100 * step) / trace.last)}% of ${steps}` : "Under way";
}

/**
 * Two searches of one board. Each takes one step at a tick, and waits when it has finished.
 * @param {Lane[]} lanes
 * @returns {Timeline}
 */
export function raceTimeline(lanes) {
  const traces = lanes.map((lane) => lane.trace);
  return {
    last: Math.max(...traces.map((trace) => trace.last)),
    solutionSteps: traces.flatMap((trace) => trace.solutionSteps).sort((a, b) => a - b),
    notice: [...new Set(traces.map(cutNotice))].join(" ").trim(),
    render(tick) {
      for (const { element, trace, tree } of lanes) {
        const step = Math.min(tick, trace.last);
        const progress = /** @type {HTMLProgressElement} */ (find(element, "progress"));
        progress.value = step / trace.last;
        progress.hidden = !trace.complete;
        find(element, ".standing").textContent = standing(trace, step);
        showStep(element, sceneAt(trace, step), tell(trace, step), trace.counters(step));
        tree.show(trace, step);
      }
    },
  };
}

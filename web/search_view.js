/** @import { Scene } from "./board.js" */
/** @import { Timeline } from "./player.js" */
/** @import { Trace } from "./trace.js" */
/** @import { TreeView } from "./tree_view.js" */
import { drawBoard } from "./board.js";
import { byId, find, showCounters, showStory } from "./dom.js";
import { listingAt, memoryAt } from "./listing.js";
import { cutNotice, sceneAt, tell } from "./story.js";

/**
 * Fills the board, the narration and the counters that every stepping view has.
 * @param {HTMLElement} section
 * @param {Scene} scene
 * @param {[headline: string, detail: string]} story
 * @param {Record<string, number>} counters
 */
export function showStep(section, scene, story, counters) {
  find(section, ".board-frame").replaceChildren(drawBoard(scene));
  showStory(find(section, ".story"), story);
  showCounters(find(section, ".counters"), counters);
}

/**
 * One search, with its tree, its code and its memory.
 * @param {Trace} trace
 * @param {TreeView} tree
 * @returns {Timeline}
 */
export function searchTimeline(trace, tree) {
  return {
    first: trace.first,
    last: trace.first + trace.last,
    isCut: !trace.complete,
    solutionSteps: trace.solutionSteps.map((step) => trace.first + step),
    notice: cutNotice(trace),
    render(tick) {
      const step = tick - trace.first;
      const [title, ...memory] = memoryAt(trace, step);
      showStep(byId("search"), sceneAt(trace, step), tell(trace, step), trace.counters(step));
      byId("listing").replaceChildren(...listingAt(trace, step));
      byId("memory-title").textContent = title;
      byId("memory").replaceChildren(...memory);
      // The top of a deep stack is its last frame.
      byId("memory").scrollTop = trace.method === "recursive" ? byId("memory").scrollHeight : 0;
      tree.show(trace, step);
    },
  };
}

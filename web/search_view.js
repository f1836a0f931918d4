/** @import { Scene } from "./board.js" */
/** @import { Search } from "./search.js" */
/** @import { TreeView } from "./tree_view.js" */
import { drawBoard } from "./board.js";
import { byId, find, showCounters, showStory } from "./dom.js";
import { listingAt, memoryAt } from "./listing.js";
import { timelineOf } from "./search_timeline.js";
import { countersAt, sceneAt, tell } from "./story.js";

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
 * @param {Search} search
 * @param {TreeView} tree
 */
export function searchTimeline(search, tree) {
  byId("search").style.setProperty("--size", String(search.board.size));
  return timelineOf([search], ([moment]) => {
    const [title, ...memory] = memoryAt(search, moment);
    showStep(byId("search"), sceneAt(search, moment), tell(search, moment), countersAt(moment));
    byId("listing").replaceChildren(...listingAt(search, moment));
    byId("memory-title").textContent = title;
    byId("memory").replaceChildren(...memory);
    tree.show(search, moment);
  });
}

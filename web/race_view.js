/** @import { Search } from "./search.js" */
/** @import { TreeView } from "./tree_view.js" */
import { METHOD_NAMES } from "./data.js";
import { byId, counted, find, showStory } from "./dom.js";
import { timelineOf } from "./search_timeline.js";
import { showStep } from "./search_view.js";
import { countersAt, sceneAt, tell } from "./story.js";

/** @typedef {{ element: HTMLElement, search: Search, tree: TreeView }} Lane */

/**
 * @param {Search} search
 * @param {number} tick
 */
const isDone = (search, tick) => search.isComplete && tick >= search.last;

/**
 * @param {Search} search
 * @param {number} tick
 */
function standing(search, tick) {
  if (!search.isComplete) return "Under way";
  const steps = counted(search.last, "step");
  if (!isDone(search, tick)) return `${Math.floor((100 * tick) / search.last)}% of ${steps}`;
  const isStuck = search.method === "las-vegas" && search.finds.length === 0;
  return isStuck ? `✕ Stuck after ${steps}` : `✓ Done in ${steps}`;
}

/**
 * Las Vegas looks for only one solution, so a race with it is to the first.
 * @param {Search[]} searches
 * @param {number} tick
 * @returns {[headline: string, detail: string]}
 */
function verdictOnFirstSolution(searches, tick) {
  const firstAt = (/** @type {Search} */ { finds }) => finds[0]?.step ?? Infinity;
  const [leader, other] = searches.toSorted((a, b) => firstAt(a) - firstAt(b) || 0);
  if (tick < firstAt(leader)) {
    return searches.every((search) => isDone(search, tick))
      ? ["No winner", "The board has no solution."]
      : ["Race", "Each method takes one step at a tick. The first to find a solution wins."];
  }
  const steps = counted(firstAt(leader), "step");
  if (firstAt(other) === firstAt(leader)) return ["A tie", `Both find a solution in ${steps}.`];
  const rest =
    tick >= firstAt(other)
      ? `needs ${counted(firstAt(other), "step")}`
      : isDone(other, tick)
        ? "is stuck"
        : "is still searching";
  return [
    `${METHOD_NAMES[leader.method]} wins`,
    `with a solution in ${steps}. ${METHOD_NAMES[other.method]} ${rest}.`,
  ];
}

/**
 * @param {Search[]} searches
 * @param {number} tick
 * @returns {[headline: string, detail: string]}
 */
function verdict(searches, tick) {
  if (searches.some(({ method }) => method === "las-vegas"))
    return verdictOnFirstSolution(searches, tick);
  const [leader, other] = searches.toSorted(
    (a, b) => Number(b.isComplete) - Number(a.isComplete) || a.last - b.last,
  );
  const [winner, loser] = [leader, other].map(({ method }) => METHOD_NAMES[method]);
  if (!isDone(leader, tick))
    return [
      "Race",
      "Each method takes one step at a tick. The first to finish its whole search wins.",
    ];
  if (!isDone(other, tick))
    return [
      `${winner} wins`,
      `${loser} is still searching, ${counted(tick - leader.last, "step")} later.`,
    ];
  const margin = other.last - leader.last;
  if (margin === 0) return ["A tie", `Both take ${counted(leader.last, "step")}.`];
  const ratio = (other.last / leader.last).toFixed(1);
  return [
    `${winner} wins`,
    `by ${counted(margin, "step")}. ${loser} takes ${ratio} times as many.`,
  ];
}

/**
 * Two searches of one board.
 * @param {Lane[]} lanes
 */
export function raceTimeline(lanes) {
  const searches = lanes.map(({ search }) => search);
  return timelineOf(searches, (moments, tick) => {
    showStory(byId("verdict"), verdict(searches, tick));
    lanes.forEach(({ element, search, tree }, lane) => {
      const moment = moments[lane];
      const progress = /** @type {HTMLProgressElement} */ (find(element, "progress"));
      progress.value = search.isComplete ? tick / search.last : 0;
      progress.classList.toggle("unknown", !search.isComplete);
      element.dataset.name = search.method;
      find(element, ".standing").textContent = standing(search, tick);
      showStep(element, sceneAt(search, moment), tell(search, moment), countersAt(moment));
      tree.show(search, moment);
    });
  });
}

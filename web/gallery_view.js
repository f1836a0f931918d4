/** @import { Timeline } from "./player.js" */
/** @import { Trace } from "./trace.js" */
import { drawBoard } from "./board.js";
import { label } from "./data.js";
import { button, byId, counted, html } from "./dom.js";
import { stillTimeline } from "./player.js";
import { squaresOf } from "./position.js";

/** Hundreds of pictures at once would hold the page up. */
const CLASSES_AT_ONCE = 12;

/** @typedef {{ step: number, columns: number[], relation: string }} Member */

/** @param {number[]} columns */
function turnedClockwise(columns) {
  return columns.map((_, row) => columns.length - 1 - columns.indexOf(row));
}

/**
 * A solution's eight images, the plainest first.
 * @param {number[]} columns
 * @returns {[relation: string, columns: number[]][]}
 */
function imagesOf(columns) {
  const quarter = turnedClockwise(columns);
  const half = turnedClockwise(quarter);
  const threeQuarters = turnedClockwise(half);
  return [
    ["first found", columns],
    ["mirrored ↔", [...half].reverse()],
    ["flipped ↕", [...columns].reverse()],
    ["turned 90°", quarter],
    ["turned 180°", half],
    ["turned 270°", threeQuarters],
    ["reflected ╲", [...threeQuarters].reverse()],
    ["reflected ╱", [...quarter].reverse()],
  ];
}

/**
 * Groups the solutions that a search found. An image that it did not find is left out.
 * @param {Trace} trace
 */
function classesOf(trace) {
  const ungrouped = new Map(trace.solutionSteps.map((at) => [trace.at(at).columns.join(), at]));
  const classes = [];
  for (const first of ungrouped.values()) {
    /** @type {Member[]} */
    const members = [];
    for (const [relation, columns] of imagesOf(trace.at(first).columns)) {
      const step = ungrouped.get(columns.join());
      ungrouped.delete(columns.join());
      if (step !== undefined) members.push({ step, columns, relation });
    }
    classes.push(members);
  }
  return classes;
}

/**
 * @param {Trace} trace
 * @param {Member} member
 * @param {(step: number) => void} open
 */
function thumbnail({ board }, { step, columns, relation }, open) {
  const scene = { ...board, given: board.queens, queens: squaresOf(columns) };
  const title = columns.map(label).join(" ");
  const element = button(relation, () => open(step), { class: "thumbnail", title });
  element.prepend(drawBoard(scene, { numbered: false }));
  return element;
}

/**
 * The solutions by class. It has no steps of its own.
 * @param {Trace} trace
 * @param {(step: number) => void} open shows a step of the search
 * @returns {Timeline}
 */
export function galleryTimeline(trace, open) {
  const classes = classesOf(trace);
  const solutions = counted(trace.solutionSteps.length, "solution");
  const found = trace.complete ? solutions : `${solutions} so far`;
  byId("gallery-summary").textContent =
    classes.length === 0 ? found : `${found}, in ${counted(classes.length, "class", "classes")}`;
  const card = (/** @type {Member[]} */ members, /** @type {number} */ index) =>
    html(
      "article",
      { class: "card" },
      html("h2", {}, `Class ${index + 1} · ${counted(members.length, "solution")}`),
      html("div", {}, ...members.map((member) => thumbnail(trace, member, open))),
    );
  const list = html("div", { id: "classes" });
  byId("classes").replaceWith(list);
  const addCards = () => {
    const shown = list.childElementCount;
    if (!list.isConnected || shown === classes.length) return;
    list.append(
      ...classes
        .slice(shown, shown + CLASSES_AT_ONCE)
        .map((members, index) => card(members, shown + index)),
    );
    setTimeout(addCards);
  };
  addCards();
  return stillTimeline(
    trace.complete
      ? ""
      : `These are from the first ${counted(trace.last, "step")} of the search. To find more, press Go on in Search.`,
  );
}

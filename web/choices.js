/** The controls that choose a board and a method. */

/** @import { Place } from "./link.js" */
import { LOCAL_METHOD_NAMES, METHOD_NAMES, isOwn, page } from "./data.js";
import { button, byId, html, range } from "./dom.js";
import { REPAIR_SIZES } from "./link.js";
import { LARGEST_SIZE, emptyBoard, isEmpty, keyOf } from "./position.js";

/** @typedef {[text: string, change: Partial<Place>][]} Choices */

/** More methods than this get a menu too, which takes their buttons' place where room is short. */
const MOST_BUTTONS_ON_A_PHONE = 3;

/**
 * The buttons that each element with a data-choice holds.
 * @param {boolean} hasEngine
 * @returns {Record<string, Choices>}
 */
function allChoices(hasEngine) {
  /** @type {(field: string, names: Record<string, string>, also?: object) => Choices} */
  const methods = (field, names, also = {}) =>
    Object.entries(names)
      .filter(([value]) => hasEngine || isOwn(value))
      .map(([value, text]) => [text, { [field]: value, ...also }]);
  return {
    // An empty board goes by its size, and any other by its place in the file.
    board: page.boards.map((board, index) => [
      isEmpty(board) ? String(board.size) : `#${index + 1}`,
      { board },
    ]),
    repair: REPAIR_SIZES.map((repair) => [repair, { repair }]),
    local: methods("local", LOCAL_METHOD_NAMES),
    method: methods("method", METHOD_NAMES),
    rival: methods("rival", METHOD_NAMES),
    solver: methods("method", METHOD_NAMES, { view: "search" }),
  };
}

/**
 * @param {Partial<Place>} change
 * @param {Place} place
 */
const isMade = (change, place) =>
  change.board
    ? keyOf(change.board) === keyOf(place.board)
    : Object.entries(change).every(([field, value]) => Reflect.get(place, field) === value);

/**
 * Fills the controls in.
 * @param {(change: Partial<Place>) => void} choose
 * @param {boolean} hasEngine
 * @returns {(place: Place) => void} marks the choices that a place has made
 */
export function bindChoices(choose, hasEngine) {
  const sizes = /** @type {HTMLSelectElement} */ (byId("size"));
  sizes.append(...range(LARGEST_SIZE).map((index) => html("option", {}, String(index + 1))));
  sizes.addEventListener("change", () => choose({ board: emptyBoard(Number(sizes.value)) }));
  /** @type {((place: Place) => void)[]} */
  const markers = [(place) => (sizes.value = String(place.board.size))];

  for (const [name, choices] of Object.entries(allChoices(hasEngine))) {
    for (const group of document.querySelectorAll(`[data-choice=${name}]`)) {
      for (const [text, change] of choices) {
        const element = group.appendChild(button(text, () => choose(change)));
        markers.push((place) => (element.ariaPressed = String(isMade(change, place))));
      }
      if (!group.matches(".methods") || choices.length <= MOST_BUTTONS_ON_A_PHONE) continue;
      const options = choices.map(([text]) => html("option", {}, text));
      const menu = html("select", { "aria-label": group.ariaLabel ?? "" }, ...options);
      menu.addEventListener("change", () => choose(choices[menu.selectedIndex][1]));
      markers.push(
        (place) => (menu.selectedIndex = choices.findIndex(([, change]) => isMade(change, place))),
      );
      group.after(menu);
    }
  }
  byId("local-methods").hidden = !hasEngine;
  return (place) => markers.forEach((mark) => mark(place));
}

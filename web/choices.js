/** The controls that choose a board and a method. */

/** @import { Place } from "./link.js" */
import { METHOD_NAMES, page } from "./data.js";
import { button, byId, html, range } from "./dom.js";
import { REPAIR_SIZES } from "./link.js";
import { LARGEST_SIZE, emptyBoard, isEmpty, keyOf } from "./position.js";

/**
 * @param {string} field
 * @param {Record<string, string>} names
 * @returns {[text: string, change: Partial<Place>][]}
 */
const named = (field, names, also = {}) =>
  Object.entries(names).map(([value, text]) => [text, { [field]: value, ...also }]);

/**
 * The buttons that each element with a data-choice holds.
 * @type {Record<string, [text: string, change: Partial<Place>][]>}
 */
const CHOICES = {
  // An empty board goes by its size, and any other by its place in the file.
  board: page.boards.map((board, index) => [
    isEmpty(board) ? String(board.size) : `#${index + 1}`,
    { board },
  ]),
  repair: REPAIR_SIZES.map((repair) => [repair, { repair }]),
  method: named("method", METHOD_NAMES),
  rival: named("rival", METHOD_NAMES),
  solver: named("method", METHOD_NAMES, { view: "search" }),
};

/**
 * Fills the controls in.
 * @param {(change: Partial<Place>) => void} choose
 * @returns {(place: Place) => void} marks the choices that a place has made
 */
export function bindChoices(choose) {
  const sizes = /** @type {HTMLSelectElement} */ (byId("size"));
  sizes.append(...range(LARGEST_SIZE).map((index) => html("option", {}, String(index + 1))));
  sizes.addEventListener("change", () => choose({ board: emptyBoard(Number(sizes.value)) }));
  const buttons = Object.entries(CHOICES).flatMap(([name, choices]) =>
    [...document.querySelectorAll(`[data-choice=${name}]`)].flatMap((group) =>
      choices.map(([text, change]) => ({
        change,
        element: group.appendChild(button(text, () => choose(change))),
      })),
    ),
  );
  return (place) => {
    sizes.value = String(place.board.size);
    for (const { change, element } of buttons) {
      const isMade = change.board
        ? keyOf(change.board) === keyOf(place.board)
        : Object.entries(change).every(([field, value]) => Reflect.get(place, field) === value);
      element.ariaPressed = String(isMade);
    }
  };
}

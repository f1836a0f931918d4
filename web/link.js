/** @import { BoardData, Method } from "./data.js" */
import { METHOD_NAMES, page } from "./data.js";

/**
 * What the page shows, as the part of its address after the # holds it.
 *
 * @typedef {object} Place
 * @property {View} view
 * @property {string} board one of BOARD_NAMES
 * @property {Method} method
 * @property {Method} rival the second method of a race
 * @property {string} repair the size of the local search's board
 * @property {number} step
 *
 * @typedef {keyof typeof VIEW_NAMES} View
 */

export const VIEW_NAMES = {
  search: "Search",
  race: "Race",
  repair: "Local search",
  gallery: "Solutions",
};

/** @param {BoardData} board */
const isEmpty = (board) => board.queens.length + board.blocked.length === 0;

/** An empty board goes by its size, and any other by its place among the boards. */
export const BOARD_NAMES = page.boards.map((board, index) =>
  isEmpty(board) ? String(board.size) : `#${index + 1}`,
);
export const REPAIR_NAMES = page.repairs.map((repair) => String(repair.size));

/**
 * Reads an address. Whatever this page does not have gives way to the default.
 * @param {string} hash
 * @returns {Place}
 */
export function readPlace(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  /**
   * @template {string} Choice
   * @param {string} name
   * @param {Choice[]} choices
   */
  const pick = (name, choices, fallback = choices[0]) =>
    choices.find((choice) => choice === fields.get(name)) ?? fallback;
  const methods = /** @type {Method[]} */ (Object.keys(METHOD_NAMES));
  return {
    view: pick("view", /** @type {View[]} */ (Object.keys(VIEW_NAMES))),
    board: pick("board", BOARD_NAMES),
    method: pick("method", methods),
    rival: pick("rival", methods, "permutation"),
    repair: pick("repair", REPAIR_NAMES, REPAIR_NAMES[1]),
    step: parseInt(fields.get("step") ?? "", 10) || 0,
  };
}

/** @param {Place} place */
export function hashOf({ view, board, method, rival, repair, step }) {
  const chosen = {
    search: { board, method, step },
    race: { board, method, rival, step },
    repair: { repair, step },
    gallery: { board },
  }[view];
  const fields = Object.entries({ view, ...chosen }).map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(fields)}`;
}

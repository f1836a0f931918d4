/** @import { Method } from "./data.js" */
/** @import { Board } from "./position.js" */
import { METHOD_NAMES, page } from "./data.js";
import { LARGEST_SIZE, decodeSquares, encodeSquares } from "./position.js";

/**
 * What the page shows, as the part of its address after the # holds it.
 *
 * @typedef {object} Place
 * @property {View} view
 * @property {Board} board
 * @property {Method} method
 * @property {Method} rival the second method of a race
 * @property {string} repair the size of the local search's board
 * @property {number} step
 * @property {string} [notice] what the address asked for that cannot be shown
 *
 * @typedef {(typeof VIEWS)[number]["name"]} View
 */

export const VIEWS = /** @type {const} */ ([
  { name: "try", title: "Try it", blurb: "Place the queens yourself, and ask for a hint." },
  { name: "search", title: "Search", blurb: "Step through backtracking, with its tree and code." },
  { name: "race", title: "Race", blurb: "Run two methods side by side on one board." },
  {
    name: "repair",
    title: "Local search",
    blurb: "Watch a full board being repaired, move by move.",
  },
  { name: "gallery", title: "Solutions", blurb: "See a board's solutions, grouped by symmetry." },
]);

export const REPAIR_SIZES = ["16", "32", "64"];

/**
 * A board is its size and its squares.
 * @param {URLSearchParams} fields
 * @returns {Board | undefined}
 */
function boardIn(fields) {
  const name = fields.get("board");
  if (name === null) return page.boards[0];
  const size = Number(name);
  const queens = decodeSquares(fields.get("queens") ?? "", size);
  const blocked = decodeSquares(fields.get("blocked") ?? "", size);
  return /^\d+$/.test(name) && size <= LARGEST_SIZE && queens && blocked
    ? { size, queens, blocked }
    : undefined;
}

/**
 * A race needs two methods.
 * @param {Method} method
 * @param {Method} wanted
 * @returns {Method}
 */
export function opponentOf(method, wanted) {
  if (wanted !== method) return wanted;
  return method === "permutation" ? "recursive" : "permutation";
}

/**
 * Reads an address. What is missing or damaged gives way to the default.
 * @param {URLSearchParams} fields
 * @param {Place} [before] keeps the choices that the linked view has no use for
 * @returns {Place}
 */
export function readPlace(fields, before) {
  /**
   * @template {string} Choice
   * @param {string} name
   * @param {Choice[]} choices
   */
  const pick = (name, choices, fallback = choices[0]) =>
    choices.find((choice) => choice === fields.get(name)) ?? fallback;
  const methods = /** @type {Method[]} */ (Object.keys(METHOD_NAMES));
  const method = pick(
    "method",
    methods,
    fields.get("view")?.match(/try|repair|gallery/) ? before?.method : undefined,
  );
  const board = boardIn(fields);
  const lacks = `This page does not have the link's board, so it shows one of size ${page.boards[0].size}.`;
  return {
    view: pick(
      "view",
      VIEWS.map(({ name }) => name),
      fields.size > 0 ? "search" : "try",
    ),
    board: board ?? page.boards[0],
    method,
    rival: opponentOf(method, pick("rival", methods, before?.rival ?? "permutation")),
    repair: pick("repair", REPAIR_SIZES, before?.repair ?? REPAIR_SIZES[1]),
    step: board ? Math.max(0, parseInt(fields.get("step") ?? "", 10) || 0) : 0,
    notice: board ? "" : lacks,
  };
}

/** @param {Place} place */
export function hashOf({ view, board, method, rival, repair, step }) {
  const squares = { queens: encodeSquares(board.queens), blocked: encodeSquares(board.blocked) };
  const chosen = {
    try: {},
    search: { method, step },
    race: { method, rival, step },
    repair: { repair, step },
    gallery: {},
  }[view];
  const fields = Object.entries({ view, board: board.size, ...squares, ...chosen })
    .map(([name, value]) => [name, String(value)])
    .filter(([, value]) => value !== "");
  return `#${new URLSearchParams(fields)}`;
}

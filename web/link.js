/** @import { LocalMethod, Method } from "./data.js" */
/** @import { Board } from "./position.js" */
import { LOCAL_METHOD_NAMES, METHOD_NAMES, isOwn, page } from "./data.js";
import { LARGEST_SIZE, decodeSquares, encodeSquares, includes } from "./position.js";

/**
 * What the explorer shows, as the part of its address after the # holds it.
 *
 * @typedef {object} Place
 * @property {View} view
 * @property {Board} board
 * @property {Method} method
 * @property {Method} rival the second method of a race
 * @property {LocalMethod} local the method of local search
 * @property {string} repair the size of the local search's board
 * @property {string} seed for the methods that choose at random
 * @property {number} step
 *
 * @typedef {(typeof VIEWS)[number]["name"]} View
 */

export const VIEWS = /** @type {const} */ ([
  { name: "try", title: "Try it", blurb: "Place the queens yourself, and ask for a hint." },
  { name: "search", title: "Search", blurb: "Step through backtracking, with its tree and code." },
  { name: "race", title: "Race", blurb: "Run two methods side by side on one board." },
  { name: "repair", title: "Local search", blurb: "Watch a full board mended, move by move." },
  { name: "gallery", title: "Solutions", blurb: "See a board's solutions, grouped by symmetry." },
]);

export const REPAIR_SIZES = ["8", "16", "32", "64"];
const LONGEST_QUOTE = 24;

/** @type {Place} */
export const FIRST_PLACE = {
  view: "try",
  board: page.boards[0],
  method: "recursive",
  rival: "permutation",
  local: "greedy",
  repair: "32",
  seed: String(page.seed),
  step: 0,
};

/** @type {Record<View, Exclude<keyof Place, "view" | "board">[]>} besides those two */
const FIELDS_OF = {
  try: [],
  search: ["method", "seed", "step"],
  race: ["method", "rival", "seed", "step"],
  repair: ["repair", "local", "seed", "step"],
  gallery: [],
};

/**
 * Whether what a place shows depends on its seed.
 * @param {Place} place
 */
export function isRandom(place) {
  return FIELDS_OF[place.view].some((field) =>
    field === "local" ? !isOwn(place.local) : place[field] === "las-vegas",
  );
}

/**
 * A board is its size and its squares.
 * @param {URLSearchParams} fields
 * @returns {Board | undefined}
 */
function boardIn(fields) {
  const name = fields.get("board") ?? "";
  const size = Number(name);
  const queens = decodeSquares(fields.get("queens") ?? "", size);
  const blocked = decodeSquares(fields.get("blocked") ?? "", size);
  if (!/^\d+$/.test(name) || size > LARGEST_SIZE || !queens || !blocked) return undefined;
  return queens.some((queen) => includes(blocked, queen)) ? undefined : { size, queens, blocked };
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
 * Reads a link. What is missing or damaged gives way to the default, and the notice tells of the damage.
 * @param {URLSearchParams} fields
 * @param {Place} before the choices that the linked view has no use for stay as they are here
 * @param {boolean} hasEngine
 * @returns {{ place: Place, notice: string }}
 */
export function readPlace(fields, before, hasEngine) {
  const among = (/** @type {object} */ names) => (/** @type {string} */ text) =>
    Object.hasOwn(names, text) && (hasEngine || isOwn(text));
  const board = ["board", "queens", "blocked"].some((name) => fields.has(name))
    ? boardIn(fields)
    : FIRST_PLACE.board;
  const isBoard = () => board !== undefined;
  /** @type {Map<string, (text: string) => boolean>} */
  const checks = new Map(
    Object.entries({
      view: (text) => VIEWS.some(({ name }) => name === text),
      board: isBoard,
      queens: isBoard,
      blocked: isBoard,
      method: among(METHOD_NAMES),
      rival: (text) => among(METHOD_NAMES)(text) && text !== fields.get("method"),
      local: among(LOCAL_METHOD_NAMES),
      repair: (text) => REPAIR_SIZES.includes(text),
      seed: (text) => /^\d+$/.test(text) && BigInt(text) < 2n ** 64n,
      step: (text) => /^\d{1,15}$/.test(text),
    }),
  );
  const sound = [...fields].filter(([name, text]) => checks.get(name)?.(text));
  const damaged = [...fields].filter(([name, text]) => !checks.get(name)?.(text));
  const given = Object.fromEntries(sound);
  const view = /** @type {View} */ (given.view ?? (fields.size > 0 ? "search" : "try"));
  const chosen = FIELDS_OF[view].map((field) => [field, given[field] ?? FIRST_PLACE[field]]);
  /** @type {Place} */
  const place = {
    ...before,
    step: 0,
    ...Object.fromEntries(chosen),
    view,
    board: board ?? FIRST_PLACE.board,
  };
  place.rival = opponentOf(place.method, place.rival);
  // The step was one of another search.
  place.step = damaged.some(([name]) => checks.has(name)) ? 0 : Number(place.step);

  const quotes = damaged.slice(0, 5).map(([name, text]) => {
    const field = text ? `${name}=${text}` : name;
    return `“${field.length > LONGEST_QUOTE ? `${field.slice(0, LONGEST_QUOTE)}…` : field}”`;
  });
  const cause = hasEngine ? "damaged" : "damaged, or made for the full page, nqueens.html";
  const notice = `This page cannot show ${quotes.join(", ")} of the link, and shows a default instead. The link may be ${cause}.`;
  return { place, notice: damaged.length > 0 ? notice : "" };
}

/** @param {Place} place */
export function hashOf(place) {
  const { view, board } = place;
  const squares = { queens: encodeSquares(board.queens), blocked: encodeSquares(board.blocked) };
  const chosen = FIELDS_OF[view]
    .filter((field) => (field !== "seed" || isRandom(place)) && place[field] !== "greedy")
    .map((field) => [field, place[field]]);
  const fields = [...Object.entries({ view, board: board.size, ...squares }), ...chosen]
    .map(([name, value]) => [String(name), String(value)])
    .filter(([, value]) => value !== "");
  return `#${new URLSearchParams(fields)}`;
}

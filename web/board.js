/** @import { Square } from "./position.js" */
import { label } from "./data.js";
import { range, svg } from "./dom.js";
import { inLine } from "./position.js";

/**
 * One picture of a board.
 *
 * @typedef {object} Scene
 * @property {number} size
 * @property {Square[]} queens
 * @property {Square[]} [ghosts] queens that are only tried, or not yet fixed
 * @property {Square[]} [given]
 * @property {Square[]} [blocked]
 * @property {Square[]} [struck] those that forward checking has struck out
 * @property {Note[]} [notes]
 * @property {Square[]} [framed] where the step happens
 * @property {[Square, Square][]} [conflicts]
 * @property {boolean} [shaded] whether to mark the squares that the queens attack
 * @property {boolean} [solved]
 *
 * @typedef {{ square: Square, text: string, ringed: boolean }} Note a number on a square
 */

/** A crown in the unit square. */
const QUEEN =
  "M.27.68.17.33l.17.17L.38.24.5.47.62.24l.04.26.17-.17-.1.35zM.27.73h.46v.09H.27z" +
  [".17.27", ".38.18", ".62.18", ".83.27"].map((top) => `M${top}a.05.05 0 1 0 .001 0z`).join("");

/**
 * The room for the coordinates, in squares.
 * @param {number} size
 */
export const marginOf = (size) => size / (size > 12 ? 28 : 18);

/**
 * One path that repeats a shape, drawn from the top left corner of each square.
 * @param {string} name
 * @param {Square[]} squares
 */
export function marks(name, squares, shape = "h1v1h-1z") {
  const d = squares.map(([row, column]) => `M${column} ${row}${shape}`).join("");
  return svg("path", { class: name, d });
}

/**
 * @param {string} name
 * @param {Square[]} squares
 */
export function crowns(name, squares) {
  return squares.map(([row, column]) =>
    svg("path", { class: name, d: QUEEN, transform: `translate(${column} ${row})` }),
  );
}

/** @param {[Square, Square]} pair */
function conflictLine([[row, column], [otherRow, otherColumn]]) {
  const ends = { x1: column + 0.5, y1: row + 0.5, x2: otherColumn + 0.5, y2: otherRow + 0.5 };
  return svg("line", { class: "conflict", ...ends });
}

/** @param {Note} note */
function note({ square, text, ringed }) {
  const place = { x: square[1] + 0.5, y: square[0] + 0.65, "font-size": 0.42 };
  const lettering = svg("text", { class: "note", ...place }, text);
  return ringed ? [marks("ring", [square], "m.5.1a.4.4 0 1 0 .001 0z"), lettering] : [lettering];
}

/**
 * @param {number} size
 * @param {number} margin
 */
export function coordinates(size, margin) {
  const every = Math.ceil(size / 16);
  const texts = range(size)
    .filter((index) => index % every === 0)
    .flatMap((index) => [
      svg("text", { x: index + 0.5, y: -margin * 0.3 }, label(index)),
      svg("text", { x: -margin / 2, y: index + 0.5 + margin * 0.2 }, label(index)),
    ]);
  return svg("g", { class: "coordinates", "font-size": margin * 0.56 }, ...texts);
}

/** @param {Scene} scene */
export function drawBoard(scene, { numbered = true } = {}) {
  const {
    size,
    queens,
    ghosts = [],
    given = [],
    blocked = [],
    framed = [],
    conflicts = [],
    struck = [],
    notes = [],
  } = scene;
  const clash = conflicts.some(([, square]) => framed.includes(square));
  const squares = range(size * size).map(
    (index) => /** @type {Square} */ ([Math.floor(index / size), index % size]),
  );
  const dark = squares.filter(([row, column]) => (row + column) % 2 === 1);
  const attackers = scene.shaded ? [...queens, ...given] : [];
  const attacked = squares.filter((square) => attackers.some((queen) => inLine(queen, square)));
  const margin = numbered ? marginOf(size) : 0;
  const columns = queens
    .toSorted(([a], [b]) => a - b)
    .map(([, column]) => label(column))
    .join(" ");
  return svg(
    "svg",
    {
      class: "board",
      viewBox: [-margin, -margin, size + margin, size + margin].join(" "),
      role: "img",
      "aria-label": `${size} by ${size} board with ${columns ? `queens in columns ${columns}` : "no queens placed"}`,
    },
    svg("rect", { class: "light", width: size, height: size }),
    marks("dark", dark),
    marks("attacked", attacked),
    marks("hatch", attacked, "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5"),
    marks("struck", struck),
    marks("struck-cross", struck, "m.32.32l.36.36m0-.36l-.36.36"),
    marks("blocked", blocked, "m.08.08h.84v.84h-.84z"),
    marks("blocked-cross", blocked, "m.3.3l.4.4m0-.4l-.4.4"),
    marks("given", given, "m.5.04a.46.46 0 1 0 .001 0z"),
    svg(
      "g",
      { "stroke-width": 0.03 + size / 200 },
      marks(clash ? "frame clash" : "frame", framed, "m.04.04h.92v.92h-.92z"),
      ...conflicts.map(conflictLine),
    ),
    ...notes.flatMap(note),
    ...crowns("ghost", ghosts),
    ...crowns(scene.solved ? "queen solved" : "queen", queens),
    ...crowns("pinned", given),
    ...(numbered ? [coordinates(size, margin)] : []),
  );
}

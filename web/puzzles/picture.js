/** @import { Puzzle } from "./puzzle.js" */
/** @import { Hint } from "./questions.js" */
import { coordinates, crowns, marginOf, marks as repeated } from "../board.js";
import { range, svg } from "../dom.js";
import { CROSS, LETTERS, QUEEN, rowAndColumn, squaresWith, titleOf } from "./puzzle.js";

/**
 * One picture of a puzzle.
 *
 * @typedef {object} Scene
 * @property {Puzzle} puzzle
 * @property {string} [marks]
 * @property {number[]} [automatic] crosses
 * @property {number[]} [clashing] queens that break a rule
 * @property {number[]} [ghosts] queens that are only shown
 * @property {number[]} [ringed]
 * @property {Hint} [hint]
 * @property {boolean} [isSolved]
 */

/** Light enough for dark marks. Past these, each comes again in a paler shade. */
const COLORS = `#9cc3f7 #ffc489 #b2df9b #c9aeea #ff9384 #f1ee85 #dcdcde #86d8d0
  #f5a9d0 #c2b496 #8fa3e8 #e6b94f #6fc58f #d58fb0 #a9b9c2 #bcc65a`.split(/\s+/);

// Each is drawn from the top left corner of a square.
const STAR = "m.5.14l.11.24.26.03-.19.18.05.26-.23-.13-.23.13.05-.26-.19-.18.26-.03z";
const CROSS_SHAPE = "m.36.36l.28.28m0-.28l-.28.28";
const SMALL_CROSS = "m.42.42l.16.16m0-.16l-.16.16";
const RING = "m.5.09a.41.41 0 1 0 .001 0z";
const STRIPES = "m0 .33l.33-.33m.34 0l-.67.67m0 .33l1-1m0 .33l-.67.67m.34 0l.33-.33";
const BLOCK = "m.1.1h1.8v1.8h-1.8z";

/** @param {string} letter */
export function colorOf(letter) {
  const index = LETTERS.indexOf(letter);
  return COLORS[index % COLORS.length] + (index < COLORS.length ? "" : "70");
}

/**
 * @param {number} square
 * @param {number} step to the square above, below, left or right
 * @param {number} size
 */
function hasNeighbor(square, step, size) {
  const [row, column] = rowAndColumn(square, size);
  const line = (Math.abs(step) === 1 ? column : row) + Math.sign(step);
  return line >= 0 && line < size;
}

/**
 * The first square of each connected piece of a region.
 * @param {Puzzle} puzzle
 */
function firstSquares({ size, regions }) {
  const seen = new Set();
  return range(size * size).filter((first) => {
    if (seen.has(first)) return false;
    const piece = new Set([first]);
    for (const square of piece) {
      seen.add(square);
      for (const step of [-size, size, -1, 1]) {
        if (hasNeighbor(square, step, size) && regions[square + step] === regions[first])
          piece.add(square + step);
      }
    }
    return true;
  });
}

/**
 * @param {Scene} scene
 * @param {boolean} labelled whether it has coordinates and the regions' letters
 */
export function drawPuzzle(scene, labelled = true) {
  const { puzzle, marks = "", automatic = [], clashing = [], ghosts = [], ringed = [] } = scene;
  const { size, stars, regions } = puzzle;
  const all = range(size * size);
  const border = 0.035 + size / 300;
  const pairs = (/** @type {number[]} */ squares) => squares.map((s) => rowAndColumn(s, size));
  /** @type {(name: string, squares: number[], shape?: string) => SVGElement} */
  const shapes = (name, squares, shape) => repeated(name, pairs(squares), shape);
  /** @type {(name: string, squares: number[]) => SVGElement[]} */
  const pieces = (name, squares) =>
    stars > 1 ? squares.map((s) => shapes(name, [s], STAR)) : crowns(name, pairs(squares));
  /** @type {(name: string, groupOf: (square: number) => unknown) => SVGElement} */
  const borders = (name, groupOf) => {
    const sides = /** @type {const} */ ([
      [-size, "h1"],
      [size, "m0 1h1"],
      [-1, "v1"],
      [1, "m1 0v1"],
    ]);
    const paths = sides.map(([step, shape]) => {
      const isBorder = (/** @type {number} */ square) =>
        groupOf(square) &&
        !(hasNeighbor(square, step, size) && groupOf(square + step) === groupOf(square));
      return shapes("", all.filter(isBorder), shape);
    });
    return svg("g", { class: name, "stroke-width": border }, ...paths);
  };

  const fills = [...new Set(regions)].map((letter) => {
    const fill = shapes("region", squaresWith(regions, letter));
    fill.setAttribute("fill", colorOf(letter));
    return fill;
  });
  const letters = (labelled ? firstSquares(puzzle) : []).map((square) => {
    const [row, column] = rowAndColumn(square, size);
    return svg("text", { x: column + 0.03 + border, y: row + 0.03 + border }, regions[square]);
  });
  const { focus = [], blocks = [], named = [], ...hint } = scene.hint ?? {};
  const { place = [], exclude = [], mistakes = [] } = /** @type {Partial<Hint>} */ (hint);
  const advised = [...place, ...exclude, ...mistakes];
  const focused = new Set(focus);
  const lit = new Set([...focus, ...advised, ...named]);
  const margin = labelled ? marginOf(size) : 0;

  return svg(
    "svg",
    {
      class: "board puzzle",
      viewBox: [-margin, -margin, size + margin, size + margin].join(" "),
      role: "img",
      "aria-label": `Puzzle, ${titleOf(puzzle)}`,
    },
    svg("rect", { fill: "#fff", width: size, height: size }),
    ...fills,
    shapes("veil", lit.size > 0 ? all.filter((square) => !lit.has(square)) : []),
    svg("path", {
      class: "grid",
      d: range(size)
        .map((i) => `M0 ${i}h${size}M${i} 0v${size}`)
        .join(""),
    }),
    shapes("stripes", clashing, STRIPES),
    borders("borders", (square) => regions[square]),
    borders("focus", (square) => focused.has(square)),
    shapes("block", blocks, BLOCK),
    shapes(
      "named",
      named.filter((s) => !advised.includes(s) && !blocks.includes(s)),
      RING,
    ),
    shapes("ring", [...advised, ...ringed], RING),
    svg("g", { class: "letters", "font-size": 0.17 + size / 100 }, ...letters),
    shapes("automatic", automatic, SMALL_CROSS),
    shapes("cross", squaresWith(marks, CROSS), CROSS_SHAPE),
    shapes("cross advised", exclude, CROSS_SHAPE),
    ...pieces("ghost", [...ghosts, ...place]),
    ...pieces(scene.isSolved ? "queen solved" : "queen", squaresWith(marks, QUEEN)),
    ...(labelled ? [coordinates(size, margin)] : []),
  );
}

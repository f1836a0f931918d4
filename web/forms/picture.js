/** @import { Square } from "../position.js" */
import { drawBoard, marginOf } from "../board.js";
import { range, svg } from "../dom.js";

/**
 * A board of any shape, under any rules.
 *
 * @typedef {object} Problem
 * @property {number} rows
 * @property {number} columns
 * @property {Square[]} [given]
 * @property {Square[]} [blocked]
 * @property {string[][]} [regions] each square's label
 *
 * @typedef {object} Marks
 * @property {Square[]} [queens]
 * @property {Square[]} [atFault] two are joined by a line
 * @property {string} [coordinates] as verify names them: from_one, from_zero or chess
 */

const LARGEST_DRAWN = 100;

/** @param {number[][]} pairs rows and columns, from 1 */
export const squaresFrom = (pairs) =>
  pairs.map(([row, column]) => /** @type {Square} */ ([row - 1, column - 1]));

/**
 * @param {{ n: number, columns?: number, text?: string }} fields a case in JSON; that of convert
 *   has the text
 * @returns {Problem}
 */
export function problemOf({ n: rows, columns = rows, text }) {
  if (!text || Math.max(rows, columns) > LARGEST_DRAWN) return { rows, columns };
  const lines = text.split("\n").slice(-rows);
  const cells = lines.map((line) => (line.includes(" ") ? line.trim().split(/ +/) : [...line]));
  if (/[^Q#.]/.test(lines.join(""))) return { rows, columns, regions: cells };
  const squaresWith = (/** @type {string} */ symbol) =>
    squaresIn({ rows, columns }).filter(([row, column]) => cells[row][column] === symbol);
  return { rows, columns, given: squaresWith("Q"), blocked: squaresWith("#") };
}

/** @param {Problem} problem */
export const squaresIn = ({ rows, columns }) =>
  range(rows * columns).map(
    (index) => /** @type {Square} */ ([Math.floor(index / columns), index % columns]),
  );

/**
 * @param {Problem} problem
 * @param {string[][]} regions
 */
function walls(problem, regions) {
  const sides = squaresIn(problem).map(([row, column]) => {
    const own = regions[row][column];
    const above = own === regions[row - 1]?.[column] ? "" : `M${column} ${row}h1`;
    return above + (own === regions[row][column - 1] ? "" : `M${column} ${row}v1`);
  });
  const { rows, columns } = problem;
  return svg("path", { class: "walls", d: `${sides.join("")}M0 ${rows}H${columns}V0` });
}

/**
 * @param {Problem} problem
 * @param {string} coordinates
 * @param {number} margin
 */
function axes({ rows, columns }, coordinates, margin) {
  const isChess = coordinates === "chess" && columns <= 26;
  const first = coordinates === "from_zero" ? 0 : 1;
  const every = Math.ceil(Math.max(rows, columns) / 16);
  const some = (/** @type {number} */ lines) => range(lines).filter((line) => line % every === 0);
  const above = some(columns).map((column) => {
    const name = isChess ? (column + 10).toString(36) : String(column + first);
    return svg("text", { x: column + 0.5, y: -margin * 0.3 }, name);
  });
  const beside = some(rows).map((row) => {
    const name = String(isChess ? rows - row : row + first);
    return svg("text", { x: -margin / 2, y: row + 0.5 + margin * 0.2 }, name);
  });
  return svg("g", { class: "coordinates", "font-size": margin * 0.62 }, ...above, ...beside);
}

/**
 * @param {Problem} problem at most LARGEST_DRAWN squares each way
 * @param {Marks} marks
 * @param {SVGElement[]} shading goes over the squares, and under what stands on them
 */
export function drawProblem(problem, marks = {}, shading = []) {
  const { rows, columns, given, blocked, regions } = problem;
  const { queens = [], atFault: framed = [], coordinates = "from_one" } = marks;
  const size = Math.max(rows, columns);
  const conflicts = framed.length === 2 ? [/** @type {[Square, Square]} */ (framed)] : [];
  const square = drawBoard(
    { size, queens, given, blocked, framed, conflicts },
    { numbered: false },
  );
  square.querySelector(".dark")?.after(...shading);
  // The inner picture cuts the square board down to the rectangle.
  const squares = svg("svg", { width: columns, height: rows }, ...square.children);
  const margin = 1.3 * marginOf(size);
  const description = queens.length > 0 ? `${queens.length} queens` : "no queens placed";
  return svg(
    "svg",
    {
      class: "board problem",
      viewBox: [-margin, -margin, columns + margin, rows + margin].join(" "),
      role: "img",
      "aria-label": `${rows} by ${columns} board with ${description}`,
    },
    squares,
    ...(regions ? [walls(problem, regions)] : []),
    axes(problem, coordinates, margin),
  );
}

/** @param {Problem} problem */
export const canDraw = ({ rows, columns }) =>
  Math.min(rows, columns) > 0 && Math.max(rows, columns) <= LARGEST_DRAWN;

/** @import { Problem } from "../forms/picture.js" */
/** @import { Request } from "./view.js" */
import { range, svg } from "../dom.js";
import { folded, grouped, headline, remark, table } from "../forms/parts.js";
import { canDraw, drawProblem, squaresIn } from "../forms/picture.js";
import { MOST_PICTURES, oneCase, shapeOf, solutions } from "./answers.js";

/** A square has room for this many digits. Longer counts are shown as percentages. */
const MOST_DIGITS = 3;
/** Past this, the numbers would be too small to read, and so many that they slow the page. */
const LARGEST_NUMBERED = 32;

/**
 * @param {Problem} problem
 * @param {string[][]} counts
 * @param {(count: string) => string} label
 */
function shading(problem, counts, label) {
  // A given queen is in every solution, and would leave the other squares pale.
  const given = new Set(problem.given?.map(String));
  const squares = squaresIn(problem).filter((square) => !given.has(String(square)));
  const most = Math.max(1, ...squares.map(([row, column]) => Number(counts[row][column])));
  const isNumbered = Math.max(problem.rows, problem.columns) <= LARGEST_NUMBERED;
  const marks = squares.flatMap(([y, x]) => {
    const count = counts[y][x];
    if (count === "0") return [];
    const heat = Number(count) / most;
    const shade = svg("rect", { x, y, width: 1, height: 1, "fill-opacity": heat });
    const place = { x: x + 0.5, y: y + 0.63, class: heat > 0.6 ? "on-dark" : "" };
    return isNumbered ? [shade, svg("text", place, label(count))] : [shade];
  });
  const paper = svg("rect", { class: "paper", width: problem.columns, height: problem.rows });
  return [svg("g", { class: "heat" }, paper, ...marks)];
}

/** @param {string[][]} counts */
function exactCounts(counts) {
  const rows = table("Counts", ["Row", ...range(counts[0].length).map((index) => `${index + 1}`)]);
  counts.forEach((row, index) => rows.add(String(index + 1), ...row.map(grouped)));
  return [rows.element];
}

/** @param {Request} request */
export function showHeatMaps({ result, forEachCase }) {
  return forEachCase(["count", "--by-square"], MOST_PICTURES, (fields, problem) => {
    /** @type {{ count: string, by_square: string[][] }} */
    const { count: total, by_square: counts } = fields;
    const shown = oneCase(headline(`${solutions(total)} of ${shapeOf(problem)}`));
    result.append(shown);
    if (!canDraw(problem)) return;
    const fits = counts.flat().every((count) => count.length <= MOST_DIGITS);
    const percent = (/** @type {string} */ count) => (100 * Number(count)) / Number(total);
    const label = (/** @type {string} */ count) =>
      fits ? count : percent(count).toFixed(percent(count) < 9.95 ? 1 : 0);
    const what = fits ? "how many solutions have" : "the percentage of the solutions that have";
    shown.append(
      drawProblem(problem, {}, shading(problem, counts, label)),
      remark(`A square shows ${what} a queen on it. Darker is more, and blank is none.`),
      folded("The exact counts", () => exactCounts(counts)),
    );
  });
}

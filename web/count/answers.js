/** Shows counts, estimates and solutions. */

/** @import { Child } from "../dom.js" */
/** @import { Problem } from "../forms/picture.js" */
/** @import { Request } from "./view.js" */
import { button, digits, html } from "../dom.js";
import { sentence } from "../forms/messages.js";
import { grouped, headline, remark, table } from "../forms/parts.js";
import { canDraw, drawProblem, squaresFrom } from "../forms/picture.js";

export const MOST_ROWS = 1000;
export const MOST_PICTURES = 40;
const MOST_COLUMNS_SHOWN = 200;

/** @param {Problem} problem */
export const shapeOf = ({ rows, columns }) => `${digits(rows)} × ${digits(columns)}`;

/** @param {string} count */
export const solutions = (count) => `${grouped(count)} solution${count === "1" ? "" : "s"}`;

/** @param {Child[]} content */
export const oneCase = (...content) => html("article", { class: "case" }, ...content);

/** @param {number} seconds */
const duration = (seconds) => (seconds < 0.01 ? "under 0.01 s" : `${seconds.toFixed(2)} s`);

/**
 * Shows one case in full, and several as a table.
 * @param {Request} request
 * @param {string} command
 * @param {string[]} headings
 * @param {(fields: any) => { title: Child[], detail: Child[], cells: Child[] }} describe
 */
function showNumbers({ result, forEachCase }, command, headings, describe) {
  const rows = table("Results", ["Board", ...headings]);
  let cases = 0;
  return forEachCase([command], MOST_ROWS, (fields, problem) => {
    const { title, detail, cells } = describe(fields);
    rows.add(shapeOf(problem), ...cells);
    if (++cases === 2) result.replaceChildren(rows.element);
    if (cases > 1) return;
    result.append(headline(...title), remark(`On this board of ${shapeOf(problem)}. `, ...detail));
    if (canDraw(problem) && (problem.given || problem.regions)) result.append(drawProblem(problem));
  });
}

/** @param {Request} request */
export function showCounts(request) {
  const heading = request.isUnique ? "Classes" : "Solutions";
  const apart = request.isUnique ? ", up to rotation and reflection" : "";
  return showNumbers(request, "count", [heading, "Time"], ({ count, seconds }) => ({
    title: [solutions(count), apart],
    detail: [`Counting took ${duration(seconds)}.`],
    cells: [grouped(count), duration(seconds)],
  }));
}

/** @param {string} number such as 92 or 3.37e20 */
function scientific(number) {
  const [mantissa, exponent] = number.split("e");
  if (!exponent) return /^\d+$/.test(number) ? grouped(number) : number;
  return html("span", { class: "power" }, `${mantissa} × 10`, html("sup", {}, exponent));
}

/** @param {Request} request */
export function showEstimates(request) {
  return showNumbers(request, "estimate", ["Solutions", "95% interval"], (fields) => {
    const { count, low, high, exact, reliable, at_least: least } = fields;
    if (count === null) {
      return {
        title: [least === "0" ? "Unknown" : `At least ${solutions(least)}`],
        detail: ["Solutions are too rare here for an estimate that can be trusted."],
        cells: [`at least ${grouped(least)}`, "none"],
      };
    }
    if (exact) {
      const cells = [scientific(count), "exact"];
      return { title: [scientific(count), " solutions"], detail: ["This is exact."], cells };
    }
    const doubt = reliable ? "" : ", but it may be too narrow";
    const interval = () => html("span", {}, scientific(low), " to ", scientific(high), doubt);
    return {
      title: ["About ", scientific(count), " solutions"],
      detail: ["The 95% interval is ", interval(), "."],
      cells: [scientific(count), interval()],
    };
  });
}

/**
 * @param {(number | null)[] | number[][]} solution each row's column, or with stars their squares
 * @param {Problem} problem
 * @param {Request} request
 */
function describeSolution(solution, problem, { base, frame }) {
  const hasSquares = Array.isArray(solution[0]);
  const textOf = (/** @type {unknown[]} */ entries) =>
    entries.map((entry) => entry ?? ".").join(" ");
  const name = `solution-${problem.rows}x${problem.columns}.txt`;
  const save = () => frame.download(name, `${textOf(solution)}\n`, "text/plain");
  const more = solution.length > MOST_COLUMNS_SHOWN ? " …" : "";
  /** @type {Child[]} */
  const parts = [
    remark(hasSquares ? "The row and column of each star:" : "The column of each row's queen:"),
    html("code", {}, textOf(solution.slice(0, MOST_COLUMNS_SHOWN)) + more),
    html("div", { class: "row" }, button("Save as text", save)),
  ];
  if (!canDraw(problem)) return parts;
  const pairs = solution.flatMap((entry, row) =>
    entry === null ? [] : [Array.isArray(entry) ? entry : [row + base, entry]],
  );
  const queens = squaresFrom(pairs.map((pair) => pair.map((line) => line + 1 - base)));
  const coordinates = base === 0 ? "from_zero" : "from_one";
  return [drawProblem(problem, { queens, coordinates }), ...parts];
}

/**
 * @param {Request} request
 * @param {"solve" | "sample"} command
 */
export function showSolutions(request, command) {
  return request.forEachCase([command], MOST_PICTURES, (fields, problem) => {
    const solution = fields.solution ?? fields.solutions?.[0];
    const shape = shapeOf(problem);
    if (solution) {
      const title = headline(`A ${command === "sample" ? "random " : ""}solution of ${shape}`);
      return request.result.append(oneCase(title, ...describeSolution(solution, problem, request)));
    }
    const title = fields.complete ? "This board has no solution" : "The search gave up";
    const why = remark(`It is ${shape}. `, fields.reason ? sentence(fields.reason) : "");
    const picture = canDraw(problem) ? [drawProblem(problem)] : [];
    request.result.append(oneCase(headline(title), why, ...picture));
  });
}

/** Each method's pseudocode, and the memory that it keeps. */

/** @import { Method } from "./data.js" */
/** @import { Kind } from "./methods.js" */
/** @import { Trace } from "./trace.js" */
import { label } from "./data.js";
import { html, range } from "./dom.js";
import { swapsFor } from "./story.js";

/**
 * A step lights each statement that it runs, and each loop or true condition that leads there.
 * @type {Record<Method, [text: string, ...litBy: Kind[]][]>}
 */
const LISTINGS = {
  recursive: [
    ["solve(row):", "root"],
    ["  if all rows are filled: report; return", "solution"],
    ["  for each column:", "attacked", "blocked", "place", "back"],
    ["    if the square is unsafe: continue", "attacked", "blocked"],
    ["    place a queen; solve(row + 1)", "place"],
    ["    take the queen back", "back"],
    ["  return", "end"],
  ],
  iterative: [
    ["row, column ← first; then repeat:", "root"],
    ["  if all rows are filled: report", "solution"],
    ["  if all rows are filled,", "back", "end"],
    ["  or no column is left to try:", "back", "end"],
    ["    if row is the first: stop", "end"],
    ["    row −= 1; column ← queen[row] + 1", "back"],
    ["  else if unsafe: column += 1", "attacked", "blocked"],
    ["  else: queen[row] ← column", "place"],
    ["    row += 1; column ← first", "place"],
  ],
  permutation: [
    ["permute(row):", "root"],
    ["  if all rows are fixed:", "attacked", "blocked", "solution"],
    ["    if a queen is unsafe: reject", "attacked", "blocked"],
    ["    else: report", "solution"],
    ["  for other from row to the last:", "place", "back"],
    ["    swap(row, other); permute(row + 1)", "place"],
    ["    swap(row, other) back", "back"],
    ["  return", "end"],
  ],
};

/**
 * @param {Trace} trace
 * @param {number} step
 */
export function listingAt(trace, step) {
  return LISTINGS[trace.method].map(([text, ...litBy]) =>
    html("li", litBy.includes(trace.kind(step)) ? { "aria-current": "step" } : {}, text),
  );
}

/**
 * The array queen[], with a pointer at one row. The pointer may be one past the end.
 * @param {number[]} values
 * @param {number} size
 * @param {number} pointer
 */
function arrayCells(values, size, pointer) {
  const cells = range(size + 1).map((row) =>
    html(
      "li",
      { class: row < pointer ? "fixed" : row === size ? "beyond" : "" },
      html("small", {}, row < size ? label(row) : "\u00a0"),
      html("b", {}, row < values.length ? label(values[row]) : "\u00a0"),
      html("small", { class: "pointer" }, row === pointer ? "▲" : "\u00a0"),
    ),
  );
  return html("ol", { class: "array", "aria-label": "queen[ ]" }, ...cells);
}

/** @param {[call: string, note: string][]} frames */
function stack(frames) {
  const items = frames.map(([call, note]) => html("li", {}, call, html("small", {}, note)));
  return html("ol", { class: "stack" }, ...items);
}

/**
 * The column that a backtracking method is at in its lowest row, if it has reached one.
 * @param {Trace} trace
 * @param {number} step
 */
function columnInHand(trace, step) {
  const { kind, column } = trace.at(step);
  return kind === "attacked" || kind === "blocked" || kind === "back" ? column : undefined;
}

/**
 * @param {Trace} trace
 * @param {number} step
 * @returns {[title: string, ...content: HTMLElement[]]}
 */
export function memoryAt(trace, step) {
  const { size } = trace.board;
  const { kind, columns } = trace.at(step);
  const row = columns.length;
  const variables = (/** @type {string} */ text) => html("p", { class: "variables" }, text);

  if (trace.method === "permutation") {
    const { array, partners } = swapsFor(columns, size);
    const swaps = partners.map((other, at) => html("li", {}, `${label(at)} ⇄ ${label(other)}`));
    return [
      "Array and swaps to undo",
      arrayCells(array, size, row),
      html("ol", { class: "swaps" }, ...swaps),
    ];
  }
  const column = columnInHand(trace, step);
  if (trace.method === "iterative") {
    const next = kind === "end" ? size : (column ?? -1) + 1;
    return [
      "Array and row pointer",
      arrayCells(columns, size, row),
      variables(`row = ${label(row)}, column = ${label(next)}`),
    ];
  }
  const frames = kind === "end" ? [] : [...columns, column];
  return [
    "Call stack",
    stack(
      frames.map((held, at) => [
        `solve(${label(at)})`,
        held === undefined ? "" : `column ${label(held)}`,
      ]),
    ),
  ];
}

/** Each method's pseudocode, and the memory that it keeps. */

/** @import { Method } from "./data.js" */
/** @import { Search } from "./search.js" */
/** @import { Kind } from "./step.js" */
/** @import { Moment } from "./stretch.js" */
import { label } from "./data.js";
import { html, range } from "./dom.js";
import { swapsFor } from "./methods.js";
import { squaresLeft, strikesOut } from "./story.js";

/** On a larger board, a row's columns would not fit on a line. */
const LARGEST_LISTED = 9;

/** @typedef {[text: string, ...litBy: Kind[]][]} Listing */

/**
 * @param {string} row how it picks the row to fill
 * @returns {Listing}
 */
const forwardChecking = (row) => [
  ["solve():", "root"],
  ["  if all rows are filled: report; return", "solution"],
  [`  row ← ${row}`],
  ["  for each square left in row:", "place", "strike", "back"],
  ["    place a queen", "place"],
  ["    strike out what it attacks", "strike"],
  ["    if each row has a square left: solve()"],
  ["    take the queen and its strikes back", "back"],
  ["  return", "end"],
];

/**
 * A step lights each statement that it runs, and each loop or true condition that leads there.
 * @type {Record<Method, Listing>}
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
  "forward-checking": forwardChecking("the top open row"),
  "fewest-values": forwardChecking("the open row with fewest left"),
  "las-vegas": [
    ["for each row:", "root", "attacked", "blocked", "place"],
    ["  for each column:", "attacked", "blocked"],
    ["    if the square is unsafe: leave it out", "attacked", "blocked"],
    ["  if no square is safe: stop, stuck"],
    ["  place a queen on a random safe one", "place"],
    ["report", "solution"],
    ["stop", "end"],
  ],
};

/**
 * @param {Search} search
 * @param {Moment} moment
 */
export function listingAt(search, moment) {
  return LISTINGS[search.method].map(([text, ...litBy]) =>
    html("li", litBy.includes(moment.kind) ? { "aria-current": "step" } : {}, text),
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

/**
 * A list with room kept for its longest, so that the page does not jump as the search plays.
 * @param {string} name
 * @param {[text: string, note?: string][]} entries
 * @param {number} room
 * @param {number} current
 */
function cells(name, entries, room, current = -1) {
  const items = range(room).map((index) => {
    const [text, note = ""] = entries[index] ?? [];
    const marks = index === current ? { "aria-current": "step" } : undefined;
    return text ? html("li", marks, text, html("small", {}, note)) : html("li");
  });
  return html("ol", { class: `cells ${name}` }, ...items);
}

/**
 * The column that a backtracking method is at in its lowest row, if it has reached one.
 * @param {Moment} moment
 */
function columnInHand({ kind, column }) {
  return kind === "attacked" || kind === "blocked" || kind === "back" ? column : undefined;
}

/**
 * @param {Search} search
 * @param {Moment} moment
 * @returns {[title: string, ...content: HTMLElement[]]}
 */
export function memoryAt(search, moment) {
  const { size } = search.board;
  const { kind } = moment;
  const columns = moment.node.columns();
  const row = columns.length;
  const variables = (/** @type {string} */ text) => html("p", { class: "variables" }, text);

  if (strikesOut(search.method)) {
    const open = squaresLeft(search, moment);
    const told = (/** @type {number[]} */ left) =>
      size > LARGEST_LISTED ? `${left.length} left` : left.map(label).join(" ") || "none";
    const struckRow = open.findIndex(({ row }) => kind === "strike" && row === moment.row);
    return [
      "Columns left in the open rows",
      cells(
        size > LARGEST_LISTED ? "counts" : "domains",
        open.map(({ row, columns }) => [`row ${label(row)}`, told(columns)]),
        size,
        struckRow,
      ),
    ];
  }
  if (search.method === "las-vegas") return ["Array", arrayCells(columns, size, row)];
  if (search.method === "permutation") {
    const { array, partners } = swapsFor(columns, size);
    return [
      "Array and swaps to undo",
      arrayCells(array, size, row),
      cells(
        "swaps",
        partners.map((other, at) => [`${label(at)} ⇄ ${label(other)}`]),
        size,
      ),
    ];
  }
  const column = columnInHand(moment);
  if (search.method === "iterative") {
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
    cells(
      "stack",
      frames.map((held, at) => [
        `solve(${label(at)})`,
        held === undefined ? "" : `column ${label(held)}`,
      ]),
      size + 1,
      frames.length - 1,
    ),
  ];
}

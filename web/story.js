/** How a step of a search looks on the board, and how it is told. */

/** @import { Scene } from "./board.js" */
/** @import { Square } from "./position.js" */
/** @import { Trace } from "./trace.js" */
import { label } from "./data.js";
import { counted, digits, range } from "./dom.js";
import { inLine, lineBetween, squaresOf } from "./position.js";

const OPENINGS = {
  recursive:
    "Backtracking fills one row at a time, and takes a queen back at a dead end. Press play.",
  iterative: "This is backtracking in one loop, with an array in place of the calls. Press play.",
  permutation:
    "This method tries every order of the columns, and tests only full boards. Press play.",
};

/**
 * The swaps that bring a prefix to the front, and the permutation that they leave.
 * @param {number[]} prefix
 * @param {number} size
 */
export function swapsFor(prefix, size) {
  const array = range(size);
  const partners = prefix.map((column, row) => {
    const partner = array.indexOf(column);
    [array[row], array[partner]] = [column, array[row]];
    return partner;
  });
  return { array, partners };
}

/**
 * The queen that rules out a step's square, if a queen does.
 * @param {Trace} trace
 * @param {number} step
 * @returns {Square | undefined}
 */
function attackerAt(trace, step) {
  const { kind, row, column, attacker, columns } = trace.at(step);
  if (kind === "attacked") return [attacker, columns[attacker]];
  if (kind === "blocked") return trace.board.queens.find((queen) => inLine(queen, [row, column]));
  return undefined;
}

/**
 * @param {Trace} trace
 * @param {number} step
 * @returns {Scene}
 */
export function sceneAt(trace, step) {
  const { size, queens: given, blocked } = trace.board;
  const { kind, row, column, columns } = trace.at(step);
  /** @type {Square} */
  const square = [row, column];
  const refused = kind === "attacked" || kind === "blocked";
  const attacker = attackerAt(trace, step);
  const unfixed = () => squaresOf(swapsFor(columns, size).array).slice(columns.length);
  return {
    size,
    given,
    blocked,
    queens: squaresOf(columns),
    ghosts: trace.method === "permutation" ? unfixed() : refused ? [square] : [],
    framed: refused || kind === "place" ? [square] : [],
    conflicts: attacker ? [[attacker, square]] : [],
    shaded: kind !== "solution",
    solved: kind === "solution",
  };
}

/**
 * @param {Trace} trace
 * @param {number} step
 */
function refusal(trace, step) {
  const { kind, row, column } = trace.at(step);
  const attacker = attackerAt(trace, step);
  const square = `Row ${label(row)}, column ${label(column)}`;
  if (!attacker) return `${square} is blocked.`;
  const line = lineBetween(attacker, [row, column]);
  const queen = kind === "blocked" ? "given queen" : "queen";
  return `${square} shares a ${line} with the ${queen} of row ${label(attacker[0])}.`;
}

/**
 * @param {Trace} trace
 * @param {number} step
 * @returns {[headline: string, detail: string]}
 */
export function tell(trace, step) {
  const { kind, row, column, columns } = trace.at(step);
  const swapping = trace.method === "permutation";
  const { Solutions, Nodes } = trace.counters(step);
  const found = `${counted(Solutions, "solution")} in a tree of ${counted(Nodes, "node")}`;
  if (step === trace.last && !trace.complete)
    return ["Not finished", `${found} so far. Press Go on.`];
  switch (kind) {
    case "root":
      return ["Start", OPENINGS[trace.method]];
    case "place":
      return swapping
        ? ["Swap", `Row ${label(row)} takes column ${label(column)}, with no test yet.`]
        : ["Place", `Row ${label(row)}, column ${label(column)} is safe: a new node.`];
    case "attacked":
    case "blocked":
      return [swapping ? "Reject" : "Skip", refusal(trace, step)];
    case "solution":
      return [`Solution ${digits(Solutions)}`, `Columns ${columns.map(label).join(" ")}.`];
    case "back":
      return swapping
        ? ["Swap back", `Row ${label(row)} gives up its column.`]
        : [
            "Backtrack",
            `${row + 1 === trace.board.size ? "The board is full" : "Nothing is left to try below"}, so row ${label(row)} loses its queen.`,
          ];
    case "end":
      return ["Finished", `${found}.`];
  }
}

/** @param {Trace} trace */
export function cutNotice(trace) {
  if (trace.complete) return "";
  return `A long search: the page holds ${counted(trace.last, "step")} of it at a time.`;
}

/** How a step of a search looks on the board, and how it is told. */

/** @import { Scene } from "./board.js" */
/** @import { Square } from "./data.js" */
/** @import { Trace } from "./trace.js" */
import { inLine, squaresOf } from "./board.js";
import { label } from "./data.js";
import { counted, range } from "./dom.js";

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
  const line = attacker[0] === row ? "row" : attacker[1] === column ? "column" : "diagonal";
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
  switch (kind) {
    case "root":
      return ["Start", "No queen is fixed yet: this is the root of the tree. Press play."];
    case "place":
      return swapping
        ? ["Swap", `Row ${label(row)} takes column ${label(column)}, with no test yet.`]
        : ["Place", `Row ${label(row)}, column ${label(column)} is safe: a new node.`];
    case "attacked":
    case "blocked":
      return [swapping ? "Reject" : "Skip", refusal(trace, step)];
    case "solution":
      return [`Solution ${trace.solutions[step]}`, `Columns ${columns.map(label).join(" ")}.`];
    case "back":
      return swapping
        ? ["Swap back", `Row ${label(row)} gives up its column.`]
        : ["Backtrack", `Nothing is left to try below, so row ${label(row)} loses its queen.`];
    case "end":
      return [
        "Finished",
        `${counted(trace.solutions[step], "solution")} in a tree of ${counted(trace.nodes[step], "node")}.`,
      ];
  }
}

/** @param {Trace} trace */
export function cutNotice(trace) {
  if (trace.complete) return "";
  const steps = counted(trace.last, "step");
  return `The ${trace.method} search is too large to hold, so it is cut after ${steps}.`;
}

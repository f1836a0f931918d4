/** How a step of a search looks on the board, and how it is told. */

/** @import { Scene } from "./board.js" */
/** @import { Method } from "./data.js" */
/** @import { Square } from "./position.js" */
/** @import { Search } from "./search.js" */
/** @import { Moment } from "./stretch.js" */
import { label } from "./data.js";
import { counted, digits, range } from "./dom.js";
import { swapsFor } from "./methods.js";
import { freeSquares, inLine, lineBetween, squaresOf } from "./position.js";
import { unpacked } from "./step.js";

/** @type {Record<Method, string>} */
const OPENINGS = {
  recursive: "Backtracking fills one row at a time, and takes a queen back at a dead end.",
  iterative: "This is backtracking in one loop, with an array in place of the calls.",
  permutation: "This method tries every order of the columns, and tests only full boards.",
  "forward-checking":
    "Each new queen strikes out the squares that it attacks. A row with none left is a dead end.",
  "fewest-values": "This is forward checking that fills the row with the fewest squares left.",
  "las-vegas": "Each row gets a queen on a random safe square. It never goes back, so it may fail.",
};

/** @param {Method} method */
export const strikesOut = (method) => method === "forward-checking" || method === "fewest-values";

/**
 * The squares that the queens which stand have struck out so far.
 * @param {Moment} moment
 * @returns {Square[]}
 */
function struckAt({ node, step }) {
  // A queen's strikes are the steps right after it is placed.
  return node
    .path()
    .flatMap(({ strikes = [], enteredAt }) => strikes.slice(0, step - enteredAt))
    .map(unpacked)
    .map(({ row, column }) => [row, column]);
}

/**
 * For each row without a queen, the columns that are not struck out.
 * @param {Search} search
 * @param {Moment} moment
 */
export function squaresLeft({ board }, moment) {
  const free = freeSquares(board);
  for (const [row, column] of struckAt(moment)) free[row][column] = false;
  const filled = moment.node.queens().map(([row]) => row);
  return range(board.size)
    .filter((row) => !filled.includes(row))
    .map((row) => ({ row, columns: range(board.size).filter((column) => free[row][column]) }));
}

/**
 * The queen that rules out a step's square, if a queen does.
 * @param {Search} search
 * @param {Moment} moment
 * @returns {Square | undefined}
 */
function attackerAt({ board }, { kind, row, column, attacker, node }) {
  if (kind === "attacked" || kind === "strike")
    return node.queens().find(([at]) => at === attacker);
  if (kind === "blocked") return board.queens.find((queen) => inLine(queen, [row, column]));
  return undefined;
}

/**
 * @param {Search} search
 * @param {Moment} moment
 * @returns {Scene}
 */
export function sceneAt(search, moment) {
  const { size, queens: given, blocked } = search.board;
  const { kind, row, column, node } = moment;
  /** @type {Square} */
  const square = [row, column];
  const refused = kind === "attacked" || kind === "blocked";
  const attacker = attackerAt(search, moment);
  const unfixed = () => squaresOf(swapsFor(node.columns(), size).array).slice(node.depth);
  const solved = node.solvedAt > 0 && node.solvedAt <= moment.step;
  const isStriking = strikesOut(search.method) && !solved;
  // What the board itself rules out is struck out from the start.
  const struck = (isStriking ? squaresLeft(search, moment) : []).flatMap(({ row, columns }) =>
    range(size)
      .filter((column) => !columns.includes(column))
      .map((column) => /** @type {Square} */ ([row, column])),
  );
  return {
    size,
    given,
    blocked,
    struck,
    queens: node.queens(),
    ghosts: search.method === "permutation" ? unfixed() : refused ? [square] : [],
    framed: refused || kind === "place" || kind === "strike" ? [square] : [],
    conflicts: attacker ? [[attacker, square]] : [],
    shaded: !solved && !isStriking,
    solved,
  };
}

/**
 * @param {Search} search
 * @param {Moment} moment
 */
function refusal(search, moment) {
  const { kind, row, column } = moment;
  const attacker = attackerAt(search, moment);
  const square = `Row ${label(row)}, column ${label(column)}`;
  if (!attacker) return `${square} is blocked.`;
  const line = lineBetween(attacker, [row, column]);
  const queen = kind === "blocked" ? "given queen" : "queen";
  return `${square} shares a ${line} with the ${queen} of row ${label(attacker[0])}.`;
}

/** @param {Moment} moment */
export const countersAt = ({ nodes, attackTests, find }) => ({
  Nodes: nodes,
  "Attack tests": attackTests,
  Solutions: find?.number ?? 0,
});

/**
 * @param {Search} search
 * @param {Moment} moment
 * @returns {[headline: string, detail: string]}
 */
export function tell(search, moment) {
  const { method, board } = search;
  const { kind, node, nodes, find } = moment;
  const [row, column] = [label(moment.row), label(moment.column)];
  switch (kind) {
    case "root":
      return ["Start", `${OPENINGS[method]} Press play.`];
    case "place": {
      const square = `Row ${row}, column ${column}`;
      if (method === "permutation")
        return ["Swap", `Row ${row} takes column ${column}, with no test yet.`];
      if (method === "las-vegas")
        return ["Place", `${square} is drawn from the row's safe squares.`];
      if (method === "fewest-values")
        return [
          "Place",
          `No row has fewer squares left than row ${row}. It takes column ${column}.`,
        ];
      return ["Place", `${square} is safe: a new node.`];
    }
    case "attacked":
    case "blocked":
      return [method === "permutation" ? "Reject" : "Skip", refusal(search, moment)];
    case "strike": {
      const left = squaresLeft(search, moment).find((open) => open.row === moment.row)?.columns
        .length;
      const outcome = left
        ? `Its row has ${counted(left, "square")} left.`
        : "Its row has none left.";
      return [left ? "Strike out" : "Dead end", `${refusal(search, moment)} ${outcome}`];
    }
    case "solution":
      return [
        `Solution ${digits(find?.number ?? 0)}`,
        `Columns ${node.columns().map(label).join(" ")}.`,
      ];
    case "back": {
      if (method === "permutation") return ["Swap back", `Row ${row} gives up its column.`];
      const cause =
        node.depth + 1 === board.size ? "The board is full" : "Nothing is left to try after it";
      const restored = strikesOut(method) ? " What it struck out comes back." : "";
      return ["Backtrack", `${cause}, so the queen of row ${row} is taken back.${restored}`];
    }
    case "end":
      if (method !== "las-vegas")
        return [
          "Finished",
          `${counted(find?.number ?? 0, "solution")} in a tree of ${counted(nodes, "node")}.`,
        ];
      return find
        ? ["Finished", "This try found a solution. Las Vegas looks for no more."]
        : [
            "Stuck",
            "A row has no safe square. One failed try does not show that there is no solution.",
          ];
  }
}

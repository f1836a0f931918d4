/** Holds the page's algorithms to the library's. None of this needs a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { repairSteps } from "../../web/local_search.js";
import { stepsOf } from "../../web/methods.js";
import { emptyBoard, includes, inLine } from "../../web/position.js";
import { ownSolver } from "../../web/solver.js";
import { Trace } from "../../web/trace.js";
import { nqueens } from "./browser.js";
import { METHODS } from "./page.js";

const MOST_STEPS = 20000;
const WORDS = { place: "place", attacked: "refuse", blocked: "refuse", back: "remove" };

let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;

function randomBoard(size) {
  const board = emptyBoard(size);
  for (let marks = below(2 * size) + 1; marks > 0; marks--) {
    const square = [below(size), below(size)];
    if (includes([...board.queens, ...board.blocked], square)) continue;
    const isQueen = below(5) === 0 && !board.queens.some((queen) => inLine(queen, square));
    board[isQueen ? "queens" : "blocked"].push(square);
  }
  return board;
}

function gridOf({ size, queens, blocked }) {
  const rows = Array.from({ length: size }, () => Array(size).fill("."));
  for (const [row, column] of blocked) rows[row][column] = "#";
  for (const [row, column] of queens) rows[row][column] = "Q";
  return rows.map((row) => `${row.join("")}\n`).join("");
}

const answer = (words, board) =>
  JSON.parse(nqueens([...words, "--board", "-", "--json"], gridOf(board)));

/** The steps as trace --json has them. */
function traced(board, method) {
  const steps = [];
  const solution = [];
  for (const { kind, row, column, attacker } of stepsOf(board, method)) {
    if (steps.length === MOST_STEPS) break;
    if (kind === "place") solution[row] = column;
    if (kind === "solution") steps.push({ step: kind, solution: [...solution] });
    if (!WORDS[kind]) continue;
    const by = kind === "attacked" ? { attacked_from_row: attacker } : {};
    steps.push({ step: WORDS[kind], row, column, ...by });
  }
  return steps;
}

const EMPTY = [1, 2, 3, 4, 5, 6, 7, 8, 31, 32].map(emptyBoard);
const RANDOM = [4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10, 11, 32].map(randomBoard);

for (const method of METHODS) {
  test(`${method} takes the steps of nqueens trace`, () => {
    const words = ["trace", "--algorithm", method, "--base", 0, "--limit", MOST_STEPS];
    for (const board of [...EMPTY, ...RANDOM]) {
      assert.deepEqual(traced(board, method), answer(words, board).steps, gridOf(board));
    }
  });

  test(`${method} in short stretches is the same search as in one`, () => {
    const board = randomBoard(6);
    const whole = new Trace(board, method, MOST_STEPS);
    for (let part = new Trace(board, method, 37); ; part = part.next()) {
      for (let step = 0; step <= part.last; step++) {
        assert.deepEqual(part.at(step), whole.at(part.first + step));
        assert.deepEqual(part.counters(step), whole.counters(part.first + step));
      }
      if (part.complete) break;
    }
  });
}

test("the page's solver agrees with count", async () => {
  const { signal } = new AbortController();
  for (const board of [...EMPTY, ...RANDOM].filter(({ size }) => size <= 11)) {
    const count = Number(answer(["count"], board).count);
    assert.equal(await ownSolver.count(board, signal), count);
    const solution = await ownSolver.find(board, signal);
    if (count === 0) assert.equal(solution, "none");
    else
      assert.ok(
        nqueens(["list", "--board", "-", "--base", 0], gridOf(board)).includes(solution.join(" ")),
      );
  }
});

test("a seed gives local search the command line's solution", () => {
  for (const size of [16, 32, 64]) {
    for (const seed of [0n, 7n, 2n ** 64n - 1n]) {
      const columns = [];
      for (const { queen, partner } of repairSteps(size, seed)) {
        columns[queen[0]] = (partner ?? queen)[1];
        if (partner) columns[partner[0]] = queen[1];
      }
      const words = ["solve", size, "--algorithm", "local-search", "--seed", seed, "--base", 0];
      assert.equal(columns.join(" "), nqueens(words).trim());
    }
  }
});

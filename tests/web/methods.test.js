/** Holds the page's algorithms to the library's. None of this needs a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { repairSteps } from "../../web/local_search.js";
import { emptyBoard, gridOf, includes, inLine } from "../../web/position.js";
import { ownSolver } from "../../web/solver.js";
import { Search } from "../../web/search.js";
import { ownSteps } from "../../web/step_sources.js";
import { classesOf } from "../../web/symmetry.js";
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

const answer = (words, board) =>
  JSON.parse(nqueens([...words, "--board", "-", "--json"], gridOf(board)));

const { signal } = new AbortController();
const searchOf = (board, method, mostSteps) =>
  new Search(board, method, ownSteps(board, method), mostSteps);

async function momentOf(search, step) {
  if (!search.has(step)) await search.hold(step, signal);
  return search.visit(step);
}

/** The steps as trace --json --details has them. Short stretches make the method go on from every kind of step. */
async function traced(board, method) {
  const search = searchOf(board, method, 32 * 101);
  const steps = [];
  while (steps.length < MOST_STEPS) {
    const { kind, row, column, attacker, tests, node } = await momentOf(search, steps.length + 1);
    if (kind === "end") break;
    const by = kind === "attacked" ? { attacked_from_row: attacker } : {};
    const what = WORDS[kind]
      ? { step: WORDS[kind], row, column, ...by }
      : { step: kind, solution: node.columns() };
    steps.push({ ...what, attack_tests: tests });
  }
  return steps;
}

const EMPTY = [1, 2, 3, 4, 5, 6, 7, 8, 31, 32].map(emptyBoard);
const RANDOM = [4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10, 11, 32].map(randomBoard);

for (const method of METHODS) {
  test(`${method} takes the steps of nqueens trace`, async () => {
    const words = ["trace", "--algorithm", method, "--details", "--base", 0, "--limit", MOST_STEPS];
    for (const board of [...EMPTY, ...RANDOM]) {
      assert.deepEqual(await traced(board, method), answer(words, board).steps, gridOf(board));
    }
  });

  test(`${method} in little memory gives any step, in any order, as it does in much`, async () => {
    const board = emptyBoard(method === "permutation" ? 7 : 8);
    const [whole, short] = [10 ** 6, 1].map((steps) => searchOf(board, method, steps));
    await whole.extend(Infinity, signal);
    const told = ({ node, ...rest }) => ({
      ...rest,
      path: node.path().map(({ enteredAt, slot }) => [enteredAt, slot]),
    });
    for (const step of [Infinity, ...Array.from({ length: 200 }, () => below(whole.last))]) {
      assert.deepEqual(told(await momentOf(short, step)), told(await momentOf(whole, step)));
    }
    // It has had over 2,000 stretches.
    assert.ok(short.pieces().length <= 1024 + 34);
  });
}

test("of many solutions, a search keeps a sample from its whole length", async () => {
  const search = searchOf(emptyBoard(12), "recursive", 300000);
  await search.extend(Infinity, signal);
  assert.equal(search.frontier.find.number, 14200);
  assert.ok(search.finds.length <= 4096 && search.finds.at(-1).number > 14100);
});

test("the classes are those that OEIS A002562 counts, and hold each solution of a board once", async () => {
  const classesIn = async (board) => {
    const classes = [];
    for await (const members of classesOf(board, undefined, async () => {})) classes.push(members);
    return classes;
  };
  for (const [size, count] of [0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92].entries()) {
    assert.equal((await classesIn(emptyBoard(size))).length, count);
  }
  for (const board of RANDOM.filter(({ size }) => size <= 10)) {
    const found = (await classesIn(board)).flat().map(({ columns }) => columns.join(" "));
    const listed =
      nqueens(["list", "--board", "-", "--base", 0], gridOf(board)).match(/\d.*/g) ?? [];
    assert.deepEqual(found.sort(), listed.sort());
  }
});

test("the page's solver agrees with count", async () => {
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

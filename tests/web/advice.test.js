import assert from "node:assert/strict";
import { test } from "node:test";

// The advice reads the page's settings, of which the defaults will do.
globalThis.document = { getElementById: () => null };
const { hintFor, outlookOf } = await import("../../web/advice.js");
const { decodeSquares, emptyBoard, includes, inLine, without } =
  await import("../../web/position.js");
const { ownSolver } = await import("../../web/solver.js");
const { signal } = new AbortController();

function canFinish({ size, queens, blocked }, row = 0) {
  if (row === size) return true;
  return [...Array(size).keys()].some((column) => {
    const square = [row, column];
    if (includes(blocked, square) || queens.some((queen) => inLine(queen, square))) return false;
    return canFinish({ size, queens: [...queens, square], blocked }, row + 1);
  });
}

const freed = ({ size, queens, blocked }, squares) => ({
  size,
  queens: squares.reduce(without, queens),
  blocked: squares.reduce(without, blocked),
});

test("advice is true, however often the search gives up", async () => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const kinds = new Set();
  const withMore = (board) => {
    const more = structuredClone(board);
    for (let left = below(4); left > 0; left--) {
      const square = [below(board.size), below(board.size)];
      if (includes([...more.queens, ...more.blocked], square)) continue;
      more[below(2) ? "queens" : "blocked"].push(square);
    }
    return more;
  };
  const solver = {
    find: async (...question) => (below(3) ? ownSolver.find(...question) : "unknown"),
    count: async () => undefined,
  };
  for (let round = 0; round < 300; round++) {
    const size = 1 + below(8);
    const given = below(2) ? emptyBoard(size) : withMore(emptyBoard(size));
    const board = withMore(given);
    const game = { board, given, solver, signal };
    const { story, squares = [] } = await hintFor(game);
    const stories = [story];
    for await (const outlook of outlookOf(game)) stories.push(outlook);
    const claims = {
      "No solution": () => !canFinish(given),
      "Dead end": () => !canFinish(board),
      "This cannot be finished": () => !canFinish(board),
      "This can be finished": () => canFinish(board),
      "Then this can be finished": () => !canFinish(board) && canFinish(freed(board, squares)),
      "leads to a solution": () => canFinish({ ...board, queens: [...board.queens, ...squares] }),
    };
    for (const [words, isTrue] of Object.entries(claims)) {
      if (!stories.join().includes(words)) continue;
      assert.ok(isTrue(), JSON.stringify({ words, board, given }));
      kinds.add(words);
    }
    assert.ok(squares.every((square) => !includes([...given.queens, ...given.blocked], square)));
  }
  assert.equal(kinds.size, 6);
});

test("on a board where short searches give up, the hint leaves a solution", async () => {
  const given = emptyBoard(32);
  const board = { ...given, queens: decodeSquares("0014273548516d7f8296ajbccnd3", 32) };
  const { story, squares } = await hintFor({ board, given, solver: ownSolver, signal });
  assert.match(story[1], /^Take back the queens? at .* Then this can be finished\.$/);
  const { queens } = freed(board, squares);
  const solution = [...(await ownSolver.find({ ...board, queens }, signal)).entries()];
  assert.ok(queens.every((queen) => includes(solution, queen)));
  assert.ok(solution.every((one) => solution.every((other) => !inLine(one, other))));
});

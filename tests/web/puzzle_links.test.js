import assert from "node:assert/strict";
import { test } from "node:test";
import pzpr from "pzpr";
import { nqueens } from "./browser.js";

/** Numbers labels by their first place, so that two namings of the same regions are equal. */
const shape = (labels) => labels.map((label) => labels.indexOf(label));

for (const [size, stars] of [
  [4, 1],
  [7, 1],
  [9, 2],
  [10, 2],
  [11, 2],
  [13, 3],
]) {
  test(`puzz.link's own parser reads the link of size ${size}`, async () => {
    const make = (format) =>
      nqueens(["generate", "regions", size, "--stars", stars, "--seed", 1, "--format", format]);
    const puzzle = await new Promise((done) => new pzpr.Puzzle().open(make("link").trim(), done));
    const [, kind, rows, columns, count, , ...lines] = puzzle.getFileData().split("\n");
    assert.deepEqual([kind, rows, columns, count], ["starbattle", size, size, stars].map(String));
    const regions = lines.slice(0, size).flatMap((line) => line.trim().split(" "));
    assert.deepEqual(shape(regions), shape(make("grid").match(/[A-Z]/g)));
  });
}

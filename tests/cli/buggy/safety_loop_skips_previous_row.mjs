// The safety loop stops at row - 1, so the queen in the previous row is never checked.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const queens = [];
let count = 0;
function isSafe(row, col) {
  for (let i = 0; i < row - 1; i++) {
    if (queens[i] === col || Math.abs(queens[i] - col) === row - i) return false;
  }
  return true;
}
function solve(row) {
  if (row === n) {
    count++;
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!isSafe(row, col)) continue;
    queens[row] = col;
    solve(row + 1);
  }
}
solve(0);
console.log(count);

// The board is built with fill(), so all of its rows are the same array.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const board = new Array(n).fill(new Array(n).fill("."));
function isSafe(row, col) {
  for (let k = 1; k <= row; k++) {
    const line = board[row - k];
    if ([line[col], line[col - k], line[col + k]].includes("Q")) return false;
  }
  return true;
}
function solve(row) {
  if (row === n) {
    console.log(board.map((line) => line.join("")).join("\n") + "\n");
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!isSafe(row, col)) continue;
    board[row][col] = "Q";
    solve(row + 1);
    board[row][col] = ".";
  }
}
solve(0);

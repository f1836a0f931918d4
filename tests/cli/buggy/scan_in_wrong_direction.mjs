// Queens go in column by column, but the scan looks upper-right instead of lower-left.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const board = Array.from({ length: n }, () => Array(n).fill(0));
function isSafe(row, col) {
  for (let j = 0; j < col; j++) if (board[row][j]) return false;
  for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) if (board[i][j]) return false;
  for (let i = row, j = col; i >= 0 && j < n; i--, j++) if (board[i][j]) return false;
  return true;
}
function solve(col) {
  if (col === n) {
    console.log(board.map((line) => line.join(" ")).join("\n") + "\n");
    return;
  }
  for (let row = 0; row < n; row++) {
    if (!isSafe(row, col)) continue;
    board[row][col] = 1;
    solve(col + 1);
    board[row][col] = 0;
  }
}
solve(0);

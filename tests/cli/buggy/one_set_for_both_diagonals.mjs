// Both diagonal directions share one set, so their keys collide.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const cols = new Set();
const diagonals = new Set();
function solve(row, path) {
  if (row === n) {
    console.log(JSON.stringify(path));
    return 1;
  }
  let total = 0;
  for (let col = 0; col < n; col++) {
    if (cols.has(col) || diagonals.has(row + col) || diagonals.has(row - col)) continue;
    cols.add(col);
    diagonals.add(row + col).add(row - col);
    total += solve(row + 1, [...path, col]);
    cols.delete(col);
    diagonals.delete(row + col);
    diagonals.delete(row - col);
  }
  return total;
}
console.log("Total:", solve(0, []));

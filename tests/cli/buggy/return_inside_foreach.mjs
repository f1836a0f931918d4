// The diagonal test returns false from a forEach callback, which has no effect.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
function isSafe(queens, col) {
  if (queens.includes(col)) return false;
  queens.forEach((c, r) => {
    if (Math.abs(c - col) === queens.length - r) return false;
  });
  return true;
}
function solve(queens) {
  if (queens.length === n) return 1;
  let total = 0;
  for (let col = 0; col < n; col++) {
    if (isSafe(queens, col)) total += solve([...queens, col]);
  }
  return total;
}
console.log(solve([]));

// The position array is pushed without a copy, so later moves overwrite every saved solution.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const pos = new Array(n).fill(0);
const results = [];
function solve(row) {
  if (row === n) {
    results.push(pos);
    return;
  }
  for (let col = 0; col < n; col++) {
    if (pos.slice(0, row).some((c, r) => c === col || Math.abs(c - col) === row - r)) continue;
    pos[row] = col;
    solve(row + 1);
  }
}
solve(0);
for (const result of results) console.log(result.join(" "));
console.log(`${results.length} solutions`);

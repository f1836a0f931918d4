/** Measures the default page in Chromium: its size, its opening, and its slowest seek. */
import { statSync } from "node:fs";
import { startBrowser } from "../tests/web/browser.js";
import { newTab, report } from "./browser.js";

const SEEKS = 25;

/**
 * Runs in the page: the longest time from a move of the scrubber until the frame is painted.
 * @param {number} seeks
 */
async function slowestSeek(seeks) {
  const scrubber = /** @type {HTMLInputElement} */ (document.querySelector("#scrubber"));
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let slowest = 0;
  for (let seek = 1; seek <= seeks; seek++) {
    await painted();
    const start = performance.now();
    const goldenShare = (seek * 0.618034) % 1;
    scrubber.valueAsNumber = Math.round(goldenShare * Number(scrubber.max));
    scrubber.dispatchEvent(new Event("input"));
    await painted();
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/** Runs in the page: the time from the start of loading until a frame is painted. */
function sinceLoading() {
  return new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
  );
}

const { explore, visit, close } = await startBrowser();
const address = explore();
report("size of the default page", statSync(new URL(address)).size / 2 ** 10, 400, "KiB");

const PLACES = [
  ["size 4, recursive", "#board=4"],
  ["size 32, recursive", "#board=32"],
  ["size 8, recursive", "#board=8"],
  ["size 8, permutation", "#board=8&method=permutation"],
  ["size 8, race", "#view=race&board=8"],
  ["size 64, local search", "#view=repair&repair=64"],
];
for (const [name, hash] of PLACES) {
  await visit(
    address + hash,
    async (page) => {
      report(`open: ${name}`, await page.evaluate(sinceLoading), 1000, "ms");
      report(`slowest seek: ${name}`, await page.evaluate(slowestSeek, SEEKS), 100, "ms");
    },
    newTab(),
  );
}
for (const [name, hash] of [
  ["size 4, as it opens", ""],
  ["size 8, solutions", "#view=gallery&board=8"],
]) {
  const open = async (page) =>
    report(`open: ${name}`, await page.evaluate(sinceLoading), 1000, "ms");
  await visit(address + hash, open, newTab());
}
await close();

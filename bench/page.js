/** Measures dist/nqueens.html in Chromium: its size, its opening, its pauses and its counting. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { nqueens, startBrowser } from "../tests/web/browser.js";
import { PAGE, result, run } from "../tests/web/engine/page.js";
import { newTab, report } from "./browser.js";

const REPEATS = 5;
const SOLUTIONS_OF_16 = "14772512";

/** Runs in the page. Input waits for the task that is running. Those under 50 ms go unreported. */
function watchPauses() {
  const state = Object.assign(globalThis, { longestPause: 50 });
  new PerformanceObserver((tasks) => {
    const lengths = tasks.getEntries().map(({ duration }) => duration);
    state.longestPause = Math.max(state.longestPause, ...lengths);
  }).observe({ type: "longtask" });
}

/** Runs in the page. */
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));

/** @param {string[]} keys */
const pressing =
  (...keys) =>
  async (page) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(300);
    }
  };

/** @param {string} text */
const checking = (text) => async (page) => {
  // Made in a worker's time, since Playwright would decode a file on the page's own thread.
  await page.evaluate(async (command) => {
    const { output } = await globalThis.nqueens.run(command.split(" "));
    const clipboardData = new globalThis.DataTransfer();
    clipboardData.setData("text", output + output.slice(0, output.indexOf("\n") + 1));
    globalThis.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData }));
  }, text);
  await result(page);
};

async function playing(page) {
  const squares = page.locator("#puzzles .squares button");
  for (const index of [0, 0, 30, 50]) await squares.nth(index).click();
  for (const action of ["hint", "hint", "undo", "paint"]) {
    await page.locator(`#puzzles [data-action=${action}]`).first().click();
    await page.waitForTimeout(300);
  }
}

const puzzle = nqueens(["generate", "regions", 12, "--seed", 1]).replaceAll("\n", "");
const stepping = pressing("End", "ArrowLeft", "Home", "]", " ", " ");
/** What is done, the link that it starts with, and the rest. */
const ACTIONS = [
  ["Puzzles, size 12", `view=puzzles&code=12x1.${puzzle}`, playing],
  ["Check, size 8", "view=check", checking("list 8")],
  ["Check, size 13", "view=check", checking("list 13")],
  ["Count, sizes 1 to 15", "view=count&sizes=1..15", result],
  ["Count, heat map", "view=count&task=heat&sizes=32&place=3", result],
  ["Count, solve 100", "view=count&task=solve&sizes=100", result],
  ["Count, solve 1e6", "view=count&task=solve&sizes=1e6", result],
  ["Count, estimate 50", "view=count&task=estimate&sizes=50", result],
  ["Count, trials", "view=count&task=trials&sizes=4..12&runs=20", result],
  ["Try it, size 32", "view=try&board=32", pressing("h", "h", "u")],
  ["Search, size 8", "view=search&board=8", stepping],
  ["Search, forward checking", "view=search&board=8&method=forward-checking", stepping],
  ["Race, size 8", "view=race&board=8", stepping],
  ["Local search, size 64", "view=repair&repair=64", stepping],
  ["Solutions, size 10", "view=gallery&board=10", pressing("End")],
];

/** @param {string} json */
function secondsOf(json) {
  const { count, seconds } = JSON.parse(json);
  assert.equal(count, SOLUTIONS_OF_16);
  return seconds;
}

const { visit, close } = await startBrowser();
report("size", statSync(new URL(PAGE)).size / 1e6, 2.5, "MB");

await visit(
  PAGE,
  async (page) => {
    const firstAnswer = () => globalThis.nqueens.run(["count", "8"]).then(() => performance.now());
    report("opening, until a first answer", await page.evaluate(firstAnswer), 1000, "ms");
    const times = { page: [], program: [] };
    const words = ["count", "16", "--threads", "1", "--json"];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      times.page.push(secondsOf((await run(page, words)).output));
      times.program.push(secondsOf(nqueens(words)));
    }
    const [inPage, inProgram] = [Math.min(...times.page), Math.min(...times.program)];
    const { vector_target: target } = JSON.parse(nqueens(["info", "--json"]));
    const seconds = [inPage, times.page[0], inProgram].map((time) => `${time.toFixed(3)} s`);
    console.log(`count 16: ${seconds[0]}, at first ${seconds[1]}; with ${target}, ${seconds[2]}`);
    report("count 16, against the program", inPage / inProgram, 5, "times");
  },
  newTab(),
);

for (const [name, link, act] of ACTIONS) {
  await visit(
    PAGE,
    async (page) => {
      await page.evaluate(painted);
      await page.evaluate(watchPauses);
      await page.evaluate((link) => (globalThis.location.hash = link), link);
      await page.evaluate(painted);
      await act(page);
      await page.evaluate(painted);
      report(`longest pause: ${name}`, await page.evaluate("longestPause"), 100, "ms");
    },
    newTab(),
  );
}
await close();

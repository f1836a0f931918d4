/** What the page shows only when it has an engine: the frame's added views, and the course's methods. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, nqueens, startBrowser } from "./browser.js";
import { serveWithEngine } from "./native_engine.js";
import { click, counter, faultsOfLayout, linkTo, press, queens, settled } from "./page.js";

const browser = await startBrowser();
const { address, prepare, close } = await serveWithEngine();
after(browser.close);
after(close);
const device = { ...DESKTOP, prepare };
const visit = (fields, use) => browser.visit(linkTo(address, fields), use, device);
const traceOf = (...words) => JSON.parse(nqueens(["trace", ...words, "--json"])).steps;

test("the start screen leads to all eight views, and each keeps its link and its keys", () =>
  visit({}, async (page) => {
    assert.equal(await page.locator("#start a").count(), 8);
    await page.getByText("About Check").click();
    await press(page, "g");
    await page.waitForURL(/#view=Check&code=next$/);
    await press(page, "Control+z");
    assert.equal(await page.innerText("#Check output"), "undone");
    await page.locator("#Check textarea").pressSequentially("5 tu");
    assert.equal(await page.inputValue("#Check textarea"), "5 tu");
    await click(page, "Search");
    await click(page, "Check");
    assert.equal(await page.innerText("#Check output"), "code next");
    for (let back = 0; back < 4; back++) await page.goBack();
    await page.waitForSelector("#start");
  }));

for (const method of ["forward-checking", "fewest-values"]) {
  test(`${method} ends at the engine's counts, far into a long search and on a given board`, () =>
    visit({ board: 10, method }, async (page) => {
      for (const [fields, board] of [
        [{ board: 10 }, "_ ".repeat(10)],
        [{ board: 8, queens: "23" }, "_ _ 4 _ _ _ _ _"],
      ]) {
        await page.goto(linkTo(address, { ...fields, method }));
        const words = ["--board", "-", "--algorithm", method];
        const engine = JSON.parse(nqueens(["count", ...words, "--json"], board));
        await press(page, "End");
        assert.equal(await counter(page, "Solutions"), Number(engine.count));
        assert.equal(await counter(page, "Nodes"), Number(engine.nodes));
        assert.equal(await counter(page, "Attack tests"), Number(engine.attack_tests));
        await press(page, "p");
        assert.equal(
          await queens(page),
          nqueens(["list", ...words], board)
            .trim()
            .split("\n")
            .at(-1),
        );
      }
    }));
}

test("forward checking crosses out what it strikes, and a backtrack brings it back", () =>
  visit({ board: 4, method: "forward-checking", step: 7 }, async (page) => {
    const struck = () =>
      page.$eval("#search .struck", (path) =>
        [0, 1, 2, 3].map((row) =>
          [0, 1, 2, 3]
            .map((column) =>
              path.isPointInFill(new DOMPoint(column + 0.5, row + 0.5)) ? "x" : ".",
            )
            .join(""),
        ),
      );
    assert.deepEqual(await struck(), ["....", "xx..", "x.x.", "x..x"]);
    await press(page, ...Array(3).fill("ArrowRight"));
    assert.deepEqual(await struck(), ["....", "....", "xxxx", "x..x"]);
    assert.match(await page.innerText("#search .story"), /^Dead end Row 3, column 4/);
    await press(page, "ArrowRight");
    assert.deepEqual(await struck(), ["....", "xx..", "x.x.", "x..x"]);
  }));

test("a Las Vegas try that is stuck wins no race, and another try has the next seed", () =>
  visit({ view: "race", board: 8, rival: "las-vegas" }, async (page) => {
    const endings = new Set();
    for (let seed = 1; endings.size < 2; seed++) {
      const { step, solution } = traceOf(8, "--algorithm", "las-vegas", "--seed", seed).at(-1);
      endings.add(step);
      await press(page, "End");
      assert.match(
        await page.innerText("#verdict"),
        solution ? /^Las Vegas wins/ : /^Recursive wins.* is stuck/,
      );
      if (solution) assert.equal(await queens(page, "#lane-b"), solution.join(" "));
      await click(page, "Another try");
    }
  }));

test("hill climbing's number on a square is what the engine reports after the move there", () =>
  visit({ view: "repair", repair: 8, local: "hill-climbing", seed: 3 }, async (page) => {
    await press(page, "End", "Home");
    const moves = traceOf(8, "--algorithm", "hill-climbing", "--seed", 3, "--base", 0).slice(1, -1);
    assert.ok(moves.length > 1);
    for (const { row, column, attacks } of moves) {
      const note = `#repair .ring + .note[x="${column + 0.5}"][y^="${row}."]`;
      assert.equal(await page.textContent(note), String(attacks));
      await press(page, "ArrowRight");
      assert.equal(await page.locator("#repair .conflict").count(), attacks);
    }
  }));

test("each local search ends where its command does, with a line for each attacking pair", () =>
  visit({ view: "repair" }, async (page) => {
    for (const name of ["Hill climbing", "Min-conflicts", "Annealing", "Genetic"]) {
      await click(page, name);
      await press(page, "End");
      const last = traceOf(...(await page.textContent("#repair-command")).split(" ").slice(2)).at(
        -1,
      );
      assert.equal(
        (await page.innerText("#repair .story")).startsWith("Solved"),
        last.step === "solution",
      );
      if (last.solution) assert.equal(await queens(page, "#repair"), last.solution.join(" "));
      await page.fill("#scrubber", "1");
      assert.equal(
        await page.locator("#repair .conflict").count(),
        await counter(page, "Attacking pairs", "#repair"),
      );
    }
  }));

test("with eight views and all the methods, nothing is cut off in any window", () =>
  visit({}, async (page) => {
    for (const place of [
      { view: "start" },
      { view: "race", board: 8, method: "forward-checking", rival: "las-vegas", step: 9 },
      { board: 32, method: "fewest-values", step: 9 },
      { view: "repair", local: "annealing", step: 9 },
    ]) {
      await page.goto(linkTo(address, place));
      await settled(page);
      assert.deepEqual(await faultsOfLayout(page), [], JSON.stringify(place));
    }
  }));

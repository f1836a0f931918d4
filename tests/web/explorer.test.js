import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, nqueens, startBrowser } from "./browser.js";
import {
  METHODS,
  click,
  counter,
  linkTo,
  picture,
  press,
  queens,
  saved,
  settled,
  step,
} from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields) => linkTo(standard, fields);

for (const method of METHODS) {
  test(`stepping through ${method} on size 6 ends at 4 solutions and the engine's counts`, () =>
    visit(at({ board: 6, method }), async (page) => {
      const engine = JSON.parse(nqueens(["count", 6, "--algorithm", method, "--json"]));
      await press(page, "End", "Home");
      const unlit = await page.evaluate(() => {
        const scrubber = document.querySelector("#scrubber");
        // Painting every step would take most of the test's time.
        document.body.style.display = "none";
        let unlit = 0;
        for (let left = Number(scrubber.max); left > 0; left--) {
          document.querySelector("[data-action=forward]").click();
          if (document.querySelectorAll("#listing [aria-current]").length === 0) unlit++;
        }
        return unlit;
      });
      assert.equal(unlit, 0);
      assert.match(await page.textContent("#search .story"), /^Finished 4 solutions/);
      assert.equal(await counter(page, "Solutions"), 4);
      assert.equal(await counter(page, "Nodes"), Number(engine.nodes));
      assert.equal(await counter(page, "Attack tests"), Number(engine.attack_tests));
    }));

  test(`back undoes forward in ${method}, the tree's pixels included`, () =>
    visit(at({ board: 5, method, step: 40 }), async (page) => {
      const state = async () => [await page.innerHTML("#search"), await picture(page)];
      const states = [];
      for (let i = 0; i < 7; i++) {
        states.push(await state());
        await press(page, "ArrowRight");
      }
      assert.equal(new Set(states.map(String)).size, states.length);
      for (const earlier of states.reverse()) {
        await press(page, "ArrowLeft");
        assert.deepEqual(await state(), earlier);
      }
    }));
}

test("the default page holds sizes 4 to 8, none of them cut", () =>
  visit(at({ method: "permutation" }), async (page) => {
    for (const [size, solutions] of Object.entries({ 4: 2, 5: 10, 6: 4, 7: 40, 8: 92 })) {
      await click(page, size);
      await press(page, "End");
      assert.equal(await counter(page, "Solutions"), solutions);
      assert.equal(await page.isVisible("#notice"), false);
    }
    assert.equal(await page.locator("[data-choice=board] button").count(), 5);
  }));

test("the solution keys stop at each solution, forwards and backwards", () =>
  visit(at({ board: 6 }), async (page) => {
    const seen = [];
    for (const key of "nnnnp") {
      await press(page, key);
      seen.push(await queens(page));
    }
    assert.deepEqual(seen, ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3", "5 3 1 6 4 2", seen[2]]);
    await click(page, "Previous solution");
    assert.equal(await queens(page), seen[1]);
  }));

test("a conflict joins its two queens, and the squares under attack are shaded", () =>
  visit(at({ board: 4, step: 3 }), async (page) => {
    const ends = await page.$eval("#search .conflict", (line) =>
      ["x1", "y1", "x2", "y2"].map((end) => line.getAttribute(end)).join(" "),
    );
    assert.equal(ends, "0.5 0.5 1.5 1.5");
    const shaded = await page.$eval("#search .attacked", (path) =>
      [0, 1, 2, 3].map((row) =>
        [0, 1, 2, 3]
          .map((column) => (path.isPointInFill(new DOMPoint(column + 0.5, row + 0.5)) ? "x" : "."))
          .join(""),
      ),
    );
    assert.deepEqual(shaded, [".xxx", "xx..", "x.x.", "x..x"]);
    assert.match(await page.locator("#listing [aria-current]").last().textContent(), /unsafe/);
  }));

test("past a solution, the iterative method lights the condition that holds", () =>
  visit(at({ board: 4, method: "iterative" }), async (page) => {
    await press(page, "n", "ArrowRight");
    const lit = (await page.locator("#listing [aria-current]").allTextContents()).join("");
    assert.match(lit, /if all rows are filled,.*row −= 1/);
  }));

test("each method shows its own memory", () =>
  visit(at({ board: 4 }), async (page) => {
    const texts = (selector) => page.locator(selector).allTextContents();
    await press(page, "n");
    assert.deepEqual((await texts(".stack li")).slice(3), ["solve(4)column 3", "solve(5)"]);
    await click(page, "Iterative");
    await press(page, "n");
    assert.deepEqual(await texts(".array .fixed b"), ["2", "4", "1", "3"]);
    assert.deepEqual(await texts(".variables"), ["row = 5, column = 1"]);
    await click(page, "Permutation");
    await press(page, "n");
    assert.deepEqual(await texts(".swaps li"), ["1 ⇄ 2", "2 ⇄ 4", "3 ⇄ 4", "4 ⇄ 4"]);
  }));

test("after a click on the speed slider, the arrows and End still step", () =>
  visit(at({ board: 4 }), async (page) => {
    await page.click("#speed");
    const speed = await page.inputValue("#speed");
    await press(page, "ArrowRight");
    assert.equal(await step(page), 1);
    await press(page, "End");
    assert.equal(await step(page), 79);
    assert.equal(await page.inputValue("#speed"), speed);
  }));

test("play advances, pause holds, and full speed runs to the end", () =>
  visit(at({ board: 8 }), async (page) => {
    await click(page, "Play");
    await page.waitForFunction(() => document.querySelector("#scrubber").value > 1);
    await press(page, " ");
    const paused = await step(page);
    await page.waitForTimeout(600);
    assert.equal(await step(page), paused);
    await press(page, ..."]]]]]]]", " ");
    await page.getByText("Finished").waitFor();
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  }));

test("in a race, backtracking finishes while permutation is far behind", () =>
  visit(at({ view: "race", board: 8, step: 20000 }), async (page) => {
    assert.match(await page.textContent("#lane-a .standing"), /Done/);
    assert.equal(await counter(page, "Solutions", "#lane-a"), 92);
    assert.ok((await counter(page, "Solutions", "#lane-b")) < 10);
    await press(page, "End");
    assert.equal(await counter(page, "Nodes", "#lane-b"), 109601);
    assert.match(await page.innerText("#verdict"), /^Recursive wins by [\d,]+ steps/);
  }));

test("a method never races itself", () =>
  visit(at({ method: "permutation" }), async (page) => {
    const racing = () => page.locator("#race [aria-pressed=true]").allTextContents();
    await click(page, "Race");
    assert.deepEqual(await racing(), ["Permutation", "Recursive"]);
    await page.locator("#lane-b").getByText("Permutation").click();
    assert.deepEqual(await racing(), ["Recursive", "Permutation"]);
  }));

test("local search skips to the repair, and says why a queen moves and from where", () =>
  visit(at({ view: "repair" }), async (page) => {
    await click(page, "Skip to the repair");
    assert.equal(await counter(page, "Queens", "#repair"), 32);
    assert.equal(await counter(page, "Swaps", "#repair"), 0);
    await press(page, "ArrowRight");
    assert.match(await page.innerText("#repair .story"), /shared a diagonal with that of row/);
    assert.equal(await page.locator("#repair .ghost").count(), 2);
  }));

test("local search swaps its conflicts away, and ends at the solution of the command shown", () =>
  visit(at({ view: "repair" }), async (page) => {
    for (const size of ["16", "32", "64"]) {
      await click(page, size);
      await press(page, "End");
      await page.fill("#scrubber", size);
      assert.ok((await page.locator("#repair .conflict").count()) > 0);
      await press(page, "n");
      assert.equal(await page.locator("#repair .conflict").count(), 0);
      const command = (await page.textContent("#repair-command")).split(" ").slice(1);
      assert.equal(await queens(page, "#repair"), nqueens(command).trim());
    }
  }));

test("the gallery has the 12 classes of size 8, and opens a solution in the search", () =>
  visit(at({ view: "gallery", board: 8 }), async (page) => {
    await page.waitForSelector("#classes[aria-busy=false]");
    const sizes = await page.$$eval("#classes article", (classes) =>
      classes.map((card) => card.querySelectorAll(".board").length),
    );
    assert.deepEqual(sizes.sort(), [4, ...Array(11).fill(8)]);
    const images = await page.$$eval("#classes article:first-child button", (buttons) =>
      buttons.map(({ textContent, title }) => `${textContent}: ${title.replaceAll(" ", "")}`),
    );
    assert.deepEqual(images, [
      "first found: 15863724",
      "mirrored ↔: 84136275",
      "flipped ↕: 42736851",
      "turned 90°: 82417536",
      "turned 180°: 57263148",
      "turned 270°: 36428571",
      "reflected ╲: 17582463",
      "reflected ╱: 63571428",
    ]);
    await page.getByTitle("8 4 1 3 6 2 7 5").click();
    await settled(page);
    assert.equal(await queens(page), "8 4 1 3 6 2 7 5");
    assert.equal(await counter(page, "Solutions"), 92);
  }));

test("the saved board is an SVG picture with colors of its own", () =>
  visit(at({ board: 4 }), async (page) => {
    const board = await saved(page, () => press(page, "n", "s"));
    assert.deepEqual(board.queens, Array(4).fill("rgb(7, 94, 65)"));
  }));

test("a board that is saved in the dark theme is the same as in the light one", () =>
  visit(at({ board: 5, step: 30 }), async (page) => {
    const light = await saved(page, () => press(page, "s"));
    const dark = await saved(page, () => press(page, "t", "s"));
    await press(page, "t");
    assert.deepEqual(dark, light);
    assert.equal(dark.paper, "#fff");
  }));

test("of several boards, the one that is picked is saved", () =>
  visit(at({ view: "gallery", board: 6 }), async (page) => {
    const pick = (target) => async () => {
      await click(page, "Save the board as SVG");
      await target.click();
    };
    const solution = await saved(page, pick(page.getByTitle("4 1 5 2 6 3")));
    assert.match(solution.label, /4 1 5 2 6 3$/);
    await press(page, "3", ...Array(3).fill("ArrowRight"));
    const second = await saved(page, pick(page.locator("#lane-b .board")));
    assert.match(second.label, /columns 1 2 3$/);
  }));

test("saved pictures' names tell the board, the method and the step", () =>
  visit(at({ board: 6, step: 30 }), async (page) => {
    const nameAfter = async (...keys) => (await saved(page, () => press(page, ...keys, "s"))).name;
    assert.equal(await nameAfter(), "queens-6-recursive-step-30.svg");
    assert.equal(await nameAfter("4", "r"), "queens-32-greedy-step-32.svg");
    await press(page, "3");
    await page.focus("#lane-b canvas");
    assert.equal(await nameAfter(), "queens-6-permutation-step-0.svg");
    await press(page, "5");
    await page.getByTitle("4 1 5 2 6 3").focus();
    assert.equal(await nameAfter(), "queens-6-solution-4-1-5-2-6-3.svg");
    await press(page, "1");
    const names = new Set([await nameAfter()]);
    for (const square of [0, 8]) {
      await page.locator(".squares button").nth(square).click();
      names.add(await nameAfter());
    }
    assert.equal(names.size, 3);
  }));

test("local search calls a swap's squares safe just when no red line ends on them", () =>
  visit(at({ view: "repair" }), async (page) => {
    const claims = new Set();
    for (const size of ["8", "16", "32", "64"]) {
      await click(page, size);
      await press(page, "r");
      for (let story = ""; !story.startsWith("Solved");) {
        await press(page, "ArrowRight");
        story = await page.innerText("#repair .story");
        const isAttacked = await page.$eval("#repair .board", (board) =>
          [...board.querySelectorAll(".conflict")]
            .flatMap(({ x1, y1, x2, y2 }) => [
              [x1, y1],
              [x2, y2],
            ])
            .some(([x, y]) =>
              board
                .querySelector(".frame")
                .isPointInFill(new DOMPoint(x.baseVal.value, y.baseVal.value)),
            ),
        );
        assert.equal(story.includes("squares are safe"), !isAttacked, story);
        claims.add(isAttacked);
      }
    }
    assert.equal(claims.size, 2);
  }));

test("Space and Escape do what they do elsewhere", () =>
  visit(at({ board: 8 }), async (page) => {
    await click(page, "Help");
    await press(page, "Escape", " ");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
    await press(page, "Escape");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
    await press(page, "5");
    await page.waitForSelector("#classes[aria-busy=false]");
    await press(page, "s");
    assert.equal(await page.locator(".picking").count(), 1);
    await press(page, "Escape", " ");
    assert.equal(await page.locator(".picking").count(), 0);
    await page.waitForFunction(() => scrollY > 0);
  }));

test("Ctrl+Z and Command+Z take a move back", () =>
  visit(standard, async (page) => {
    for (const square of [1, 7]) await page.locator(".squares button").nth(square).click();
    await press(page, "Control+z");
    assert.equal(await queens(page, "#try"), "2");
    await press(page, "Meta+z");
    assert.equal(await queens(page, "#try"), "");
  }));

test("sizes 0 to 3 work in every view", () =>
  visit(explore(["0..3"]), async (page) => {
    for (const [size, solutions] of [0, 1, 0, 0].entries()) {
      await click(page, String(size));
      await press(page, "1", "h", "5", "3", "End", "2", "End");
      assert.equal(await counter(page, "Solutions"), solutions);
    }
  }));

test("a board's given queens and blocked squares are drawn and obeyed", () =>
  visit(explore(["--board", "-"], ".Q...\n.....\n#....\n.....\n.....\n"), async (page) => {
    await press(page, "5");
    await page.waitForSelector("#classes[aria-busy=false]");
    assert.equal(await page.locator(".thumbnail .pinned").count(), 1);
    await press(page, "4");
    assert.match(await page.innerText("#notice"), /empty boards of its own/);
    await press(page, "2");
    assert.equal(await page.isVisible(".legend.for-marked"), true);
    assert.equal(await page.locator("#search .pinned").count(), 1);
    await press(page, "ArrowRight");
    assert.match(await page.innerText("#search .story"), /shares a row with the given queen/);
    await press(page, "n");
    assert.equal(await queens(page), "2 5 3 1 4");
    await press(page, "n");
    assert.match(await page.innerText("#search .story"), /^Finished 1 solution /);
  }));

test("--base 0 numbers rows and columns from 0", () =>
  visit(explore([4, "--base", 0]), async (page) => {
    await press(page, "2", "n");
    assert.match(await page.innerText("#search .story"), /Columns 1 3 0 2/);
  }));

test("the theme follows the system, until a key changes it for good", () =>
  visit(
    standard,
    async (page) => {
      const red = () =>
        page.$eval("body", (body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)));
      assert.ok((await red()) < 50);
      await press(page, "t");
      assert.ok((await red()) > 200);
      await page.reload();
      assert.ok((await red()) > 200);
    },
    { ...DESKTOP, colorScheme: "dark" },
  ));

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, nqueens, startBrowser } from "./browser.js";

const METHODS = ["recursive", "iterative", "permutation"];

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields, address = standard) => `${address}#${new URLSearchParams(fields)}`;

const number = (text) => Number(text.replaceAll(",", ""));
const counter = async (page, name, view = "#search") =>
  number(await page.textContent(`${view} [data-counter="${name}"]`));
const step = async (page) => number(await page.inputValue("#scrubber"));
const picture = (page) => page.$eval("#search canvas", (canvas) => canvas.toDataURL());
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The columns of the queens that are drawn, from 1, as the command line prints them. */
function queens(page, view = "#search") {
  return page.$$eval(`${view} .queen`, (crowns) =>
    crowns
      .map((crown) => crown.transform.baseVal[0].matrix)
      .sort((one, other) => one.f - other.f)
      .map((place) => place.e + 1)
      .join(" "),
  );
}

for (const method of METHODS) {
  test(`stepping through ${method} on size 6 ends at 4 solutions and the engine's counts`, () =>
    visit(at({ board: 6, method }), async (page) => {
      const engine = JSON.parse(nqueens(["count", 6, "--algorithm", method, "--json"]));
      const unlit = await page.evaluate(() => {
        const scrubber = document.querySelector("#scrubber");
        // Painting every step would take most of the test's time.
        document.body.style.display = "none";
        let unlit = 0;
        for (let left = Number(scrubber.max); left > 0; left--) {
          document.querySelector("[data-action=forward]").click();
          if (document.querySelectorAll("#listing [aria-current]").length !== 1) unlit++;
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
    assert.match(await page.textContent("#listing [aria-current]"), /unsafe/);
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

test("a click on a node, or Shift with an arrow, goes there", () =>
  visit(at({ board: 4, step: 999 }), async (page) => {
    // Size 4 has six leaves, 72 pixels apart about the middle; the third is a solution.
    const { width, height } = await page.locator("#search canvas").boundingBox();
    await page.click("#search canvas", { position: { x: width / 2 + 16 - 36, y: height - 24 } });
    assert.equal(await queens(page), "2 4 1 3");
    const walk = { Up: "2 4 1", Down: "2 4 1 3" };
    for (const [arrow, columns] of Object.entries(walk)) {
      await press(page, `Shift+Arrow${arrow}`);
      assert.equal(await queens(page), columns);
    }
    await press(page, ...Array(3).fill("Shift+ArrowUp"), "Shift+ArrowRight");
    assert.equal(await queens(page), "3");
  }));

test("the tree pans, zooms and fits without changing the step", () =>
  visit(at({ board: 8, step: 99999 }), async (page) => {
    const inView = async () =>
      (await page.textContent("#search .in-view")).match(/\d+/g)?.map(Number);
    const [first, last, leaves] = await inView();
    assert.equal(last, leaves);
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(880, 300, { steps: 2 });
    await page.mouse.up();
    assert.deepEqual(await inView(), [first - 10, last - 10, leaves]);
    await press(page, "f", "-");
    const [widened] = await inView();
    assert.ok(widened < first);
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(
      (before) => document.querySelector("#search .in-view").textContent.match(/\d+/) < before,
      widened,
    );
    await click(page, "Fit");
    assert.equal(await page.textContent("#search .in-view"), "All leaves in view");
    assert.equal(await counter(page, "Nodes"), 2057);
  }));

test("on a touch screen, a pinch zooms the tree", () =>
  visit(
    at({ board: 8, step: 99999 }),
    async (page) => {
      await page.$eval("#search canvas", (canvas) => canvas.scrollIntoView());
      const firstInView = async () =>
        Number((await page.textContent("#search .in-view")).match(/\d+/));
      const before = await firstInView();
      const screen = await page.context().newCDPSession(page);
      const { y } = await page.locator("#search canvas").boundingBox();
      for (const [type, left] of [
        ["touchStart", 40],
        ["touchMove", 120],
        ["touchMove", 240],
      ]) {
        const touchPoints = [left, 300].map((x) => ({ x, y: y + 100 }));
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      assert.ok((await firstInView()) < before - 10);
    },
    PHONE,
  ));

test("in a race, backtracking finishes while permutation is far behind", () =>
  visit(at({ view: "race", board: 8, step: 20000 }), async (page) => {
    assert.match(await page.textContent("#lane-a .standing"), /Done/);
    assert.equal(await counter(page, "Solutions", "#lane-a"), 92);
    assert.ok((await counter(page, "Solutions", "#lane-b")) < 10);
    await press(page, "End");
    assert.equal(await counter(page, "Nodes", "#lane-b"), 109601);
  }));

test("local search swaps its conflicts away, and ends at the solution of the command shown", () =>
  visit(at({ view: "repair" }), async (page) => {
    for (const size of ["16", "32", "64"]) {
      await click(page, size);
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
    assert.equal(await queens(page), "8 4 1 3 6 2 7 5");
    assert.equal(await counter(page, "Solutions"), 92);
  }));

test("the saved board is an SVG picture with colors of its own", () =>
  visit(at({ board: 4 }), async (page) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "n", "s")]);
    const fills = await page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll(".queen")].map(
          (queen) => queen instanceof SVGPathElement && queen.getAttribute("fill"),
        ),
      readFileSync(await download.path(), "utf8"),
    );
    assert.deepEqual(fills, Array(4).fill("rgb(7, 94, 65)"));
  }));

test("a link restores the step", async () => {
  const [link, shown] = await visit(standard, async (page) => {
    await click(page, "7");
    await click(page, "Iterative");
    await press(page, "n", "n", "ArrowRight", "l");
    await page.waitForURL(new RegExp(`step=${await step(page)}$`));
    return [page.url(), await page.innerText("main")];
  });
  await visit(link, async (page) => assert.equal(await page.innerText("main"), shown));
});

test("a damaged link opens at the start, and none of it becomes markup", () =>
  visit(
    at({ view: "<img src=x>", board: "<b>9", method: "constructor", step: -5 }),
    async (page) => {
      assert.equal(await page.textContent("#position"), "Step 0 of 79");
      assert.equal(await page.locator("img").count(), 0);
    },
  ));

test("a search that is too large is cut, and the page says where", () =>
  visit(explore([20, 32]), async (page) => {
    for (const size of ["20", "32"]) {
      await click(page, size);
      await press(page, "End");
      assert.match(await page.innerText("#notice"), /cut after 300,000 steps/);
      assert.equal(await step(page), 300000);
    }
    await click(page, "Solutions");
    assert.equal(await page.innerText("#gallery-summary"), "0 solutions before the cut");
  }));

test("sizes 0 to 3 work in every view", () =>
  visit(explore(["0..3"]), async (page) => {
    for (const [size, solutions] of [0, 1, 0, 0].entries()) {
      await click(page, String(size));
      await press(page, "4", "2", "End", "1", "End");
      assert.equal(await counter(page, "Solutions"), solutions);
    }
  }));

test("a board's given queens and blocked squares are drawn and obeyed", () =>
  visit(explore(["--board", "-"], ".Q...\n.....\n#....\n.....\n.....\n"), async (page) => {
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
    await press(page, "n");
    assert.match(await page.innerText("#search .story"), /Columns 1 3 0 2/);
  }));

test("the theme follows the system, and a key changes it", () =>
  visit(
    standard,
    async (page) => {
      const red = () =>
        page.$eval("body", (body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)));
      assert.ok((await red()) < 50);
      await press(page, "t");
      assert.ok((await red()) > 200);
    },
    { ...DESKTOP, colorScheme: "dark" },
  ));

test("on a phone no view is wider than the screen, and the controls stay in reach", () =>
  visit(
    at({ board: 8 }),
    async (page) => {
      for (const name of ["Solutions", "Local search", "Race", "Search"]) {
        await page.getByRole("button", { name, exact: true }).tap();
        await press(page, "n");
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, PHONE.viewport.width, name);
      }
      const { y, height } = await page.locator("#play").boundingBox();
      assert.ok(height >= 44 && y + height <= PHONE.viewport.height);
    },
    PHONE,
  ));

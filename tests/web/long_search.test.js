/** Searches that are far longer than the page keeps in memory. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { nqueens, startBrowser } from "./browser.js";
import { click, counter, linkTo, picture, press, queens, settled, step } from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const cramped = explore(["--max-steps", 4000]);
const story = (page) => page.innerText("#search .story");
const listed = (size) => nqueens(["list", size, "--algorithm", "recursive"]).trim().split("\n");

test("a step back from 3,600,001 is 3,600,000, and the slider reaches back to the start", () =>
  visit(linkTo(standard, { board: 20, step: 3600001 }), async (page) => {
    for (const expected of [3600000, 3599999]) {
      await press(page, "ArrowLeft");
      assert.equal(await step(page), expected);
    }
    await page.fill("#scrubber", "1234567");
    await settled(page);
    const [line] = nqueens(["trace", 20, "--skip", 1234566, "--limit", 1]).split("\n");
    const [, row, column] = line.match(/^refuse (\d+) (\d+)$/);
    assert.match(await story(page), new RegExp(`^Skip Row ${row}, column ${column} `));
  }));

test("End and the solution keys cover the whole search", () =>
  visit(linkTo(cramped, { board: 9 }), async (page) => {
    const solutions = listed(9);
    await press(page, "n", "n");
    assert.equal(await queens(page), solutions[1]);
    await press(page, "End");
    const engine = JSON.parse(nqueens(["count", 9, "--algorithm", "recursive", "--json"]));
    assert.equal(await counter(page, "Attack tests"), Number(engine.attack_tests));
    for (const solution of solutions.toReversed().slice(0, 30)) {
      await press(page, "p");
      assert.equal(await queens(page), solution);
    }
  }));

test("next solution runs on for as long as it takes", () =>
  visit(linkTo(standard, { board: 20 }), async (page) => {
    await press(page, "n");
    assert.ok((await step(page)) > 4000000);
    assert.equal(
      await queens(page),
      nqueens(["list", 20, "--algorithm", "recursive", "--limit", 1]).trim(),
    );
  }));

test("play runs to the very end, and starts again from the very start", () =>
  visit(linkTo(cramped, { view: "race", board: 7 }), async (page) => {
    await press(page, ..."]]]]]]]", " ");
    await page.getByText(/Permutation takes/).waitFor();
    await press(page, ..."[[[[[[[[", " ", " ");
    assert.ok((await step(page)) < 10);
  }));

test("a search with no end in sight can be stopped, and stays where it got to", () =>
  visit(linkTo(standard, { board: 32 }), async (page) => {
    await page.keyboard.press("End");
    await page.waitForFunction(() => document.querySelector("#scrubber").value > 0);
    await click(page, "Stop");
    const reached = await step(page);
    await press(page, "ArrowRight");
    assert.equal(await step(page), reached + 1);
  }));

test("the tree is whole: its caption, a click on its first star, a walk, and what a zoom shows", async () => {
  const use = async (page) => {
    await press(page, "End");
    const caption = await page.textContent("#search .in-view");
    await click(page, "Fit");
    const { height } = await page.locator("#search canvas").boundingBox();
    await page.click("#search canvas", { position: { x: 150, y: height - 24 } });
    await settled(page);
    const solution = await story(page);
    await press(page, ..."++++++++");
    await page.waitForTimeout(500);
    const zoomed = await picture(page);
    await press(page, ...Array(8).fill("Shift+ArrowUp"));
    const walk = [];
    for (const arrow of ["Right", "Right", "Left", "Down", "Right"]) {
      await press(page, `Shift+Arrow${arrow}`);
      walk.push(await queens(page));
    }
    return { caption, solution, zoomed, walk };
  };
  const whole = await visit(linkTo(standard, { board: 9 }), use);
  assert.deepEqual(whole.walk, ["3", "4", "3", "3 1", "3 5"]);
  assert.deepEqual(await visit(linkTo(cramped, { board: 9 }), use), whole);
});

test("Solutions has all 724 of size 10 in whole classes, and opens the last in the search", () =>
  visit(linkTo(cramped, { view: "gallery", board: 10 }), async (page) => {
    await page.getByText("724 solutions, in 92 classes").waitFor();
    await page.waitForSelector("#classes[aria-busy=false]");
    const titles = await page.$$eval(".thumbnail", (all) => all.map(({ title }) => title));
    const solutions = listed(10);
    assert.deepEqual(titles.sort(), solutions.toSorted());
    await page.getByTitle(solutions.at(-1)).dispatchEvent("click");
    await settled(page);
    assert.match(await story(page), /^Solution 724 /);
  }));

test("Solutions turns its pages both ways, and its counting can be stopped", () =>
  visit(linkTo(standard, { view: "gallery", board: 16 }), async (page) => {
    const firstClass = async () => {
      await page.waitForSelector("#classes[aria-busy=false]", { state: "attached" });
      return page.$eval(
        "#classes article",
        (card) => card.textContent + card.querySelector("button").title,
      );
    };
    const first = await firstClass();
    await page.waitForSelector("#gallery-later[aria-disabled=false]");
    await press(page, "n");
    assert.match(await firstClass(), /^Class 97 · 8 solutions/);
    await press(page, "Escape", "p");
    assert.equal(await firstClass(), first);
    assert.match(await page.innerText("#gallery"), /solutions so far[^]*Count on/);
  }));

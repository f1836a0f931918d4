import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { click, counter, linkTo, press, queens, step } from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields) => linkTo(standard, fields);

test("a click on a node, or Shift with an arrow, goes there", () =>
  visit(at({ board: 4, step: 999 }), async (page) => {
    // Size 4 has six leaves, 72 pixels apart about the middle; the third is a solution.
    const { width, height } = await page.locator("#search canvas").boundingBox();
    await page.click("#search canvas", { position: { x: width / 2 + 20 - 36, y: height - 24 } });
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

test("in the whole tree, a click on a star shows that solution", () =>
  visit(at({ board: 8, step: 99999 }), async (page) => {
    await click(page, "Fit");
    const { width, height } = await page.locator("#search canvas").boundingBox();
    await page.click("#search canvas", { position: { x: width / 2, y: height - 24 } });
    assert.match(await page.innerText("#search .story"), /^Solution 4\d/);
  }));

test("a double click meets one node, and the later ones stay in sight", () =>
  visit(at({ board: 4, step: 999 }), async (page) => {
    const { width, height } = await page.locator("#search canvas").boundingBox();
    const leaf = (slot) => ({ position: { x: width / 2 + 20 + 72 * slot - 180, y: height - 24 } });
    await page.dblclick("#search canvas", leaf(2));
    assert.equal(await queens(page), "2 4 1 3");
    await page.click("#search canvas", leaf(3));
    assert.equal(await queens(page), "3 1 4 2");
  }));

test("zooming keeps a chosen node in view", () =>
  visit(at({ board: 8, step: 99999 }), async (page) => {
    await click(page, "Fit");
    const { height } = await page.locator("#search canvas").boundingBox();
    await page.click("#search canvas", { position: { x: 90, y: height - 24 } });
    const chosen = await step(page);
    await press(page, ..."++++++++++");
    const inView = async () =>
      (await page.textContent("#search .in-view")).match(/\d+/g).map(Number);
    const [first, last] = await inView();
    // Follow draws the tree up to the chosen leaf, so that its caption numbers it.
    await press(page, "f");
    const [, leaf] = await inView();
    assert.ok(first <= leaf && leaf <= last && last - first < 15, `${leaf} in ${first}–${last}`);
    assert.equal(await step(page), chosen);
  }));

test("a drag straight down is no click", () =>
  visit(at({ board: 4, step: 999 }), async (page) => {
    const { x, y, width, height } = await page.locator("#search canvas").boundingBox();
    await page.mouse.move(x + width / 2 - 20, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 20, y + height - 24, { steps: 3 });
    await page.mouse.up();
    assert.equal(await step(page), 79);
  }));

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { METHODS, faultsOfLayout, linkTo, press } from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields) => linkTo(standard, fields);

/** Those of the selectors whose element is not whole between the screen's top and the play bar. */
const outOfSight = (page, ...selectors) =>
  page.evaluate((selectors) => {
    const bottom = document.querySelector("footer").getBoundingClientRect().top || innerHeight;
    return selectors.filter((selector) => {
      const box = document.querySelector(selector).getBoundingClientRect();
      return box.height === 0 || box.top < 0 || box.bottom > bottom + 1;
    });
  }, selectors);

for (const [width, height] of [
  [1024, 768],
  [1366, 650],
  [1280, 600],
]) {
  test(`at ${width}x${height} the board, counters, code and stack are all in sight`, () =>
    visit(
      at({ board: 8 }),
      async (page) => {
        for (const index of METHODS.keys()) {
          await page.locator(".for-search button").nth(index).click();
          await press(page, "n");
          const parts = [".board", ".counters", "#listing li:last-child", "#memory > :last-child"];
          assert.deepEqual(await outOfSight(page, ...parts.map((part) => `#search ${part}`)), []);
        }
      },
      { viewport: { width, height } },
    ));
}

test("on a phone no view is wider than the screen, and the controls stay in reach", () =>
  visit(
    at({ board: 8 }),
    async (page) => {
      for (const name of ["Solutions", "Local search", "Race", "Try it", "Search"]) {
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

test("on a phone, a solution far down the gallery opens in sight, and sizes are large targets", () =>
  visit(
    at({ view: "gallery", board: 8 }),
    async (page) => {
      await page.waitForSelector("#classes[aria-busy=false]");
      await page.locator(".thumbnail").last().tap();
      assert.deepEqual(await outOfSight(page, "#search .board"), []);
      for (const target of await page.locator(".for-boards :is(button, select)").all()) {
        const { width, height } = await target.boundingBox();
        assert.ok(width >= 44 && height >= 44, `${width} by ${height}`);
      }
    },
    PHONE,
  ));

test("in no window is a control, a race's bar or the memory of size 32 cut off or covered", () =>
  visit(
    standard,
    async (page) => {
      const places = [
        { view: "try", board: 8 },
        { view: "race", board: 6 },
        { view: "repair" },
        ...METHODS.map((method) => ({ board: 32, method, step: 3000 })),
      ];
      for (const place of places) {
        await page.goto(at(place));
        await page
          .getByText(/ of |Place/)
          .locator("visible=true")
          .first()
          .waitFor();
        assert.deepEqual(await faultsOfLayout(page), [], JSON.stringify(place));
      }
    },
    { viewport: { width: 800, height: 600 } },
  ));

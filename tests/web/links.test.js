import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { nqueens, startBrowser } from "./browser.js";
import { serve } from "./host.js";
import { click, linkTo, press, step } from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields) => linkTo(standard, fields);

test("a link restores the step", async () => {
  const [link, shown] = await visit(standard, async (page) => {
    await click(page, "7");
    await click(page, "Search");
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
      assert.match(await page.innerText("#notice"), /“view=<img src=x>”, “board=<b>9”/);
      assert.equal(await page.locator("img").count(), 0);
    },
  ));

test("each part of a link that cannot be shown is named", () =>
  visit(standard, async (page) => {
    for (const [hash, notice] of [
      ["view=serach", "“view=serach”"],
      ["view=puzzles", "“view=puzzles”.* full page"],
      ["board=6&method=forward-checking", "“method=forward-checking”.* full page"],
      ["board=6&queens=031", "“queens=031”"],
      ["board=6&queens=03&blocked=03", "“blocked=03”"],
      ["queens=03", "“queens=03”"],
      ["view=race&method=iterative&rival=iterative", "“rival=iterative”"],
      ["view=repair&repair=65", "“repair=65”"],
      ["board=6&step=12x", "“step=12x”"],
      ["board=6&ste", "“ste”"],
      ["board=4&step=989", "asks for step 989, but the last step is 79"],
    ]) {
      await page.goto(`${standard}#${hash}`);
      await page.locator("#notice").getByText(new RegExp(notice)).waitFor();
    }
    await click(page, "5");
    assert.equal(await page.isVisible("#notice"), false);
  }));

test("the link in the docs opens at its step", () => {
  const [hash, wanted] = readFileSync("docs/explorer.md", "utf8").match(/#view=search.*step=(\d+)/);
  return visit(standard + hash, async (page) => {
    assert.equal(await step(page), Number(wanted));
    assert.equal(await page.isVisible("#notice"), false);
  });
});

test("a view or a method that is left keeps its step, and Back returns to it", () =>
  visit(at({ board: 6, step: 50 }), async (page) => {
    for (const name of ["Solutions", "Search", "Iterative", "Recursive"]) await click(page, name);
    assert.equal(await step(page), 50);
    await press(page, "ArrowRight", "3");
    await page.goBack();
    await page.waitForSelector("body[data-view=search]");
    assert.equal(await step(page), 51);
  }));

test("a reload during play keeps the step", () =>
  visit(at({ board: 8, step: 500 }), async (page) => {
    await press(page, " ");
    const reached = await step(page);
    await page.reload();
    assert.ok(reached > 500 && (await step(page)) >= reached);
  }));

test("the page runs from web/ on a static host", async (context) => {
  const host = await serve();
  context.after(host.close);
  await visit(`${host.address}web/index.html#board=6`, async (page) => {
    await press(page, "n");
    const [first] = nqueens(["list", 6]).split("\n");
    assert.match(await page.innerText("#search .story"), new RegExp(`Columns ${first}`));
  });
});

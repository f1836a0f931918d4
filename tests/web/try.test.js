import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { click, counter, linkTo, press, queens } from "./page.js";

const { explore, visit, close } = await startBrowser();
after(close);
const standard = explore();
const at = (fields) => linkTo(standard, fields);

const square = (page, row, column) => page.getByLabel(`row ${row}, column ${column}:`);
const told = (page, text, where = "#outlook") => page.locator(where).getByText(text).waitFor();

test("the page opens on the puzzle, and follows each move and its undoing", () =>
  visit(standard, async (page) => {
    assert.match(await page.innerText("#try-goal"), /^Place 4 queens/);
    await told(page, "in 2 ways");
    await square(page, 1, 1).click();
    await told(page, "There is no way to finish");
    assert.match(await square(page, 3, 3).getAttribute("aria-label"), /attacked$/);
    await square(page, 2, 2).click();
    await told(page, "share a diagonal");
    await click(page, "Undo");
    await click(page, "Hint");
    await told(page, "Take back the queen at row 1, column 1", "#hint");
    await square(page, 1, 1).click();
    await square(page, 1, 2).click({ button: "right" });
    await told(page, "in 1 way.");
  }));

test("the keys alone solve a board", () =>
  visit(standard, async (page) => {
    const [left, right, down] = ["ArrowLeft", "ArrowRight", "ArrowDown"];
    await square(page, 1, 1).focus();
    await press(page, "x", right, "Enter", down, right, right, " ");
    await press(page, down, left, left, left, "Enter", down, right, right, "Enter");
    await told(page, "Solved");
    assert.equal(await queens(page, "#try"), "2 4 1 3");
    assert.match(await square(page, 1, 1).getAttribute("aria-label"), /blocked$/);
  }));

test("by touch, hints lead to a solution", () =>
  visit(
    at({ view: "try", board: 6 }),
    async (page) => {
      for (let placed = 0; placed < 6; placed++) {
        await page.getByRole("button", { name: "Hint" }).tap();
        await told(page, "Hint", "#hint");
        const [, row, column] = (await page.innerText("#hint")).match(/row (\d), column (\d)/);
        await square(page, row, column).tap();
      }
      await told(page, "Solved");
    },
    PHONE,
  ));

test("the link carries a position, which any method can finish", async () => {
  const link = await visit(at({ view: "try", board: 8 }), async (page) => {
    await square(page, 1, 4).click();
    await click(page, "✕ Block");
    await square(page, 2, 2).click();
    await told(page, "in 12 ways");
    await page.waitForURL(/blocked=/);
    return page.url();
  });
  await visit(link, async (page) => {
    await click(page, "Iterative");
    await press(page, "End");
    assert.equal(await counter(page, "Solutions"), 12);
  });
});

test("on the largest board it learns that the position can be finished", () =>
  visit(at({ view: "try", board: 32 }), async (page) => {
    await square(page, 32, 32).click();
    await told(page, "This can be finished.");
    assert.match(await page.innerText("#outlook"), /^31 queens to go/);
  }));

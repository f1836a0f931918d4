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
    await told(page, "Dead end Wherever the queen of");
    assert.match(await square(page, 3, 3).getAttribute("aria-label"), /attacked$/);
    await square(page, 2, 2).click();
    await told(page, "share a diagonal");
    await click(page, "Undo");
    await click(page, "Hint");
    await told(page, "Take back the queen at row 1, column 1", "#hint");
    await square(page, 1, 1).click();
    await square(page, 1, 2).click({ button: "right" });
    await told(page, "in only one way");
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

test("a file's queens and blocked squares stay, whatever is pressed", () =>
  visit(explore(["--board", "-"], ".Q..\n....\n....\n...#\n"), async (page) => {
    assert.match(await page.innerText("#try-goal"), /^Add 3 queens to the 1 given/);
    await told(page, "in only one way");
    await square(page, 1, 2).click();
    await told(page, "is part of the puzzle", "#hint");
    await square(page, 4, 4).click();
    await square(page, 1, 1).click();
    await click(page, "Hint");
    await told(page, "Take back the framed one", "#hint");
    assert.equal(await page.getAttribute("#try .frame", "d"), "M0 0m.04.04h.92v.92h-.92z");
    await click(page, "Clear");
    assert.equal(await page.getByLabel(/: (given queen|blocked|queen)$/).count(), 2);
    for (const [row, column] of ["24", "31", "43"]) await square(page, row, column).click();
    await told(page, "This is the only solution.");
  }));

test("a board without a solution is explained, and no queen is blamed", async () => {
  await visit(explore(["--board", "-"], "Q...\n....\n....\n....\n"), async (page) => {
    await click(page, "Hint");
    await told(page, "The given board has none, whatever you do.", "#hint");
  });
  for (const board of [2, 3]) {
    await visit(at({ view: "try", board }), async (page) => {
      await told(page, `Size ${board} has none, whatever you do. Wherever the queen of row`);
      await square(page, 1, 1).click();
      await square(page, 2, 2).click();
      await click(page, "Hint");
      await told(page, `Size ${board} has none`, "#hint");
    });
  }
});

test("Undo does not reach back past a board button", () =>
  visit(standard, async (page) => {
    await square(page, 1, 1).click();
    await square(page, 2, 3).click();
    await click(page, "4");
    await press(page, "u");
    assert.equal(await queens(page, "#try"), "");
    await square(page, 1, 2).click();
    await square(page, 2, 4).click();
    await press(page, "Control+z");
    assert.equal(await queens(page, "#try"), "2");
  }));

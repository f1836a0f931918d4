import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, nqueens, startBrowser } from "../browser.js";
import { click } from "../page.js";
import { PAGE, result } from "./page.js";

const { visit, close } = await startBrowser();
after(close);

const checking = (use, device) => visit(`${PAGE}#view=check`, use, device);

async function check(page, output) {
  await page.getByLabel("Your program's output").fill(output);
  await page.keyboard.press("Control+Enter");
  return result(page);
}

/** Each drawn board's queens as "row,column" from 0, its first label and its lines of attack. */
const drawn = (page) =>
  page.$$eval("#check figure .board", (boards) =>
    boards.map((board) => ({
      queens: [...board.querySelectorAll(".queen")]
        .map(({ transform }) => `${transform.baseVal[0].matrix.f},${transform.baseVal[0].matrix.e}`)
        .join(" "),
      label: board.querySelector("text").textContent,
      lines: board.querySelectorAll(".conflict").length,
    })),
  );

test("the example gets a verdict, a cause, drawn faults and a note for each line", () =>
  checking(async (page) => {
    await click(page, "Try an example");
    const text = await result(page);
    assert.match(text, /Wrong: 5 invalid, a wrong total/);
    assert.match(text, /likely cause\s+.*diagonal/i);
    assert.deepEqual((await drawn(page))[0], { queens: "0,0 1,1 2,2 3,3", label: "0", lines: 1 });
    assert.equal(await page.locator("#check .notes tbody tr").count(), 9);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }, PHONE));

test("a right answer is correct in any notation, and its boards show its size", () =>
  checking(async (page) => {
    for (const format of ["vector", "grid", "squares", "json"]) {
      assert.match(await check(page, nqueens(["list", 6, "--format", format])), /Correct/, format);
    }
  }));

test("faulty boards are drawn as they were written", () =>
  checking(async (page) => {
    await check(page, "[[1,3,0,2],[1,3,0,2]]\n\n.Q..\n...Q\nQ..Q\n....\n");
    assert.deepEqual(
      (await drawn(page)).map(({ queens }) => queens),
      ["0,1 1,3 2,0 2,3", "0,1 1,3 2,0 3,2", "0,2 1,0 2,3 3,1"],
    );
    await check(page, "a1 b2 c3 d4");
    assert.deepEqual((await drawn(page))[0], { queens: "0,3 1,2 2,1 3,0", label: "a", lines: 1 });
  }));

test("a total needs a size, and the message names the field", () =>
  checking(async (page) => {
    assert.match(await check(page, "92"), /give it with “Size”/);
    await page.getByLabel("Size", { exact: true }).and(page.locator("#check *")).fill("8");
    assert.match(await check(page, "92"), /Correct/);
    assert.match(await check(page, "Solutions: 46"), /a wrong total/);
  }));

test("single solutions are checked against the user's board", () =>
  checking(async (page) => {
    await page.getByLabel("Any solutions").check();
    assert.match(await check(page, "2 4 1 3\n3 1 4 2"), /all 2 boards are solutions/);
    await page.getByText("Given queens, blocked squares or regions").click();
    await page.getByLabel("Your board").fill(".#..\n....\n....\n....");
    assert.match(await check(page, "2 4 1 3\n3 1 4 2"), /1 of 2 boards[^]*blocked/);
    await page.getByLabel("Your board").fill("AABB\nAABB\nCCDD\nCCDD");
    assert.match(await check(page, "2 4 1 3"), /Valid/);
    assert.equal(await page.locator("#check .walls").count(), 1);
  }));

test("a long file is checked without being shown, and one in UTF-16 is named", () =>
  checking(async (page) => {
    const choose = (encoding) => {
      const buffer = Buffer.from(`\ufeff${nqueens(["list", 11])}`, encoding);
      return page.setInputFiles("#check .output [type=file]", {
        name: "out",
        mimeType: "",
        buffer,
      });
    };
    await choose("utf8");
    assert.match(await result(page), /Correct[^]*2,680 boards/);
    assert.equal(await page.getByLabel("Your program's output").inputValue(), "");
    await choose("utf16le");
    assert.match(await page.innerText("#check .failure"), /UTF-16/);
  }));

test("a long line with quotes is among those that were read", () =>
  checking(async (page) => {
    await check(page, '[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]');
    assert.match(await page.innerText("#check .notes"), /\[\[".Q..", .*…\s+a board of size 4/);
  }));

test("pasted text stays text", () =>
  checking(async (page) => {
    const text = await check(page, "<b>--base; x</b>\n2 4 1 3\n3 1 4 2");
    assert.ok(text.includes("<b>--base; x</b>"));
    assert.equal(await page.locator("#check .result b").count(), 0);
  }));

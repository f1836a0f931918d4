import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, nqueens, startBrowser } from "../browser.js";
import { click, linkTo, queens } from "../page.js";
import { PAGE, result } from "./page.js";

const { visit, close } = await startBrowser();
after(close);

/** Lends the page once the work of a link has ended. */
const opening = (fields, use, device) =>
  visit(
    linkTo(PAGE, { view: "count", ...fields }),
    async (page) => use(await result(page), page),
    device,
  );

const own = (board) => ({ start: "own", board });

test("counts are the published ones, and the link brings the form back", () =>
  visit(`${PAGE}#view=count`, async (page) => {
    await page.getByLabel("Sizes").fill("4..12");
    await page.keyboard.press("Enter");
    assert.match(await result(page), /12 × 12\s+14,200/);
    await page.getByText("Other rules").click();
    await page.getByLabel("Torus").check();
    await page.getByLabel("Sizes").fill("13");
    await click(page, "Run");
    assert.match(await result(page), /^4,524 solutions/);
    await page.waitForURL(/torus/);
    await page.reload();
    assert.match(await result(page), /^4,524 solutions/);
  }));

test("a long count shows its progress, and Escape stops it", () =>
  visit(`${PAGE}#view=count&sizes=22`, async (page) => {
    await page.locator("#count progress[value]").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await result(page), "");
    assert.equal(await page.textContent("#count .stopped"), "Stopped.");
  }));

test("a solution is drawn on the user's board, whatever it counts from", async () => {
  for (const base of ["0", "1"]) {
    await opening({ task: "solve", base, ...own(".#..\n....\n....\n....") }, async (_, page) => {
      assert.equal(await queens(page, "#count"), "3 1 4 2");
    });
  }
  const stars = nqueens(["generate", "regions", 8, "--stars", 2, "--seed", 1]);
  await opening({ task: "solve", ...own(stars) }, async (_, page) => {
    assert.equal(await page.locator("#count .queen").count(), 16);
  });
  await opening({ task: "solve", ...own("1 2 . .") }, (text) =>
    assert.match(text, /no solution[^]*diagonal/),
  );
});

test("a heat map has each square's count, and fits a phone", () =>
  opening(
    { task: "heat", sizes: "8" },
    async (_, page) => {
      const labels = await page.locator("#count .heat text").allTextContents();
      assert.equal(labels.slice(0, 8).join(" "), "4 8 16 18 18 16 8 4");
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    },
    PHONE,
  ));

test("an estimate has its interval", () =>
  opening({ task: "estimate", sizes: "26", error: "0.01", seed: "1" }, (text) =>
    assert.match(text, /About 2\.[23]\d* × 1016 solutions[^]*95% interval/),
  ));

test("trials get a table and two charts", () =>
  opening({ task: "trials", sizes: "4..6", runs: "20" }, async (_, page) => {
    assert.equal(await page.locator("#count tbody tr").count(), 15);
    const widths = await page.$$eval("#count .chart img", (images) =>
      Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth))),
    );
    assert.deepEqual(widths, [496, 496]);
  }));

test("refusals speak of the form, and never of a command line", async () => {
  for (const [fields, expected] of [
    [{ sizes: "40" }, /past the limit of 32.*estimate/],
    [{ sizes: "--help" }, /"--help" is not a size/],
    [{ place: "x" }, /“Queens to place” takes a whole number/],
    [{ stars: "2" }, /“Stars” is for a region puzzle\.$/],
    [own("1 2\n3 4\n5 6"), /^Your board, .*“(Size|Notation: \w+)”/],
    [{ task: "fly" }, /link is damaged/],
  ]) {
    await visit(linkTo(PAGE, { view: "count", ...fields }), async (page) => {
      const text = await page.textContent("#count .failure");
      assert.match(text, expected);
      assert.doesNotMatch(text.replace(/".*"/, ""), /--|nqueens/);
    });
  }
});

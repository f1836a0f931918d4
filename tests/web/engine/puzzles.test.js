import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, startBrowser } from "../browser.js";
import { press } from "../page.js";
import { PAGE } from "./page.js";

const ROWS = ["AAAAAAA", "BBAAAAA", "CBADAAD", "CCCDDDD", "EEDDDFD", "EDDDGFF", "EEEEGGF"];
const CODE = `7x1.${ROWS.join("")}`;
const SOLUTION = ["1,4", "2,2", "3,7", "4,3", "5,6", "6,1", "7,5"];
const TWO_STARS = "AAABBBBC ABBBDDCC AABBBDDC AAEBBDCC EEEBBFFF GBBBFFFF GGGHHHHF GGGGHHHH";
const LINK_OF_SIZE_6 = "https://puzz.link/p?starbattle/6/6/1/242qqa21rg6g";

const { visit, close } = await startBrowser();
after(close);

/** Lends the view, as on a first visit. */
const playing = (use, device = DESKTOP, fields = `&code=${CODE}`) =>
  visit(
    `${PAGE}#view=puzzles${fields}`,
    async (page) => {
      try {
        await page.locator("#puzzles :is(.squares button, dialog[open])").first().waitFor();
        await use(page);
      } finally {
        await page.evaluate(() => localStorage.clear());
      }
    },
    device,
  );

const view = (page) => page.locator("#puzzles");
const click = (page, name) => view(page).getByRole("button", { name, exact: true }).click();
const sees = (page, text) => view(page).getByText(text).filter({ visible: true }).first().waitFor();
const square = (page, row, column) => view(page).getByLabel(`row ${row}, column ${column}:`);
const choose = (page, name, value) =>
  view(page).locator(`[name=${name}]:visible`).selectOption(String(value));

/** The squares that hold something, each as "row,column". */
async function holding(page, thing) {
  const labels = await page.$$eval("#puzzles .squares button", (all) =>
    all.map((b) => b.ariaLabel),
  );
  return labels
    .filter((label) => label.split(/[,:] /).includes(thing))
    .map((label) => label.match(/\d+/g).join());
}

async function middleOf(page, row, column) {
  const { x, y, width, height } = await square(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  for (const [place, then] of [
    [from, "down"],
    [to, "up"],
  ]) {
    const { x, y } = await middleOf(page, ...place);
    await page.mouse.move(x, y);
    await page.mouse[then]();
  }
}

/** Puts fingers on the first points, moves them to the next ones, and lifts them. */
async function touch(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of [...moments, []].entries()) {
    const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** Pastes a text, or drops a picture. */
const bring = (page, source) =>
  page.evaluate(
    (source) => {
      const data = new DataTransfer();
      if (typeof source === "string") {
        data.setData("text/plain", source);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }));
      } else {
        data.items.add(new File([new Uint8Array(source)], "shot.png"));
        dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
      }
    },
    typeof source === "string" ? source : [...source],
  );

async function solveByHints(page, queens) {
  while ((await holding(page, queens.piece)).length < queens.count) {
    await click(page, "Hint");
    await click(page, "Do it");
  }
  await sees(page, "Solved!");
}

test("a newcomer gets a puzzle, and its hints solve it", () =>
  playing(
    async (page) => {
      await sees(page, "7 × 7, easy");
      await solveByHints(page, { piece: "queen", count: 7 });
      await click(page, "Next puzzle");
      await choose(page, "stars", 2);
      await choose(page, "difficulty", "medium");
      await click(page, "Make a puzzle");
      await sees(page, "8 × 8, 2 stars, medium");
      await solveByHints(page, { piece: "star", count: 16 });
    },
    PHONE,
    "",
  ));

test("the sizes on offer are those that the generator takes, and it can be stopped", () =>
  playing(async (page) => {
    await click(page, "New");
    await choose(page, "difficulty", "hard");
    for (let stars = 1; stars <= 6; stars++) {
      await choose(page, "stars", stars);
      const offered = await page.locator("#puzzle-maker [name=size] option").allTextContents();
      const taken = await page.evaluate(async (stars) => {
        const sizes = [];
        for (let size = 1; size <= 32; size++) {
          const command = `generate regions ${size} --stars ${stars} --difficulty hard --time-limit 0.001`;
          if ((await globalThis.nqueens.run(command.split(" "))).code !== 2) sizes.push(size);
        }
        return sizes;
      }, stars);
      assert.deepEqual(offered.map(Number), taken);
    }
    await choose(page, "stars", 4);
    await choose(page, "size", 23);
    await sees(page, "can take minutes");
    await click(page, "Make a puzzle");
    await click(page, "Stop");
    await click(page, "Close");
    await sees(page, "7 × 7");
  }));

test("taps, drags, automatic crosses and Undo", () =>
  playing(async (page) => {
    await drag(page, [7, 1], [7, 4]);
    assert.deepEqual(await holding(page, "cross"), ["7,1", "7,2", "7,3", "7,4"]);
    await drag(page, [7, 2], [7, 6]);
    await square(page, 5, 5).click({ button: "right" });
    await square(page, 2, 1).dblclick();
    await drag(page, [1, 1], [3, 1]);
    assert.deepEqual(await holding(page, "cross"), ["1,1", "3,1", "5,5", "7,1"]);
    assert.deepEqual(await holding(page, "queen"), ["2,1"]);
    const automatic = "1,2 2,2 2,3 2,4 2,5 2,6 2,7 3,2 4,1 5,1 6,1";
    assert.deepEqual(await holding(page, "automatic cross"), automatic.split(" "));
    await page.getByLabel("Automatic crosses").uncheck();
    assert.deepEqual(await holding(page, "automatic cross"), []);
    await click(page, "Hint");
    await sees(page, "The queen at (row 2, column 1) is a mistake");
    await square(page, 1, 2).dblclick();
    assert.deepEqual(await holding(page, "breaks a rule"), ["1,2", "2,1"]);
    await click(page, "Clear");
    await press(page, "Control+z", "u", "u", "u", "r");
    assert.deepEqual(await holding(page, "cross"), ["1,1", "3,1", "5,5", "7,1"]);
  }));

test("one finger crosses, and two zoom without marking", () =>
  playing(async (page) => {
    const [a, b, c, d] = await Promise.all([1, 3, 5, 7].map((line) => middleOf(page, 4, line)));
    await touch(page, [a], [b]);
    await square(page, 1, 4).tap();
    await touch(page, [b, c], [a, d]);
    assert.deepEqual(await holding(page, "cross"), ["1,4", "4,1", "4,2", "4,3"]);
    assert.ok((await square(page, 4, 4).boundingBox()).width > 1.4 * ((b.x - a.x) / 2));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }, PHONE));

test("the keys alone solve it, and seven queens that are wrong do not", () =>
  playing(async (page) => {
    await press(page, "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowRight");
    assert.deepEqual(await holding(page, "cross"), ["1,1", "1,2", "1,3"]);
    await press(page, "Enter", " ");
    for (const step of [-2, 5, -4, 3, -5, 5]) {
      const sideways = Array(Math.abs(step)).fill(step < 0 ? "ArrowLeft" : "ArrowRight");
      await press(page, "ArrowDown", ...sideways, "q");
    }
    await sees(page, /Not yet.*column 6/);
    await press(page, "q", "ArrowLeft", "q");
    await sees(page, "Solved!");
    assert.deepEqual(await holding(page, "queen"), SOLUTION);
  }));

test("a game outlives a reload, another puzzle and a damaged link", () =>
  playing(async (page) => {
    await square(page, 1, 4).dblclick();
    await page.reload();
    await sees(page, "1 of 7 queens");
    await bring(page, LINK_OF_SIZE_6);
    await sees(page, "6 × 6, easy");
    await page.getByText("Your earlier game is kept").waitFor();
    await click(page, "Games");
    await view(page).getByRole("button", { name: "1 of 7 queens" }).click();
    await page.goto(`${PAGE}#view=puzzles&code=${CODE.slice(0, -3)}`);
    await sees(page, "The link is damaged");
    await click(page, "Close");
    assert.deepEqual(await holding(page, "queen"), ["1,4"]);
    await click(page, "Share");
    assert.equal(page.url(), `${PAGE}#view=puzzles&code=${CODE}`);
  }));

test("a browser that refuses to save is told of, and the games stay in the tab", () =>
  playing(async (page) => {
    await page.evaluate(() => {
      localStorage.clear();
      Storage.prototype.setItem = () => JSON.parse("full");
    });
    await square(page, 1, 4).dblclick();
    await sees(page, "does not let the page save");
    await bring(page, LINK_OF_SIZE_6);
    await sees(page, "6 × 6");
    await page.goBack();
    await sees(page, "1 of 7 queens");
  }));

test("a screenshot's marks become progress, and Undo brings back the earlier ones", () =>
  playing(async (page) => {
    await page.getByLabel("Automatic crosses").uncheck();
    await square(page, 1, 4).dblclick();
    await square(page, 6, 3).click();
    await page.mouse.move(0, 0);
    const shot = await page.screenshot();
    await click(page, "Clear");
    await square(page, 2, 2).dblclick();
    await bring(page, shot);
    await page.getByText("Undo brings back").waitFor();
    assert.deepEqual(
      [await holding(page, "queen"), await holding(page, "cross")],
      [["1,4"], ["6,3"]],
    );
    await click(page, "Undo");
    assert.deepEqual(await holding(page, "queen"), ["2,2"]);
  }));

test("texts are read by the engine, and stay text", () =>
  playing(async (page) => {
    await bring(page, "<img src=x onerror=alert(1)>");
    await sees(page, /Line 1 \("<img src=x/);
    assert.equal(await view(page).locator("img").count(), 0);
    await bring(page, `${ROWS.join("\n")}\n\n${TWO_STARS.replaceAll(" ", "\n")}`);
    await choose(page, "which", 1);
    await click(page, "Play");
    await sees(page, "8 × 8, 2 stars");
    await bring(page, `Try https://example.org/page.html#view=puzzles&code=${CODE} today`);
    await sees(page, "7 × 7");
    await bring(page, "4 stars\nAABB\nACCB\nDCCB\nDDDB");
    await sees(page, "needs size 16 or more");
  }));

test("painting tells how many solutions there are, and a draft outlives a reload", () =>
  playing(async (page) => {
    await click(page, "Paint");
    await sees(page, "One solution");
    await choose(page, "size", 4);
    await click(page, "Clear");
    await sees(page, "Still missing: B, C, D.");
    for (const row of [2, 3, 4]) {
      await drag(page, [row, 1], [row, 4]);
      await press(page, "]");
    }
    // Each row is a region, so the solutions are 2 4 1 3 and 3 1 4 2.
    await sees(page, "Several solutions");
    await page.waitForURL(/draft=/);
    await page.reload();
    await click(page, "Region B");
    await square(page, 1, 3).click();
    await page.getByLabel("Show solutions").check();
    await sees(page, "One solution");
    assert.deepEqual(await holding(page, "queen of a solution"), ["1,2", "2,4", "3,1", "4,3"]);
    await square(page, 1, 2).click();
    await sees(page, "No solution");
    await click(page, "Undo");
    await click(page, "Play");
    await page.waitForURL(/code=4x1.AABABBBBCCCCDDDD$/);
  }));

test("a book has its puzzles and their answers, to save or to print", () =>
  playing(async (page) => {
    await click(page, "Print");
    await choose(page, "count", 4);
    await click(page, "Make a book");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      click(page, "Save as a file"),
    ]);
    assert.equal(file.suggestedFilename(), "book-of-4-7x7-1-star-easy.html");
    assert.equal(readFileSync(await file.path(), "utf8").match(/<figure>/g).length, 8);
    await page.locator("#puzzle-maker [name=print]").click();
    await page.frameLocator("#puzzles iframe").getByText("Answers").waitFor({ state: "attached" });
  }));

test("Try it asks the engine", () =>
  visit(`${PAGE}#view=try&board=13`, async (page) => {
    // The page's own solver gives up on this count.
    await page.getByText("in 73,712 ways").waitFor();
    await page.goto(`${PAGE}#view=try&board=32&queens=0014273548516d7f8296ajbccnd3`);
    await page.getByText("Dead end").first().waitFor();
    await press(page, "h");
    await page.getByText(/Take back the queen at .* Then this can be finished/).waitFor();
  }));

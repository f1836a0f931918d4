/** Reads and works the open page. */
import { readFileSync } from "node:fs";

export const METHODS = ["recursive", "iterative", "permutation"];

export const linkTo = (address, fields) => `${address}#${new URLSearchParams(fields)}`;

const number = (text) => Number(text.replaceAll(",", ""));
export const counter = async (page, name, view = "#search") =>
  number(await page.textContent(`${view} [data-counter="${name}"]`));
export const step = async (page) => number(await page.inputValue("#scrubber"));
export const picture = (page) => page.$eval("#search canvas", (canvas) => canvas.toDataURL());

/** Waits until the player has reached the step that it was sent to. */
export const settled = (page) =>
  page.evaluate(async () => {
    while (document.body.dataset.motion === "seeking") await new Promise((go) => setTimeout(go, 5));
  });

export async function click(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** The columns of the queens that are drawn, from 1, as the command line prints them. */
export function queens(page, view = "#search") {
  return page.$$eval(`${view} .queen`, (crowns) =>
    crowns
      .map((crown) => crown.transform.baseVal[0].matrix)
      .sort((one, other) => one.f - other.f)
      .map((place) => place.e + 1)
      .join(" "),
  );
}

/** Saves a board by some action, and returns the file's name, queens, labels and background. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const board = await page.evaluate(
    (text) => {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const fills = (selector) =>
        [...picture.querySelectorAll(selector)].map((each) => each.getAttribute("fill"));
      const label = picture.getAttribute("aria-label");
      return { label, queens: fills(".queen"), text: fills("text"), paper: fills("rect")[0] };
    },
    readFileSync(await download.path(), "utf8"),
  );
  return { ...board, name: download.suggestedFilename() };
}

const WINDOWS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [720, 480],
  [910, 565],
  [1280, 600],
];

/** In several windows: the parts that cannot be scrolled into sight, or that overflow their card. */
export async function faultsOfLayout(page) {
  const faults = [];
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(() => {
      const parts = "button:not(.squares *), select, input, progress, #memory li:not(:empty), dd";
      const isHidden = (part) => {
        part.scrollIntoView({ block: "center" });
        const { x, y, width, height } = part.getBoundingClientRect();
        return (
          width < 8 || !part.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        );
      };
      const overflows = (box) =>
        box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
      const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) =>
          each.checkVisibility({ visibilityProperty: true }),
        );
      return [
        ...shown(parts).filter(isHidden),
        ...shown("body, .card, #memory").filter(overflows),
      ].map((part) => part.outerHTML.slice(0, 70));
    });
    faults.push(...found.map((part) => `${width}x${height}: ${part}`));
  }
  return faults;
}

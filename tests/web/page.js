/** Reads and works the open page. */
import { readFileSync } from "node:fs";

export const METHODS = ["recursive", "iterative", "permutation"];

export const linkTo = (address, fields) => `${address}#${new URLSearchParams(fields)}`;

const number = (text) => Number(text.replaceAll(",", ""));
export const counter = async (page, name, view = "#search") =>
  number(await page.textContent(`${view} [data-counter="${name}"]`));
export const step = async (page) => number(await page.inputValue("#scrubber"));
export const picture = (page) => page.$eval("#search canvas", (canvas) => canvas.toDataURL());
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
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

/** Saves a board by some action, and returns the file's queens, labels and background. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return page.evaluate(
    (text) => {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const fills = (selector) =>
        [...picture.querySelectorAll(selector)].map((each) => each.getAttribute("fill"));
      const label = picture.getAttribute("aria-label");
      return { label, queens: fills(".queen"), text: fills("text"), paper: fills("rect")[0] };
    },
    readFileSync(await download.path(), "utf8"),
  );
}

/** Pieces of a result. */

/** @import { Child } from "../dom.js" */
import { html } from "../dom.js";

/** @param {string} number digits, as the engine writes a count of any length */
export const grouped = (number) => BigInt(number).toLocaleString("en");

/** @param {Child[]} content */
export const headline = (...content) => html("h2", { class: "title" }, ...content);

/** @param {Child[]} content */
export const remark = (...content) => html("p", { class: "prose" }, ...content);

/**
 * A table that scrolls sideways where it does not fit, and a way to add its rows.
 * @param {string} name
 * @param {string[]} headings
 */
export function table(name, headings) {
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  const body = html("tbody");
  const region = { class: "scrolls", role: "region", tabindex: 0, "aria-label": name };
  return {
    element: html("div", region, html("table", {}, html("thead", {}, head), body)),
    add: (/** @type {Child[]} */ ...cells) =>
      body.append(html("tr", {}, ...cells.map((cell) => html("td", {}, cell)))),
  };
}

/**
 * Something folded away, which is made only if it is unfolded.
 * @param {string} summary
 * @param {() => Child[]} make
 */
export function folded(summary, make) {
  const details = html("details", {}, html("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(...make()), { once: true });
  return details;
}

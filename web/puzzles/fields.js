import { find, html } from "../dom.js";

/**
 * An input, a select or a text area.
 * @param {HTMLElement} parent
 * @param {string} name
 */
export const fieldOf = (parent, name) =>
  /** @type {HTMLInputElement} */ (find(parent, `[name=${name}]`));

/**
 * Fills a select, and chooses the number that is nearest to one.
 * @param {HTMLInputElement} select
 * @param {number[]} numbers
 * @param {number} wanted
 */
export function offer(select, numbers, wanted) {
  const [nearest] = numbers.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  select.replaceChildren(...numbers.map((number) => html("option", {}, String(number))));
  select.value = String(nearest);
}

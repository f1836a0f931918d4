/**
 * Elements are built from names and text, never parsed from markup.
 *
 * @typedef {Record<string, string | number | boolean>} Attributes
 * @typedef {Node | string} Child
 */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return find(document, `#${id}`);
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(text, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {HTMLElement} paragraph
 * @param {[headline: string, detail: string]} story
 */
export function showStory(paragraph, [headline, detail]) {
  paragraph.replaceChildren(html("strong", {}, headline), " ", detail);
}

/**
 * Fills a list with labelled numbers.
 * @param {HTMLElement} list
 * @param {Record<string, number>} counters
 */
export function showCounters(list, counters) {
  const entries = Object.entries(counters).map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", { "data-counter": name }, digits(value))),
  );
  list.replaceChildren(...entries);
}

const NUMBER_FORMAT = new Intl.NumberFormat("en");

/** @param {number} value */
export function digits(value) {
  return NUMBER_FORMAT.format(value);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${digits(count)} ${count === 1 ? noun : plural}`;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

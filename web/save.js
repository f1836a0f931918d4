import { html, svg } from "./dom.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "opacity"];
const LETTERING = ["font-family", "text-anchor"];
const SAVED_PIXELS = "640";
/** What holds one board of several. */
const HOLDERS = ".lane, .thumbnail";

/** Long enough for any browser to have read the file. */
const DOWNLOAD_MS = 60000;

/**
 * @param {string} name
 * @param {string} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Downloads a board as a file that needs none of the page's styles, in the colors that suit paper.
 * @param {SVGSVGElement} board
 * @param {string} name
 */
function downloadBoard(board, name) {
  const theme = document.documentElement.classList;
  const wasDark = theme.contains("dark");
  theme.remove("dark");
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  board.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const property of original.tagName === "text" ? [...PAINT, ...LETTERING] : PAINT) {
      copies[index].setAttribute(property, style.getPropertyValue(property));
    }
  });
  theme.toggle("dark", wasDark);
  const { x, y, width, height } = board.viewBox.baseVal;
  copy.prepend(svg("rect", { x, y, width, height, fill: "#fff" }));
  copy.setAttribute("width", SAVED_PIXELS);
  copy.setAttribute("height", SAVED_PIXELS);
  const text = new XMLSerializer().serializeToString(copy);
  download(name, text, "image/svg+xml");
}

/**
 * Saves a view's board. Of several, it takes the one with the focus or under the mouse; and if there
 * is none, the one that the reader picks next.
 * @param {HTMLElement} view
 * @param {string} name
 * @returns {boolean} false if it waits for that pick
 */
export function saveBoard(view, name) {
  const saveFrom = (/** @type {Element | null | undefined} */ holder) => {
    const board = holder?.querySelector(".board");
    if (board instanceof SVGSVGElement) downloadBoard(board, name);
  };
  const holder =
    view.querySelectorAll(".board").length <= 1
      ? view
      : (view.querySelector(`:is(${HOLDERS}):focus-within`) ??
        view.querySelector(`:is(${HOLDERS}):hover`));
  saveFrom(holder);
  if (holder || view.classList.contains("picking")) return Boolean(holder);
  const pick = (/** @type {Event} */ event) => {
    view.classList.remove("picking");
    const picked = event.target instanceof Element ? event.target.closest(HOLDERS) : null;
    if (picked) event.stopPropagation();
    saveFrom(picked);
  };
  view.classList.add("picking");
  addEventListener("click", pick, { capture: true, once: true });
  return false;
}

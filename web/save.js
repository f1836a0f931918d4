import { html } from "./dom.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "opacity"];
const LETTERING = ["font-family", "text-anchor"];
const SAVED_PIXELS = "640";

/**
 * Downloads a board as a file that needs none of the page's styles.
 * @param {SVGSVGElement} board
 * @param {string} name
 */
export function saveBoard(board, name) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  board.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const property of original.tagName === "text" ? [...PAINT, ...LETTERING] : PAINT) {
      copies[index].setAttribute(property, style.getPropertyValue(property));
    }
  });
  copy.setAttribute("width", SAVED_PIXELS);
  copy.setAttribute("height", SAVED_PIXELS);
  const text = new XMLSerializer().serializeToString(copy);
  html("a", { download: name, href: `data:image/svg+xml,${encodeURIComponent(text)}` }).click();
}

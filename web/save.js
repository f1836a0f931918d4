/** @import { Place } from "./link.js" */
import { html, svg } from "./dom.js";
import { isRandom } from "./link.js";
import { isEmpty, keyOf } from "./position.js";
import { toast } from "./toast.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "opacity"];
const LETTERING = ["font-family", "text-anchor", "paint-order"];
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
 * A file's name that tells what a picture is of.
 * @param {Place} place
 * @param {string} part which of the view's boards, if it has several
 */
export function nameOf(place, part) {
  const { view, board, method, local, repair, seed, step } = place;
  // A board's squares would make too long a name, so it gets a checksum of them.
  const checksum = [...keyOf(board)].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 36 ** 6,
    0,
  );
  const boardName = isEmpty(board) ? board.size : `${board.size} ${checksum.toString(36)}`;
  const moment = `${isRandom(place) ? `seed ${seed} ` : ""}step ${step}`;
  const words = {
    try: boardName,
    search: `${boardName} ${method} ${moment}`,
    race: `${boardName} ${part} ${moment}`,
    repair: `${repair} ${local} ${moment}`,
    gallery: `${boardName} ${part}`,
  }[view];
  return `queens ${words}.svg`.replaceAll(" ", "-");
}

/**
 * Saves a view's board. Of several, it takes the one with the focus or under the mouse; and if there
 * is none, the one that the reader picks next, unless Escape comes first.
 * @param {HTMLElement} view
 * @param {(part: string) => string} name is given the data-name of the board's holder
 */
export function saveBoard(view, name) {
  const saveFrom = (/** @type {Element} */ holder) => {
    const board = holder.querySelector(".board");
    if (board instanceof SVGSVGElement)
      downloadBoard(board, name(holder.getAttribute("data-name") ?? ""));
    else toast("There is no board to save");
  };
  const holder =
    view.querySelector(`:is(${HOLDERS}):focus-within`) ??
    view.querySelector(`:is(${HOLDERS}):hover`) ??
    (view.querySelectorAll(".board").length <= 1 ? (view.querySelector(HOLDERS) ?? view) : null);
  if (holder) return saveFrom(holder);
  toast("Pick the board to save, or press Escape");
  if (view.classList.contains("picking")) return;

  const picking = new AbortController();
  const whilePicking = { capture: true, signal: picking.signal };
  const end = () => {
    picking.abort();
    view.classList.remove("picking");
    toast("");
  };
  const pick = (/** @type {Event} */ event) => {
    end();
    const picked = /** @type {Element} */ (event.target).closest(HOLDERS);
    if (!picked || !view.contains(picked)) return;
    event.stopPropagation();
    saveFrom(picked);
  };
  view.classList.add("picking");
  addEventListener("click", pick, whilePicking);
  // Tab and Enter pick by keyboard. Any other key means that the reader has moved on.
  addEventListener(
    "keydown",
    ({ key }) => ["Tab", "Shift", "Enter", " "].includes(key) || end(),
    whilePicking,
  );
}

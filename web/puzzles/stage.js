/** @import { Scene } from "./picture.js" */
/** @import { Point } from "./strokes.js" */
import { marginOf } from "../board.js";
import { clamp, find, range } from "../dom.js";
import { SquareButtons } from "../square_buttons.js";
import { drawPuzzle } from "./picture.js";
import { CROSS, QUEEN, pieceOf, rowAndColumn } from "./puzzle.js";
import { watchStrokes } from "./strokes.js";

/**
 * What is done with the board: playing or painting.
 *
 * @typedef {object} Tool
 * @property {(square: number) => void} tap
 * @property {(square: number) => void} secondTap by X or a right click
 * @property {(squares: number[]) => void} drag
 * @property {(squares: number[]) => void} drop
 * @property {(squares: number[]) => void} sweep by an arrow key with Shift
 */

/** Up to this size a phone has room for a finger on each square. */
const LARGEST_UNZOOMED = 10;

/**
 * What each square shows, in words.
 * @param {Scene} scene
 */
function statesOf({ puzzle, marks = "", automatic = [], clashing = [], ghosts = [], ringed = [] }) {
  const piece = pieceOf(puzzle);
  const states = range(puzzle.size ** 2).map((square) => [
    `region ${puzzle.regions[square]}`,
    ...(marks[square] === QUEEN ? [piece] : marks[square] === CROSS ? ["cross"] : []),
  ]);
  for (const square of automatic) states[square].push("automatic cross");
  for (const square of clashing) states[square].push("breaks a rule");
  for (const square of ghosts) states[square].push(`${piece} of a solution`);
  for (const square of ringed) states[square].push(`${piece} of another solution`);
  return states.map((words) => words.join(", "));
}

/** The board on the screen: its picture, its buttons, and the window through which it is zoomed. */
export class Stage {
  #size = 0;
  #zoom = 1;
  /** The square that was last marked or hinted at, to which Zoom goes. */
  #latest = 0;
  #window;
  #sheet;
  #zoomButton;
  #buttons;

  /**
   * @param {HTMLElement} section
   * @param {() => Tool | undefined} tool
   */
  constructor(section, tool) {
    this.#window = find(section, ".puzzle-window");
    this.#sheet = find(section, ".puzzle-sheet");
    this.#zoomButton = find(section, "[data-action=zoom]");
    const squareOf = (/** @type {number[]} */ [row, column]) => row * this.#size + column;
    this.#buttons = new SquareButtons(
      (pair, isSecond) => tool()?.[isSecond ? "secondTap" : "tap"](squareOf(pair)),
      (from, to) => tool()?.sweep([from, to].map(squareOf)),
    );
    this.#sheet.append(this.#buttons.element);
    watchStrokes(this.#sheet, {
      squareAt: ({ x, y }) => {
        const { left, top, width } = this.#buttons.element.getBoundingClientRect();
        const pair = [y - top, x - left].map((offset) => Math.floor((offset * this.#size) / width));
        const seen = this.#window.getBoundingClientRect();
        const isSeen = x >= seen.left && x < seen.right && y >= seen.top && y < seen.bottom;
        return isSeen && pair.every((line) => line >= 0 && line < this.#size)
          ? squareOf(pair)
          : undefined;
      },
      tap: (square) => tool()?.tap((this.#latest = square)),
      drag: (squares) => tool()?.drag(squares),
      drop: (squares) => tool()?.drop(squares),
      pinch: (factor, from, to) => this.#pinch(factor, from, to),
    });
  }

  /** The square that has the keyboard's focus, if one has. */
  get focused() {
    const [row, column] = this.#buttons.cursor;
    return this.#buttons.element.matches(":focus-within") ? row * this.#size + column : undefined;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { size } = scene.puzzle;
    if (size !== this.#size) {
      this.#size = size;
      this.#latest = 0;
      this.#zoomTo(1);
    }
    this.#sheet.querySelector(".board")?.remove();
    this.#sheet.prepend(drawPuzzle(scene));
    this.#buttons.show(size, marginOf(size), statesOf(scene));
  }

  /** Gives the keys to the board. */
  focus() {
    this.#buttons.focus(this.#buttons.cursor);
  }

  toggleZoom() {
    this.#zoomTo(this.isZoomed ? 1 : Math.max(1.5, this.#size / LARGEST_UNZOOMED));
    this.reveal(this.focused ?? this.#latest);
  }

  /**
   * Brings a square to the middle of the window.
   * @param {number} square
   */
  reveal(square) {
    this.#latest = square;
    const [top, left] = rowAndColumn(square, this.#size).map(
      (line) => ((line + 1) / this.#size) * this.#sheet.offsetWidth - this.#window.clientWidth / 2,
    );
    this.#window.scrollTo({ top, left });
  }

  /** @param {number} zoom */
  #zoomTo(zoom) {
    this.#zoom = clamp(zoom, 1, Math.max(1.5, this.#size / 6));
    this.#zoomButton.ariaPressed = String(this.isZoomed);
    this.#zoomButton.hidden = this.#size <= LARGEST_UNZOOMED && !this.isZoomed;
    this.#sheet.style.width = `${100 * this.#zoom}%`;
  }

  /**
   * @param {number} factor
   * @param {Point} from a point of the board
   * @param {Point} to where it goes
   */
  #pinch(factor, from, to) {
    const before = this.#zoom;
    const sheet = this.#sheet.getBoundingClientRect();
    const corner = this.#window.getBoundingClientRect();
    this.#zoomTo(before * factor);
    const [left, top] = /** @type {const} */ (["x", "y"]).map(
      (axis) => (from[axis] - sheet[axis]) * (this.#zoom / before) - (to[axis] - corner[axis]),
    );
    this.#window.scrollTo({ left, top });
  }
}

/** @import { Board, Square } from "./position.js" */
import { squareName } from "./data.js";
import { clamp, html, range } from "./dom.js";
import { freeSquares } from "./position.js";

/** @type {Record<string, Square>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * A clear button over each square of a board's picture. Tab reaches one of them, and the arrow keys
 * move on from there.
 */
export class SquareButtons {
  element = html("div", { class: "squares", role: "group", "aria-label": "Squares" });
  #size = 0;
  #cursor = 0;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {(square: Square, blocking: boolean) => void} press blocking: by X or a right click */
  constructor(press) {
    const pressTarget = (/** @type {Event} */ event, /** @type {boolean} */ blocking) => {
      const index = this.#buttons.findIndex((button) => button === event.target);
      if (index < 0) return;
      event.preventDefault();
      this.#moveCursor(index);
      press(this.#squareAt(index), blocking);
    };
    this.element.addEventListener("click", (event) => pressTarget(event, false));
    this.element.addEventListener("contextmenu", (event) => pressTarget(event, true));
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.toLowerCase() === "x") return pressTarget(event, true);
      if (!Object.hasOwn(MOVES, event.key)) return;
      event.preventDefault();
      const [row, column] = this.#squareAt(this.#cursor).map((line, axis) =>
        clamp(line + MOVES[event.key][axis], 0, this.#size - 1),
      );
      this.#moveCursor(row * this.#size + column);
      this.#buttons[this.#cursor].focus();
    });
  }

  /**
   * @param {Board} board
   * @param {number} margin of the picture, in squares
   */
  show(board, margin) {
    const { size } = board;
    if (size !== this.#size) {
      this.#size = size;
      this.#cursor = 0;
      this.#buttons = range(size * size).map((index) =>
        html("button", { type: "button", tabindex: index === 0 ? 0 : -1 }),
      );
      this.element.replaceChildren(...this.#buttons);
      this.element.style.setProperty("--size", String(size));
      this.element.style.setProperty("--margin", `${(100 * margin) / (size + margin)}%`);
    }
    /** @type {string[]} */
    const states = freeSquares(board).flatMap((row) =>
      row.map((free) => (free ? "free" : "attacked")),
    );
    for (const [row, column] of board.blocked) states[row * size + column] = "blocked";
    for (const [row, column] of board.queens) states[row * size + column] = "queen";
    this.#buttons.forEach((button, index) => {
      button.ariaLabel = `${squareName(this.#squareAt(index))}: ${states[index]}`;
    });
  }

  /**
   * @param {number} index
   * @returns {Square}
   */
  #squareAt(index) {
    return [Math.floor(index / this.#size), index % this.#size];
  }

  /** @param {number} index */
  #moveCursor(index) {
    this.#buttons[this.#cursor].tabIndex = -1;
    this.#cursor = index;
    this.#buttons[index].tabIndex = 0;
  }
}

/** @import { Square } from "./position.js" */
import { squareName } from "./data.js";
import { clamp, html, range } from "./dom.js";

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

  /**
   * @param {(square: Square, blocking: boolean) => void} press blocking: by X or a right click
   * @param {(from: Square, to: Square) => void} [sweep] for a move by an arrow key with Shift
   */
  constructor(press, sweep) {
    const pressTarget = (/** @type {Event} */ event, /** @type {boolean} */ blocking) => {
      const index = this.#buttons.findIndex((button) => button === event.target);
      if (index < 0) return;
      event.preventDefault();
      this.#moveCursor(index);
      press(this.#squareAt(index), blocking);
    };
    this.element.addEventListener("click", (event) => pressTarget(event, false));
    this.element.addEventListener("contextmenu", (event) => pressTarget(event, true));
    this.element.addEventListener("focusin", ({ target }) =>
      this.#moveCursor(this.#buttons.findIndex((button) => button === target)),
    );
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.toLowerCase() === "x") return pressTarget(event, true);
      if (!Object.hasOwn(MOVES, event.key)) return;
      event.preventDefault();
      const from = this.cursor;
      const [row, column] = from.map((line, axis) =>
        clamp(line + MOVES[event.key][axis], 0, this.#size - 1),
      );
      this.focus([row, column]);
      if (event.shiftKey) sweep?.(from, [row, column]);
    });
  }

  /** The square that the keys are on. */
  get cursor() {
    return this.#squareAt(this.#cursor);
  }

  /** @param {Square} square */
  focus([row, column]) {
    this.#moveCursor(row * this.#size + column);
    this.#buttons[this.#cursor].focus();
  }

  /**
   * @param {number} size
   * @param {number} margin of the picture, in squares
   * @param {string[]} states what each square holds, in words and in reading order
   */
  show(size, margin, states) {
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
    this.#buttons.forEach((button, index) => {
      const name = `${squareName(this.#squareAt(index))}: ${states[index]}`;
      if (button.ariaLabel !== name) button.ariaLabel = name;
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

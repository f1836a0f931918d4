/** @import { Board, Square } from "./position.js" */
import { hintFor, isSolved, outlookOf } from "./advice.js";
import { drawBoard, marginOf } from "./board.js";
import { byId, counted, find, showStory } from "./dom.js";
import { attackingPairs, emptyBoard, includes, keyOf, without } from "./position.js";
import { SquareButtons } from "./square_buttons.js";

const MOST_UNDOS = 1000;
/** More lines than this would hide the board. */
const MOST_CONFLICTS_DRAWN = 100;

/** The view in which the reader places queens and blocks squares. */
export class TryView {
  #board = emptyBoard(0);
  /** @type {Board[]} */
  #undos = [];
  #blocking = false;
  /** Ends the searches about a position once it is no longer shown. */
  #shown = new AbortController();
  #buttons = new SquareButtons((square, blocking) =>
    this.#press(square, blocking || this.#blocking),
  );
  #section = byId("try");
  #change;

  /** @param {(board: Board) => void} change asks for another board to be shown */
  constructor(change) {
    this.#change = change;
    find(this.#section, ".board-frame").append(this.#buttons.element);
    this.setBlocking(false);
  }

  /** @param {Board} board */
  show(board) {
    this.hide();
    if (board.size !== this.#board.size) this.#undos = [];
    this.#board = board;
    byId("try-goal").textContent =
      `Place ${counted(board.size, "queen")} so that no two share a row, a column or a diagonal.`;
    find(this.#section, "[data-action=undo]").ariaDisabled = String(this.#undos.length === 0);
    byId("hint").replaceChildren();
    this.#draw();
    this.#buttons.show(board, marginOf(board.size));
    this.#whileShown(async (signal) => {
      for await (const story of outlookOf(board, signal)) {
        signal.throwIfAborted();
        showStory(byId("outlook"), story);
      }
    });
  }

  hide() {
    this.#shown.abort();
    this.#shown = new AbortController();
  }

  /** @param {boolean} blocking whether a press blocks a square, and does not place a queen */
  setBlocking(blocking) {
    this.#blocking = blocking;
    find(this.#section, "[data-action=placing]").ariaPressed = String(!blocking);
    find(this.#section, "[data-action=blocking]").ariaPressed = String(blocking);
  }

  undo() {
    const board = this.#undos.pop();
    if (board) this.#change(board);
  }

  clear() {
    this.#edit(emptyBoard(this.#board.size));
  }

  hint() {
    this.#whileShown(async (signal) => {
      const { story, square } = await hintFor(this.#board, signal);
      signal.throwIfAborted();
      showStory(byId("hint"), story);
      this.#draw(square);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #whileShown(work) {
    const { signal } = this.#shown;
    work(signal).catch((error) => {
      if (error !== signal.reason) throw error;
    });
  }

  /** @param {Square} [hinted] */
  #draw(hinted) {
    const { size, queens, blocked } = this.#board;
    const framed = hinted ? [hinted] : [];
    const picture = drawBoard({
      size,
      queens,
      blocked,
      framed,
      ghosts: framed.filter((square) => !includes(queens, square)),
      conflicts: attackingPairs(queens).slice(0, MOST_CONFLICTS_DRAWN),
      shaded: !isSolved(this.#board),
      solved: isSolved(this.#board),
    });
    this.#section.querySelector(".board")?.remove();
    this.#buttons.element.before(picture);
  }

  /**
   * A press empties a square that holds anything.
   * @param {Square} square
   * @param {boolean} blocking
   */
  #press(square, blocking) {
    const { size, queens, blocked } = this.#board;
    const emptied = { size, queens: without(queens, square), blocked: without(blocked, square) };
    if (!includes([...queens, ...blocked], square))
      emptied[blocking ? "blocked" : "queens"].push(square);
    this.#edit(emptied);
  }

  /** @param {Board} board */
  #edit(board) {
    if (keyOf(board) === keyOf(this.#board)) return;
    this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), this.#board];
    this.#change(board);
  }
}

/** @import { Game } from "./advice.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Board, Square } from "./position.js" */
import { hintFor, isSolved, outlookOf } from "./advice.js";
import { drawBoard, marginOf } from "./board.js";
import { squareName } from "./data.js";
import { byId, counted, find, showStory } from "./dom.js";
import { engineSolver } from "./engine_solver.js";
import { attackingPairs, emptyBoard, freeSquares, includes, keyOf, without } from "./position.js";
import { ownSolver } from "./solver.js";
import { SquareButtons } from "./square_buttons.js";

const MOST_UNDOS = 1000;
/** More lines than this would hide the board. */
const MOST_CONFLICTS_DRAWN = 100;

/** The view in which the reader places queens and blocks squares. */
export class TryView {
  #board = emptyBoard(0);
  /** The part of the board that the player may not change. */
  #given = emptyBoard(0);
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
  #solver;

  /**
   * @param {(board: Board) => void} change asks for another board to be shown
   * @param {Engine} [engine]
   */
  constructor(change, engine) {
    this.#change = change;
    this.#solver = engine ? engineSolver(engine) : ownSolver;
    find(this.#section, ".board-frame").append(this.#buttons.element);
    this.setBlocking(false);
  }

  /**
   * @param {Board} board
   * @param {Board} given the queens and blocked squares of it that came from a file
   */
  show(board, given) {
    this.hide();
    // Undo takes back moves, and a board that comes from elsewhere is none.
    if (keyOf(board) !== keyOf(this.#board)) this.#undos = [];
    [this.#board, this.#given] = [board, given];
    const toPlace = board.size - given.queens.length;
    const task =
      given.queens.length > 0 && toPlace > 0
        ? `Add ${counted(toPlace, "queen")} to the ${given.queens.length} given,`
        : `Place ${counted(board.size, "queen")}`;
    byId("try-goal").textContent = `${task} so that no two share a row, a column or a diagonal.`;
    this.#showUndo();
    byId("hint").replaceChildren();
    this.#draw();
    this.#buttons.show(board.size, marginOf(board.size), this.#states());
    this.#whileShown(async (game) => {
      for await (const story of outlookOf(game)) {
        game.signal.throwIfAborted();
        showStory(byId("outlook"), story);
      }
    });
  }

  /** Forgets the moves, since another game begins. */
  reset() {
    this.#undos = [];
    this.#showUndo();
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
    if (board) this.#moveTo(board);
  }

  clear() {
    this.#edit(this.#given);
  }

  hint() {
    showStory(byId("hint"), ["Thinking", "What should come next?"]);
    this.#whileShown(async (game) => {
      const { story, squares } = await hintFor(game);
      game.signal.throwIfAborted();
      showStory(byId("hint"), story);
      this.#draw(squares);
    });
  }

  /** @param {(game: Game) => Promise<void>} work */
  #whileShown(work) {
    const { signal } = this.#shown;
    work({ board: this.#board, given: this.#given, solver: this.#solver, signal }).catch(
      (error) => {
        if (error !== signal.reason) throw error;
      },
    );
  }

  #showUndo() {
    find(this.#section, "[data-action=undo]").ariaDisabled = String(this.#undos.length === 0);
  }

  /** What each square holds, in words and in reading order. */
  #states() {
    const { size, queens, blocked } = this.#board;
    /** @type {string[]} */
    const states = freeSquares(this.#board).flatMap((row) =>
      row.map((free) => (free ? "free" : "attacked")),
    );
    for (const [row, column] of blocked) states[row * size + column] = "blocked";
    for (const [row, column] of queens) states[row * size + column] = "queen";
    for (const [row, column] of this.#given.queens) states[row * size + column] = "given queen";
    return states;
  }

  /** @param {Square[]} framed */
  #draw(framed = []) {
    const { size, queens, blocked } = this.#board;
    const picture = drawBoard({
      size,
      queens: this.#given.queens.reduce(without, queens),
      given: this.#given.queens,
      blocked,
      framed,
      ghosts: framed.filter((square) => !includes([...queens, ...blocked], square)),
      conflicts: attackingPairs(queens).slice(0, MOST_CONFLICTS_DRAWN),
      shaded: !isSolved(this.#board),
      solved: isSolved(this.#board),
    });
    this.#section.querySelector(".board")?.remove();
    this.#buttons.element.before(picture);
  }

  /**
   * A press empties a square that holds anything of the player's.
   * @param {Square} square
   * @param {boolean} blocking
   */
  #press(square, blocking) {
    if (includes([...this.#given.queens, ...this.#given.blocked], square)) {
      const kind = includes(this.#given.queens, square) ? "queen" : "blocked square";
      const text = `The ${kind} at ${squareName(square)} is part of the puzzle, and stays.`;
      return showStory(byId("hint"), ["Given", text]);
    }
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
    this.#moveTo(board);
  }

  /** @param {Board} board */
  #moveTo(board) {
    this.#board = board;
    this.#change(board);
  }
}

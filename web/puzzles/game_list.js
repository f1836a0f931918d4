/** @import { Game, Shelf } from "./shelf.js" */
import { button, counted, find, html } from "../dom.js";
import { Dialog } from "./dialog.js";
import { drawPuzzle } from "./picture.js";
import { QUEEN, noMarks, pieceOf, squaresWith, titleOf } from "./puzzle.js";

/** So many pictures are drawn at once, and the page then draws breath. */
const ROWS_AT_ONCE = 8;

/** @param {Game} game */
function standingOf({ puzzle, marks, isDraft, isSolved }) {
  if (isDraft) return "being painted";
  if (isSolved) return "solved";
  if (marks === noMarks(puzzle)) return "not begun";
  const all = counted(puzzle.size * puzzle.stars, pieceOf(puzzle));
  return `${squaresWith(marks, QUEEN).length} of ${all}`;
}

/** The dialog that lists the games on the shelf. */
export class GameList {
  #shelf;
  #resume;
  #timer = 0;

  /**
   * @param {HTMLElement} section
   * @param {Shelf} shelf
   * @param {(game: Game) => void} resume
   */
  constructor(section, shelf, resume) {
    this.#shelf = shelf;
    this.#resume = resume;
    this.dialog = new Dialog(section, "puzzle-games");
  }

  /** @param {string} [shown] the id of the game on the board */
  open(shown) {
    const list = find(this.dialog.element, "ol");
    const { games } = this.#shelf;
    const addRows = () => {
      list.append(
        ...games.splice(0, ROWS_AT_ONCE).map((game) => this.#rowOf(game, game.id === shown)),
      );
      if (games.length > 0) this.#timer = setTimeout(addRows, 20);
    };
    clearTimeout(this.#timer);
    list.replaceChildren();
    addRows();
    this.dialog.open();
  }

  /**
   * @param {Game} game
   * @param {boolean} isShown
   */
  #rowOf(game, isShown) {
    const choice = button("", () => this.#resume(this.#shelf.find(game.id) ?? game));
    choice.append(
      drawPuzzle(game, false),
      html("strong", {}, [titleOf(game.puzzle), game.rating].filter(Boolean).join(", ")),
      html("span", {}, standingOf(game), isShown ? ", on the board" : ""),
    );
    const remove = button("Delete", () => {
      choice.disabled = !choice.disabled;
      remove.textContent = choice.disabled ? "Restore" : "Delete";
      if (choice.disabled) this.#shelf.remove(game.id);
      else this.#shelf.put(game);
    });
    return html("li", {}, choice, isShown ? "" : remove);
  }
}

/** @import { Hint } from "./questions.js" */
/** @import { Game } from "./shelf.js" */
/** @import { Table } from "./view.js" */
import { counted, find } from "../dom.js";
import { Errand } from "../pace.js";
import { CROSS, EMPTY, QUEEN, noMarks, pieceOf, replaced, ruledOut } from "./puzzle.js";
import { rulesOf, squaresWith, titleOf } from "./puzzle.js";
import { Versions } from "./versions.js";

/** @type {Record<string, string>} */
const NEXT_MARK = { [EMPTY]: CROSS, [CROSS]: QUEEN, [QUEEN]: EMPTY };
const RATINGS = { none: "no solution", several: "several solutions" };
const MENDING = "If a region or the number of stars is wrong, mend it with Paint.";

/** One game, while it is on the board. */
export class Play {
  #game;
  #table;
  /** @type {Hint | undefined} */
  #hint;
  /** About the marks as they are, and about the puzzle. */
  #asking = new Errand((message) => this.#table.tell("Sorry", message));
  #rating = new Errand((message) => this.#table.tell("Sorry", message));

  /**
   * @param {Game} game
   * @param {Table} table
   */
  constructor(game, table) {
    this.#game = game;
    this.#table = table;
    this.versions = new Versions(game.marks);
  }

  get game() {
    return this.#game;
  }

  get #marks() {
    return this.versions.current;
  }

  open() {
    this.update();
    if (!this.#game.rating) this.#rating.start((signal) => this.#rate(signal));
  }

  close() {
    this.#asking.stop();
    this.#rating.stop();
  }

  /** @param {number} square */
  tap(square) {
    this.mark(replaced(this.#marks, [square], NEXT_MARK[this.#marks[square]]));
  }

  /** @param {number} square */
  secondTap(square) {
    this.toggle(square, CROSS);
  }

  /**
   * @param {number} square
   * @param {string} mark
   */
  toggle(square, mark) {
    this.mark(replaced(this.#marks, [square], this.#marks[square] === mark ? EMPTY : mark));
  }

  /** @param {number[]} squares */
  drag(squares) {
    this.draw(this.#stroked(squares));
  }

  /** @param {number[]} squares */
  drop(squares) {
    this.mark(this.#stroked(squares));
  }

  /** @param {number[]} squares */
  sweep(squares) {
    this.mark(this.#stroked(squares, false));
  }

  clear() {
    this.mark(noMarks(this.#game.puzzle));
  }

  /** @param {string} marks */
  mark(marks) {
    this.versions.add(marks);
    this.update();
  }

  /** Asks for a hint, or carries out the one that is shown. */
  hint() {
    if (this.#advisedMarks() !== this.#marks) return this.mark(this.#advisedMarks());
    if (this.#game.isSolved) return;
    this.#table.tell("Thinking", "What follows from here?");
    this.#asking.start(async (signal) => {
      const hint = await this.#table.questions.hint(this.#game, signal);
      this.#hint = hint;
      this.#table.tell(hint.mistakes.length > 0 ? "Mistake" : "Hint", hint.text);
      this.draw();
      const [square] = [...hint.place, ...hint.exclude, ...hint.mistakes];
      if (square !== undefined) this.#table.stage.reveal(square);
      find(this.#table.section, ".story").scrollIntoView({ block: "nearest" });
    });
  }

  solve() {
    this.#table.tell("Thinking", "Looking for a solution.");
    this.#asking.start(async (signal) => {
      const { puzzle } = this.#game;
      const { solutions, examples } = await this.#table.questions.judge(puzzle, signal);
      if (examples.length > 0) this.mark(replaced(noMarks(puzzle), examples[0], QUEEN));
      else if (solutions === "none") this.#table.tell("No solution", MENDING);
      else this.#table.tell("Too hard", "No solution was found in time.");
    });
  }

  /** Takes over the marks that another tab has saved, as a move. */
  follow() {
    this.#game = this.#table.shelf.find(this.#game.id) ?? this.#game;
    if (this.#game.marks !== this.#marks) this.mark(this.#game.marks);
  }

  /** Saves, draws and judges the marks as they now are. */
  update() {
    const { puzzle, marks, isSolved } = this.#game;
    this.#asking.stop();
    this.#hint = undefined;
    this.#save({ marks: this.#marks, isSolved: isSolved && marks === this.#marks });
    this.draw();
    this.#tellState();
    if (squaresWith(this.#marks, QUEEN).length !== puzzle.size * puzzle.stars) return;
    this.#asking.start(async (signal) => {
      const { valid, reason } = await this.#table.questions.verify(this.#game, signal);
      this.#save({ isSolved: valid });
      this.draw();
      if (valid) this.#tellState();
      else this.#table.tell("Not yet:", `${reason}.`);
    });
  }

  draw(marks = this.#marks) {
    const { section, stage } = this.#table;
    const { puzzle, rating, isSolved } = this.#game;
    const out = ruledOut(puzzle, marks);
    // A hint counts on them.
    const showsAutomatic = !isSolved && (this.#hint || this.#table.wantsAutomatic());
    stage.draw({
      puzzle,
      marks,
      automatic: showsAutomatic ? out.filter((square) => marks[square] === EMPTY) : [],
      clashing: out.filter((square) => marks[square] === QUEEN),
      hint: this.#hint,
      isSolved,
    });
    const placed = squaresWith(marks, QUEEN).length;
    this.#table.showHeading(
      [titleOf(puzzle), rating].filter(Boolean).join(", "),
      `${placed} of ${counted(puzzle.size * puzzle.stars, pieceOf(puzzle))}`,
    );
    const hintButton = find(section, "[data-action=hint]");
    hintButton.textContent = this.#advisedMarks() === this.#marks ? "Hint" : "Do it";
    hintButton.hidden = Boolean(isSolved);
    find(section, ".puzzle-next").hidden = !isSolved;
  }

  #tellState() {
    const { puzzle, marks, rating, isSolved } = this.#game;
    const piece = pieceOf(puzzle);
    const clashes = ruledOut(puzzle, marks).some((square) => marks[square] === QUEEN);
    const { tell } = this.#table;
    if (isSolved)
      tell(
        "Solved!",
        `Every row, column and region has its ${piece}${puzzle.stars > 1 ? "s" : ""}.`,
      );
    else if (clashes)
      tell(
        "Not allowed",
        `The ${piece}s on stripes touch, or are too many for a row, column or region.`,
      );
    else if (rating === RATINGS.none) tell("No solution", MENDING);
    else if (rating === RATINGS.several)
      tell("Several solutions", `Any of them will do. ${MENDING}`);
    else tell("", rulesOf(puzzle));
  }

  /** @param {AbortSignal} signal */
  async #rate(signal) {
    const { questions } = this.#table;
    const { solutions } = await questions.judge(this.#game.puzzle, signal);
    if (solutions === "unknown") return;
    if (solutions === "one") {
      this.#save({ rating: await questions.difficultyOf(this.#game.puzzle, signal) });
    } else {
      this.#save({ rating: RATINGS[solutions] });
      if (!this.#hint) this.#tellState();
    }
    this.draw();
  }

  /** @param {Partial<Game>} change */
  #save(change) {
    this.#game = { ...this.#game, ...change };
    this.#table.shelf.put(this.#game);
  }

  #advisedMarks() {
    if (!this.#hint) return this.#marks;
    const { place, exclude, mistakes } = this.#hint;
    return replaced(replaced(replaced(this.#marks, place, QUEEN), exclude, CROSS), mistakes, EMPTY);
  }

  /**
   * A stroke crosses squares, or erases crosses if it starts on one. It leaves the queens.
   * @param {number[]} squares
   */
  #stroked(squares, erases = this.#marks[squares[0]] === CROSS) {
    const open = squares.filter((square) => this.#marks[square] !== QUEEN);
    return replaced(this.#marks, open, erases ? EMPTY : CROSS);
  }
}

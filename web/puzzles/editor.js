/** @import { Puzzle } from "./puzzle.js" */
/** @import { Verdict } from "./questions.js" */
/** @import { Game } from "./shelf.js" */
/** @import { Table } from "./view.js" */
import { button, clamp, find, range } from "../dom.js";
import { fieldOf, offer } from "./fields.js";
import { Errand } from "../pace.js";
import { colorOf } from "./picture.js";
import { LETTERS, SIZE_PER_STAR, noMarks, replaced, rowAndColumn } from "./puzzle.js";
import { codeOf, starsFor, titleOf } from "./puzzle.js";
import { Versions } from "./versions.js";

const SIZES = range(LETTERS.length + 1).slice(SIZE_PER_STAR);

/** @type {Record<Verdict["solutions"], [string, string]>} */
const VERDICTS = {
  none: ["No solution", "Make a small region larger, or change the number of stars."],
  one: ["One solution", "It is ready to play."],
  several: [
    "Several solutions",
    "Show them, and give a square where they differ to another region.",
  ],
  unknown: ["Too hard", "A short search cannot tell how many solutions it has."],
};

/**
 * Cuts the board off, or stretches its last row and column. A region that it then has no letter for
 * joins the last one.
 * @param {Puzzle} puzzle
 * @param {number} size
 * @returns {Puzzle}
 */
function resized(puzzle, size) {
  const letters = range(size * size).map((square) => {
    const [row, column] = rowAndColumn(square, size).map((line) => Math.min(line, puzzle.size - 1));
    return LETTERS[Math.min(LETTERS.indexOf(puzzle.regions[row * puzzle.size + column]), size - 1)];
  });
  return { size, stars: Math.min(puzzle.stars, starsFor(size).length), regions: letters.join("") };
}

/** One draft, while it is being painted. */
export class Editor {
  #draft;
  #table;
  #brush = 0;
  /** @type {number[][]} */
  #solutions = [];
  #judging = new Errand((message) => this.#table.tell("Sorry", message));

  /**
   * @param {Game} draft
   * @param {Table} table
   */
  constructor(draft, table) {
    this.#draft = draft;
    this.#table = table;
    this.versions = new Versions(draft.puzzle);
  }

  /** It keeps the marks of the game that it mends, unless its size has changed. */
  get game() {
    const puzzle = this.#puzzle;
    const { marks } = this.#draft;
    return {
      ...this.#draft,
      puzzle,
      marks: marks.length === puzzle.size ** 2 ? marks : noMarks(puzzle),
    };
  }

  get isWhole() {
    return this.#unpainted().length === 0;
  }

  get #puzzle() {
    return this.versions.current;
  }

  open() {
    this.update();
  }

  close() {
    this.#judging.stop();
  }

  /** @param {number} square */
  tap(square) {
    this.drop([square]);
  }

  /** @param {number} square */
  secondTap(square) {
    this.#takeBrush(LETTERS.indexOf(this.#puzzle.regions[square]));
  }

  /** @param {number[]} squares */
  drag(squares) {
    this.#table.stage.draw({ puzzle: this.#painted(squares) });
  }

  /** @param {number[]} squares */
  drop(squares) {
    this.#edit(this.#painted(squares));
  }

  /** @param {number[]} squares */
  sweep(squares) {
    this.drop(squares);
  }

  clear() {
    const puzzle = this.#puzzle;
    this.#draft = { ...this.#draft, marks: noMarks(puzzle) };
    this.#brush = 1;
    this.#edit({ ...puzzle, regions: LETTERS[0].repeat(puzzle.size ** 2) });
  }

  /** @param {number} step */
  changeBrush(step) {
    this.#takeBrush((this.#brush + step + this.#puzzle.size) % this.#puzzle.size);
  }

  /** Takes over the size and the stars from their fields. */
  readFields() {
    const [size, stars] = ["size", "stars"].map((name) => Number(this.#field(name).value));
    this.#edit(
      size === this.#puzzle.size ? { ...this.#puzzle, stars } : resized(this.#puzzle, size),
    );
  }

  /** Takes over the regions that another tab has saved, as a stroke. */
  follow() {
    const { puzzle } = this.#table.shelf.find(this.#draft.id) ?? this.game;
    if (codeOf(puzzle) !== codeOf(this.#puzzle)) this.#edit(puzzle);
  }

  /** Saves, draws and judges the puzzle as it now is. */
  update() {
    const { section, shelf, questions, tell } = this.#table;
    const puzzle = this.#puzzle;
    this.#judging.stop();
    this.#solutions = [];
    if (this.versions.canUndo || this.versions.canRedo) shelf.put(this.game);
    offer(this.#field("size"), SIZES, puzzle.size);
    offer(this.#field("stars"), starsFor(puzzle.size), puzzle.stars);
    find(section, "[data-action=finish]").ariaDisabled = String(!this.isWhole);
    this.#showPalette();
    this.draw();
    if (!this.isWhole) {
      const left = this.#unpainted().join(", ");
      return tell(
        "Keep painting",
        `Size ${puzzle.size} needs ${puzzle.size} regions. Still missing: ${left}.`,
      );
    }
    tell("Checking", "How many solutions does it have?");
    this.#judging.start(async (signal) => {
      const { solutions, examples } = await questions.judge(puzzle, signal);
      this.#solutions = examples;
      this.draw();
      tell(...VERDICTS[solutions]);
      const difficulty = solutions === "one" && (await questions.difficultyOf(puzzle, signal));
      if (difficulty) tell(VERDICTS.one[0], `It is ${difficulty}, and ready to play.`);
    });
  }

  draw() {
    const isShown = this.#field("solutions").checked;
    const [ghosts = [], other = []] = isShown ? this.#solutions : [];
    const ringed = other.filter((square) => !ghosts.includes(square));
    this.#table.stage.draw({ puzzle: this.#puzzle, ghosts, ringed });
    this.#table.showHeading(`Painting ${titleOf(this.#puzzle)}`, `with ${LETTERS[this.#brush]}`);
  }

  /** @param {string} name */
  #field(name) {
    return fieldOf(find(this.#table.section, ".puzzle-options.for-painting"), name);
  }

  #unpainted() {
    const { size, regions } = this.#puzzle;
    return [...LETTERS.slice(0, size)].filter((letter) => !regions.includes(letter));
  }

  /** @param {number[]} squares */
  #painted(squares) {
    return {
      ...this.#puzzle,
      regions: replaced(this.#puzzle.regions, squares, LETTERS[this.#brush]),
    };
  }

  /** @param {Puzzle} puzzle */
  #edit(puzzle) {
    this.versions.add(puzzle);
    this.update();
  }

  /** @param {number} brush */
  #takeBrush(brush) {
    this.#brush = brush;
    this.#showPalette();
    this.draw();
  }

  #showPalette() {
    const { size, regions } = this.#puzzle;
    const palette = find(this.#table.section, ".puzzle-palette");
    const hadFocus = palette.matches(":focus-within");
    this.#brush = clamp(this.#brush, 0, size - 1);
    const brushes = [...LETTERS.slice(0, size)].map((letter, brush) => {
      const element = button(letter, () => this.#takeBrush(brush), {
        "aria-label": `Region ${letter}`,
        "aria-pressed": brush === this.#brush,
        class: regions.includes(letter) ? "" : "unpainted",
      });
      element.style.setProperty("--color", colorOf(letter));
      return element;
    });
    palette.replaceChildren(...brushes);
    if (hadFocus) brushes[this.#brush].focus();
  }
}

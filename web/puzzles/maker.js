/** @import { Frame } from "../added_view.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Order, Questions } from "./questions.js" */
import { counted, find, html, range } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Dialog } from "./dialog.js";
import { fieldOf, offer } from "./fields.js";
import { MOST_STARS, SIZE_PER_STAR, codeOf } from "./puzzle.js";

const FIRST_ORDER = { size: 7, stars: 1, difficulty: "easy" };

/**
 * The sizes that the generator takes at every difficulty. A test holds them against it.
 * @param {number} stars
 */
function sizesFor(stars) {
  const least = SIZE_PER_STAR * stars;
  return stars === 1 ? range(17).slice(5) : range(Math.min(least + 7, 25) + 1).slice(least);
}

/** @param {Order} order */
const isSlow = ({ size, stars, difficulty }) =>
  stars > 1 && (size >= SIZE_PER_STAR * stars + 4 || (stars > 2 && difficulty === "hard"));

/** The dialog that makes a new puzzle, or a book. */
export class Maker {
  #questions;
  #play;
  #book = { name: "", text: "" };
  /** @type {Puzzle[]} those that the reader has, and may print in place of new ones */
  #own = [];

  /**
   * @param {HTMLElement} section
   * @param {Questions} questions
   * @param {Frame} frame
   * @param {(puzzle: Puzzle, difficulty: string) => void} play
   */
  constructor(section, questions, frame, play) {
    this.#questions = questions;
    this.#play = play;
    this.dialog = new Dialog(section, "puzzle-maker");
    const { dialog } = this;
    const order = JSON.parse(recall("localStorage", "puzzle-order") ?? "null") ?? FIRST_ORDER;
    this.#showOrder(order);
    dialog.element.addEventListener("change", () => {
      dialog.stop();
      this.#showOrder(this.#order());
      remember("localStorage", "puzzle-order", JSON.stringify(this.#order()));
    });
    dialog.on("make", () => this.makePuzzle());
    dialog.on("book", () => this.#makeBook());
    dialog.on("own", () => this.#bindOwn());
    dialog.on("stop", () => {
      dialog.stop();
      this.#field(dialog.element.dataset.kind ?? "").focus();
    });
    dialog.on("print", () => this.#print(section));
    dialog.on("save", () => frame.download(this.#book.name, this.#book.text, "text/html"));
  }

  openForPuzzle() {
    this.#open("make", "New puzzle");
  }

  /** @param {Puzzle[]} own */
  openForBook(own) {
    this.#own = own;
    this.#field("own").hidden = own.length === 0;
    this.#field("own").textContent =
      own.length > 1 ? `Use my ${own.length} puzzles` : "Only this puzzle";
    this.#open("book", "Print a book");
    if (own.length > 1) this.#bindOwn();
  }

  /** A newcomer's first puzzle is made with the dialog closed. */
  makeFirst() {
    this.dialog.element.dataset.kind = "make";
    this.makePuzzle(FIRST_ORDER);
  }

  makePuzzle(order = this.#order()) {
    this.dialog.start("Making a puzzle…", async (signal) => {
      const text = await this.#questions.generate(order, 1, signal);
      const [{ puzzle }] = await this.#questions.read(text, undefined, signal);
      this.#play(puzzle, order.difficulty);
    });
  }

  /**
   * @param {string} kind the name of its main button
   * @param {string} title
   */
  #open(kind, title) {
    this.dialog.element.dataset.kind = kind;
    find(this.dialog.element, ".title").textContent = title;
    this.dialog.stop();
    this.dialog.open();
    this.#field(kind).focus();
  }

  /** @param {string} name */
  #field(name) {
    return fieldOf(this.dialog.element, name);
  }

  /** @returns {Order} */
  #order() {
    const [size, stars] = ["size", "stars"].map((name) => Number(this.#field(name).value));
    return { size, stars, difficulty: this.#field("difficulty").value };
  }

  /** @param {Order} order */
  #showOrder({ size, stars, difficulty }) {
    offer(this.#field("stars"), range(MOST_STARS + 1).slice(1), stars);
    offer(this.#field("size"), sizesFor(stars), size);
    this.#field("difficulty").value = difficulty;
    find(this.dialog.element, ".puzzle-slow").hidden = !isSlow(this.#order());
  }

  #makeBook() {
    const [order, count] = [this.#order(), Number(this.#field("count").value)];
    const progress = (/** @type {number} */ made) =>
      `Making puzzles: ${made} of ${count} are done…`;
    this.dialog.start(progress(0), async (signal) => {
      const text = await this.#questions.generate(order, count, signal, (made) =>
        this.dialog.say(progress(made)),
      );
      const { size, stars, difficulty } = order;
      await this.#bind(text, count, `${size}x${size}-${stars}-star-${difficulty}`, signal);
    });
  }

  #bindOwn() {
    const own = this.#own;
    this.dialog.start("Finding the answers…", (signal) =>
      this.#bind(own.map(codeOf).join("\n"), own.length, `${own[0].size}x${own[0].size}`, signal),
    );
  }

  /**
   * @param {string} puzzles
   * @param {number} count
   * @param {string} kind for the file's name
   * @param {AbortSignal} signal
   */
  async #bind(puzzles, count, kind, signal) {
    const text = await this.#questions.book(puzzles, signal);
    this.#book = { name: `book-of-${count}-${kind}.html`, text };
    this.dialog.say(
      `The book is ready: ${counted(count, "puzzle")}, with answers at the back.`,
      "done",
    );
  }

  /** @param {HTMLElement} section */
  #print(section) {
    // The book is a document of its own, which may run no script.
    const paper = html("iframe", {
      sandbox: "allow-same-origin allow-modals",
      srcdoc: this.#book.text,
      "aria-hidden": true,
      tabindex: -1,
    });
    paper.addEventListener("load", () => paper.contentWindow?.print());
    section.querySelector("iframe")?.remove();
    section.append(paper);
  }
}

/** @import { Puzzle } from "./puzzle.js" */
/** @import { Position, Questions } from "./questions.js" */
import { digits, html } from "../dom.js";
import { Dialog } from "./dialog.js";
import { fieldOf } from "./fields.js";
import { titleOf } from "./puzzle.js";

const MOST_BYTES = 50_000_000;
/** A longer text would take the box a while to lay out. */
const MOST_LETTERS_SHOWN = 10_000;

/**
 * A link to this view stands for the code in it.
 * @param {string} text
 */
const withBareCodes = (text) => text.replace(/#view=puzzles&code=/g, " ");

/** The dialog that takes a screenshot, a text or a link. */
export class Opener {
  #questions;
  #play;
  /** @type {File | string} the latest, which is read again when the stars are chosen */
  #source = "";
  /** @type {Position[]} */
  #found = [];

  /**
   * @param {HTMLElement} section
   * @param {Questions} questions
   * @param {(position: Position, note: string) => void} play
   * @param {(puzzles: Puzzle[]) => void} print
   */
  constructor(section, questions, play, print) {
    this.#questions = questions;
    this.#play = play;
    this.dialog = new Dialog(section, "puzzle-opener");
    const { dialog } = this;
    const [file, text] = [this.#field("file"), this.#field("text")];
    dialog.on("pick", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) this.take(file.files[0]);
      file.value = "";
    });
    text.addEventListener("input", () => {
      this.#source = text.value;
      dialog.stop();
    });
    this.#field("stars").addEventListener("change", () => this.#source && this.#read());
    dialog.on("read", () => this.#read());
    dialog.on("stop", () => (dialog.stop(), this.#field("read").focus()));
    dialog.on("choose", () =>
      dialog.start("Reading…", (signal) =>
        this.#choose(this.#found[Number(this.#field("which").value)], signal),
      ),
    );
    dialog.on("all", () =>
      dialog.start("Finding each puzzle's stars…", async (signal) => {
        const puzzles = [];
        for (const { puzzle } of this.#found) puzzles.push(await this.#withStars(puzzle, signal));
        print(puzzles);
      }),
    );
  }

  open() {
    // A file of many puzzles stays on offer.
    if (this.#found.length > 1) return this.#offerFound();
    this.#setSource("");
    this.#field("stars").value = "";
    this.dialog.open();
    this.#field("pick").focus();
  }

  /** @param {File | string} source */
  take(source) {
    if (!this.dialog.element.open) this.#field("stars").value = "";
    this.#setSource(source);
    this.dialog.open();
    this.#read();
  }

  /**
   * Opens the code of the page's own link. The dialog shows only if that is damaged.
   * @param {string} code
   * @param {(position: Position) => void} play
   * @param {() => void} fallBack it may close the dialog
   */
  takeCode(code, play, fallBack) {
    this.#setSource(code);
    this.dialog.start("Reading…", async (signal) => {
      const found = await this.#questions.read(code, undefined, signal).catch((error) => {
        signal.throwIfAborted();
        fallBack();
        this.dialog.say(`The link is damaged. ${error.message}`, "failed");
      });
      if (found) play(found[0]);
    });
  }

  /** @param {string} name */
  #field(name) {
    return fieldOf(this.dialog.element, name);
  }

  /** @param {File | string} source */
  #setSource(source) {
    this.#source = source;
    this.#found = [];
    const isShown = typeof source === "string" && source.length <= MOST_LETTERS_SHOWN;
    this.#field("text").value = isShown ? source : "";
  }

  #stars() {
    return Number(this.#field("stars").value) || undefined;
  }

  #read() {
    const source = this.#source;
    this.dialog.start("Reading…", async (signal) => {
      if (source === "") throw new Error("Choose a file, or paste a puzzle into the box.");
      const isText = typeof source === "string";
      if ((isText ? source.length : source.size) > MOST_BYTES)
        throw new Error(`It is past the limit of ${MOST_BYTES / 1e6} MB.`);
      const input = isText ? withBareCodes(source) : new Uint8Array(await source.arrayBuffer());
      this.#found = await this.#questions.read(input, this.#stars(), signal);
      if (this.#found.length === 1) return this.#choose(this.#found[0], signal);
      const options = this.#found.map(({ puzzle }, index) =>
        html("option", { value: index }, `${index + 1}: ${titleOf(puzzle)}`),
      );
      this.#field("which").replaceChildren(...options);
      this.#offerFound();
    });
  }

  #offerFound() {
    this.dialog.say(`It holds ${digits(this.#found.length)} puzzles.`, "done");
  }

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  #withStars(puzzle, signal) {
    const areStated = puzzle.stars > 1 || this.#stars();
    return areStated ? puzzle : this.#questions.withLikelyStars(puzzle, signal);
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #choose({ puzzle, marks }, signal) {
    const likely = await this.#withStars(puzzle, signal);
    const note = `With ${likely.stars} stars in each row, column and region it has one solution, so that is the game. Paint can change that.`;
    this.#play({ puzzle: likely, marks }, likely.stars === puzzle.stars ? "" : note);
  }
}

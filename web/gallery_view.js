/** @import { Board } from "./position.js" */
/** @import { Member } from "./symmetry.js" */
import { drawBoard } from "./board.js";
import { label } from "./data.js";
import { button, byId, counted, digits, html } from "./dom.js";
import { Errand, pace } from "./pace.js";
import { emptyBoard, squaresOf } from "./position.js";
import { classesOf } from "./symmetry.js";

/** Size 10 has 92. */
const CLASSES_TO_A_PAGE = 96;

/** A board's solutions by class, a page at a time, while it counts them all. */
export class GalleryView {
  #board = emptyBoard(0);
  /** @type {(number[] | undefined)[]} for each page up to the next, the class before its first */
  #pageOpenings = [];
  #page = 0;
  #classes = 0;
  #counting = new Errand();
  #filling = new Errand();
  /** @type {{ over: Promise<void>, end: () => void } | undefined} while the reader has paused the search */
  #rest;
  #open;

  /** @param {(columns: number[]) => void} open shows the step that finds a solution */
  constructor(open) {
    this.#open = open;
  }

  get isCounting() {
    return this.#counting.isRunning;
  }

  /** @param {Board} board */
  show(board) {
    this.#board = board;
    this.#pageOpenings = [undefined];
    this.setResting(false);
    this.#counting.start((signal) => this.#count(signal));
    this.#showPage(0);
  }

  hide() {
    this.#counting.stop();
    this.#filling.stop();
  }

  /** @param {1 | -1} pages */
  turn(pages) {
    if (!this.#hasPage(this.#page + pages)) return;
    this.#showPage(this.#page + pages);
    scrollTo(0, 0);
  }

  /** @param {number} page */
  #hasPage(page) {
    return page in this.#pageOpenings && page * CLASSES_TO_A_PAGE < this.#classes;
  }

  /** Stops the search, or lets it go on. */
  setResting(resting = !this.#rest) {
    this.#rest?.end();
    let end = () => {};
    const over = new Promise((resolve) => (end = () => resolve(undefined)));
    this.#rest = resting ? { over, end } : undefined;
    byId("gallery-rest").textContent = resting ? "Count on" : "Stop counting";
  }

  /** @param {AbortSignal} signal */
  async #count(signal) {
    let solutions = (this.#classes = 0);
    const report = (/** @type {boolean} */ isComplete) => {
      const classes = solutions > 0 ? `, in ${counted(this.#classes, "class", "classes")}` : "";
      const found = counted(solutions, "solution") + (isComplete ? "" : " so far");
      byId("gallery-summary").textContent = found + classes;
      byId("gallery-rest").hidden = isComplete;
      this.#showPager();
    };
    report(false);
    for await (const members of classesOf(this.#board, undefined, async () => {
      await this.#rest?.over;
      await pace(signal);
    })) {
      solutions += members.length;
      this.#classes++;
      report(false);
    }
    report(true);
  }

  /** @param {number} page */
  #showPage(page) {
    this.#page = page;
    const list = byId("classes");
    list.replaceChildren();
    list.ariaBusy = "true";
    this.#showPager();
    this.#filling.start(async (signal) => {
      let number = page * CLASSES_TO_A_PAGE;
      const pause = async () => {
        // A class that has been counted can still be shown.
        if (number >= this.#classes) await this.#rest?.over;
        await pace(signal);
      };
      for await (const members of classesOf(this.#board, this.#pageOpenings[page], pause)) {
        signal.throwIfAborted();
        list.append(this.#card(members, ++number));
        if (number % CLASSES_TO_A_PAGE > 0) continue;
        this.#pageOpenings[page + 1] = members[0].columns;
        break;
      }
      list.ariaBusy = "false";
      this.#showPager();
    });
  }

  #showPager() {
    const first = this.#page * CLASSES_TO_A_PAGE;
    const last = Math.min(first + CLASSES_TO_A_PAGE, this.#classes);
    byId("gallery-pager").hidden = this.#classes <= CLASSES_TO_A_PAGE;
    byId("gallery-page").textContent = `Classes ${digits(first + 1)}–${digits(last)}`;
    byId("gallery-earlier").ariaDisabled = String(!this.#hasPage(this.#page - 1));
    byId("gallery-later").ariaDisabled = String(!this.#hasPage(this.#page + 1));
  }

  /**
   * @param {Member[]} members
   * @param {number} number
   */
  #card(members, number) {
    const board = this.#board;
    const thumbnails = members.map(({ columns, relation }) => {
      const scene = { ...board, given: board.queens, queens: squaresOf(columns) };
      const title = columns.map(label).join(" ");
      const attributes = { class: "thumbnail", title, "data-name": `solution ${title}` };
      const element = button(relation, () => this.#open(columns), attributes);
      element.prepend(drawBoard(scene, { numbered: false }));
      // Hundreds are on the screen at once, and even an empty path takes time to style.
      for (const path of element.querySelectorAll('[d=""]')) path.remove();
      return element;
    });
    return html(
      "article",
      { class: "card" },
      html("h2", {}, `Class ${digits(number)} · ${counted(members.length, "solution")}`),
      html("div", {}, ...thumbnails),
    );
  }
}

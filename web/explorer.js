/** @import { Method } from "./data.js" */
/** @import { Place } from "./link.js" */
import { METHOD_NAMES, page } from "./data.js";
import { button, byId, find } from "./dom.js";
import { galleryTimeline } from "./gallery_view.js";
import { BOARD_NAMES, REPAIR_NAMES, VIEW_NAMES, hashOf, readPlace } from "./link.js";
import { Player } from "./player.js";
import { raceTimeline } from "./race_view.js";
import { repairTimeline } from "./repair_view.js";
import { searchTimeline } from "./search_view.js";
import { Trace } from "./trace.js";
import { TreeView } from "./tree_view.js";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 350;

/** @param {string[]} names */
const selfNamed = (names) => names.map((name) => [name, name]);

/** The buttons that each element with a data-choice holds: a value and a text for each. */
const CHOICES = {
  view: Object.entries(VIEW_NAMES),
  board: selfNamed(BOARD_NAMES),
  repair: selfNamed(REPAIR_NAMES),
  method: Object.entries(METHOD_NAMES),
  rival: Object.entries(METHOD_NAMES),
};

/** Ties the views, the player and the address together. */
export class Explorer {
  player = new Player(() => this.#moved());
  #place = readPlace(location.hash);
  #trees = ["search", "lane-a", "lane-b"].map(
    (id) => new TreeView(byId(id), (step) => this.player.seek(step)),
  );
  /** @type {Map<string, Trace>} */
  #traces = new Map();
  #addressTimer = 0;

  constructor() {
    for (const [field, choices] of Object.entries(CHOICES)) {
      for (const group of document.querySelectorAll(`[data-choice=${field}]`)) {
        const choose = (/** @type {string} */ value) => () => {
          if (Reflect.get(this.#place, field) !== value) this.go({ [field]: value });
        };
        group.append(...choices.map(([value, text]) => button(text, choose(value), { value })));
      }
    }
    for (const tree of this.#trees.slice(1)) tree.fit();
    addEventListener("hashchange", () => this.go(readPlace(location.hash)));
    this.go(this.#place);
  }

  /** The trees that are on screen. */
  get trees() {
    return this.#place.view === "race" ? this.#trees.slice(1) : this.#trees.slice(0, 1);
  }

  /**
   * Shows another place, from its first step unless it names one.
   * @param {Partial<Place>} change
   */
  go(change) {
    const place = (this.#place = { ...this.#place, step: 0, ...change });
    document.body.dataset.view = place.view;
    for (const [field, value] of Object.entries(place)) {
      for (const choice of document.querySelectorAll(`[data-choice=${field}] button`)) {
        choice.ariaPressed = String(choice.getAttribute("value") === value);
      }
    }
    const timeline = this.#timeline();
    byId("notice").textContent = timeline.notice;
    this.player.load(timeline, place.step);
  }

  /** Puts the current step in the address bar, and returns the whole address. */
  link() {
    clearTimeout(this.#addressTimer);
    history.replaceState(null, "", hashOf({ ...this.#place, step: this.player.step }));
    return location.href;
  }

  /** The board that has the focus, or else the view's first. */
  shownBoard() {
    const view = find(document, `#${this.#place.view}`);
    const board = view.querySelector(":focus .board") ?? view.querySelector(".board");
    return board instanceof SVGSVGElement ? board : undefined;
  }

  #moved() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.link(), ADDRESS_DELAY_MS);
  }

  /** @param {Method} method */
  #trace(method) {
    const { board } = this.#place;
    const key = `${board} ${method}`;
    const trace =
      this.#traces.get(key) ?? new Trace(page.boards[BOARD_NAMES.indexOf(board)], method);
    // Only the current board's traces are kept, since each may take megabytes.
    for (const held of this.#traces.keys()) {
      if (!held.startsWith(`${board} `)) this.#traces.delete(held);
    }
    this.#traces.set(key, trace);
    return trace;
  }

  #timeline() {
    const { view, method, rival, repair } = this.#place;
    switch (view) {
      case "search":
        return searchTimeline(this.#trace(method), this.#trees[0]);
      case "race":
        return raceTimeline([
          { element: byId("lane-a"), trace: this.#trace(method), tree: this.#trees[1] },
          { element: byId("lane-b"), trace: this.#trace(rival), tree: this.#trees[2] },
        ]);
      case "repair":
        return repairTimeline(page.repairs[REPAIR_NAMES.indexOf(repair)]);
      case "gallery":
        return galleryTimeline(this.#trace("recursive"), (step) =>
          this.go({ view: "search", method: "recursive", step }),
        );
    }
  }
}

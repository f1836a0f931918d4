/** @import { Method } from "./data.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Place, View } from "./link.js" */
/** @import { Navigation } from "./navigation.js" */
/** @import { Timeline } from "./player.js" */
import { bindChoices } from "./choices.js";
import { courseRun } from "./course_run.js";
import { givenIn, isOwn, page } from "./data.js";
import { byId } from "./dom.js";
import { actionsOf } from "./explorer_actions.js";
import { GalleryView } from "./gallery_view.js";
import { greedyRun } from "./greedy_run.js";
import {
  FIRST_PLACE,
  REPAIR_SIZES,
  VIEWS,
  hashOf,
  isRandom,
  opponentOf,
  readPlace,
} from "./link.js";
import { Player, stillTimeline } from "./player.js";
import { comesBefore, isEmpty, keyOf } from "./position.js";
import { raceTimeline } from "./race_view.js";
import { repairTimeline } from "./repair_view.js";
import { Search } from "./search.js";
import { searchTimeline } from "./search_view.js";
import { engineSteps, ownSteps } from "./step_sources.js";
import { TreeView } from "./tree_view.js";
import { TryView } from "./try_view.js";

/** Each may take megabytes. A race needs two. */
const SEARCHES_KEPT = 3;

/**
 * The same for all the steps of one thing to watch.
 * @param {Place} place
 */
const subjectOf = (place) => hashOf({ ...place, step: 0 });

/** @param {string} text */
const notify = (text) => (byId("notice").textContent = text);

/** Ties the explorer's views, the player and the address together. */
export class Explorer {
  views = [...VIEWS];
  player = new Player({ moved: () => this.#navigation.address.update(), notice: notify });
  gallery = new GalleryView((columns) => this.#openSolution(columns));
  tryView;
  #place = FIRST_PLACE;
  #given = givenIn(FIRST_PLACE.board);
  #navigation;
  #engine;
  #markChoices;
  #trees;
  /** @type {{ key: string, search: Search }[]} the latest first */
  #searches = [];
  /** @type {Map<string, number>} the step at which each subject was left */
  #leftAt = new Map();

  /**
   * @param {Navigation} navigation
   * @param {Engine} [engine]
   */
  constructor(navigation, engine) {
    this.#navigation = navigation;
    this.#engine = engine;
    const lane = /** @type {HTMLTemplateElement} */ (byId("lane"));
    for (const id of ["lane-a", "lane-b"]) byId(id).append(lane.content.cloneNode(true));
    this.#markChoices = bindChoices((change) => this.go(change), engine !== undefined);
    this.tryView = new TryView((board) => this.#show({ ...this.#place, board }), engine);
    this.#trees = ["search", "lane-a", "lane-b"].map(
      (id) => new TreeView(byId(id), (finder) => this.player.find(finder)),
    );
    for (const tree of this.#trees.slice(1)) tree.fit();
  }

  /** @returns {Place} what is shown */
  get place() {
    return { ...this.#place, step: this.player.step };
  }

  /** The trees that are on screen. */
  get trees() {
    return this.#place.view === "race" ? this.#trees.slice(1) : this.#trees.slice(0, 1);
  }

  /**
   * Shows another place, at the step where it was left.
   * @param {Partial<Place>} change
   */
  go(change) {
    const from = this.place;
    const place = { ...from, ...change };
    if (change.board) {
      this.#given = change.board;
      this.tryView.reset();
    }
    // Choosing the other lane's method swaps the two.
    if (place.method === place.rival && change.rival)
      place.method = opponentOf(place.rival, from.rival);
    if (place.method === place.rival)
      place.rival = opponentOf(place.method, from.view === "race" ? from.method : place.rival);
    // The course's methods are taught on size 8, where every square can show a number.
    if (isOwn(from.local) && !isOwn(place.local)) place.repair = REPAIR_SIZES[0];
    if (subjectOf(place) !== subjectOf(from)) {
      place.step = this.#leftAt.get(subjectOf(place)) ?? 0;
      this.#navigation.address.leaveFor(hashOf(place));
    }
    this.#show(place);
  }

  /** Runs a method that chooses at random again, with other choices. */
  tryAgain() {
    this.go({ seed: String(BigInt.asUintN(64, BigInt(this.#place.seed) + 1n)) });
  }

  /** @param {string} [view] */
  link(view = this.#place.view) {
    if (view === this.#place.view) return hashOf(this.place);
    const place = { ...this.#place, view: /** @type {View} */ (view) };
    return hashOf({ ...place, step: this.#leftAt.get(subjectOf(place)) ?? 0 });
  }

  /** @param {URLSearchParams} fields */
  show(fields) {
    const { place, notice } = readPlace(fields, this.#place, this.#engine !== undefined);
    if (keyOf(place.board) !== keyOf(this.#place.board)) this.#given = givenIn(place.board);
    this.#show(place, notice);
  }

  hide() {
    document.body.classList.remove("exploring");
    this.player.rest();
    this.tryView.hide();
    this.gallery.hide();
  }

  actions() {
    return actionsOf(this);
  }

  /** @param {Place} place */
  #show(place, notice = "") {
    if (this.player.step > 0 || this.#leftAt.has(subjectOf(this.#place))) {
      this.#leftAt.set(subjectOf(this.#place), this.player.step);
    }
    this.hide();
    this.#place = place;
    const isMarked = !isEmpty(place.board);
    this.#navigation.reveal(place.view);
    document.body.classList.add("exploring");
    document.body.classList.toggle("marked", isMarked);
    byId("again").hidden = !isRandom(place);
    this.#markChoices(place);
    const apart =
      "Local search uses empty boards of its own, without your queens and blocked squares.";
    notify(notice || (isMarked && place.view === "repair" ? apart : ""));
    this.player.load(this.#timeline(), place.step);
  }

  /** @returns {Timeline} */
  #timeline() {
    const { view, board, method, rival, local, repair, seed } = this.#place;
    const engine = this.#engine;
    switch (view) {
      case "try":
        this.tryView.show(board, this.#given);
        return stillTimeline();
      case "search":
        return searchTimeline(this.#search(method), this.#trees[0]);
      case "race":
        return raceTimeline(
          [method, rival].map((each, lane) => ({
            element: byId(lane === 0 ? "lane-a" : "lane-b"),
            search: this.#search(each),
            tree: this.#trees[1 + lane],
          })),
        );
      case "repair":
        return repairTimeline(Number(repair), local, (signal) =>
          engine && local !== "greedy"
            ? courseRun(engine, local, Number(repair), seed, signal)
            : greedyRun(Number(repair), signal),
        );
      case "gallery":
        this.gallery.show(board);
        return stillTimeline();
    }
  }

  /** @param {Method} method */
  #search(method) {
    const { board, seed } = this.#place;
    const key = subjectOf({ ...this.#place, view: "search", method });
    const source = () =>
      this.#engine && !isOwn(method)
        ? engineSteps(this.#engine, board, method, seed)
        : ownSteps(board, method);
    const kept = this.#searches.find((each) => each.key === key) ?? {
      key,
      search: new Search(board, method, source(), page.mostSteps),
    };
    this.#searches = [...new Set([kept, ...this.#searches])].slice(0, SEARCHES_KEPT);
    return kept.search;
  }

  /**
   * Shows the step at which backtracking finds a solution.
   * @param {number[]} columns
   */
  #openSolution(columns) {
    this.go({ view: "search", method: "recursive" });
    const search = this.#search("recursive");
    this.player.find(async (signal) => {
      const found = await search.holdFirst(
        ({ find }) => find !== undefined && !comesBefore(find.columns, columns),
        signal,
      );
      return found?.step;
    });
  }
}

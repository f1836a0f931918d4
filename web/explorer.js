/** @import { Method } from "./data.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Place, View } from "./link.js" */
/** @import { Navigation } from "./navigation.js" */
/** @import { Timeline } from "./player.js" */
/** @import { Trace } from "./trace.js" */
import { bindChoices } from "./choices.js";
import { givenIn } from "./data.js";
import { byId, digits } from "./dom.js";
import { actionsOf } from "./explorer_actions.js";
import { galleryTimeline } from "./gallery_view.js";
import { VIEWS, hashOf, opponentOf, readPlace } from "./link.js";
import { Player, stillTimeline } from "./player.js";
import { isEmpty, keyOf } from "./position.js";
import { raceTimeline } from "./race_view.js";
import { repairTimeline } from "./repair_view.js";
import { searchTimeline } from "./search_view.js";
import { Searches, reaches } from "./searches.js";
import { TreeView } from "./tree_view.js";
import { TryView } from "./try_view.js";

/**
 * The same for all the steps of one thing to watch.
 * @param {Place} place
 */
const subjectOf = (place) => hashOf({ ...place, step: 0 });

/** Ties the views, the player and the address together. */
export class Explorer {
  views = [...VIEWS];
  #place = readPlace(new URLSearchParams());
  #given = givenIn(this.#place.board);
  #navigation;
  player = new Player({
    moved: () => this.#navigation.address.update(),
    leave: (step) => this.go({ step }),
  });
  tryView;
  #markChoices = bindChoices((change) => this.go(change));
  #trees;
  #searches = new Searches();
  /** @type {Map<string, number>} the step at which each subject was left */
  #leftAt = new Map();
  #runningOn = 0;

  /**
   * @param {Navigation} navigation
   * @param {Engine} [engine]
   */
  constructor(navigation, engine) {
    this.#navigation = navigation;
    const lane = /** @type {HTMLTemplateElement} */ (byId("lane"));
    for (const id of ["lane-a", "lane-b"]) byId(id).append(lane.content.cloneNode(true));
    this.tryView = new TryView(
      (board) => this.#show({ ...this.#place, board, notice: "" }),
      engine,
    );
    this.#trees = ["search", "lane-a", "lane-b"].map(
      (id) => new TreeView(byId(id), (step) => this.player.seek(step)),
    );
    for (const tree of this.#trees.slice(1)) tree.fit();
  }

  get view() {
    return this.#place.view;
  }

  /** The trees that are on screen. */
  get trees() {
    return this.view === "race" ? this.#trees.slice(1) : this.#trees.slice(0, 1);
  }

  /**
   * Shows another place, at the step where it was left unless it names one.
   * @param {Partial<Place>} change
   */
  go(change) {
    const from = this.#current();
    const place = { ...from, notice: "", ...change };
    if (change.board) {
      this.#given = change.board;
      this.tryView.reset();
    }
    // Choosing the other lane's method swaps the two.
    if (place.method === place.rival && change.rival)
      place.method = opponentOf(place.rival, from.rival);
    if (place.method === place.rival)
      place.rival = opponentOf(place.method, this.view === "race" ? from.method : place.rival);
    if (subjectOf(place) !== subjectOf(from)) {
      place.step = change.step ?? this.#leftAt.get(subjectOf(place)) ?? 0;
      this.#navigation.address.leaveFor(hashOf(place));
    } else if (change.step === undefined && !change.board) {
      return;
    }
    this.#show(place);
  }

  /** @param {string} [view] */
  link(view = this.view) {
    if (view === this.view) return hashOf(this.#current());
    const place = { ...this.#place, view: /** @type {View} */ (view) };
    return hashOf({ ...place, step: this.#leftAt.get(subjectOf(place)) ?? 0 });
  }

  /** @param {URLSearchParams} fields */
  show(fields) {
    const place = readPlace(fields, this.#place);
    if (keyOf(place.board) !== keyOf(this.#place.board)) {
      this.#given = givenIn(place.board);
      this.tryView.reset();
    }
    this.#show(place);
  }

  hide() {
    clearTimeout(this.#runningOn);
    this.player.seek(this.player.step);
    this.tryView.hide();
  }

  actions() {
    return actionsOf(this);
  }

  redraw() {
    this.player.redraw();
  }

  /** @returns {Place} */
  #current() {
    return { ...this.#place, step: this.player.step };
  }

  /** @param {Place} place */
  #show(place) {
    if (this.player.step > 0 || this.#leftAt.has(subjectOf(this.#place))) {
      this.#leftAt.set(subjectOf(this.#place), this.player.step);
    }
    this.#place = place;
    this.#load();
  }

  #load() {
    const { view, board, method, rival, step, notice } = this.#place;
    clearTimeout(this.#runningOn);
    this.tryView.hide();
    this.#navigation.reveal(view);
    document.body.classList.toggle("marked", !isEmpty(board));
    this.#markChoices(this.#place);

    /** @type {Method[]} */
    const methods = {
      try: [],
      search: [method],
      race: [method, rival],
      repair: [],
      gallery: [/** @type {Method} */ ("recursive")],
    }[view];
    const traces = methods.map((each) =>
      this.#searches.towards(board, each, view === "gallery" ? 0 : step),
    );
    const timeline = this.#timeline(traces);
    const hasArrived = view === "gallery" || traces.every((trace) => reaches(trace, step));
    byId("notice").textContent = hasArrived
      ? notice || timeline.notice
      : `Running on to step ${digits(step)}…`;
    this.player.load(timeline, step);
    if (hasArrived) return;
    // A far step takes a stretch at a time, unless the reader takes over in between.
    this.#runningOn = setTimeout(() => {
      if (this.player.step === timeline.last && !this.player.playing) this.#load();
      else byId("notice").textContent = timeline.notice;
    });
  }

  /**
   * @param {Trace[]} traces
   * @returns {Timeline}
   */
  #timeline(traces) {
    const { view, board, repair } = this.#place;
    switch (view) {
      case "try":
        this.tryView.show(board, this.#given);
        return stillTimeline();
      case "search":
        return searchTimeline(traces[0], this.#trees[0]);
      case "race":
        return raceTimeline(
          ["lane-a", "lane-b"].map((id, lane) => ({
            element: byId(id),
            trace: traces[lane],
            tree: this.#trees[1 + lane],
          })),
        );
      case "repair":
        return repairTimeline(Number(repair), isEmpty(board));
      case "gallery":
        return galleryTimeline(traces[0], (step) =>
          this.go({ view: "search", method: "recursive", step }),
        );
    }
  }
}

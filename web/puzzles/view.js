/** @import { AddedView, Frame } from "../added_view.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Action } from "../keys.js" */
/** @import { Position } from "./questions.js" */
/** @import { Game } from "./shelf.js" */
import { find, showStory } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Editor } from "./editor.js";
import { fieldOf } from "./fields.js";
import { GameList } from "./game_list.js";
import { Maker } from "./maker.js";
import { Opener } from "./opener.js";
import { Play } from "./play.js";
import { QUEEN, codeOf, noMarks } from "./puzzle.js";
import { Questions } from "./questions.js";
import { Shelf, isInProgress } from "./shelf.js";
import { Stage } from "./stage.js";
import markup from "./view.html";
import "./view.css";

/**
 * What playing and painting both work with.
 *
 * @typedef {object} Table
 * @property {HTMLElement} section
 * @property {Stage} stage
 * @property {Shelf} shelf
 * @property {Questions} questions
 * @property {(headline: string, detail: string) => void} tell
 * @property {(title: string, standing: string) => void} showHeading
 * @property {() => boolean} wantsAutomatic crosses
 */

const BLANK = { size: 8, stars: 1, regions: "A".repeat(64) };

/** Puts one game at a time on the board, and ties the dialogs, the keys and the link to it. */
class PuzzlesView {
  /** @type {Play | Editor | undefined} */
  #current;
  /** Ends the listening for pastes, drops and other tabs. */
  #shown = new AbortController();
  #frame;
  /** @type {Table} */
  #table;
  #maker;
  #opener;
  #list;

  /**
   * @param {HTMLElement} section
   * @param {Engine} engine
   * @param {Frame} frame
   */
  constructor(section, engine, frame) {
    section.append(document.createRange().createContextualFragment(markup));
    const questions = new Questions(engine);
    const shelf = new Shelf((isKept) => (find(section, ".puzzle-warning").hidden = isKept));
    const automatic = fieldOf(section, "automatic");
    this.#frame = frame;
    this.#table = {
      section,
      questions,
      shelf,
      stage: new Stage(section, () => this.#current),
      tell(...story) {
        // A screen reader would read the same words out after every move.
        const paragraph = find(section, ".story");
        if (paragraph.textContent !== story.join(" ")) showStory(paragraph, story);
      },
      showHeading: (title, standing) => this.#showHeading(title, standing),
      wantsAutomatic: () => automatic.checked,
    };
    this.#maker = new Maker(section, questions, frame, (puzzle, rating) =>
      this.#play({ puzzle, marks: noMarks(puzzle) }, { rating }),
    );
    this.#opener = new Opener(
      section,
      questions,
      (position, note) => {
        this.#play(position);
        if (note) this.#table.tell("Star Battle", note);
      },
      (puzzles) => (this.#closeDialogs(), this.#maker.openForBook(puzzles)),
    );
    this.#list = new GameList(section, shelf, (game) => this.#put(game));

    automatic.checked = recall("localStorage", "automatic-crosses") !== "false";
    automatic.addEventListener("change", () => {
      remember("localStorage", "automatic-crosses", String(automatic.checked));
      this.#current?.draw();
    });
    find(section, ".puzzle-options.for-painting").addEventListener("change", ({ target }) =>
      target instanceof HTMLSelectElement ? this.#editor?.readFields() : this.#editor?.draw(),
    );
    this.actions = this.#makeActions();
  }

  /** @param {URLSearchParams} params */
  show(params) {
    this.hide();
    this.#listen();
    const { shelf } = this.#table;
    const [code, draft] = [params.get("code"), params.get("draft")];
    const id = code ?? draft;
    const current = this.#current?.game;
    const wanted = shelf.find(id) ?? (current?.id === id ? current : undefined);
    const game = wanted ?? shelf.games[0];
    if (code !== null && !wanted) {
      return this.#opener.takeCode(
        code,
        (position) => this.#play(position, {}, false),
        () => game && this.#put(game, false),
      );
    }
    if (game) this.#put(game, false);
    else this.#maker.makeFirst();
    if (draft !== null && !wanted) this.#frame.toast("This browser has not kept the link's draft");
  }

  hide() {
    this.#shown.abort();
    this.#closeDialogs();
    this.#current?.close();
  }

  get #player() {
    return this.#current instanceof Play ? this.#current : undefined;
  }

  get #editor() {
    return this.#current instanceof Editor ? this.#current : undefined;
  }

  #closeDialogs() {
    for (const { dialog } of [this.#maker, this.#opener, this.#list]) dialog.close();
  }

  #listen() {
    this.#shown = new AbortController();
    const options = { signal: this.#shown.signal };
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const source = data?.files[0] ?? data?.getData("text/plain");
      if (!source) return;
      event.preventDefault();
      for (const { dialog } of [this.#maker, this.#list]) dialog.close();
      this.#opener.take(source);
    };
    addEventListener(
      "paste",
      (event) => {
        // Text that is pasted into what the box already holds is an edit.
        const isEdit = event.target instanceof HTMLTextAreaElement && event.target.value !== "";
        if (!isEdit || event.clipboardData?.files.length) take(event, event.clipboardData);
      },
      options,
    );
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    // The next move here would otherwise overwrite those made in another tab.
    addEventListener("storage", () => this.#current?.follow(), options);
  }

  /**
   * Plays a puzzle from where it was left. Marks that come with it are a move, which Undo takes back.
   * @param {Position} position
   * @param {Partial<Game>} facts
   */
  #play({ puzzle, marks }, facts = {}, push = true) {
    const id = codeOf(puzzle);
    const game = { id, puzzle, marks: noMarks(puzzle), ...this.#table.shelf.find(id), ...facts };
    this.#put(game, push);
    if (marks === noMarks(puzzle) || marks === game.marks) return;
    this.#player?.mark(marks);
    if (isInProgress(game)) this.#frame.toast("Undo brings back your earlier marks");
  }

  /**
   * Puts a game on the board and in the link.
   * @param {Game} game
   */
  #put(game, push = true) {
    const before = this.#current?.game;
    const isOther = before !== undefined && before.id !== game.id;
    this.#closeDialogs();
    this.#current?.close();
    this.#table.section.dataset.mode = game.isDraft ? "painting" : "playing";
    // A game that is already on the board keeps its Undo.
    if (this.#current && !isOther) this.#current.follow();
    else this.#current = new (game.isDraft ? Editor : Play)(game, this.#table);
    this.#current.open();
    this.#frame.setLink({ [game.isDraft ? "draft" : "code"]: game.id }, { push: push && isOther });
    const kept = isOther && !game.isDraft && this.#table.shelf.find(before.id);
    if (kept && isInProgress(kept)) this.#frame.toast("Your earlier game is kept under Games");
  }

  /**
   * @param {string} title
   * @param {string} standing
   */
  #showHeading(title, standing) {
    const { section } = this.#table;
    find(section, ".puzzle-heading .title").textContent = title;
    find(section, ".puzzle-heading span").textContent = standing;
    find(section, "[data-action=undo]").ariaDisabled = String(!this.#current?.versions.canUndo);
    find(section, "[data-action=redo]").ariaDisabled = String(!this.#current?.versions.canRedo);
  }

  #paint() {
    if (this.#editor) return;
    const game = this.#player?.game;
    const puzzle = game?.puzzle ?? BLANK;
    const marks = game && isInProgress(game) ? game.marks : noMarks(puzzle);
    this.#put({ id: Date.now().toString(36), puzzle, marks, isDraft: true });
  }

  #finishPainting() {
    if (!this.#editor?.isWhole) return;
    const draft = this.#editor.game;
    const { shelf } = this.#table;
    shelf.remove(draft.id);
    this.#play(draft, shelf.find(codeOf(draft.puzzle)) ? {} : { isPainted: true }, false);
  }

  /** A draft is shared and printed as the puzzle that it has become. */
  #finishedPuzzle() {
    this.#finishPainting();
    return this.#player?.game.puzzle;
  }

  #share() {
    if (this.#finishedPuzzle()) this.#frame.copyLink();
    else this.#frame.toast("Paint every region first");
  }

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    this.#current?.versions[way]();
    this.#current?.update();
  }

  /** @returns {Record<string, Action>} */
  #makeActions() {
    const { section, stage } = this.#table;
    /** @type {(keys: string[], text: string, run: () => void) => Action} */
    const action = (keys, text, run) => ({ keys, text, run });
    return {
      new: action(["n"], "New puzzle", () => this.#maker.openForPuzzle()),
      open: action(["o"], "Open a screenshot, text or link", () => this.#opener.open()),
      paint: action(["e"], "Paint or mend the regions", () => this.#paint()),
      games: action(["g"], "Your games", () => this.#list.open(this.#current?.game.id)),
      print: action(["p"], "Print a book", () => {
        const puzzle = this.#finishedPuzzle();
        this.#maker.openForBook(puzzle ? [puzzle] : []);
      }),
      link: action(["l"], "Copy a link to the puzzle, without your marks", () => this.#share()),
      undo: action([], "Undo", () => this.#travel("undo")),
      redo: action(["r", "Ctrl+Shift+z", "Ctrl+y"], "Redo", () => this.#travel("redo")),
      hint: action(["h"], "Show a hint, or carry it out", () => this.#player?.hint()),
      dismiss: action(["Escape"], "Put the hint away", () => this.#player?.update()),
      queen: action(["q"], "Put a queen on the square, or take it back", () => {
        if (stage.focused !== undefined) this.#player?.toggle(stage.focused, QUEEN);
      }),
      board: action(
        ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
        "Move on the board; with Shift, cross or paint",
        () => stage.focus(),
      ),
      automatic: action(["a"], "Automatic crosses", () => fieldOf(section, "automatic").click()),
      clear: action(["c"], "Clear the board", () => this.#current?.clear()),
      solve: action([], "Put a solution on the board", () => this.#player?.solve()),
      zoom: action(["z"], "Zoom", () => {
        stage.toggleZoom();
        if (stage.isZoomed) this.#frame.toast("Move the board with two fingers, or scroll it");
      }),
      previousBrush: action(["["], "Paint with the region before", () =>
        this.#editor?.changeBrush(-1),
      ),
      nextBrush: action(["]"], "Paint with the next region", () => this.#editor?.changeBrush(1)),
      finish: action(["Ctrl+Enter"], "Play what is painted", () => this.#finishPainting()),
    };
  }
}

/** @type {AddedView} */
export const view = {
  name: "puzzles",
  title: "Puzzles",
  blurb: "Play Queens and Star Battle: get a new puzzle, or bring a screenshot and ask for a hint.",
  mount: (section, engine, frame) => new PuzzlesView(section, engine, frame),
};

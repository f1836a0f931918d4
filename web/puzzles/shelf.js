/** @import { Puzzle } from "./puzzle.js" */
import { recall, remember } from "../storage.js";
import { noMarks } from "./puzzle.js";

/**
 * @typedef {object} Game a puzzle that is being played or painted
 * @property {string} id the puzzle's code, unless it is a draft
 * @property {Puzzle} puzzle
 * @property {string} marks
 * @property {string} [rating] its difficulty, or what is wrong with it
 * @property {boolean} [isDraft] whether it is being painted
 * @property {boolean} [isPainted] whether it was once a draft
 * @property {boolean} [isSolved]
 */

const KEY = "puzzles";
const MOST_SPARE_GAMES = 20;

/** @param {Game} game */
export const isInProgress = ({ puzzle, marks, isDraft, isSolved }) =>
  isDraft || (!isSolved && marks !== noMarks(puzzle));

/**
 * Whether no work is lost with it.
 * @param {Game} game
 */
const isSpare = (game) => !isInProgress(game) && !game.isPainted;

/** The games that the browser keeps, the latest first. Other tabs share them. */
export class Shelf {
  /** @type {Game[] | undefined} all of them, while the browser refuses to keep them */
  #unsaved;
  #onSave;

  /** @param {(isKept: boolean) => void} onSave */
  constructor(onSave) {
    this.#onSave = onSave;
  }

  /** @returns {Game[]} */
  get games() {
    return this.#unsaved ?? JSON.parse(recall("localStorage", KEY) ?? "[]");
  }

  /** @param {string | null} id */
  find(id) {
    return this.games.find((game) => game.id === id);
  }

  /** @param {Game} game */
  put(game) {
    const games = [game, ...this.games.filter(({ id }) => id !== game.id)];
    const dropped = games.filter(isSpare).slice(MOST_SPARE_GAMES);
    this.#save(games.filter((each) => !dropped.includes(each)));
  }

  /** @param {string} id */
  remove(id) {
    this.#save(this.games.filter((game) => game.id !== id));
  }

  /** @param {Game[]} games */
  #save(games) {
    const text = JSON.stringify(games);
    remember("localStorage", KEY, text);
    const isKept = recall("localStorage", KEY) === text;
    this.#unsaved = isKept ? undefined : games;
    this.#onSave(isKept);
  }
}

import { byId, clamp, digits, svg } from "./dom.js";

/**
 * What a view gives the player to move through.
 *
 * @typedef {object} Timeline
 * @property {number} last the number of the last step
 * @property {number[]} solutionSteps in rising order
 * @property {string} notice what the reader should know of the whole, if anything
 * @property {(step: number) => void} render
 */

/** Steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10000, 100000];
const LONGEST_FRAME_MS = 250;

/** The play controls and the position that they share. */
export class Player {
  step = 0;
  playing = false;
  /** @type {Timeline} */
  #timeline = { last: 0, solutionSteps: [], notice: "", render() {} };
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #speed = /** @type {HTMLInputElement} */ (byId("speed"));
  #frame = 0;
  #moved;

  /** @param {() => void} moved called after each change of step */
  constructor(moved) {
    this.#moved = moved;
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => this.changeSpeed(0));
    this.changeSpeed(0);
  }

  /**
   * @param {Timeline} timeline
   * @param {number} step
   */
  load(timeline, step) {
    this.#timeline = timeline;
    this.#scrubber.max = String(timeline.last);
    const d = timeline.solutionSteps.map((at) => `M${at / timeline.last} 0v1`).join("");
    const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none" };
    byId("ticks").replaceChildren(svg("svg", frame, svg("path", { d })));
    this.seek(step);
  }

  /**
   * Pauses at a step, or at the nearest one that there is.
   * @param {number} step
   */
  seek(step) {
    this.#setPlaying(false);
    this.#show(step);
  }

  nextSolution() {
    const { solutionSteps, last } = this.#timeline;
    this.seek(solutionSteps.find((step) => step > this.step) ?? last);
  }

  previousSolution() {
    this.seek(this.#timeline.solutionSteps.findLast((step) => step < this.step) ?? 0);
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.#speed.valueAsNumber += notches;
    const text = `${digits(SPEEDS[this.#speed.valueAsNumber])}/s`;
    byId("speed-text").textContent = this.#speed.ariaValueText = text;
  }

  redraw() {
    this.#show(this.step);
  }

  toggle() {
    if (this.playing) return this.seek(this.step);
    this.#setPlaying(true);
    this.#show(this.step === this.#timeline.last ? 0 : this.step + 1);
    let position = this.step;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const seconds = Math.min(now - before, LONGEST_FRAME_MS) / 1000;
      before = now;
      position += seconds * SPEEDS[this.#speed.valueAsNumber];
      if (position >= this.#timeline.last) return this.seek(Infinity);
      if (Math.floor(position) !== this.step) this.#show(Math.floor(position));
      this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = playing;
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    // A screen reader could not keep up with the narration.
    for (const story of document.querySelectorAll(".story")) {
      story.ariaLive = playing ? "off" : "polite";
    }
  }

  /** @param {number} step */
  #show(step) {
    const { last, render } = this.#timeline;
    this.step = this.#scrubber.valueAsNumber = clamp(step, 0, last);
    byId("position").textContent = `Step ${digits(this.step)} of ${digits(last)}`;
    render(this.step);
    this.#moved();
  }
}

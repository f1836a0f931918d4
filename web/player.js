import { byId, clamp, digits, svg } from "./dom.js";

/**
 * What a view gives the player to move through.
 *
 * @typedef {object} Timeline
 * @property {number} first the number of the first step that is held
 * @property {number} last
 * @property {boolean} isCut whether more steps follow
 * @property {number} [landmark] a step that is worth skipping to
 * @property {number[]} solutionSteps in rising order
 * @property {string} notice what the reader should know of the whole, if anything
 * @property {(step: number) => void} render
 */

/**
 * For a view that has no steps.
 * @returns {Timeline}
 */
export const stillTimeline = (notice = "") => ({
  first: 0,
  last: 0,
  isCut: false,
  solutionSteps: [],
  notice,
  render() {},
});

/** Steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10000, 100000];
const LONGEST_FRAME_MS = 250;

/** The play controls and the position that they share. */
export class Player {
  step = 0;
  playing = false;
  #timeline = stillTimeline();
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #speed = /** @type {HTMLInputElement} */ (byId("speed"));
  #frame = 0;
  #on;

  /**
   * @param {object} on
   * @param {() => void} on.moved called after each change of step
   * @param {(step: number) => void} on.leave asks for a timeline that holds this step
   */
  constructor(on) {
    this.#on = on;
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
    const { first, last } = timeline;
    this.#scrubber.min = String(first);
    this.#scrubber.max = String(last);
    byId("go-on").hidden = !timeline.isCut;
    const d = timeline.solutionSteps.map((at) => `M${(at - first) / (last - first)} 0v1`).join("");
    const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none" };
    byId("ticks").replaceChildren(svg("svg", frame, svg("path", { d })));
    this.seek(step);
  }

  /**
   * Pauses at a step. Past the end, that is the last one that is held.
   * @param {number} step
   */
  seek(step) {
    this.#setPlaying(false);
    if (Math.max(step, 0) < this.#timeline.first) this.#on.leave(Math.max(step, 0));
    else this.#show(step);
  }

  /** Takes the first step past the cut of a long search. */
  goOn() {
    if (this.#timeline.isCut) this.#on.leave(this.#timeline.last + 1);
  }

  skipToLandmark() {
    this.seek(this.#timeline.landmark ?? this.step);
  }

  nextSolution() {
    const { solutionSteps, last } = this.#timeline;
    this.seek(solutionSteps.find((step) => step > this.step) ?? last);
  }

  previousSolution() {
    this.seek(
      this.#timeline.solutionSteps.findLast((step) => step < this.step) ?? this.#timeline.first,
    );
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
    const isAtEnd = this.step === this.#timeline.last;
    if (isAtEnd && this.#timeline.isCut) this.goOn();
    else this.#show(isAtEnd ? this.#timeline.first : this.step + 1);
    this.#setPlaying(true);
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
    const { first, last, isCut, render } = this.#timeline;
    this.step = this.#scrubber.valueAsNumber = clamp(step, first, last);
    byId("position").textContent =
      `Step ${digits(this.step)} of ${digits(last)}${isCut ? " so far" : ""}`;
    render(this.step);
    this.#on.moved();
  }
}

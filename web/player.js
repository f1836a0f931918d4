import { byId, clamp, digits, svg } from "./dom.js";
import { Errand } from "./pace.js";

/**
 * Names a step to go to. It may give none while the steps that are known so far do not settle that.
 * @typedef {(signal: AbortSignal) => Promise<number | undefined>} Finder
 *
 * @typedef {object} Timeline what a view gives the player to move through
 * @property {() => number} last the last step that is known so far
 * @property {() => boolean} isComplete whether no steps follow that one
 * @property {(step: number, signal: AbortSignal) => Promise<unknown>} extend makes a step known
 * @property {(step: number) => boolean} has whether a step can be rendered at once; step 0 always can
 * @property {(step: number, signal: AbortSignal) => Promise<unknown>} hold makes it have a step
 * @property {(step: number) => void} render
 * @property {() => number[]} ticks the steps of the solutions, or of a sample of them
 * @property {Finder} nextSolution after the step last rendered
 * @property {() => number} previousSolution or else 0
 * @property {Finder} [landmark] a step that is worth skipping to
 */

/**
 * For a view that has no steps.
 * @returns {Timeline}
 */
export const stillTimeline = () => ({
  last: () => 0,
  isComplete: () => true,
  extend: async () => {},
  has: () => true,
  hold: async () => {},
  render() {},
  ticks: () => [],
  nextSolution: async () => 0,
  previousSolution: () => 0,
});

/** Steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10000, 100000];
const LONGEST_FRAME_MS = 250;
/** The slider reaches up to this far past the reader. So it covers size 11 by backtracking. */
const STEPS_AHEAD = 3000000;
/** The steps between two pictures of a search that runs on to a far goal. */
const STRIDE = 500000;

/** The play controls and the position that they share. */
export class Player {
  #shown = 0;
  /** @type {number | undefined} the step that it is on its way to */
  #wanted;
  #timeline = stillTimeline();
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #speed = /** @type {HTMLInputElement} */ (byId("speed"));
  /** Playing, or the way to a step that is not at hand. */
  #motion = new Errand((message) => this.#on.notice(message));
  #lookingAhead = new Errand((message) => this.#on.notice(message));
  #sliderEnd = -1;
  #on;

  /**
   * @param {object} on
   * @param {() => void} on.moved called after each change of step
   * @param {(text: string) => void} on.notice called with what the reader should know
   */
  constructor(on) {
    this.#on = on;
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => this.changeSpeed(0));
    this.changeSpeed(0);
  }

  get step() {
    return this.#wanted ?? this.#shown;
  }

  get isMoving() {
    return this.#motion.isRunning;
  }

  /**
   * @param {Timeline} timeline
   * @param {number} step as a link may name it
   */
  load(timeline, step) {
    this.rest();
    this.#timeline = timeline;
    this.#shown = 0;
    this.#sliderEnd = -1;
    if (!timeline.has(step)) this.#show(0);
    this.seek(step).then(() => {
      if (timeline !== this.#timeline || !timeline.isComplete() || step <= timeline.last()) return;
      const last = digits(timeline.last());
      this.#on.notice(`The link asks for step ${digits(step)}, but the last step is ${last}.`);
    });
  }

  /** @param {number} step past the end, that is the last one */
  async seek(step) {
    const wanted = Math.max(0, step);
    const timeline = this.#timeline;
    if (timeline.has(wanted)) {
      this.pause();
      return this.#show(wanted);
    }
    const isKnown = () => wanted <= timeline.last();
    await this.find(async () => (isKnown() ? wanted : undefined), wanted);
  }

  /**
   * Goes to the step that a finder names, and runs the search on for as long as it names none.
   * @param {Finder} finder
   * @param {number} bound a step that the goal is not past
   */
  find(finder, bound = Infinity) {
    const timeline = this.#timeline;
    return this.#move("seeking", async (signal) => {
      if (bound < Infinity) this.#wanted = bound;
      let step = await finder(signal);
      while (step === undefined && !timeline.isComplete()) {
        await timeline.extend(Math.min(bound, timeline.last() + STRIDE), signal);
        step = await finder(signal);
        if (step === undefined) await this.#arrive(timeline.last(), signal);
      }
      await this.#arrive(step ?? timeline.last(), signal);
    });
  }

  skipToLandmark() {
    if (this.#timeline.landmark) this.find(this.#timeline.landmark);
  }

  nextSolution() {
    this.find(this.#timeline.nextSolution);
  }

  previousSolution() {
    this.seek(this.#timeline.previousSolution());
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.#speed.valueAsNumber += notches;
    const text = `${digits(SPEEDS[this.#speed.valueAsNumber])}/s`;
    byId("speed-text").textContent = this.#speed.ariaValueText = text;
  }

  redraw() {
    this.#timeline.render(this.#shown);
  }

  toggle() {
    if (this.isMoving) return this.pause();
    const timeline = this.#timeline;
    const isAtEnd = () => timeline.isComplete() && this.#shown === timeline.last();
    this.#move("playing", async (signal) => {
      let position = isAtEnd() ? 0 : this.#shown + 1;
      for (let before = performance.now(); ;) {
        if (Math.floor(position) !== this.#shown) await this.#arrive(Math.floor(position), signal);
        if (isAtEnd()) return;
        await new Promise(requestAnimationFrame);
        signal.throwIfAborted();
        const now = performance.now();
        const seconds = Math.min(now - before, LONGEST_FRAME_MS) / 1000;
        before = now;
        position += seconds * SPEEDS[this.#speed.valueAsNumber];
      }
    });
  }

  /** Stays at the step that is shown. */
  pause() {
    this.#motion.stop();
    this.#setMotion("");
    this.#showPosition();
    this.#lookAhead();
  }

  /** Ends all work, since the timeline is out of sight. */
  rest() {
    this.pause();
    this.#lookingAhead.stop();
  }

  /**
   * @param {"playing" | "seeking"} motion
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async #move(motion, work) {
    if (motion === "seeking") this.#lookingAhead.stop();
    this.#setMotion(motion);
    let isOver = true;
    await this.#motion.start((signal) => work(signal).finally(() => (isOver = !signal.aborted)));
    if (isOver) this.pause();
  }

  /** @param {"playing" | "seeking" | ""} motion */
  #setMotion(motion) {
    this.#wanted = undefined;
    document.body.dataset.motion = motion;
    byId("play").ariaLabel = motion ? "Pause" : "Play";
    // A screen reader could not keep up with the narration.
    for (const story of document.querySelectorAll(":is(#search, #race, #repair) .story")) {
      story.ariaLive = motion ? "off" : "polite";
    }
  }

  /**
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async #arrive(step, signal) {
    while (!this.#timeline.has(step)) await this.#timeline.hold(step, signal);
    signal.throwIfAborted();
    this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    this.#shown = clamp(step, 0, this.#timeline.last());
    this.#showPosition();
    this.redraw();
    this.#lookAhead();
  }

  #showPosition() {
    const timeline = this.#timeline;
    const last = timeline.last();
    if (last !== this.#sliderEnd) {
      this.#scrubber.max = String((this.#sliderEnd = last));
      const shares = timeline.ticks().map((step) => (step / last).toFixed(3));
      const d = [...new Set(shares)].map((share) => `M${share} 0v1`).join("");
      const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none" };
      byId("ticks").replaceChildren(svg("svg", frame, svg("path", { d })));
    }
    this.#scrubber.valueAsNumber = this.#wanted ?? this.#shown;
    const total = timeline.isComplete()
      ? ` of ${digits(last)}`
      : last > this.#shown
        ? ` of over ${digits(last)}`
        : "";
    byId("position").textContent = `Step ${digits(this.#shown)}${total}`;
    this.#on.moved();
  }

  /** Finds out, while the reader looks, how much of the search lies ahead. */
  #lookAhead() {
    const timeline = this.#timeline;
    const goal = Math.ceil(this.#shown / STEPS_AHEAD + 0.1) * STEPS_AHEAD;
    const isDone = () => timeline.isComplete() || timeline.last() >= goal;
    if (isDone() || this.#lookingAhead.isRunning || document.body.dataset.motion === "seeking")
      return;
    this.#lookingAhead.start(async (signal) => {
      while (!isDone()) {
        await timeline.extend(Math.min(goal, timeline.last() + STRIDE), signal);
        signal.throwIfAborted();
        this.#showPosition();
      }
      // A race tells how far each method has to go.
      this.redraw();
    });
  }
}

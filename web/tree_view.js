/** @import { Finder } from "./player.js" */
/** @import { Search } from "./search.js" */
/** @import { Moment } from "./stretch.js" */
/** @import { Layout, Viewport } from "./tree_layout.js" */
import { label, squareName } from "./data.js";
import { clamp, digits, find } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { Errand } from "./pace.js";
import { STRETCHES_HELD } from "./search.js";
import { MARGIN, innerWidth, layOut } from "./tree_layout.js";
import { TreePainter } from "./tree_paint.js";
import { neighborFinder } from "./tree_walk.js";

const LEGIBLE_SPACING = 28;
const WIDEST_SPACING = 72;
const CLICK_REACH = 18;
/** A star lies over nodes too small to see, so this close to one a click means the star. */
const STAR_REACH = 8;

/**
 * @template {{ x: number, y: number }} Target
 * @param {Target[]} targets
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 */
function nearest(targets, x, y, reach) {
  let found;
  for (const target of targets) {
    const distance = Math.hypot(target.x - x, target.y - y);
    if (distance < reach) [found, reach] = [target, distance];
  }
  return found;
}

/** The search tree on a canvas, with its camera. */
export class TreeView {
  /**
   * The tree is drawn up to the horizon. That is the present, or after a move within the tree, the
   * later moment that it was left at: its nodes stay in sight.
   * @type {{ search: Search, now: Moment, horizon: Moment } | undefined}
   */
  #shown;
  #keepsHorizon = false;
  /** @type {Viewport} */
  #viewport = { left: 0, spacing: LEGIBLE_SPACING, width: 0, height: 0 };
  /** @type {Layout} */
  #layout = { spots: [], stars: [], fans: [] };
  /** The least spacing that the camera picks by itself: 0 fits the whole tree. */
  #spacing = LEGIBLE_SPACING;
  /** Whether the camera keeps the current node in view. Panning ends that until the next step. */
  #following = true;
  /** The step of the last click. The picture does not move for it, so a second one meets the same node. */
  #clicked = -1;
  #filling = new Errand();
  #canvas;
  #caption;
  #go;

  /**
   * @param {HTMLElement} card
   * @param {(finder: Finder) => void} go
   */
  constructor(card, go) {
    this.#canvas = /** @type {HTMLCanvasElement} */ (find(card, "canvas"));
    this.#caption = find(card, ".in-view");
    this.#go = go;
    watchGestures(this.#canvas, {
      pan: (pixels) => this.#pan(pixels),
      zoom: (factor, x) => this.zoom(factor, x),
      tap: (x, y) => this.#tap(x, y),
      hover: (x, y) => {
        const target = this.#targetNear(x, y);
        this.#canvas.style.cursor = target ? "pointer" : "";
        this.#canvas.title = target?.title ?? "";
      },
    });
    this.#canvas.addEventListener("keydown", (event) => this.#walk(event));
    // Drawing changes the caption, and so the canvas's size, which an observer must not do itself.
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(this.#canvas);
  }

  /**
   * @param {Search} search
   * @param {Moment} now
   */
  show(search, now) {
    const before = search === this.#shown?.search ? this.#shown : undefined;
    if (now.step !== before?.now.step) {
      this.#following = !before || now.step !== this.#clicked;
      if (!before || (now.step === 0 && this.#following)) this.#keepsHorizon = false;
      this.#clicked = -1;
    }
    this.#keepsHorizon &&= before !== undefined && before.horizon.step >= now.step;
    this.#shown = { search, now, horizon: before && this.#keepsHorizon ? before.horizon : now };
    this.#draw();
  }

  /**
   * @param {number} factor
   * @param {number} [x] the point that stays put; without it, the current node does if it is in view
   */
  zoom(factor, x) {
    const viewport = this.#viewport;
    const before = viewport.spacing;
    this.#spacing = clamp(before * factor, this.#fittingSpacing(), WIDEST_SPACING);
    const current = this.#layout.spots.find(
      ({ node }) => node.enteredAt === this.#shown?.now.node.enteredAt,
    );
    const pivot = (x ?? current?.x ?? MARGIN.left + innerWidth(viewport.width) / 2) - MARGIN.left;
    viewport.left += pivot / before - pivot / this.#spacing;
    if (x !== undefined) this.#following = false;
    this.#draw();
  }

  fit() {
    this.#spacing = 0;
    this.#draw();
  }

  follow() {
    this.#spacing = LEGIBLE_SPACING;
    this.#following = true;
    this.#keepsHorizon = false;
    if (this.#shown) this.show(this.#shown.search, this.#shown.now);
  }

  /** @param {number} pixels */
  #pan(pixels) {
    this.#viewport.left -= pixels / this.#viewport.spacing;
    this.#following = false;
    this.#draw();
  }

  #fittingSpacing() {
    const lastSlot = this.#shown?.horizon.slot ?? 0;
    return Math.min(WIDEST_SPACING, innerWidth(this.#viewport.width) / lastSlot);
  }

  /**
   * @param {Moment} now
   * @param {Moment} horizon
   */
  #aim(now, horizon) {
    const viewport = this.#viewport;
    viewport.width = this.#canvas.clientWidth;
    viewport.height = this.#canvas.clientHeight;
    viewport.spacing = Math.max(this.#spacing, this.#fittingSpacing());
    const slots = innerWidth(viewport.width) / viewport.spacing;
    const spare = horizon.slot - slots;
    // A depth-first search is always at the right edge of what it has visited.
    if (this.#following)
      viewport.left =
        horizon.step > now.step ? clamp(viewport.left, now.slot - slots, now.slot) : spare;
    viewport.left = spare <= 0 ? spare / 2 : clamp(viewport.left, 0, spare);
    return slots;
  }

  #draw(fillsLeft = STRETCHES_HELD) {
    this.#filling.stop();
    const canvas = this.#canvas;
    const pen = canvas.getContext("2d");
    if (!this.#shown || !pen || canvas.clientWidth === 0) return;
    const { search, now, horizon } = this.#shown;
    const slots = this.#aim(now, horizon);
    canvas.width = this.#viewport.width * devicePixelRatio;
    canvas.height = this.#viewport.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#layout = layOut(search, now, horizon, this.#viewport);
    new TreePainter(pen, search, now, horizon, this.#viewport).paint(this.#layout);
    this.#describe(horizon, slots);

    // Where the nodes in view would fit in memory, those that are missing are worked out again.
    const [fan] = this.#layout.fans;
    const stepsInView = horizon.step * Math.min(1, slots / horizon.slot);
    if (!fan || fillsLeft === 0 || stepsInView > search.mostSteps) return;
    const { left } = this.#viewport;
    this.#filling.start(async (signal) => {
      await search.holdFirst(({ step, slot }) => step > fan.after.step && slot >= left, signal);
      await new Promise(requestAnimationFrame);
      if (!signal.aborted) this.#draw(fillsLeft - 1);
    });
  }

  /**
   * @param {Moment} horizon
   * @param {number} slots
   */
  #describe(horizon, slots) {
    const { left } = this.#viewport;
    const leaves = horizon.slot + 1;
    const first = Math.max(0, Math.ceil(left - 1e-6)) + 1;
    const last = Math.min(leaves, Math.floor(left + slots + 1e-6) + 1);
    const soFar = horizon.kind === "end" ? "" : " so far";
    this.#caption.textContent =
      last - first + 1 === leaves
        ? `All leaves${soFar} in view`
        : `Leaves ${digits(first)}–${digits(last)} of ${digits(leaves)}${soFar}`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #targetNear(x, y) {
    const star = nearest(this.#layout.stars, x, y, STAR_REACH)?.find;
    if (star) return { step: star.step, title: star.columns.map(label).join(" ") };
    const node = nearest(this.#layout.spots, x, y, CLICK_REACH)?.node;
    if (!node) return undefined;
    const title = node.parent ? squareName([node.row, node.column]) : "the empty board";
    return { step: node.solvedAt || node.enteredAt, title };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #tap(x, y) {
    const step = this.#targetNear(x, y)?.step;
    if (step === undefined) return;
    this.#keepsHorizon = true;
    this.#clicked = step;
    this.#go(async () => step);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    if (!this.#shown || !event.key.startsWith("Arrow") || !event.shiftKey) return;
    event.preventDefault();
    this.#keepsHorizon = true;
    this.#go(neighborFinder(this.#shown.search, this.#shown.now, event.key));
  }
}

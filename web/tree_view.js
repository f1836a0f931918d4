/** @import { Trace } from "./trace.js" */
/** @import { Spot, Star, Viewport } from "./tree_layout.js" */
import { label } from "./data.js";
import { clamp, digits, find } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { MARGIN, innerWidth, layOut, starsOf } from "./tree_layout.js";
import { TreePainter } from "./tree_paint.js";

const LEGIBLE_SPACING = 28;
const WIDEST_SPACING = 72;
const CLICK_REACH = 18;
/** A star lies over nodes too small to see, so this close to one a click means the star. */
const STAR_REACH = 8;

/** The search tree on a canvas, with its camera. */
export class TreeView {
  /** @type {Trace | undefined} */
  #trace;
  #step = 0;
  /** @type {Viewport} */
  #viewport = { left: 0, spacing: LEGIBLE_SPACING, width: 0, height: 0 };
  /** @type {Spot[]} */
  #spots = [];
  /** @type {Star[]} */
  #stars = [];
  /** After a move within the tree, the step that it was left at: its nodes stay in sight. */
  #held = 0;
  /** The least spacing that the camera picks by itself: 0 fits the whole tree. */
  #spacing = LEGIBLE_SPACING;
  /** Whether the camera keeps the current node in view. Panning ends that until the next step. */
  #following = true;
  #canvas;
  #caption;
  #seek;

  /**
   * @param {HTMLElement} card
   * @param {(step: number) => void} seek
   */
  constructor(card, seek) {
    this.#canvas = /** @type {HTMLCanvasElement} */ (find(card, "canvas"));
    this.#caption = find(card, ".in-view");
    this.#seek = seek;
    watchGestures(this.#canvas, {
      pan: (pixels) => this.#pan(pixels),
      zoom: (factor, x) => this.zoom(factor, x),
      tap: (x, y) => this.#goTo(this.#nodeNear(x, y), { still: true }),
      hover: (x, y) => this.#hover(this.#nodeNear(x, y)),
    });
    this.#canvas.addEventListener("keydown", (event) => this.#walk(event));
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
  }

  /**
   * @param {Trace} trace
   * @param {number} step
   */
  show(trace, step) {
    if (trace !== this.#trace || step !== this.#step) this.#following = true;
    if (trace !== this.#trace || (step === 0 && this.#step !== 0)) this.#held = 0;
    this.#trace = trace;
    this.#step = step;
    this.#draw();
  }

  /**
   * @param {number} factor
   * @param {number} [x] the point that stays put; without it, the current node stays in view
   */
  zoom(factor, x) {
    const viewport = this.#viewport;
    const before = viewport.spacing;
    this.#spacing = clamp(before * factor, this.#fittingSpacing(), WIDEST_SPACING);
    const pivot = x === undefined ? innerWidth(viewport.width) / 2 : x - MARGIN.left;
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
    this.#held = 0;
    this.#draw();
  }

  /** @param {number} pixels */
  #pan(pixels) {
    this.#viewport.left -= pixels / this.#viewport.spacing;
    this.#following = false;
    this.#draw();
  }

  #horizon() {
    return Math.max(this.#step, this.#held);
  }

  #lastSlot(step = this.#horizon()) {
    return this.#trace?.tree.slot[this.#trace.nodes[step] - 1] ?? 0;
  }

  #fittingSpacing() {
    return Math.min(WIDEST_SPACING, innerWidth(this.#viewport.width) / this.#lastSlot());
  }

  #aim() {
    const viewport = this.#viewport;
    viewport.width = this.#canvas.clientWidth;
    viewport.height = this.#canvas.clientHeight;
    viewport.spacing = Math.max(this.#spacing, this.#fittingSpacing());
    const slots = innerWidth(viewport.width) / viewport.spacing;
    const spare = this.#lastSlot() - slots;
    // A depth-first search is always at the right edge of what it has visited.
    const edge = this.#lastSlot(this.#step);
    if (this.#following)
      viewport.left = this.#held > this.#step ? clamp(viewport.left, edge - slots, edge) : spare;
    viewport.left = spare <= 0 ? spare / 2 : clamp(viewport.left, 0, spare);
  }

  #draw() {
    const canvas = this.#canvas;
    const pen = canvas.getContext("2d");
    if (!this.#trace || !pen || canvas.clientWidth === 0) return;
    this.#aim();
    canvas.width = this.#viewport.width * devicePixelRatio;
    canvas.height = this.#viewport.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#spots = layOut(this.#trace, this.#step, this.#horizon(), this.#viewport);
    this.#stars = starsOf(this.#trace, this.#horizon(), this.#viewport);
    new TreePainter(pen, this.#trace, this.#step, this.#horizon(), this.#viewport).paint(
      this.#spots,
      this.#stars,
    );
    this.#describe();
  }

  #describe() {
    const { left, spacing, width } = this.#viewport;
    const leaves = this.#lastSlot() + 1;
    const first = Math.max(0, Math.ceil(left - 1e-6)) + 1;
    const last = Math.min(leaves, Math.floor(left + innerWidth(width) / spacing + 1e-6) + 1);
    this.#caption.textContent =
      last - first + 1 === leaves
        ? "All leaves in view"
        : `Leaves ${digits(first)}–${digits(last)} of ${digits(leaves)}`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #nodeNear(x, y) {
    const nearest = (/** @type {Star[]} */ targets, /** @type {number} */ reach) => {
      let found;
      for (const target of targets) {
        const distance = Math.hypot(target.x - x, target.y - y);
        if (distance < reach) [found, reach] = [target.node, distance];
      }
      return found;
    };
    return nearest(this.#stars, STAR_REACH) ?? nearest(this.#spots, CLICK_REACH);
  }

  /** @param {number | undefined} node */
  #hover(node) {
    const columns = node === undefined ? [] : (this.#trace?.tree.columnsAt(node) ?? []);
    this.#canvas.style.cursor = node === undefined ? "" : "pointer";
    this.#canvas.title = columns.map(label).join(" ");
  }

  /**
   * With `still`, the picture does not move, so that a second click meets the same node.
   * @param {number | undefined} node
   */
  #goTo(node, { still = false } = {}) {
    if (!this.#trace || node === undefined) return;
    const { solvedAt, enteredAt } = this.#trace.tree;
    this.#held = this.#horizon();
    // Setting the step first keeps show() from taking it for a move that the camera should follow.
    this.#step = solvedAt[node] <= this.#trace.last ? solvedAt[node] : enteredAt[node];
    this.#following = !still;
    this.#seek(this.#trace.first + this.#step);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    if (!this.#trace || !event.key.startsWith("Arrow") || !event.shiftKey) return;
    const { tree } = this.#trace;
    const node = this.#trace.node[this.#step];
    const siblings = node === 0 ? [] : tree.children(tree.parent[node]);
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowUp: tree.parent[node],
      ArrowDown: tree.children(node)[0],
      ArrowLeft: siblings[siblings.indexOf(node) - 1],
      ArrowRight: siblings[siblings.indexOf(node) + 1],
    };
    event.preventDefault();
    this.#goTo(targets[event.key]);
  }
}

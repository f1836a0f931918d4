/** @import { Trace } from "./trace.js" */
/** @import { Spot, Viewport } from "./tree_layout.js" */
import { label } from "./data.js";
import { clamp, digits, find } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { MARGIN, innerWidth, layOut } from "./tree_layout.js";
import { TreePainter } from "./tree_paint.js";

const LEGIBLE_SPACING = 28;
const WIDEST_SPACING = 72;
const CLICK_REACH = 18;

/** The search tree on a canvas, with its camera. */
export class TreeView {
  /** @type {Trace | undefined} */
  #trace;
  #step = 0;
  /** @type {Viewport} */
  #viewport = { left: 0, spacing: LEGIBLE_SPACING, width: 0, height: 0 };
  /** @type {Spot[]} */
  #spots = [];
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
      tap: (x, y) => this.#goTo(this.#nodeNear(x, y)),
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
    this.#trace = trace;
    this.#step = step;
    this.#canvas.style.setProperty("--rows", String(trace.board.size + 1));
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
    this.#draw();
  }

  /** @param {number} pixels */
  #pan(pixels) {
    this.#viewport.left -= pixels / this.#viewport.spacing;
    this.#following = false;
    this.#draw();
  }

  #lastSlot() {
    return this.#trace?.tree.slot[this.#trace.nodes[this.#step] - 1] ?? 0;
  }

  #fittingSpacing() {
    return Math.min(WIDEST_SPACING, innerWidth(this.#viewport.width) / this.#lastSlot());
  }

  #aim() {
    const viewport = this.#viewport;
    viewport.width = this.#canvas.clientWidth;
    viewport.height = this.#canvas.clientHeight;
    viewport.spacing = Math.max(this.#spacing, this.#fittingSpacing());
    const spare = this.#lastSlot() - innerWidth(viewport.width) / viewport.spacing;
    // A depth-first search is always at the right edge of what it has visited.
    if (spare <= 0) viewport.left = spare / 2;
    else viewport.left = this.#following ? spare : clamp(viewport.left, 0, spare);
  }

  #draw() {
    const canvas = this.#canvas;
    const pen = canvas.getContext("2d");
    if (!this.#trace || !pen || canvas.clientWidth === 0) return;
    this.#aim();
    canvas.width = this.#viewport.width * devicePixelRatio;
    canvas.height = this.#viewport.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#spots = layOut(this.#trace, this.#step, this.#viewport);
    new TreePainter(pen, this.#trace, this.#step, this.#viewport).paint(this.#spots);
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
    let nearest;
    let least = CLICK_REACH;
    for (const spot of this.#spots) {
      const distance = Math.hypot(spot.x - x, spot.y - y);
      if (distance < least) [nearest, least] = [spot.node, distance];
    }
    return nearest;
  }

  /** @param {number | undefined} node */
  #hover(node) {
    const columns = node === undefined ? [] : (this.#trace?.tree.columnsAt(node) ?? []);
    this.#canvas.style.cursor = node === undefined ? "" : "pointer";
    this.#canvas.title = columns.map(label).join(" ");
  }

  /** @param {number | undefined} node */
  #goTo(node) {
    if (!this.#trace || node === undefined) return;
    const { solvedAt, enteredAt } = this.#trace.tree;
    this.#seek(solvedAt[node] <= this.#trace.last ? solvedAt[node] : enteredAt[node]);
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

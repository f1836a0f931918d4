/** @import { Search } from "./search.js" */
/** @import { Moment } from "./stretch.js" */
/** @import { Fan, Layout, Spot, Viewport } from "./tree_layout.js" */
import { label } from "./data.js";
import { MARGIN, depthY } from "./tree_layout.js";

const SMALLEST_LABELLED = 6.5;
const SMALLEST_DRAWN = 1.5;
const ROOM_FOR_ROW_NAME = 12;
const OPACITY_OF_LATER_NODES = 0.45;

/** Paints one frame of a tree, in the colors of the page's theme. */
export class TreePainter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Search} search
   * @param {Moment} now
   * @param {Moment} horizon up to which the tree is drawn; what comes after `now` is pale
   * @param {Viewport} viewport
   */
  constructor(pen, search, now, horizon, viewport) {
    this.pen = pen;
    this.search = search;
    this.now = now;
    this.horizon = horizon;
    this.viewport = viewport;
    const style = getComputedStyle(pen.canvas);
    const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    this.colors = {
      ink: color("ink"),
      muted: color("muted"),
      rule: color("rule"),
      edge: color("edge"),
      paper: color("card"),
      accent: color("accent"),
      good: color("good"),
      bad: color("bad"),
    };
    this.font = style.fontFamily;
  }

  /** @param {Layout} layout */
  paint({ spots, stars, fans }) {
    const path = spots.filter((spot) => spot.onPath);
    const rest = spots.filter((spot) => !spot.onPath);
    this.pen.textAlign = "center";
    this.pen.textBaseline = "middle";
    this.#rows();
    this.#fans(fans);
    this.#edges(rest, this.colors.edge, 1);
    this.#edges(path, this.colors.accent, 3);
    for (const spot of rest) this.#node(spot);
    for (const { find, x, y } of this.viewport.spacing > 2 * SMALLEST_LABELLED ? [] : stars) {
      this.#fade(find.step);
      this.#star(x, y, 5);
    }
    for (const spot of path) this.#node(spot);
  }

  /** @param {number} step */
  #fade(step) {
    this.pen.globalAlpha = step <= this.now.step ? 1 : OPACITY_OF_LATER_NODES;
  }

  /** @param {Fan[]} fans */
  #fans(fans) {
    const { pen } = this;
    pen.fillStyle = this.colors.rule;
    for (const { top, left, right, bottom } of fans) {
      const { size } = this.search.board;
      const below = Math.min(bottom, depthY(this.viewport, size, top.node.depth + 1));
      pen.fillRect(Math.floor(left), below, Math.ceil(right) - Math.floor(left), bottom - below);
    }
  }

  #rows() {
    const { pen, viewport } = this;
    const { size } = this.search.board;
    // Fewest values first fills the rows in no fixed order.
    const levelName = (/** @type {number} */ depth) =>
      this.search.method === "fewest-values" ? `queen ${depth}` : `row ${label(depth - 1)}`;
    pen.font = `11px ${this.font}`;
    const every = Math.ceil(
      ROOM_FOR_ROW_NAME / Math.max(1, depthY(viewport, size, 1) - MARGIN.top),
    );
    for (let depth = 0; depth <= size; depth += every) {
      const y = depthY(viewport, size, depth);
      pen.fillStyle = this.colors.muted;
      pen.fillText(depth === 0 ? "root" : levelName(depth), 23, y);
      pen.fillStyle = this.colors.rule;
      pen.fillRect(MARGIN.left - 12, Math.round(y), viewport.width, 0.5);
    }
  }

  /**
   * @param {Spot[]} spots
   * @param {string} color
   * @param {number} width
   */
  #edges(spots, color, width) {
    const { pen } = this;
    pen.strokeStyle = color;
    pen.lineWidth = width;
    // One stroke each: a single path that crosses itself thousands of times is slow to fill.
    for (const { node, x, y, parent, bottom } of spots) {
      if (!parent) continue;
      this.#fade(node.enteredAt);
      const middle = (parent.y + y) / 2;
      pen.beginPath();
      pen.moveTo(parent.x, parent.y);
      pen.bezierCurveTo(parent.x, middle, x, middle, x, y);
      if (bottom) pen.lineTo(x, bottom);
      pen.stroke();
    }
  }

  /** @param {Spot} spot */
  #node({ node, x, y, radius, onPath }) {
    if (radius < SMALLEST_DRAWN) return;
    this.#fade(node.enteredAt);
    const { pen, colors, now, horizon } = this;
    const isPast = (/** @type {number} */ step) => step > 0 && step <= horizon.step;
    if (node.enteredAt === now.node.enteredAt)
      this.#disc(x, y, radius + 4, colors.paper, colors.accent);
    if (isPast(node.solvedAt)) return this.#star(x, y, Math.max(5, radius * 1.25));
    const failed = isPast(node.failedAt);
    if (failed && radius < SMALLEST_LABELLED) return this.#cross(x, y, Math.max(2, radius * 0.7));

    const outline = onPath ? colors.accent : failed ? colors.bad : colors.edge;
    this.#disc(x, y, radius, onPath ? colors.accent : colors.paper, outline);
    if (failed) this.#cross(x, y + radius + 6, 3);
    if (!node.parent || radius < SMALLEST_LABELLED) return;
    pen.font = `600 ${Math.round(radius * 1.1)}px ${this.font}`;
    pen.fillStyle = onPath ? colors.paper : colors.ink;
    pen.fillText(label(node.column), x, y + 0.5);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} fill
   * @param {string} outline
   */
  #disc(x, y, radius, fill, outline) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.strokeStyle = outline;
    pen.lineWidth = 1.25;
    pen.fill();
    pen.stroke();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  #star(x, y, radius) {
    const { pen } = this;
    pen.beginPath();
    for (let corner = 0; corner < 10; corner++) {
      const reach = corner % 2 === 0 ? radius : radius * 0.48;
      const angle = (corner * Math.PI) / 5;
      pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
    }
    pen.fillStyle = this.colors.good;
    pen.fill();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} arm
   */
  #cross(x, y, arm) {
    const { pen } = this;
    pen.beginPath();
    for (const side of [-arm, arm]) {
      pen.moveTo(x - side, y - arm);
      pen.lineTo(x + side, y + arm);
    }
    pen.strokeStyle = this.colors.bad;
    pen.lineWidth = 1.5;
    pen.stroke();
  }
}

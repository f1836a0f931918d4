/**
 * Points are in the window's pixels.
 *
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} Strokes
 * @property {(point: Point) => number | undefined} squareAt
 * @property {(square: number) => void} tap
 * @property {(squares: number[]) => void} drag all of a stroke so far; none if it is called off
 * @property {(squares: number[]) => void} drop
 * @property {(factor: number, from: Point, to: Point) => void} pinch two fingers have spread by a
 *   factor, and their middle has moved
 */

/** A tap may slip this far into the next square. */
const TAP_SLACK = 6;
/** A quick stroke is reported in leaps, which are filled in with steps of this length. */
const STEP = 4;

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
const between = (from, to, share) => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/**
 * Turns one finger or the mouse into taps and strokes over squares, and two fingers into a pinch.
 * @param {HTMLElement} element
 * @param {Strokes} on
 */
export function watchStrokes(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {{ start: Point, squares: Set<number> } | undefined} */
  let stroke;
  let awaitsClick = false;
  const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });
  const callOff = () => {
    if (stroke) on.drag([]);
    stroke = undefined;
  };

  element.addEventListener("pointerdown", (event) => {
    // On a Mac, a click with Ctrl is a right click.
    if (event.button !== 0 || event.ctrlKey) return;
    if (event.isPrimary) pressed.clear();
    element.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    pressed.set(event.pointerId, start);
    awaitsClick = true;
    const square = on.squareAt(start);
    if (pressed.size > 1) callOff();
    else if (square !== undefined) stroke = { start, squares: new Set([square]) };
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) return;
    pressed.set(event.pointerId, now);
    const other = [...pressed.values()].find((point) => point !== now);
    if (other) {
      const factor = (1 + distance(now, other)) / (1 + distance(before, other));
      return on.pinch(factor, between(before, other, 0.5), between(now, other, 0.5));
    }
    if (!stroke || distance(now, stroke.start) <= TAP_SLACK) return;
    const known = stroke.squares.size;
    const steps = Math.ceil(distance(before, now) / STEP);
    for (let step = 1; step <= steps; step++) {
      const square = on.squareAt(between(before, now, step / steps));
      if (square !== undefined) stroke.squares.add(square);
    }
    if (stroke.squares.size > known) on.drag([...stroke.squares]);
  });
  element.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId) || !stroke) return;
    const squares = [...stroke.squares];
    stroke = undefined;
    if (squares.length > 1) on.drop(squares);
    else on.tap(squares[0]);
  });
  element.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    callOff();
  });
  // A finger that rests before it moves asks for no menu, and is no right click.
  element.addEventListener(
    "contextmenu",
    (event) => {
      event.preventDefault();
      if (stroke) event.stopPropagation();
    },
    true,
  );
  // The click that ends a tap would count it twice. One by a key or a screen reader goes through.
  element.addEventListener(
    "click",
    (event) => {
      if (awaitsClick && event.detail > 0) event.stopPropagation();
      awaitsClick = false;
    },
    true,
  );
}

/**
 * Positions are in pixels from the element's top left corner.
 *
 * @typedef {object} Gestures
 * @property {(pixels: number) => void} pan
 * @property {(factor: number, x: number) => void} zoom
 * @property {(x: number, y: number) => void} tap
 * @property {(x: number, y: number) => void} hover
 */

const TAP_SLACK = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.003;

/**
 * Turns drags, pinches, taps and the wheel into sideways movement.
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, DOMPoint>} */
  const pressed = new Map();
  let travelled = 0;
  const pointOf = (/** @type {MouseEvent} */ event) => new DOMPoint(event.offsetX, event.offsetY);

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, pointOf(event));
  });
  element.addEventListener("pointermove", (event) => {
    const now = pointOf(event);
    const before = pressed.get(event.pointerId);
    if (!before) return on.hover(now.x, now.y);
    pressed.set(event.pointerId, now);
    const other = [...pressed.values()].find((point) => point !== now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (other) {
      const gap = (/** @type {DOMPoint} */ to) => 1 + Math.hypot(to.x - other.x, to.y - other.y);
      on.zoom(gap(now) / gap(before), other.x);
    } else if (travelled > TAP_SLACK) {
      on.pan(now.x - before.x);
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled <= TAP_SLACK) {
      on.tap(event.offsetX, event.offsetY);
    }
  });
  element.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) on.pan(-event.deltaX);
      else on.zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), event.offsetX);
    },
    { passive: false },
  );
}

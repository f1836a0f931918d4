import { byId } from "./dom.js";

const TOAST_MS = 3000;
let timer = 0;

/**
 * Says something for a moment.
 * @param {string} text
 */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

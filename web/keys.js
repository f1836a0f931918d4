import { byId, html } from "./dom.js";

/**
 * Something that the reader can do, by a key or by a button whose data-action names it.
 *
 * @typedef {object} Action
 * @property {string[]} keys as KeyboardEvent.key gives them, in lower case if they are letters
 * @property {string} text
 * @property {() => boolean} [applies] whether its keys do anything just now
 * @property {() => void} run
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };

/** @param {string} key */
const keyName = (key) => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);

/**
 * Whether the focused control has its own use for the key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (target instanceof HTMLButtonElement) return key === " ";
  if (target instanceof HTMLSelectElement) return true;
  return target instanceof HTMLInputElement && /^(Arrow|Home|End)/.test(key);
}

/**
 * Connects the keys and the buttons, and lists the keys in the help.
 * @param {Record<string, Action>} actions
 */
export function bindActions(actions) {
  addEventListener("keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (chord || event.defaultPrevented || belongsToControl(event)) return;
    if (document.querySelector("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = Object.values(actions).find(({ keys }) => keys.includes(key));
    if (!action || action.applies?.() === false) return;
    event.preventDefault();
    action.run();
  });
  // A control that kept the focus after the mouse used it would take keys away from the player.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  for (const [type, controls] of [
    ["click", "button, input"],
    ["change", "input, select"],
  ]) {
    addEventListener(type, ({ target }) => {
      const control =
        target instanceof Element && !target.closest(".squares") && target.closest(controls);
      if (byPointer && control instanceof HTMLElement) control.blur();
    });
  }

  for (const element of document.querySelectorAll("button[data-action]")) {
    const { keys, text, run } = actions[element.getAttribute("data-action") ?? ""];
    element.addEventListener("click", run);
    element.setAttribute("title", `${text} (${keyName(keys[0])})`);
    if (element.classList.contains("icon")) element.ariaLabel ??= text;
  }
  const rows = Object.values(actions).map(({ keys, text }) =>
    html(
      "div",
      {},
      html("dt", {}, ...keys.map((key) => html("kbd", {}, keyName(key)))),
      html("dd", {}, text),
    ),
  );
  byId("key-list").prepend(...rows);
}

import { byId, html } from "./dom.js";

/**
 * Something that the reader can do, by a key or by a button whose data-action names it.
 *
 * @typedef {object} Action
 * @property {string[]} keys as KeyboardEvent.key gives them, in lower case if they are letters, and perhaps after "Ctrl+" or "Ctrl+Shift+". An action named "undo" always has u and Ctrl+z.
 * @property {string} text
 * @property {() => boolean} [applies] whether its keys do anything just now
 * @property {() => void} run
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
/** A control here that kept the focus after the mouse used it would take keys from the player. */
const NEAR_PLAYER = ":is(header, footer, .choices, #search, #race, #repair)";

/** @param {string} key */
const keyName = (key) => KEY_NAMES[key] ?? key.replace(/\b[a-z]$/, (last) => last.toUpperCase());

/**
 * A Mac's Command counts as Ctrl.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Some keyboards type [ and ] with AltGr, which Windows reports as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return key;
  if (event.altKey) return `Alt+${key}`;
  return event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
}

/**
 * Whether the focused control has its own use for the key.
 * @param {Element} control
 * @param {string} key
 */
function belongsTo(control, key) {
  if (key === "Escape" || key === "Ctrl+Enter") return false;
  if (control.matches("button, summary, a, [type=checkbox], [type=file]"))
    return key === "Enter" || (key === " " && !control.matches("a"));
  if (control.matches("[type=range], [type=radio]")) return /^(Arrow|Home|End|Page)/.test(key);
  if (control.matches("select")) return !key.startsWith("Ctrl+");
  return control.matches(":read-write, input, textarea");
}

/** Connects the keys and the buttons to the actions of the view that is shown. */
export class Keys {
  /** @type {Map<string, Action>} */
  #actions = new Map();

  constructor() {
    addEventListener("keydown", (event) => {
      // A field that the browser fills in sends a keydown with no key.
      if (!event.key || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      const key = keyOf(event);
      if (event.target instanceof Element && belongsTo(event.target, key)) return;
      const action = [...this.#actions.values()].find(
        ({ keys, applies }) => keys.includes(key) && applies?.() !== false,
      );
      if (!action) return;
      event.preventDefault();
      // A held Space would switch between play and pause many times.
      if (!event.repeat || key !== " ") action.run();
    });
    let byPointer = false;
    addEventListener("pointerdown", () => (byPointer = true), true);
    addEventListener("keydown", () => (byPointer = false), true);
    for (const [type, controls] of [
      ["click", "button, input"],
      ["change", "input, select"],
    ]) {
      addEventListener(type, ({ target }) => {
        const control = /** @type {Element} */ (target).closest(`${NEAR_PLAYER} :is(${controls})`);
        if (byPointer && control instanceof HTMLElement) control.blur();
      });
    }
    // This comes after the blur, so that a dialog does not hand the focus back to its button.
    addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button[data-action]");
      this.#actions.get(button?.getAttribute("data-action") ?? "")?.run();
    });
  }

  /**
   * Puts these actions in force, labels their buttons, and lists their keys in the help.
   * @param {Record<string, Action>[]} sets of two actions with one key or name, the earlier has it
   */
  bind(...sets) {
    this.#actions.clear();
    for (const [name, action] of sets.flatMap(Object.entries)) {
      const keys = name === "undo" ? [...new Set([...action.keys, "u", "Ctrl+z"])] : action.keys;
      if (!this.#actions.has(name)) this.#actions.set(name, { ...action, keys });
    }
    for (const button of document.querySelectorAll("button[data-action]")) {
      const action = this.#actions.get(button.getAttribute("data-action") ?? "");
      if (button.closest("header")) button.toggleAttribute("hidden", !action);
      if (!action) continue;
      const { keys, text } = action;
      button.setAttribute("title", keys.length > 0 ? `${text} (${keyName(keys[0])})` : text);
      if (button.classList.contains("icon")) button.ariaLabel ??= text;
    }
    const rows = [...this.#actions.values()]
      .filter(({ keys }) => keys.length > 0)
      .map(({ keys, text }) =>
        html(
          "div",
          {},
          html("dt", {}, ...keys.map((key) => html("kbd", {}, keyName(key)))),
          html("dd", {}, text),
        ),
      );
    byId("key-list").replaceChildren(...rows);
  }
}

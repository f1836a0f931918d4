import { find } from "../dom.js";
import { Errand } from "../pace.js";

/** A dialog whose work can be stopped, and ends when it closes. */
export class Dialog {
  #errand = new Errand((message) => this.say(message, "failed"));

  /**
   * @param {HTMLElement} section
   * @param {string} id
   */
  constructor(section, id) {
    this.element = /** @type {HTMLDialogElement} */ (find(section, `#${id}`));
    this.element.addEventListener("cancel", () => this.stop());
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.on("close", () => this.close());
  }

  /**
   * @param {string} name of a button
   * @param {() => void} action
   */
  on(name, action) {
    find(this.element, `button[name=${name}]`).addEventListener("click", action);
  }

  open() {
    if (!this.element.open) this.element.showModal();
  }

  close() {
    this.stop();
    this.element.close();
  }

  stop() {
    this.#errand.stop();
    this.element.dataset.state = "";
    this.element.querySelector("[role=status]")?.replaceChildren();
  }

  /**
   * If the work fails, the dialog says why, and opens to do so.
   * @param {string} text what it says meanwhile
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  start(text, work) {
    this.say(text);
    this.#errand.start(work);
  }

  /**
   * @param {string} text
   * @param {"busy" | "done" | "failed"} state the style sheet shows what goes with it
   */
  say(text, state = "busy") {
    this.element.dataset.state = state;
    find(this.element, "[role=status]").textContent = text;
    if (state !== "busy") this.open();
    // The button that had the focus may be gone.
    const next = this.element.querySelector(`[data-first~=${state}]`);
    if (next instanceof HTMLElement && !this.element.querySelector(":focus:is(textarea)"))
      next.focus();
  }
}

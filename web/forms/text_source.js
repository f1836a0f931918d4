import { counted, find } from "../dom.js";

/** A browser takes too long to lay out more than this in a text box. */
const LONGEST_SHOWN = 20000;
const MOST_FILE_BYTES = 500e6;

/**
 * A text box that also takes a file, whether chosen, dropped or pasted. A picture or a long text is
 * held beside the box.
 */
export class TextSource {
  /** @type {Blob | undefined} */
  #held;
  #box;
  #label;
  #changed;

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed is called after a paste, or when a file has arrived
   */
  constructor(element, changed = () => {}) {
    this.#box = /** @type {HTMLTextAreaElement} */ (find(element, "textarea"));
    this.#label = find(element, ".held");
    this.#changed = changed;
    const picker = /** @type {HTMLInputElement} */ (find(element, "[type=file]"));
    find(element, ".choose").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      await this.take(picker.files?.[0]);
      picker.value = "";
    });
    find(element, ".empty").addEventListener("click", () => this.set(""));
    this.#box.addEventListener("input", () => this.#hold(undefined, ""));
    this.#box.addEventListener("paste", (event) => {
      const data = event.clipboardData;
      const isShort = (data?.getData("text").length ?? 0) <= LONGEST_SHOWN;
      if (isShort && !data?.files.length) setTimeout(changed);
      else this.receive(event, data);
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
  }

  /**
   * Takes what was pasted or dropped, in place of all that was there.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  receive(event, data) {
    if (event.defaultPrevented || !data) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const text = data.types.includes("text/uri-list") && data.files[0] ? "" : data.getData("text");
    this.take(text ? new File([text], "The pasted text") : data.files[0]);
  }

  /** @param {File | undefined} file */
  async take(file) {
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) {
      this.#label.textContent = `${file.name} is past the page's limit of 500 MB.`;
      return;
    }
    const text = file.size <= LONGEST_SHOWN ? await file.text() : undefined;
    // What is not UTF-8, such as a picture, is for the engine to read or refuse.
    const isText = text !== undefined && !/[\0\uFFFD]/.test(text);
    this.set(isText ? text : "");
    if (!isText) this.#hold(file, `${file.name}, ${counted(file.size, "byte")}, is in use.`);
    this.#changed();
  }

  /** @param {string} text */
  set(text) {
    this.#box.value = text;
    this.#hold(undefined, "");
  }

  get isEmpty() {
    return !this.#held && this.#box.value.trim() === "";
  }

  get content() {
    return this.#held ?? new Blob([this.#box.value]);
  }

  /**
   * @param {Blob | undefined} content
   * @param {string} label
   */
  #hold(content, label) {
    this.#held = content;
    this.#label.textContent = label;
  }
}

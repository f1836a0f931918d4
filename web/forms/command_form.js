/** @import { Answer, Engine, RunOptions } from "../engine/engine.js" */
import { find, html } from "../dom.js";
import markup from "./command_form.html";
import "./forms.css";
import { forForm } from "./messages.js";

/**
 * Runs a command with --json. It throws an Error with the engine's message if that refuses.
 * @callback Ask
 * @param {string[]} args
 * @param {RunOptions & { onCase?: (fields: any) => void }} [options] `onCase` gets each object
 * @returns {Promise<Answer>}
 */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const REFUSALS = [2, 4];

/** @param {string} fixedMarkup the page's own, and never a user's text */
const parse = (fixedMarkup) => document.createRange().createContextualFragment(fixedMarkup);

/** @param {Control} control */
const isTicked = (control) => "checked" in control && /checkbox|radio/.test(control.type);

/**
 * A form whose controls are named after a command's options, as `--torus` is, with the progress,
 * the Stop button and the errors of the work that it starts.
 *
 * In a view's markup, <slot name="X"> stands for the template X of command_form.html. An element
 * with data-when="task=count solve" is in use only while the control `task` has one of those values.
 */
export class CommandForm {
  #running = new AbortController();
  #engine;
  #section;
  #form;

  /**
   * @param {HTMLElement} section
   * @param {string} viewMarkup
   * @param {Engine} engine
   * @param {() => void} submit
   */
  constructor(section, viewMarkup, engine, submit) {
    section.classList.add("command");
    section.append(parse(viewMarkup));
    const templates = parse(markup);
    for (let slot; (slot = section.querySelector("slot"));) {
      const template = /** @type {HTMLTemplateElement} */ (templates.getElementById(slot.name));
      slot.replaceWith(template.content.cloneNode(true));
    }
    this.#engine = engine;
    this.#section = section;
    this.#form = /** @type {HTMLFormElement} */ (find(section, "form"));
    this.#form.addEventListener("change", () => this.#showThoseInUse());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      submit();
    });
    this.#showThoseInUse();
    this.result = find(section, ".result");
    this.actions = {
      run: { keys: ["Ctrl+Enter"], text: "Run", run: submit },
      stop: { keys: ["Escape"], text: "Stop", run: () => this.stop() },
    };
  }

  /**
   * The value of a control that is in use, or else "".
   * @param {string} name
   */
  value(name) {
    return String(new FormData(this.#form).get(name) ?? "");
  }

  /** The options that the controls within a part of the form give. */
  options(part = "form") {
    return this.#controls(part)
      .filter(({ name }) => name.startsWith("--") && this.value(name) !== "")
      .map((control) => (isTicked(control) ? control.name : `${control.name}=${control.value}`));
  }

  /** What a link needs to fill the form in again. */
  toLink() {
    const fields = [...new FormData(this.#form)].filter(([, value]) => value !== "");
    return Object.fromEntries(fields.map(([name, value]) => [name.replace("--", ""), `${value}`]));
  }

  /**
   * @param {URLSearchParams} link
   * @returns {boolean} whether the form has a place for every value
   */
  fill(link) {
    const controls = /** @type {NodeListOf<Control>} */ (this.#form.querySelectorAll("[name]"));
    const unused = new Set([...link.keys()].filter((key) => key !== "view"));
    for (const control of controls) {
      const key = control.name.replace("--", "");
      const value = link.get(key);
      if (control instanceof HTMLInputElement && isTicked(control)) {
        control.checked = value === null ? control.defaultChecked : value === control.value;
      } else {
        control.value = value ?? ("defaultValue" in control ? control.defaultValue : "");
      }
      if (control.value === value) unused.delete(key);
    }
    this.#showThoseInUse();
    if (unused.size > 0) this.fail(`The link is damaged: see its “${[...unused].join("”, “")}”.`);
    return unused.size === 0;
  }

  /**
   * Stops any earlier work, and does this.
   * @param {(ask: Ask) => Promise<void>} work it shows what it finds in `result`
   */
  async run(work) {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    this.result.replaceChildren();
    this.#showWork(true, "");
    find(this.#section, ".outcome").scrollIntoView({ block: "nearest" });
    try {
      await work((args, options) => this.#ask(args, options, signal));
    } catch (error) {
      if (!signal.aborted) this.fail(forForm(/** @type {Error} */ (error).message, this.#form));
    }
    if (signal.aborted) return;
    this.#running.abort();
    this.#showWork(false, "");
  }

  stop(reason = "Stopped.") {
    if (find(this.#section, ".working").hidden) return;
    this.#running.abort();
    this.#showWork(false, reason);
  }

  /** @param {string} text */
  fail(text) {
    this.result.prepend(html("p", { class: "failure", role: "alert" }, text));
  }

  /**
   * @param {string[]} args
   * @param {Parameters<Ask>[1]} options
   * @param {AbortSignal} signal
   */
  async #ask([command, ...args], { onCase, ...options } = {}, signal) {
    const answer = await this.#engine.run([command, ...(onCase ? ["--json"] : []), ...args], {
      onProgress: ({ fraction, text }) => {
        find(this.#section, "progress").setAttribute("value", String(fraction));
        const percent = `${Math.floor(100 * (fraction ?? 0))}%`;
        find(this.#section, ".working span").textContent = [percent, text]
          .filter(Boolean)
          .join(", ");
      },
      onOutput:
        onCase &&
        ((text) => {
          for (const line of text.trimEnd().split("\n")) {
            if (!signal.aborted) onCase(JSON.parse(line));
          }
        }),
      ...options,
      signal: options.signal ? AbortSignal.any([signal, options.signal]) : signal,
    });
    if (!REFUSALS.includes(answer.code)) return answer;
    throw new Error(answer.errors.trimEnd().split("\n").at(-1), { cause: answer });
  }

  /**
   * @param {boolean} isWorking
   * @param {string} status
   */
  #showWork(isWorking, status) {
    const working = find(this.#section, ".working");
    if (working.contains(document.activeElement)) this.result.focus({ preventScroll: true });
    working.hidden = !isWorking;
    find(working, "progress").removeAttribute("value");
    find(working, "span").textContent = "Working…";
    find(this.#section, ".stopped").textContent = status;
    this.result.ariaBusy = String(isWorking);
  }

  /** @param {string} part */
  #controls(part) {
    const found = this.#section.querySelectorAll(`${part} [name]:enabled`);
    return /** @type {Control[]} */ ([...found]);
  }

  #showThoseInUse() {
    for (const part of this.#form.querySelectorAll("[data-when]")) {
      const [name, values] = (part.getAttribute("data-when") ?? "").split("=");
      const isIdle = !values.split(" ").includes(this.value(name));
      part.toggleAttribute("hidden", isIdle);
      part.toggleAttribute("disabled", isIdle);
    }
  }
}

/** @import { Action } from "./keys.js" */
import { Address } from "./address.js";
import { byId, find, html } from "./dom.js";
import { Keys } from "./keys.js";
import { toast } from "./toast.js";

/**
 * What shows one view, or several that share a state.
 *
 * @typedef {object} Screen
 * @property {{ name: string, title: string, blurb: string }[]} views one with no title gets no tab
 * @property {(view?: string) => string} link from its #: to what is shown, or to one of its views as that was left
 * @property {(params: URLSearchParams) => void} show
 * @property {() => void} hide
 * @property {() => Record<string, Action>} actions those of the view that is shown
 */

/** Shows the view that the address or the reader asks for. */
export class Navigation {
  address = new Address(
    () => this.#shown?.link() ?? location.hash,
    (hash) => this.#show(hash),
  );
  #keys = new Keys();
  /** @type {Screen[]} */
  #screens = [];
  /** @type {Screen | undefined} */
  #shown;
  /** @type {Record<string, Action>} */
  #everywhere = {};

  /**
   * @param {Screen[]} screens the first gets an empty link, and the last any that no other knows
   * @param {Record<string, Action>} actions those of every view
   */
  open(screens, actions) {
    this.#screens = screens;
    const tabs = screens.flatMap((screen) => screen.views).filter((view) => view.title);
    const nav = find(document, "nav");
    tabs.forEach(({ name, title }, index) => {
      nav.append(html("button", { type: "button", "data-view": name }, title));
      const run = () => this.go(name);
      this.#everywhere[`view ${name}`] = { keys: [String(index + 1)], text: title, run };
    });
    Object.assign(this.#everywhere, actions);
    addEventListener("click", (event) => {
      const tab = /** @type {Element} */ (event.target).closest(":is(a, button)[data-view]");
      if (!tab || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.go(tab.getAttribute("data-view") ?? "");
    });
    this.#show(Address.opening());
  }

  /** @param {string} view */
  go(view) {
    if (view === document.body.dataset.view) return;
    const hash = this.#screenOf(view).link(view);
    this.address.leaveFor(hash);
    this.#show(hash);
  }

  /**
   * Makes a view's section and tab the current ones.
   * @param {string} view
   */
  reveal(view) {
    if (view === document.body.dataset.view) return;
    document.body.dataset.view = view;
    for (const section of document.querySelectorAll("main > section")) {
      section.toggleAttribute("hidden", section.id !== view);
    }
    for (const tab of find(document, "nav").children) {
      tab.ariaPressed = String(tab.getAttribute("data-view") === view);
    }
    const { title, blurb = "" } =
      this.#screenOf(view).views.find(({ name }) => name === view) ?? {};
    document.title = title ? `${title} · N-queens` : "N-queens";
    byId("help-view").textContent = title ? `${title}: ${blurb}` : "";
    scrollTo(0, 0);
    this.#bindKeys();
  }

  async copyLink() {
    const link = this.address.write();
    try {
      await navigator.clipboard.writeText(link);
      toast("Copied the link");
    } catch {
      toast("The link is in the address bar");
    }
  }

  /** @param {string | null} view */
  #screenOf(view) {
    const owner = this.#screens.find(({ views }) => views.some(({ name }) => name === view));
    return owner ?? this.#screens[this.#screens.length - 1];
  }

  /** @param {string} hash */
  #show(hash) {
    const params = new URLSearchParams(hash.slice(1));
    const screen = params.size > 0 ? this.#screenOf(params.get("view")) : this.#screens[0];
    if (screen !== this.#shown) this.#shown?.hide();
    this.#shown = screen;
    byId("notice").replaceChildren();
    if (screen.views.length === 1) this.reveal(screen.views[0].name);
    screen.show(params);
    this.#bindKeys();
  }

  #bindKeys() {
    this.#keys.bind(this.#shown?.actions() ?? {}, this.#everywhere);
  }
}

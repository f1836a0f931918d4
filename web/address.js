import { recall, remember } from "./storage.js";

/** Browsers limit how often a page may rewrite its address. */
const WRITE_INTERVAL_MS = 350;

/** Keeps the browser's address and history in step with the page. */
export class Address {
  #timer = 0;
  #current;

  /**
   * @param {() => string} current the link to what is shown, from its #
   * @param {(hash: string) => void} show called when the reader goes back, or enters an address
   */
  constructor(current, show) {
    this.#current = current;
    addEventListener("popstate", () => {
      this.#cancel();
      show(location.hash);
    });
    // While the search plays, the address lags by some steps.
    addEventListener("pagehide", () =>
      remember("sessionStorage", "left", JSON.stringify([location.href, current()])),
    );
  }

  /** Where the page opens. After a reload, that is the very step that it left. */
  static opening() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const [address, hash] = JSON.parse(recall("sessionStorage", "left") ?? "[]");
    const isSamePage = address?.split("#")[0] === location.href.split("#")[0];
    return navigation?.type === "reload" && isSamePage ? hash : location.hash;
  }

  /** Writes the current place soon. */
  update() {
    this.#timer ||= setTimeout(() => this.write(), WRITE_INTERVAL_MS);
  }

  /** Writes it now, and returns the whole address. */
  write() {
    this.#cancel();
    history.replaceState(null, "", this.#current());
    return location.href;
  }

  /**
   * Makes the current place the one that Back returns to.
   * @param {string} next
   */
  leaveFor(next) {
    this.write();
    history.pushState(null, "", next);
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}

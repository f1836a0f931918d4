/** For the tests of dist/nqueens.html, which scripts/web builds. */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const PAGE = pathToFileURL(resolve("dist/nqueens.html")).href;

/** Runs a command on the open page's engine. */
export const run = (page, args, options = {}) =>
  page.evaluate(([args, options]) => globalThis.nqueens.run(args, options), [args, options]);

/** Waits for the work of Check or Count to end, and returns the text of its result. */
export const result = (page) =>
  page.locator("section:not([hidden]) .result[aria-busy=false]").innerText({ timeout: 120000 });

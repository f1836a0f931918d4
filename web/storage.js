/** What the page remembers between visits. A browser may refuse that, and then it is forgotten. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(`nqueens-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(`nqueens-${name}`, value);
  } catch {
    // Nothing depends on it.
  }
}

/** Turns the engine's messages, which speak of a command line, into ones that speak of a form. */

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
/** An option, and the word after it, which may be its value. */
const OPTION = /(--[a-z-]+)(?: ([\w-]+))?/g;
const COMMAND_LINE = /\b(nqueens|verify|list) /;
const PLACEHOLDER = /^[A-Z]+$/;

/** @param {string} text */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/**
 * The control that gives an option, if it is in use.
 * @param {HTMLFormElement} form
 * @param {string} option
 */
const controlFor = (form, option) => form.querySelector(`[name="${option}"]:enabled`);

/**
 * Puts the label of each option's control in its place, and unfolds that control.
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function withLabels(form, text) {
  return text.replace(OPTION, (_, option, word = "") => {
    const control = controlFor(form, option);
    control?.closest("details")?.setAttribute("open", "");
    const label = control?.closest("label")?.querySelector("span")?.textContent ?? option.slice(2);
    const choice = control?.querySelector(`option[value="${word}"]`);
    if (word && choice) return `“${label}: ${choice.textContent}”`;
    return `“${label}”${word && !PLACEHOLDER.test(word) ? ` ${word}` : ""}`;
  });
}

/**
 * A message states a fact, and may add advice after a semicolon. Advice that the form has no
 * control for is left out.
 * @param {string} message
 * @param {HTMLFormElement} form
 */
export function forForm(message, form) {
  const named = message
    .replace(/^nqueens: (standard input, )?/, "")
    .replace(/^standard input/, "the text")
    .replace(/^"board"/, "your board");
  // What is quoted is the user's own text, which must stay as it is.
  /** @type {string[]} */
  const quotes = [];
  const [fact, ...advice] = named.replace(QUOTED, (quote) => `"${quotes.push(quote)}"`).split("; ");
  const canFollow = (/** @type {string} */ way) =>
    !COMMAND_LINE.test(way) &&
    [...way.matchAll(OPTION)].every(([, option]) => controlFor(form, option));
  const kept = advice.map((ways) => ways.split(", or ").filter(canFollow).join(", or "));
  const text = withLabels(form, [fact, ...kept.filter(Boolean)].join("; "));
  return sentence(text.replace(/"(\d+)"/g, (_, place) => quotes[place - 1]));
}

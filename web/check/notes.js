/** How each line was read, as verify --explain says it. */
import { button, digits, html } from "../dom.js";
import { table } from "../forms/parts.js";

/** @typedef {{ line: number, text: string, reading: string }} Note */

const NOTE = /^nqueens: (?:standard input, )?line (\d+)(?: \("(.*)"(\.*)\))?: (.*)$/gm;
const ROWS_AT_A_TIME = 200;

/**
 * @param {string} errors
 * @returns {Note[]}
 */
export function notesIn(errors) {
  return [...errors.matchAll(NOTE)].map(([, line, text = "", dots, reading]) => ({
    line: Number(line),
    text:
      text.replace(/\\([\\"t])/g, (_, sign) => (sign === "t" ? "\t" : sign)) + (dots ? "…" : ""),
    reading,
  }));
}

/**
 * @param {HTMLElement} result
 * @param {Note[]} notes
 */
export function showNotes(result, notes) {
  const rows = table("How each line was read", ["Line", "Text", "Read as"]);
  const more = button("Show more lines", showMore);
  let shown = 0;
  function showMore() {
    for (const { line, text, reading } of notes.slice(shown, (shown += ROWS_AT_A_TIME))) {
      rows.add(digits(line), html("code", {}, text), reading);
    }
    more.hidden = shown >= notes.length;
  }
  showMore();
  const heading = html("h2", {}, "How each line was read");
  const parts = [heading, rows.element, html("div", { class: "row" }, more)];
  result.append(html("article", { class: "case notes", "aria-live": "off" }, ...parts));
}

/** @import { Child } from "../dom.js" */
/** @import { Problem } from "../forms/picture.js" */
import { html } from "../dom.js";
import { sentence } from "../forms/messages.js";
import { headline } from "../forms/parts.js";
import { canDraw, drawProblem, problemOf, squaresFrom } from "../forms/picture.js";

/**
 * @param {boolean} isRight
 * @param {string} text
 */
export function verdict(isRight, text) {
  const mark = html("span", { class: isRight ? "good" : "bad" }, isRight ? "✓ " : "✕ ");
  mark.ariaHidden = "true";
  return headline(mark, text);
}

/**
 * @param {string} caption
 * @param {any} checked what verify --json --explain says of the board, if it could be read
 * @param {Problem} [board] the one to obey
 */
export function figure(caption, checked, board) {
  const shown = html("figure", {}, html("figcaption", {}, sentence(caption)));
  const own = checked?.queens && problemOf(checked);
  if (!own || !canDraw(own)) return shown;
  const problem = board && board.rows === own.rows && board.columns === own.columns ? board : own;
  const { queens, at_fault: atFault, coordinates } = checked;
  const marks = { queens: squaresFrom(queens), atFault: squaresFrom(atFault), coordinates };
  shown.prepend(drawProblem(problem, marks));
  return shown;
}

/**
 * @param {string} heading
 * @param {Child[]} figures
 */
export const gallery = (heading, figures) =>
  html(
    "article",
    { class: "case" },
    html("h2", {}, heading),
    html("div", { class: "figures" }, ...figures),
  );

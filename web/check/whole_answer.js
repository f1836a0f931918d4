/** Judges an output that should hold every solution, their total, or both. */

/** @import { Note } from "./notes.js" */
/** @import { Request } from "./view.js" */
import { html } from "../dom.js";
import { sentence } from "../forms/messages.js";
import { grouped, remark } from "../forms/parts.js";
import { problemOf } from "../forms/picture.js";
import { figure, gallery, verdict } from "./figures.js";
import { notesIn } from "./notes.js";

const KINDS = { invalid: "Invalid", repeated: "Repeated", missing: "Missing" };

/** A report names a board by its line, by its columns, or by both, and may add a reason. */
const EXAMPLE = /^(?:line (\d+))?(?:(?:^| \()([\d.+ ]+)(?:\)|$))?(?:: (.*))?/;
/** Enough for the first boards of an output, and for every line that has a note. */
const START_BYTES = 2 ** 20;

/**
 * The first board that verify finds in a text, and that passes a test.
 * @param {Request} request
 * @param {string[]} args
 * @param {string | Blob} input
 * @param {(checked: any) => boolean} isWanted
 * @param {RegExp} harmless the refusals that mean only that there is no such board
 */
async function findBoard({ verify }, args, input, isWanted, harmless = /^/) {
  /** @type {any} */
  let found;
  const onCase = (/** @type {any} */ checked) => {
    if (isWanted(checked)) found ??= checked;
  };
  await verify(args, { input, onCase }).catch((error) => {
    if (!error.cause || !(found || harmless.test(error.message))) throw error;
  });
  return found;
}

/** @param {{ n: number, columns?: number }} fields */
function sizeOf(fields) {
  const { rows, columns } = problemOf(fields);
  return `${rows}x${columns}`;
}

/**
 * The size of the form or of the board to obey; otherwise, that of the output's first board.
 * @param {Request} request
 */
async function sizeOptions(request) {
  if (request.size) return [`--size=${request.size}`];
  if (request.board) return [];
  const start = request.output.slice(0, START_BYTES / 16);
  const isBoard = (/** @type {any} */ checked) => checked.valid !== null;
  const first = await findBoard(request, request.reading, start, isBoard, /only a total/);
  if (!first) throw new Error("the output does not show the board's size; give it with --size N");
  return [`--size=${sizeOf(first)}`];
}

/**
 * Reads one of a report's examples again, to learn where its queens stand. A board is taken only if
 * it gets the verdict that the report gave it.
 * @param {Request} request
 * @param {string} size
 * @param {Note[]} notes
 * @param {string} example
 */
async function boardOf(request, size, notes, example) {
  const [, line, columns, reason] = EXAMPLE.exec(example) ?? [];
  const earlier = notes.filter((note) => note.line <= Number(line ?? Infinity));
  const noted = earlier.findLast((note) => / from [01]/.test(note.reading));
  const base = request.base || (noted?.reading.includes(" from 0") ? "0" : "1");
  const args = [`--size=${size}`, `--base=${base}`];
  if (columns) {
    const isAlike = (/** @type {any} */ checked) => checked.valid === !reason;
    const checked = await findBoard(request, args, columns, isAlike);
    // The reason may name chess squares, though the columns are numbers.
    const isChess = /as (squares|fen)/.test(earlier.at(-1)?.reading ?? "");
    return checked && (isChess ? { ...checked, coordinates: "chess" } : checked);
  }
  const last = Number(/to line (\d+)/.exec(earlier.at(-1)?.reading ?? "")?.[1] ?? line);
  const start = await request.output.slice(0, START_BYTES).text();
  const lines = start.split(/\r\n?|\n/, last).slice(Number(line) - 1);
  const reading = request.reading.filter((option) => !option.startsWith("--base"));
  const isSame = (/** @type {any} */ checked) => checked.reason === reason;
  return findBoard(request, [...args, ...reading], lines.join("\n"), isSame);
}

/** @param {any} report */
function summary(report) {
  const { rows, columns } = problemOf(report);
  const noun = report.count === "1" ? "solution" : "solutions";
  const listed = `${grouped(report.listed)} board${report.listed === "1" ? "" : "s"}`;
  const total = report.total === null ? "no total" : `a total of ${grouped(report.total)}`;
  const lacks = [report.lacks_list && "the list", report.lacks_total && "the total"].filter(
    Boolean,
  );
  return [
    `This board of ${rows} × ${columns} has ${grouped(report.count)} ${noun}.`,
    `The output lists ${listed}, and gives ${total}.`,
    lacks.length > 0 ? `It must hold ${lacks.join(" and ")}.` : "",
    report.listed === "1" && report.missing !== "0" && report.invalid === "0"
      ? "If one solution is all that you want, choose “Any solutions”."
      : "",
  ].join(" ");
}

/** @param {any} report */
function faultsOf(report) {
  const faults = Object.keys(KINDS)
    .filter((kind) => report[kind] !== "0")
    .map((kind) => `${grouped(report[kind])} ${kind}`);
  if (report.total !== null && report.total !== report.count) faults.push("a wrong total");
  if (report.lacks_list) faults.push("no list");
  if (report.lacks_total) faults.push("no total");
  return faults.join(", ");
}

/** @param {string[]} causes */
function likelyCauses(causes) {
  const heading = causes.length === 1 ? "Likely cause" : "Each of these would give this output";
  const items = causes.map((cause) => html("p", {}, sentence(cause)));
  return html("div", { class: "causes" }, html("h2", {}, heading), ...items);
}

/**
 * @param {Request} request
 * @returns {Promise<string>} the engine's notes
 */
export async function judgeWhole(request) {
  const { result, output, reading, requirement } = request;
  /** @type {any} */
  let report;
  const args = ["--all", ...reading, ...requirement, ...(await sizeOptions(request))];
  const onCase = (/** @type {any} */ fields) => (report = fields);
  const { errors } = await request.verify(args, { input: output, onCase });
  result.append(
    verdict(report.correct, report.correct ? "Correct" : `Wrong: ${faultsOf(report)}`),
    remark(summary(report)),
  );
  if (report.likely_causes.length > 0) result.append(likelyCauses(report.likely_causes));
  const notes = notesIn(errors);
  for (const [kind, heading] of Object.entries(KINDS)) {
    const figures = [];
    for (const example of report[`first_${kind}`]) {
      const checked = await boardOf(request, sizeOf(report), notes, example);
      figures.push(figure(example, checked, request.board));
    }
    const some = String(figures.length) === report[kind] ? "" : `: the first ${figures.length}`;
    if (figures.length > 0) result.append(gallery(heading + some, figures));
  }
  return errors;
}

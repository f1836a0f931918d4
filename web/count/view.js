/** @import { AddedView, Frame } from "../added_view.js" */
/** @import { Ask } from "../forms/command_form.js" */
/** @import { Problem } from "../forms/picture.js" */
import { digits, find } from "../dom.js";
import { CommandForm } from "../forms/command_form.js";
import { problemOf } from "../forms/picture.js";
import { TextSource } from "../forms/text_source.js";
import { showCounts, showEstimates, showSolutions } from "./answers.js";
import { showHeatMaps } from "./heat_map.js";
import { runTrials } from "./trials.js";
import "./view.css";
import markup from "./view.html";

/**
 * What a task is given.
 *
 * @typedef {object} Request
 * @property {HTMLElement} result
 * @property {Frame} frame
 * @property {(args: string[], options?: Parameters<Ask>[1]) => ReturnType<Ask>} ask adds the form's board and options
 * @property {(args: string[], most: number, show: (fields: any, problem: Problem) => void) => Promise<void>} forEachCase
 * @property {boolean} isUnique
 * @property {boolean} hasSeed
 * @property {number} base the number of the first row and column in an answer
 */

/** @type {Record<string, (request: Request) => Promise<void>>} */
const TASKS = {
  count: showCounts,
  heat: showHeatMaps,
  solve: (request) => showSolutions(request, "solve"),
  estimate: showEstimates,
  sample: (request) => showSolutions(request, "sample"),
  trials: runTrials,
};

/** Past these, a board goes without its picture. */
const MOST_BOARDS_READ = 1000;

/**
 * The user's boards as the engine reads them. Any refusal is left for the task to report.
 * @param {Ask} ask
 * @param {string[]} args
 * @param {Record<string, Blob>} files
 */
async function readBoards(ask, args, files) {
  /** @type {Problem[]} */
  const boards = [];
  const enough = new AbortController();
  const onCase = (/** @type {any} */ fields) => {
    if (boards.push(problemOf(fields)) === MOST_BOARDS_READ) enough.abort();
  };
  await ask(["convert", ...args], { files, onCase, signal: enough.signal }).catch(() => {});
  return boards;
}

/** @type {AddedView} */
export const view = {
  name: "count",
  title: "Count",
  blurb: "Count, solve or estimate any board or variant, and measure the methods that can fail.",
  mount(section, engine, frame) {
    const form = new CommandForm(section, markup, engine, submit);
    const board = new TextSource(find(section, ".own-board"));
    let shownLink = String(new URLSearchParams({ view: view.name }));

    /** @param {Ask} ask */
    async function work(ask) {
      const isOwn = form.value("start") === "own";
      const sizes = form.value("sizes").replaceAll("×", "x");
      const operands = ["--", ...(isOwn ? ["board"] : (sizes.match(/[^\s,]+/g) ?? []))];
      if (isOwn ? board.isEmpty : operands.length === 1) {
        throw new Error(isOwn ? "type, paste or drop your board" : "give a size, such as 8");
      }
      const files = { board: board.content };
      const options = form.options();
      const reading = [...form.options(".reading"), ...form.options(".rules"), ...operands];
      /** @type {Request} */
      const request = {
        result: form.result,
        frame,
        isUnique: form.value("--unique") !== "",
        hasSeed: form.value("--seed") !== "",
        base: Number(form.value("--base") || 1),
        ask: (args, more) => ask([...args, ...options, ...operands], { files, ...more }),
        async forEachCase(args, most, show) {
          const boards = isOwn ? await readBoards(ask, reading, files) : [];
          let cases = 0;
          const onCase = (/** @type {any} */ fields) => {
            if (cases === most) form.stop(`Stopped: the page shows ${digits(most)} at a time.`);
            else show(fields, boards[cases++] ?? problemOf(fields));
          };
          await request.ask(args, { onCase });
        },
      };
      await TASKS[form.value("task")](request);
    }

    function submit() {
      const link = form.toLink();
      frame.setLink(link);
      shownLink = String(new URLSearchParams({ view: view.name, ...link }));
      form.run(work);
    }

    return {
      show(link) {
        if (String(link) === shownLink) return;
        shownLink = String(link);
        board.set("");
        if (form.fill(link) && link.size > 1) form.run(work);
      },
      hide() {},
      actions: form.actions,
    };
  },
};

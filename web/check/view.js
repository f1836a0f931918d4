/** @import { AddedView } from "../added_view.js" */
/** @import { Ask } from "../forms/command_form.js" */
/** @import { Problem } from "../forms/picture.js" */
import { find } from "../dom.js";
import { CommandForm } from "../forms/command_form.js";
import { problemOf } from "../forms/picture.js";
import { TextSource } from "../forms/text_source.js";
import { judgeEach } from "./each_board.js";
import { notesIn, showNotes } from "./notes.js";
import "./view.css";
import markup from "./view.html";
import { judgeWhole } from "./whole_answer.js";

/**
 * What is to be checked.
 *
 * @typedef {object} Request
 * @property {HTMLElement} result
 * @property {Blob} output
 * @property {Problem | undefined} board the one to obey, if the user gave one
 * @property {string} size that of the form, or ""
 * @property {string} base likewise
 * @property {(args: string[], options: Parameters<Ask>[1]) => ReturnType<Ask>} verify adds the board and its rules
 * @property {string[]} reading the options that say how the output is written
 * @property {string[]} requirement
 */

/** What a program prints if it tests only one of the two diagonals. */
const EXAMPLE = `Solutions of the 4-queens problem
[0, 1, 2, 3]
[0, 2, 3, 1]
[0, 3, 1, 2]
[1, 2, 0, 3]
[1, 3, 0, 2]
[2, 0, 1, 3]
[2, 0, 3, 1]
Total: 7
`;

/**
 * @param {Ask} ask
 * @param {string[]} options
 * @param {Record<string, Blob>} files
 * @returns {Promise<Problem[]>}
 */
async function readBoards(ask, options, files) {
  /** @type {Problem[]} */
  const boards = [];
  const onCase = (/** @type {any} */ fields) => boards.push(problemOf(fields));
  await ask(["convert", ...options, "board"], { files, onCase });
  return boards;
}

/** @type {AddedView} */
export const view = {
  name: "check",
  title: "Check",
  blurb: "Paste your program's output, and see whether it is right, and if not, why.",
  mount(section, engine) {
    const form = new CommandForm(section, markup, engine, submit);
    const output = new TextSource(find(section, ".output"), submit);
    const board = new TextSource(find(section, ".own-board"));

    /** @param {Ask} ask */
    async function work(ask) {
      if (output.isEmpty) throw new Error("paste or drop your program's output first");
      const size = form.value("--size").trim().replace("×", "x");
      const rules = form.options(".rules");
      const reading = form.options(".reading");
      const files = { board: board.content };
      const ofBoard = [...rules, ...reading, ...(size ? [`--size=${size}`] : [])];
      const boards = board.isEmpty ? [] : await readBoards(ask, ofBoard, files);
      if (boards.length > 0) rules.push(boards[0].regions ? "--regions=board" : "--board=board");
      /** @type {Request} */
      const request = {
        result: form.result,
        output: output.content,
        board: boards.length === 1 ? boards[0] : undefined,
        size,
        base: form.value("--base"),
        reading,
        requirement: form.options("[data-when]"),
        verify: (args, more) => ask(["verify", "--explain", ...rules, ...args], { files, ...more }),
      };
      const judge = form.value("holds") === "all" ? judgeWhole : judgeEach;
      try {
        showNotes(form.result, notesIn(await judge(request)));
      } catch (error) {
        // How the lines before a refusal were read often shows why it came.
        const { errors = "" } = Object(/** @type {Error} */ (error).cause);
        const notes = notesIn(errors).slice(0, -1);
        if (notes.length > 0) showNotes(form.result, notes);
        throw error;
      }
    }

    function submit() {
      form.run(work);
    }

    function showExample() {
      form.fill(new URLSearchParams());
      board.set("");
      output.set(EXAMPLE);
      submit();
    }

    /** @param {ClipboardEvent | DragEvent} event */
    function receiveAnywhere(event) {
      if (event.target instanceof Element && event.target.matches("input, textarea")) return;
      output.receive(event, "clipboardData" in event ? event.clipboardData : event.dataTransfer);
    }

    let shown = new AbortController();
    return {
      show() {
        shown.abort();
        const { signal } = (shown = new AbortController());
        addEventListener("paste", receiveAnywhere, { signal });
        addEventListener("drop", receiveAnywhere, { signal });
        addEventListener("dragover", (event) => event.preventDefault(), { signal });
      },
      hide: () => shown.abort(),
      actions: {
        ...form.actions,
        example: { keys: [], text: "Check a faulty program's output", run: showExample },
      },
    };
  },
};

/**
 * Runs commands. Each gets a new instance of the module, so that it starts as a new process would.
 *
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {string[]} args
 * @property {Content} input
 * @property {Record<string, Content>} files
 * @property {boolean} wantsProgress
 *
 * @typedef {{ output: string } | { progress: Progress } | { code: number, errors: string }} Report
 */

/** @import { FileSystem } from "built:engine.mjs" */
/** @import { Content, Progress } from "./engine.js" */
import createProgram from "built:engine.mjs";

const SYSTEM_FAILURE = 4;

// More than these would hold up the page that receives it.
const LONGEST_LINE = 2 ** 23;
const MOST_ERRORS_LENGTH = 2 ** 20;
const PROMPT_MESSAGES = 1000;
const BATCH_LENGTH = 2 ** 14;

/** As apps/common/progress_bar.cpp draws it on a terminal, after a carriage return. */
const PROGRESS_BAR = /^\r\[[#.]+\] +([\d.]+)% *([ -~]*)/;

/** @param {Report} report */
const send = (report) => postMessage(report);

/**
 * Turns a standard stream into a function that gets its text.
 * @param {FileSystem} fs
 * @param {number} descriptor
 * @param {(text: string) => void} receive
 */
function capture(fs, descriptor, receive) {
  const decoder = new TextDecoder();
  const stream = fs.getStream(descriptor);
  stream.stream_ops = {
    write(_, memory, start, length) {
      receive(decoder.decode(memory.subarray(start, start + length), { stream: true }));
      return length;
    },
  };
  return stream;
}

/** Sends standard output in whole lines: the first at once, and a flood of them in batches. */
class Lines {
  #whole = "";
  #unfinished = "";
  #sent = 0;

  /** @param {string} text */
  add(text) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) this.#whole += this.#unfinished + text.slice(0, end);
    this.#unfinished = (end > 0 ? "" : this.#unfinished) + text.slice(end);
    if (this.#unfinished.length > LONGEST_LINE) {
      throw new Error("the answer is too long for a page; the program can write it to a file");
    }
    if (this.#sent < PROMPT_MESSAGES || this.#whole.length > BATCH_LENGTH) this.#send();
  }

  end() {
    this.#whole += this.#unfinished;
    this.#send();
  }

  #send() {
    if (!this.#whole) return;
    send({ output: this.#whole });
    this.#whole = "";
    this.#sent++;
  }
}

/** @param {Job} job */
async function run({ module, args, input, files, wantsProgress }) {
  const { FS: fs, callMain } = await createProgram({
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(module, imports)),
    locateFile: String,
  });
  fs.chdir("/tmp");
  for (const [name, content] of Object.entries(files)) fs.writeFile(name, await bytesOf(content));
  fs.writeFile("/input", await bytesOf(input));
  // A file that is opened takes the lowest free descriptor.
  fs.close(fs.getStream(0));
  fs.open("/input", "r");

  const lines = new Lines();
  capture(fs, 1, (text) => lines.add(text)).tty = undefined;

  // The program writes each message at once, and draws its progress only on a terminal.
  let errors = "";
  let lastError = "";
  capture(fs, 2, (text) => {
    const bar = PROGRESS_BAR.exec(text);
    if (bar) send({ progress: { fraction: Number(bar[1]) / 100, text: bar[2].trim() } });
    if (text === "" || text.startsWith("\r")) return;
    if (errors.length < MOST_ERRORS_LENGTH) errors += text;
    else lastError = text;
  }).tty = wantsProgress ? { ops: { ioctl_tiocgwinsz: () => [24, 200] } } : undefined;

  const code = callMain([...args]);
  lines.end();
  return { code, errors: errors + lastError };
}

/** @param {Content} content */
async function bytesOf(content) {
  if (content instanceof Blob) return new Uint8Array(await content.arrayBuffer());
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

onmessage = ({ data }) =>
  run(data).then(send, (error) =>
    send({ code: SYSTEM_FAILURE, errors: `nqueens: ${error.message}\n` }),
  );

/**
 * The engine is the command line's own commands, compiled to WebAssembly. Each run has a worker to
 * itself, so a long one holds up neither the page nor another run, and can be ended at any moment.
 *
 * @typedef {object} Engine
 * @property {(args: string[], options?: RunOptions) => Promise<Answer>} run
 *
 * @typedef {object} RunOptions
 * @property {Content} [input] standard input
 * @property {Record<string, Content>} [files] readable by these names
 * @property {(text: string) => void} [onOutput] gets whole lines as they come; then `output` is ""
 * @property {(progress: Progress) => void} [onProgress] with it, `errors` also has a terminal's hints
 * @property {AbortSignal} [signal] ends the run, which then rejects with the signal's reason
 *
 * @typedef {string | Uint8Array | Blob} Content
 * @typedef {{ fraction: number | null, text: string }} Progress
 *
 * @typedef {object} Answer
 * @property {number} code the exit code
 * @property {string} output
 * @property {string} errors the first megabyte of standard error, and its last line
 */

/** @import { Job, Report } from "./worker.js" */

/** A new worker takes longer to start than most runs do. */
const MOST_IDLE_WORKERS = 2;

/**
 * @param {Worker} worker
 * @param {Job} job
 * @param {RunOptions} options
 * @returns {Promise<Answer>}
 */
function runOn(worker, job, { onOutput, onProgress, signal }) {
  const listening = new AbortController();
  const whileRunning = { signal: listening.signal };
  let output = "";
  return new Promise((resolve, reject) => {
    const receive = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("code" in data) resolve({ ...data, output });
      else if (onOutput) onOutput(data.output);
      else output += data.output;
    };
    worker.addEventListener("message", receive, whileRunning);
    worker.addEventListener("error", ({ message }) => reject(new Error(message)), whileRunning);
    signal?.addEventListener("abort", () => reject(signal.reason), whileRunning);
    worker.postMessage(job);
  }).finally(() => listening.abort());
}

/**
 * @param {Promise<ArrayBuffer>} code the module
 * @param {string} workerSource worker.js, bundled
 * @returns {Engine}
 */
export function startEngine(code, workerSource) {
  const compiled = code.then(WebAssembly.compile).catch(() => undefined);
  const script = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const idle = [new Worker(script)];
  return {
    async run(args, options = {}) {
      const { input = "", files = {}, onProgress, signal } = options;
      const module = await compiled;
      signal?.throwIfAborted();
      if (!module) {
        const errors = "nqueens: this browser cannot run the engine; use a newer one\n";
        return { code: 4, output: "", errors };
      }
      const worker = idle.pop() ?? new Worker(script);
      const job = { module, args, input, files, wantsProgress: onProgress !== undefined };
      try {
        const answer = await runOn(worker, job, options);
        if (idle.length < MOST_IDLE_WORKERS) idle.push(worker);
        else worker.terminate();
        return answer;
      } catch (error) {
        worker.terminate();
        throw error;
      }
    },
  };
}

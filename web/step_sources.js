/** Where a search's steps come from: the page's own methods, or the engine's trace. */

/** @import { Method } from "./data.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Board } from "./position.js" */
/** @import { Kind } from "./step.js" */
/** @import { Moment } from "./stretch.js" */
import { clamp } from "./dom.js";
import { backtrack, permute } from "./methods.js";
import { gridOf } from "./position.js";
import { kindOf, packed } from "./step.js";

/**
 * Gives the steps after a moment, as words: `count` of them, unless the search ends sooner.
 * @typedef {(moment: Moment, count: number, signal: AbortSignal) => Promise<Uint32Array>} StepSource
 */

/**
 * @param {Board} board
 * @param {Method} method
 * @returns {StepSource}
 */
export function ownSteps(board, method) {
  return async (moment, count) => {
    const words = new Uint32Array(count);
    let length = 0;
    const run = method === "permutation" ? permute : backtrack;
    for (const word of run(board, moment.node.columns(), moment)) {
      words[length++] = word;
      if (length === count) break;
    }
    return words.subarray(0, length);
  };
}

/**
 * Runs `nqueens trace`, numbered from 0, and hands on its lines as they come.
 * @param {Engine} engine
 * @param {Board} board
 * @param {(string | number)[]} options
 * @param {(lines: string) => void} onOutput
 * @param {AbortSignal} signal
 */
export async function runTrace(engine, board, options, onOutput, signal) {
  const problem = board.size > 0 ? ["--board", "-", "--from", "grid"] : [0];
  const args = ["trace", ...problem, "--base", 0, ...options].map(String);
  const { code, errors } = await engine.run(args, { input: gridOf(board), onOutput, signal });
  if (code !== 0) throw new Error(errors);
}

const DETAILED_LINE = /^(\w+)(?: (\d+) (\d+))?[ \d]*(?:, from row (\d+))?, tests (\d+)$/gm;
/** @type {Record<string, Kind>} */
const KIND_OF_WORD = {
  place: "place",
  refuse: "attacked",
  remove: "back",
  strike: "strike",
  solution: "solution",
  stuck: "end",
};
/** The engine starts each run from the first step, so a reader who goes on gets ever longer runs. */
const RUN_STEPS = { least: 2 ** 16, most: 2 ** 21 };
const RUNS_KEPT = 3;

/**
 * @param {Engine} engine
 * @param {Board} board
 * @param {Method} method
 * @param {string} seed
 * @returns {StepSource}
 */
export function engineSteps(engine, board, method, seed) {
  /** @type {{ after: number, words: Uint32Array, isLast: boolean }[]} */
  let runs = [];

  /**
   * @param {number} after
   * @param {number} limit
   * @param {AbortSignal} signal
   */
  async function run(after, limit, signal) {
    const words = new Uint32Array(limit);
    let length = 0;
    const read = (/** @type {string} */ lines) => {
      for (const [, word, row, column, attacker, tests] of lines.matchAll(DETAILED_LINE)) {
        const kind = word === "refuse" && !attacker ? "blocked" : KIND_OF_WORD[word];
        words[length++] = packed(kind, +(row ?? 0), +(column ?? 0), +tests, +(attacker ?? 0));
      }
    };
    const options = ["--algorithm", method, "--seed", seed, "--details"];
    await runTrace(engine, board, [...options, "--skip", after, "--limit", limit], read, signal);
    const isLast = length < limit;
    if (isLast && !(length > 0 && kindOf(words[length - 1]) === "end"))
      words[length++] = packed("end");
    return { after, words: words.subarray(0, length), isLast };
  }

  return async ({ step }, count, signal) => {
    const started = runs.filter(
      ({ after, words }) => after <= step && step <= after + words.length,
    );
    let found = started.find(
      ({ after, words, isLast }) => isLast || step + count <= after + words.length,
    );
    if (!found) {
      const { least, most } = RUN_STEPS;
      const limit = clamp(2 * (started[0]?.words.length ?? 0), least, most);
      // A reader who has jumped is as likely to go back as on.
      found = await run(
        started.length > 0 ? step : Math.max(0, step + count - least / 2),
        limit,
        signal,
      );
    }
    runs = [found, ...runs.filter((other) => other !== found)].slice(0, RUNS_KEPT);
    return found.words.slice(step - found.after, step - found.after + count);
  };
}
